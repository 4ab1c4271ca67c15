// Finds out whether a level can be won, and how. Each mode brings its own search.
#pragma once

#include "game/game.h"

typedef enum { VERDICT_WON, VERDICT_IMPOSSIBLE, VERDICT_UNDECIDED } Verdict;

typedef struct {
    Setup setup;
    int64_t until_col; // getting this far is a win; ENDLESS for the level's own end
    bool slack;        // measure it, which takes several more searches
    bool joins;        // prove every join of a route with choices
    double deadline;   // on progress_now's clock
} Request;

// One tick of a winning game.
typedef struct {
    Command command;
    Point at;   // the player, after it
    Fixed room; // how much of the level's height a winner could be in by then
} Stride;

enum { SLACK_LIMIT_TICKS = SECONDS(2), SOLVED_ENDLESS_COLUMNS = 2400 };

typedef struct {
    Verdict verdict;
    Stride *strides; // of the win
    int64_t ticks;
    Point end; // of the win, or of every attempt
    Place end_place;
    bool whole; // the win is of the whole level

    int64_t prizes, collected, unreachable;
    bool needs_no_input;
    int32_t slack_ticks; // 0 if not measured
    Point tightest;      // the passage that sets the slack
    Place tightest_place;
    int64_t joins; // that were proved, counting each speed
} Solution;

typedef struct {
    const Mode *mode;
    void (*solve)(const Level *level, const Request *request, Solution *solution,
                  Problems *problems);
    // Warns of whatever of the mode's own is likely to be a mistake.
    void (*lint)(const Level *level, Problems *problems);
} Solver;

const Solver *solver_for(const Level *level);

// Why a level is impossible or undecided, and prizes that cannot be had, go to `problems`.
Solution solver_solve(const Level *level, const Request *request, Problems *problems);

// Writes the win as a replay.
void solution_record(const Solution *solution, const Level *level, const Setup *setup,
                     const char *level_name, FILE *out);

// The findings of a win, a sentence at a time. Gives how many there are.
enum { FINDING_LIMIT = 5 };
int32_t solution_describe(const Solution *solution, Phrase sentences[FINDING_LIMIT],
                          Place places[FINDING_LIMIT]);

void solution_free(Solution *solution);
