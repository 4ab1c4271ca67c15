// Finds out whether a level can be won, and how. Each mode brings its own search.
#pragma once

#include "check/reach.h"

typedef enum { VERDICT_WON, VERDICT_IMPOSSIBLE, VERDICT_UNDECIDED } Verdict;

typedef struct {
    Setup setup;
    int64_t until_col; // getting this far is a win; ENDLESS for the level's own end
    bool slack;        // measure it, which takes several more searches
    bool joins;        // prove every join of a route with choices
    double deadline;   // on progress_now's clock; 0 for none
} Request;

// One tick of a winning game.
typedef struct {
    Command command;
    Point at;   // the player, after it
    Fixed room; // how much of the level's height a winner could be in by then
} Stride;

enum { SLACK_LIMIT_TICKS = SECONDS(2), SOLVED_ENDLESS_COLUMNS = 2400 };

enum { FINDING_LIMIT = 6, FACT_LIMIT = 12 };

// A sentence about a win, and the place in the text that it concerns, if any.
typedef struct {
    Phrase words;
    Place place;
} Finding;

// The same for --json.
typedef struct {
    const char *name;
    int64_t value;
    bool is_yes_or_no;
} Fact;

typedef struct {
    Verdict verdict;
    Stride *strides; // of the win
    int64_t ticks;
    Point end; // of the win, or of every attempt
    Place end_place;
    Finding findings[FINDING_LIMIT];
    Fact facts[FACT_LIMIT];
    int32_t finding_count, fact_count;

    // What only an exhaustive search can tell.
    int32_t slack_ticks; // 0 if not measured
    Point tightest;      // the passage that sets the slack
    Place tightest_place;
} Solution;

typedef struct {
    const Mode *mode;
    void (*solve)(const Level *level, const Request *request, Solution *solution,
                  Problems *problems);
    // Warns of whatever of the mode's own is likely to be a mistake.
    void (*lint)(const Level *level, Problems *problems);
    // NULL unless every game of the mode can be searched.
    void (*follow)(Reachable *reachable, const Level *level);
} Solver;

const Solver *solver_for(const Level *level);

// Why a level is impossible or undecided, and prizes that cannot be had, go to `problems`.
Solution solver_solve(const Level *level, const Request *request, Problems *problems);

bool solver_is_late(double deadline);

// Shows progress. False once the deadline has passed, or Ctrl-C has been pressed.
bool solver_may_go_on(double deadline, const char *what, int64_t done, int64_t total);

// The place in the text of the tile that holds a point, in a game that streams.
Place solver_place(const Game *game, Point point);

// Writes the win as a replay.
void solution_record(const Solution *solution, const Level *level, const Setup *setup,
                     const char *level_name, FILE *out);

__attribute__((format(printf, 3, 4))) void solution_add(Solution *solution, Place place,
                                                        const char *format, ...);
void solution_add_fact(Solution *solution, const char *name, int64_t value, bool is_yes_or_no);

void solution_free(Solution *solution);
