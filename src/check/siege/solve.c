// Plays the real game with one plan after another, until one wins.
#include "check/siege/solve.h"

#include "check/bot.h"
#include "check/siege/captain.h"
#include "level/field.h"

// Unless dawn is to be waited for, a game is given up after this long, or this long without a kill.
enum { LONGEST_TICKS = SECONDS(15 * 60), STALEMATE_TICKS = SECONDS(120) };

enum { NO_CAMP = -1 };

typedef struct {
    int32_t camp; // by rank
    bool splits;
    float wariness;
    bool pings;
} Attempt;

static const Attempt ATTEMPTS[] = {
    {0, true, 7, true},        {0, false, 7, true},       {NO_CAMP, false, 7, true},
    {NO_CAMP, false, 0, true}, {NO_CAMP, false, 4, true}, {1, false, 4, true},
    {1, true, 7, true},        {2, false, 7, true},       {NO_CAMP, false, 10, false},
    {NO_CAMP, false, 2, true}, {0, false, 4, false},
};

typedef struct {
    const Level *level;
    const Request *request;
    Game *game;
    bool stopped;
    int32_t attempts;

    // Of the lost game with the most kills.
    Siege best;
    int32_t zombies_left, soldiers_left;
    Vector last_stand;
} Bot;

// The solution gets its every tick.
static bool play(Bot *bot, Plan plan, Solution *solution) {
    const World *world = &bot->game->world;
    const bool waits = bot->level->field.dawn_seconds > 0;
    Captain captain = {.plan = plan};
    Vector centre = troops_centre(world);
    int32_t kills = 0;
    int64_t last_kill = 0;
    solution->ticks = 0;
    solution_free(solution);

    while (world->result == RESULT_RUNNING && !bot->stopped &&
           (waits ||
            (solution->ticks < LONGEST_TICKS && solution->ticks < last_kill + STALEMATE_TICKS))) {
        const Command command = captain_command(&captain, world);
        game_step(bot->game, command);
        centre = siege_soldiers(world) > 0 ? troops_centre(world) : centre;
        bot_note_stride(solution, command, siege_point(centre));
        last_kill = siege_of(world)->kills > kills ? solution->ticks : last_kill;
        kills = siege_of(world)->kills;
        bot->stopped = !solver_may_go_on(bot->request->deadline, "playing: plan", bot->attempts,
                                         COUNT_OF(ATTEMPTS) + 1);
    }
    if (kills >= bot->best.kills) {
        bot->best = *siege_of(world);
        bot->zombies_left = siege_zombies(world);
        bot->soldiers_left = siege_soldiers(world);
        bot->last_stand = centre;
    }
    solution->end = siege_point(centre);
    return world->result == RESULT_WON;
}

static bool attempt(Bot *bot, Plan plan, Solution *solution) {
    if (bot->attempts++ > 0) {
        game_load(bot->game, bot->level, &bot->request->setup);
        game_start(bot->game);
    }
    return play(bot, plan, solution);
}

static void describe_win(const Bot *bot, Solution *solution) {
    const World *world = &bot->game->world;
    const Siege *siege = siege_of(world);
    solution->verdict = VERDICT_WON;
    bot_note_win(solution);
    solution_add(solution, NOWHERE, "it kills %d, and loses %d of %d soldiers", siege->kills,
                 siege->fallen, siege->fallen + siege->escaped + siege_soldiers(world));
    solution_add(solution, NOWHERE, "soldiers with no orders %s",
                 bot->attempts == 1 ? "win too" : "do not win");
    solution_add_fact(solution, "needs_no_input", bot->attempts == 1, true);
    bot_note_figures(solution, world);
}

static void report_loss(const Bot *bot, Solution *solution, Problems *problems) {
    solution->end = siege_point(bot->last_stand);
    solution->end_place = field_tile_place(bot->level, (int32_t)fixed_tile(solution->end.x),
                                           (int32_t)fixed_tile(solution->end.y));
    const Phrase best = phrase_print(
        "At best it killed %d in %.1f s, and ended here with %d soldiers against %d zombies",
        bot->best.kills, (double)bot->best.clock / TICKS_PER_SECOND, bot->soldiers_left,
        bot->zombies_left);
    bot_report_loss(solution, bot->request, best, problems);
}

static void solve(const Level *level, const Request *request, Solution *solution,
                  Problems *problems) {
    Bot bot = {level, request, .game = game_new(level, &request->setup)};
    game_start(bot.game);
    Camp camps[CAMP_LIMIT];
    const bool must_leave = siege_of(&bot.game->world)->has_exit && level->field.dawn_seconds == 0;
    const int32_t camp_count = must_leave ? 0 : camps_find(&bot.game->world, camps);

    bool won = attempt(&bot, (Plan){.idle = true}, solution);
    for (const Attempt *next = ATTEMPTS;
         next < ATTEMPTS + COUNT_OF(ATTEMPTS) && !won && !bot.stopped; next++) {
        const Camp *camp = next->camp == NO_CAMP ? NULL : &camps[next->camp];
        won =
            next->camp < camp_count &&
            attempt(&bot, (Plan){false, camp, next->splits, next->wariness, next->pings}, solution);
    }

    if (won) {
        describe_win(&bot, solution);
    } else {
        report_loss(&bot, solution, problems);
    }
    solution_add_fact(solution, "attempts", bot.attempts - 1, false);
    game_free(bot.game);
}

const Solver SIEGE_SOLVER = {&SIEGE_MODE, solve, siege_lint, NULL};
