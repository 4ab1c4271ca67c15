// The mark on the tile where a hunter will strike. The hunter comes from behind, and the player
// looks ahead.
#pragma once

#include "view/flight/scene.h"

void strike_draw_mark(const Frame *frame, const Placement *placement);
