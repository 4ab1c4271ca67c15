// What a game without a window prints: its report, its trace and the dump of its live objects.
#pragma once

#include "game/game.h"

void report_text(const Game *game, FILE *out);
void report_json(const Game *game, FILE *out);

// Live objects as CSV, by kind and slot.
void report_dump(const Game *game, FILE *out);

// One line of a trace, with its line end. Goldens leave the place out.
void report_notice(const Game *game, const Notice *notice, bool with_place, FILE *out);

// The player's column. A squad marches on past the end of its road until the last foe is down, and
// is then said to be at the end.
int64_t report_column(const World *world);

// A position in tiles, as JSON and CSV give it: "12.0", "12.2667".
Phrase report_tiles(Fixed position);

// "firefly at column 46, row 2".
Phrase report_object(const Level *level, const Placement *placement);
