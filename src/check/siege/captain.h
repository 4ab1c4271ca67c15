// Commands a siege by one plan, with the orders that a player has.
//
// It holds and barricades a camp, if the plan has one, until dawn or a lull. Then it makes for the
// way out, a nest or the last zombies, and stops to fight whenever any come near.
#pragma once

#include "check/siege/camps.h"

typedef struct {
    bool idle;        // gives no order at all
    const Camp *camp; // or NULL
    bool splits;      // among the camp's doors, rather than gather in its middle
    float wariness;   // in tiles: it stops for a zombie that is this near
    bool pings;
} Plan;

// Starts zeroed, apart from `plan`.
typedef struct {
    Plan plan;
    int32_t exit, goal;  // tiles, or 0
    int32_t sent_to;     // a tile, or 0 while the soldiers stand
    int32_t last_threat; // the clock
    int32_t doors_manned, clicks, mouth_turn;
    bool dealt, camped, marching;
} Captain;

Command captain_command(Captain *captain, const World *world);
