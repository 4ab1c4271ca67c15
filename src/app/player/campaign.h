// What each mode's levels are played for: three medals, a best to beat, and an ending.
#pragma once

#include "game/game.h"
#include "view/canvas.h"

enum { MEDAL_COUNT = 3, ENDING_LINES = 3, BACKDROP_LAYERS = 3 };

typedef struct {
    const char *mode;
    const char *pitch;               // for the title
    const char *medals[MEDAL_COUNT]; // the first is for winning
    // For a game that is won: whether it earns the second medal, and the third.
    bool (*is_flawless)(const World *world);
    bool (*is_thorough)(const World *world);
    int64_t (*score)(const World *world);
    const char *score_unit; // for one

    const char *ending_title, *ending[ENDING_LINES];
    void (*draw_dawn)(Canvas *canvas, float age); // one of those in dawns.h

    // The art behind its menus, from the farthest layer.
    const char *backdrop_folder, *backdrop[BACKDROP_LAYERS];
} Campaign;

const Campaign *campaign_of(const Vocabulary *mode);

// A bit for each medal. Going back to a checkpoint undoes hits, so it forfeits the second.
uint32_t campaign_medals(const Game *game, bool rewound);

// What a best is measured in: the distance of an endless level, or else the mode's own score.
int64_t campaign_score(const Game *game);
Phrase campaign_print_score(const Vocabulary *mode, bool endless, int64_t score);
