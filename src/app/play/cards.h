// What is laid over a game in the window: the prompt to start, the pause card and the result.
#pragma once

#include "app/menu.h"
#include "app/play/session.h"

// Each sets its menu's place. `ticks` is for how long it has been coming in.
void cards_draw_ready(const Session *session, float ticks);
void cards_draw_pause(const Session *session, Menu *menu);
void cards_draw_result(const Session *session, Menu *menu, float ticks);

enum { CARD_FADE_TICKS = 12 };

// Whether a medal or a new best lands on the result at this tick.
bool cards_award_at(const Session *session, int32_t ticks);
