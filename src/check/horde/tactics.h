// What the bot knows of Horde: the moves worth trying, and how good a position is.
#pragma once

#include "modes/horde/horde.h"

enum { TACTIC_LIMIT = 10 };

// What the squad does for a while: go to one place across the road, or one of these.
typedef Milli Tactic;
enum { TACTIC_DEFEND = -1, TACTIC_STAND = -2 };

// `wide` adds places that nothing speaks for. Gives how many there are.
int32_t tactics_list(const World *world, bool wide, Tactic tactics[TACTIC_LIMIT]);

Command tactic_command(const World *world, Tactic tactic);

// Higher is better. `caution` weighs the threat against the squad's strength.
double tactics_judge(const World *world, double caution);
