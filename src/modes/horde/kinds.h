// Every horde kind, in the order that reports list them. A new kind adds one line, at the end:
// replays hash a kind by its place in this list.
#pragma once

#include "modes/horde/kind.h"

#define HORDE_KINDS(KIND)                                                                          \
    KIND(SOLDIER)                                                                                  \
    KIND(BULLET)                                                                                   \
    KIND(ZOMBIE)                                                                                   \
    KIND(RUNNER)                                                                                   \
    KIND(BRUTE)                                                                                    \
    KIND(BOSS)                                                                                     \
    KIND(RECRUIT)                                                                                  \
    KIND(FIREPOWER)                                                                                \
    KIND(GATE)                                                                                     \
    KIND(BARREL)                                                                                   \
    KIND(ROCK)                                                                                     \
    KIND(WAVE)                                                                                     \
    KIND(LAMP)                                                                                     \
    KIND(WRECK)                                                                                    \
    KIND(TREE)                                                                                     \
    KIND(RUIN)                                                                                     \
    KIND(SIGN)                                                                                     \
    KIND(CRATE)                                                                                    \
    KIND(BALE)

#define HORDE_KIND_INDEX(name) HORDE_##name,
enum { HORDE_KINDS(HORDE_KIND_INDEX) HORDE_KIND_COUNT };

#define HORDE_KIND_DECLARATION(name) extern const HordeKind HORDE_##name##_KIND;
HORDE_KINDS(HORDE_KIND_DECLARATION)

_Static_assert((int)HORDE_KIND_COUNT <= (int)KIND_LIMIT, "raise KIND_LIMIT");
