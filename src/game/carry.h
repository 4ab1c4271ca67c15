// Carries a game over into a new version of its level, so that a designer sees a change from where
// they are.
#pragma once

#include "game/game.h"

// A new game, with the player and their checkpoint where they were. One that was over carries on
// from its checkpoint. It is at its start, with `tick` 0, if that place is gone, and so is a field.
Game *game_carry_over(const Game *before, const Level *level);
