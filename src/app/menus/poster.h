// A level as the picker shows it: its picture, name and medals. NULL stands for a new level.
#pragma once

#include "app/app.h"

// False while its picture is still coming.
bool poster_draw(App *app, const ShelfItem *item, SDL_Rect box, bool selected);

// Its best and what its medals are for, on a line that begins `margin` units in.
void poster_draw_details(const App *app, const Vocabulary *mode, const ShelfItem *item,
                         float margin);
