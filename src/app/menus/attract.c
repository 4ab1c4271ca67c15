#include "app/menus/attract.h"

#include "app/pacer.h"
#include "app/plates.h"
#include "base/errand.h"
#include "base/memory.h"
#include "base/progress.h"
#include "check/solver.h"
#include "game/modes.h"
#include "view/view.h"

#include <stdlib.h>

enum { SEED = 7, SHOWN_COLUMNS = 400, FADE_TICKS = 40, SEARCH_SECONDS = 20 };

struct Attract {
    Level *level;
    Game *game;
    View *view;
    Pacer pacer;
    bool looped;

    bool has_begun_search;
    Errand search;
    Solution solution; // the search's, while that is busy
};

static void search(void *opaque) {
    Attract *attract = opaque;
    const Request request = {attract->game->setup, SHOWN_COLUMNS,
                             .deadline = progress_now() + SEARCH_SECONDS};
    Problems notes = {0};
    attract->solution = solver_solve(attract->level, &request, &notes);
    problems_clear(&notes);
}

Attract *attract_new(const Home *home, Canvas *canvas, Problems *problems) {
    const LevelOptions options = home_level_options(home, SOURCE_IN_PLACE);
    char *path = memory_print("%s/%s/endless.level", home->levels, MODE_VOCABULARIES[0]->name);
    Level *level = level_open(path, &options, problems);
    free(path);
    if (!level) {
        return NULL;
    }

    Setup setup = setup_default();
    setup.numbers[SETUP_SEED] = SEED;
    Attract *attract = memory_new(1, sizeof *attract);
    attract->level = level;
    attract->game = game_new(level, &setup);
    game_start(attract->game);
    attract->view = view_new(attract->game, canvas);
    return attract;
}

void attract_free(Attract *attract) {
    if (attract) {
        errand_wait(&attract->search);
        solution_free(&attract->solution);
        view_free(attract->view);
        game_free(attract->game);
        level_close(attract->level);
        free(attract);
    }
}

static void step(Attract *attract) {
    Game *game = attract->game;
    if (game->tick < attract->solution.ticks) {
        game_step(game, attract->solution.strides[game->tick].command);
        view_follow_step(attract->view);
        return;
    }
    const Setup setup = game->setup;
    game_load(game, attract->level, &setup);
    game_start(game);
    view_jump(attract->view);
    attract->looped = true;
}

void attract_draw(Attract *attract, double seconds) {
    const bool solved = attract->has_begun_search && !errand_is_busy(&attract->search) &&
                        attract->solution.verdict == VERDICT_WON;
    for (int32_t ticks = pacer_advance(&attract->pacer, seconds, 1); ticks > 0; ticks--) {
        if (solved) {
            step(attract);
        } else {
            view_wait(attract->view);
        }
    }
    view_draw(attract->view, SHOW_WORLD_ONLY, (float)attract->pacer.owed);

    // Not before now, so that the first frame has the processor to itself.
    if (!attract->has_begun_search) {
        attract->has_begun_search = true;
        errand_start(&attract->search, search, attract);
    }

    const int64_t tick = attract->game->tick;
    const int64_t from_seam =
        solved ? min64(attract->looped ? tick : FADE_TICKS, attract->solution.ticks - tick)
               : FADE_TICKS;
    if (from_seam < FADE_TICKS) {
        plate_veil(attract->view->canvas, faded(INK, 1 - (float)from_seam / FADE_TICKS));
    }
}
