// The pictures behind the campaigns' endings. Each is a sunrise in its own mode's art, seen as that
// mode sees the world. They keep the upper half of the frame quiet, for the words.
#pragma once

#include "app/plates.h"

// In seconds: the sun is up, and nothing moves any more.
#define DAWN_RISEN 9.0F
#define DAWN_STILL 40.0F

// Each fills the frame. `age` is in seconds.
void dawn_draw_flight(Canvas *canvas, float age);
void dawn_draw_horde(Canvas *canvas, float age);
void dawn_draw_siege(Canvas *canvas, float age);

// A folder's sky and land, and between them a sun that comes up from behind `horizon`, in units.
void dawn_draw_sunrise(Canvas *canvas, const char *folder, float horizon, float age);

// Darkens all that has been drawn, until the sun is up.
void dawn_draw_night(const Canvas *canvas, float age);
