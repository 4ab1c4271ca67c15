// A beam search through the real game. Every half second each of the best few games is played on
// with each tactic, and the best few of those go on. If all are lost, it starts again with a wider
// beam or another temper.
#include "check/horde/solve.h"

#include "base/memory.h"
#include "check/bot.h"
#include "check/horde/tactics.h"
#include "check/report.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    TURN_TICKS = 30,
    WIDTH_LIMIT = 24,
    ENDLESS_COLUMNS = 600,
    LONGEST_TICKS = SECONDS(4 * 3600),
    ALIKE_KILLS = 3, // games that differ by fewer may be twins
};

typedef struct {
    int32_t width; // 0 for a squad that keeps to one tactic
    double caution;
    bool wide;
    Tactic only;
    const char *where; // such a squad stands, for the findings
} Attempt;

// A level that one of the first three wins needs no play.
static const Attempt ATTEMPTS[] = {
    {.only = TACTIC_STAND, .where = ""},
    {.only = 0, .where = ", at the left kerb"},
    {.only = MILLI(PANEL_HEIGHT_LIMIT), .where = ", at the right kerb"},
    {1, .caution = 1},
    {2, .caution = 0.4},
    {3, .caution = 2},
    {6, 0.8, .wide = true},
    {10, 0.25, .wide = true},
    {WIDTH_LIMIT, 1.2, .wide = true},
};

enum { STILL_ATTEMPTS = 3 };

// One turn of some game, and the turn before it.
typedef struct {
    int32_t before; // or -1
    Tactic tactic;
} Turn;

typedef struct {
    Game *game;
    Turn turn;
    double worth;
} Branch;

typedef struct {
    const Request *request;
    int64_t until_col;
    Game *start;
    Game *trial;
    Branch branches[2][WIDTH_LIMIT]; // of this turn and the next, best first
    Turn *turns;
    int32_t turn_count;

    bool stopped;
    int32_t winning_turn; // or -1
    Game *furthest;       // of the games that were lost, or cut short
} Bot;

static bool is_won(const Bot *bot, const Game *game) {
    return game->world.result == RESULT_WON || (game->world.result == RESULT_RUNNING &&
                                                world_player_col(&game->world) >= bot->until_col);
}

// Adds each tick to `solution`, unless that is NULL.
static void play_turn(const Bot *bot, Game *game, Tactic tactic, Solution *solution) {
    for (int32_t tick = 0;
         tick < TURN_TICKS && game->world.result == RESULT_RUNNING && !is_won(bot, game); tick++) {
        const Command command = tactic_command(&game->world, tactic);
        game_step(game, command);
        if (solution) {
            bot_note_stride(solution, command, horde_squad_centre(&game->world));
        }
    }
}

static int32_t note_turn(Bot *bot, Turn turn) {
    *APPEND(bot->turns, bot->turn_count) = turn;
    return bot->turn_count - 1;
}

static bool are_alike(const World *first, const World *second) {
    return abs(horde_of(first)->y - horde_of(second)->y) < TILE &&
           horde_soldiers(first) == horde_soldiers(second) &&
           abs(horde_of(first)->kills - horde_of(second)->kills) < ALIKE_KILLS;
}

// Gives the trial game its place among the best, where it ousts the worst or a worse twin. Games
// change hands rather than being copied. Gives how many there now are.
static int32_t keep_if_good(Bot *bot, Branch *best, int32_t count, int32_t width, Turn turn,
                            double worth) {
    int32_t place = 0;
    while (place < count && !are_alike(&best[place].game->world, &bot->trial->world)) {
        place++;
    }
    if (place == count && count < width) {
        count++;
    } else if (best[place = min32(place, count - 1)].worth >= worth) {
        return count;
    }

    Game *spare = best[place].game ? best[place].game : game_clone(bot->start);
    for (; place > 0 && best[place - 1].worth < worth; place--) {
        best[place] = best[place - 1];
    }
    best[place] = (Branch){bot->trial, turn, worth};
    bot->trial = spare;
    return count;
}

static void note_end(const Bot *bot, const Game *game) {
    if (game->tick > bot->furthest->tick) {
        game_copy(bot->furthest, game);
    }
}

// Plays one game on with each tactic. Gives how many of the next turn's there now are.
static int32_t play_on(Bot *bot, const Attempt *attempt, const Branch *branch, Branch *next,
                       int32_t count) {
    Tactic tactics[TACTIC_LIMIT] = {attempt->only};
    const int32_t choices =
        attempt->width > 0 ? tactics_list(&branch->game->world, attempt->wide, tactics) : 1;
    const int32_t before = branch->game->tick > 0 ? note_turn(bot, branch->turn) : -1;

    for (int32_t i = 0; i < choices && bot->winning_turn < 0; i++) {
        const Turn turn = {before, tactics[i]};
        game_copy(bot->trial, branch->game);
        play_turn(bot, bot->trial, turn.tactic, NULL);
        if (is_won(bot, bot->trial)) {
            bot->winning_turn = note_turn(bot, turn);
        } else if (bot->trial->world.result == RESULT_LOST) {
            note_end(bot, bot->trial);
        } else {
            count = keep_if_good(bot, next, count, max32(attempt->width, 1), turn,
                                 tactics_judge(&bot->trial->world, attempt->caution));
        }
    }
    return count;
}

