#include "check/flight/moves.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    WINDOW_ROWS = 2 * BAT_SENSE_ROWS + 1,
    WINDOW_MASK = (1 << WINDOW_ROWS) - 1,
    WINDOW_TOP = BAT_SENSE_ROWS * STEPS_PER_TILE, // of the middle row
    RAMP_BITS = 3,
    PATTERNS = 1 << (2 * WINDOW_ROWS + RAMP_BITS),
    WINDS = 2 * WIND_LIMIT_STEPS + 1,
    LANES = 2 * VELOCITIES, // a button and a velocity
};

// The moves of the middle row of a level WINDOW_ROWS high, by lane.
typedef struct {
    MoveList list;
    int32_t lane_starts[LANES + 1];
} RowMoves;

struct Moves {
    RowMoves **by_wind[WINDS]; // then by pattern
    const RowMoves *rows[PANEL_HEIGHT_LIMIT];
    MoveList lists[2];
};

Moves *moves_new(void) {
    Moves *moves = memory_new(1, sizeof *moves);
    for (int32_t button = 0; button < 2; button++) {
        moves->lists[button].moves = memory_new(BAT_STATES, sizeof(Move));
    }
    return moves;
}

void moves_free(Moves *moves) {
    for (int32_t wind = 0; wind < WINDS; wind++) {
        for (int32_t pattern = 0; moves->by_wind[wind] && pattern < PATTERNS; pattern++) {
            if (moves->by_wind[wind][pattern]) {
                free(moves->by_wind[wind][pattern]->list.moves);
                free(moves->by_wind[wind][pattern]);
            }
        }
        free(moves->by_wind[wind]);
    }
    free(moves->lists[0].moves);
    free(moves->lists[1].moves);
    free(moves);
}

// Lengthens `last` by `next`, if that carries on from it.
static bool join(Move *last, Move next) {
    const bool adjoins = last->from + last->count == next.from;
    const bool piles =
        last->to == next.to && (last->pile || last->count == 1) && (next.pile || next.count == 1);
    const bool runs = last->to + last->count == next.to && !last->pile && !next.pile;
    if (!adjoins || !(piles || runs)) {
        return false;
    }
    last->count = (int16_t)(last->count + next.count);
    last->pile = piles;
    return true;
}

static RowMoves *try_every_bat(const Air *air) {
    RowMoves *row = memory_new(1, sizeof *row);
    MoveList *list = &row->list;
    for (int32_t lane = 0; lane < LANES; lane++) {
        for (int32_t y = WINDOW_TOP; y < WINDOW_TOP + STEPS_PER_TILE; y++) {
            const Bat before = {y, lane % VELOCITIES - BAT_CLIMB_LIMIT};
            Bat after = before;
            if (!bat_fits(y, air->rock_before, air->height) ||
                bat_move(&after, air, lane >= VELOCITIES) == CONTACT_CRASH) {
                continue;
            }
            const Move move = {bat_state(before), bat_state(after), .count = 1};
            if (list->count == row->lane_starts[lane] ||
                !join(&list->moves[list->count - 1], move)) {
                *APPEND(list->moves, list->count) = move;
            }
        }
        row->lane_starts[lane + 1] = list->count;
    }
    return row;
}

// The rows round `row`. Beyond the level's edge there is as good as rock.
static uint32_t window_of(uint32_t rock, int32_t height, int32_t row) {
    const uint32_t walled =
        (rock | UINT32_MAX << height) << BAT_SENSE_ROWS | ((1 << BAT_SENSE_ROWS) - 1);
    return walled >> row & WINDOW_MASK;
}

static const RowMoves *moves_of_row(Moves *moves, const Air *air, int32_t row) {
    // Only a row that the bat can end the fall in can hold a ramp for it.
    const uint32_t ramps = air->ramps << 1 >> row & ((1 << RAMP_BITS) - 1);
    Air window = {
        .height = WINDOW_ROWS,
        .rock_before = window_of(air->rock_before, air->height, row),
        .rock_after = window_of(air->rock_after, air->height, row),
        .ramps = ramps << (BAT_SENSE_ROWS - 1),
    };
    window.wind[BAT_SENSE_ROWS] = air->wind[row];

    RowMoves ***patterns = &moves->by_wind[air->wind[row] + WIND_LIMIT_STEPS];
    if (!*patterns) {
        *patterns = memory_new(PATTERNS, sizeof(RowMoves *));
    }
    RowMoves **kept = &(
        *patterns)[(ramps << WINDOW_ROWS | window.rock_before) << WINDOW_ROWS | window.rock_after];
    if (!*kept) {
        *kept = try_every_bat(&window);
    }
    return *kept;
}

static void lay_out_lane(Moves *moves, int32_t lane, int32_t height) {
    MoveList *list = &moves->lists[lane / VELOCITIES];
    const int32_t first = list->count;
    for (int32_t row = 0; row < height; row++) {
        const RowMoves *kept = moves->rows[row];
        const int32_t shift = row * STEPS_PER_TILE - WINDOW_TOP;
        for (int32_t i = kept->lane_starts[lane]; i < kept->lane_starts[lane + 1]; i++) {
            Move move = kept->list.moves[i];
            move.from += shift;
            move.to += shift;
            if (list->count == first || !join(&list->moves[list->count - 1], move)) {
                list->moves[list->count++] = move;
            }
        }
    }
}

const MoveList *moves_through(Moves *moves, const Air *air) {
    const RowMoves *rows[PANEL_HEIGHT_LIMIT] = {0};
    for (int32_t row = 0; row < air->height; row++) {
        rows[row] = moves_of_row(moves, air, row);
    }
    if (memcmp(rows, moves->rows, sizeof rows) != 0) {
        memcpy(moves->rows, rows, sizeof rows);
        moves->lists[0].count = moves->lists[1].count = 0;
        for (int32_t lane = 0; lane < LANES; lane++) {
            lay_out_lane(moves, lane, air->height);
        }
    }
    return moves->lists;
}
