// What the bots have in common. A bot plays the real game, so it can find a win but never prove
// that there is none.
#pragma once

#include "check/solver.h"

// Adds a tick to the solution. `at` is where the command took the player.
void bot_note_stride(Solution *solution, Command command, Point at);

// Adds the figures of the game that the solution ends in to its facts.
void bot_note_figures(Solution *solution, const World *world);

// The first finding of a solution that wins the whole level.
void bot_note_win(Solution *solution);

// Warns at the solution's end. `best` is a sentence on the game that came nearest.
void bot_report_loss(const Solution *solution, const Request *request, Phrase best,
                     Problems *problems);
