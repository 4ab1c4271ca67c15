// The errors in a level that has just been saved, shown over its last good version.
#pragma once

#include "view/canvas.h"

// Draws nothing if there are none.
void mistakes_draw(Canvas *canvas, const Problems *mistakes);