static void search(Bot *bot, const Attempt *attempt) {
    bot->turn_count = 0;
    game_copy(bot->trial, bot->start);
    int32_t count = keep_if_good(bot, bot->branches[0], 0, 1, (Turn){-1, 0}, 0);

    for (int32_t turn = 0; count > 0 && bot->winning_turn < 0 && !bot->stopped; turn++) {
        const Branch *branches = bot->branches[turn % 2];
        const World *best = &branches[0].game->world;
        bot->stopped =
            !solver_may_go_on(bot->request->deadline, "playing: column", report_column(best),
                              best->length == ENDLESS ? 0 : best->length) ||
            branches[0].game->tick > LONGEST_TICKS;
        if (bot->stopped) {
            note_end(bot, branches[0].game);
        }

        int32_t next = 0;
        for (int32_t i = 0; i < count && !bot->stopped; i++) {
            next = play_on(bot, attempt, &branches[i], bot->branches[1 - turn % 2], next);
        }
        count = next;
    }
}

// Plays the winning turns from the start, which is also the proof that they win.
static void replay_win(Bot *bot, Solution *solution) {
    Tactic *tactics = NULL;
    int32_t count = 0;
    for (int32_t turn = bot->winning_turn; turn >= 0; turn = bot->turns[turn].before) {
        *APPEND(tactics, count) = bot->turns[turn].tactic;
    }
    game_copy(bot->furthest, bot->start);
    while (count > 0) {
        play_turn(bot, bot->furthest, tactics[--count], solution);
    }
    free(tactics);
    solution->verdict = is_won(bot, bot->furthest) ? VERDICT_WON : VERDICT_UNDECIDED;
}

// It may have marched on past the road's end.
static Point squad_on_road(const World *world) {
    const Point centre = horde_squad_centre(world);
    const bool past = fixed_tile(centre.x) > world->length;
    return (Point){past ? world->length * TILE : centre.x, centre.y};
}

static void describe_win(Solution *solution, const World *world, const Attempt *attempt) {
    const Horde *horde = horde_of(world);
    if (world->result == RESULT_WON) {
        bot_note_win(solution);
    } else {
        solution_add(solution, NOWHERE,
                     "the bot holds out as far as was tried, to column %" PRId64 " (%.1f s)",
                     report_column(world), (double)solution->ticks / TICKS_PER_SECOND);
    }
    solution_add(solution, NOWHERE,
                 "it kills %d, loses %d to bites, and ends with %d soldiers (%d at the most)",
                 horde->kills, horde->eaten, horde_soldiers(world), horde->most_soldiers);
    solution_add(solution, NOWHERE, "a squad that stands still %s%s",
                 attempt->where ? "wins too" : "loses", attempt->where ? attempt->where : "");
}

static void report_loss(const Bot *bot, Solution *solution, Problems *problems) {
    const World *world = &bot->furthest->world;
    const Horde *horde = horde_of(world);
    solution->end = squad_on_road(world);
    solution->end_place = solver_place(bot->furthest, solution->end);

    const char *kind = horde_kind_at(horde->ended_by)->kind.name;
    const Phrase cause =
        horde->ending == ENDING_BREACH  ? phrase_print("a %s reached the bottom", kind)
        : horde->ending == ENDING_EATEN ? phrase_print("a %s ate the last soldier", kind)
                                        : phrase_print("the search stopped");
    const Phrase best = phrase_print(
        "It got to column %" PRId64 ", in wave %d, after %.1f s, where %s", report_column(world),
        max32(horde->wave, 1), (double)bot->furthest->tick / TICKS_PER_SECOND, cause.text);
    bot_report_loss(solution, bot->request, best, problems);
}

static void free_bot(Bot *bot) {
    for (int32_t i = 0; i < WIDTH_LIMIT; i++) {
        game_free(bot->branches[0][i].game);
        game_free(bot->branches[1][i].game);
    }
    game_free(bot->start);
    game_free(bot->trial);
    game_free(bot->furthest);
    free(bot->turns);
}

static void solve(const Level *level, const Request *request, Solution *solution,
                  Problems *problems) {
    Bot bot = {.request = request, .until_col = request->until_col, .winning_turn = -1};
    bot.start = game_new(level, &request->setup);
    game_start(bot.start);
    bot.trial = game_clone(bot.start);
    bot.furthest = game_clone(bot.start);
    if (route_is_endless(&level->route) && bot.until_col == ENDLESS) {
        bot.until_col = world_player_col(&bot.start->world) + ENDLESS_COLUMNS;
    }

    int32_t attempts = 0;
    while (attempts < COUNT_OF(ATTEMPTS) && bot.winning_turn < 0 && !bot.stopped) {
        search(&bot, &ATTEMPTS[attempts++]);
    }

    const World *world = &bot.furthest->world;
    if (bot.winning_turn >= 0) {
        replay_win(&bot, solution);
        solution->end = squad_on_road(world);
        describe_win(solution, world, &ATTEMPTS[attempts - 1]);
        solution_add_fact(solution, "needs_no_input", attempts == 1, true);
    } else {
        report_loss(&bot, solution, problems);
    }
    solution_add_fact(solution, "attempts", max32(attempts - STILL_ATTEMPTS, 0), false);
    bot_note_figures(solution, world);
    free_bot(&bot);
}

const Solver HORDE_SOLVER = {&HORDE_MODE, solve, horde_lint, NULL};
