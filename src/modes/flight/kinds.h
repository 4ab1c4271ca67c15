// Every flight kind, in the order that reports list them. A new kind adds one line, at the end:
// replays hash a kind by its place in this list.
#pragma once

#include "modes/flight/kind.h"

#define FLIGHT_KINDS(KIND)                                                                         \
    KIND(ROCK)                                                                                     \
    KIND(FIREFLY)                                                                                  \
    KIND(THORN)                                                                                    \
    KIND(SPIDER)                                                                                   \
    KIND(STALACTITE)                                                                               \
    KIND(OWL)                                                                                      \
    KIND(WIND)                                                                                     \
    KIND(SHIELD)                                                                                   \
    KIND(MAGNET)                                                                                   \
    KIND(HEART)                                                                                    \
    KIND(GLOW)                                                                                     \
    KIND(SLOW)                                                                                     \
    KIND(CHECKPOINT)                                                                               \
    KIND(START)                                                                                    \
    KIND(FERN)                                                                                     \
    KIND(GRASS)                                                                                    \
    KIND(MUSHROOM)                                                                                 \
    KIND(CRYSTAL)                                                                                  \
    KIND(VINE)                                                                                     \
    KIND(ROOTS)                                                                                    \
    KIND(SPIRE)                                                                                    \
    KIND(FANG)                                                                                     \
    KIND(PILLAR)                                                                                   \
    KIND(TREE)                                                                                     \
    KIND(ARCH)                                                                                     \
    KIND(SHAFT)                                                                                    \
    KIND(WEB)                                                                                      \
    KIND(THISTLE)                                                                                  \
    KIND(COG)                                                                                      \
    KIND(HUNTER)

#define FLIGHT_KIND_INDEX(name) FLIGHT_##name,
enum { FLIGHT_KINDS(FLIGHT_KIND_INDEX) FLIGHT_KIND_COUNT };

#define FLIGHT_KIND_DECLARATION(name) extern const FlightKind name##_KIND;
FLIGHT_KINDS(FLIGHT_KIND_DECLARATION)

_Static_assert((int)FLIGHT_KIND_COUNT <= (int)KIND_LIMIT, "raise KIND_LIMIT");
