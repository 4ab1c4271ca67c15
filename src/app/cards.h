// What is laid over a game in the window: the prompt to start, the pause card and the result.
#pragma once

#include "app/menu.h"
#include "view/view.h"

// Each sets its menu's place. `shown` rises from 0 to 1 as it comes in.
void cards_draw_ready(const View *view, float shown);
void cards_draw_pause(const View *view, Menu *menu, const char *replay_path);
void cards_draw_result(const View *view, Menu *menu, const char *replay_path, float shown);
