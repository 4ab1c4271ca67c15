// Every effect. Its sound is the [effect] of its name in assets/sound, which has one or more takes.
#pragma once

#include <stdint.h>

// An effect may use the channels of its own rank and of those below it. So the din of a battle
// never takes the channel that news of a hit needs, and nothing is ever cut off.
typedef enum { RANK_DIN, RANK_PLAIN, RANK_NEWS, RANK_COUNT } EffectRank;

// Its name in C and in the score, its rank, the most that sound at once, and the least
// milliseconds between two.
#define EFFECTS(EFFECT)                                                                            \
    EFFECT(MOVE, "move", PLAIN, 4, 30)                                                             \
    EFFECT(CHOOSE, "choose", NEWS, 3, 50)                                                          \
    EFFECT(BACK, "back", NEWS, 3, 50)                                                              \
    EFFECT(ADJUST, "adjust", PLAIN, 4, 30)                                                         \
    EFFECT(REFUSE, "refuse", NEWS, 2, 120)                                                         \
    EFFECT(MEDAL, "medal", NEWS, 4, 100)                                                           \
    EFFECT(RETRY, "retry", NEWS, 2, 100)                                                           \
    EFFECT(WON, "won", NEWS, 2, 300)                                                               \
    EFFECT(LOST, "lost", NEWS, 2, 300)                                                             \
                                                                                                   \
    EFFECT(WOOD_FIREFLY, "wood-firefly", PLAIN, 20, 40)                                            \
    EFFECT(CAVE_FIREFLY, "cave-firefly", PLAIN, 20, 40)                                            \
    EFFECT(BELFRY_FIREFLY, "belfry-firefly", PLAIN, 20, 40)                                        \
    EFFECT(POWER_UP, "power-up", NEWS, 2, 80)                                                      \
    EFFECT(SHIELD, "shield", NEWS, 2, 80)                                                          \
    EFFECT(MAGNET, "magnet", NEWS, 2, 80)                                                          \
    EFFECT(HEART, "heart", NEWS, 2, 80)                                                            \
    EFFECT(SLOW, "slow", NEWS, 2, 80)                                                              \
    EFFECT(HURT, "hurt", NEWS, 2, 80)                                                              \
    EFFECT(CRASH, "crash", NEWS, 2, 80)                                                            \
    EFFECT(SHIELD_BREAK, "shield-break", NEWS, 2, 80)                                              \
    EFFECT(SKIM, "skim", DIN, 3, 90)                                                               \
    EFFECT(FLAP, "flap", DIN, 2, 170)                                                              \
    EFFECT(SONAR, "sonar", NEWS, 3, 200)                                                           \
    EFFECT(CHECKPOINT, "checkpoint", NEWS, 2, 200)                                                 \
    EFFECT(HOOT, "hoot", DIN, 1, 1500)                                                             \
    EFFECT(SCREECH, "screech", PLAIN, 2, 700)                                                      \
    EFFECT(CRACK, "crack", DIN, 2, 350)                                                            \
                                                                                                   \
    EFFECT(SHOT, "shot", DIN, 4, 60)                                                               \
    EFFECT(SHOTGUN, "shotgun", DIN, 3, 140)                                                        \
    EFFECT(LOB, "lob", DIN, 2, 200)                                                                \
    EFFECT(STRIKE, "strike", DIN, 2, 90)                                                           \
    EFFECT(SPLAT, "splat", DIN, 3, 90)                                                             \
    EFFECT(GROAN, "groan", DIN, 1, 6500)                                                           \
    EFFECT(BRUTE_FALLS, "brute-falls", PLAIN, 3, 220)                                              \
    EFFECT(COLLAPSE, "collapse", NEWS, 2, 300)                                                     \
    EFFECT(BITE, "bite", PLAIN, 2, 200)                                                            \
    EFFECT(SOLDIER_FALLS, "soldier-falls", NEWS, 3, 160)                                           \
    EFFECT(BLAST, "blast", PLAIN, 5, 200)                                                          \
    EFFECT(RECRUIT, "recruit", PLAIN, 5, 70)                                                       \
    EFFECT(FIREPOWER, "firepower", NEWS, 2, 100)                                                   \
    EFFECT(GOOD_GATE, "good-gate", NEWS, 2, 100)                                                   \
    EFFECT(BAD_GATE, "bad-gate", NEWS, 2, 100)                                                     \
    EFFECT(WAVE, "wave", NEWS, 1, 500)                                                             \
    EFFECT(SELECT, "select", PLAIN, 3, 50)                                                         \
    EFFECT(MARCH, "march", NEWS, 3, 80)                                                            \
    EFFECT(BUILD, "build", NEWS, 3, 80)                                                            \
    EFFECT(SPLINTER, "splinter", PLAIN, 2, 200)                                                    \
    EFFECT(ESCAPE, "escape", PLAIN, 5, 110)

#define EFFECT_INDEX(name, ...) EFFECT_##name,
typedef enum { EFFECTS(EFFECT_INDEX) EFFECT_COUNT } Effect;
