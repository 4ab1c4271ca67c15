// Horde's picture follows any game, and says how it ended.
#include "unit/horde_roads.h"
#include "view/view.h"

static void draw(View *view, Show show) {
    canvas_begin(view->canvas);
    view_draw(view, show, 0.5F);
}

static Canvas *small_canvas(Problems *problems) {
    Canvas *canvas = canvas_for_picture(128, 72, "assets", problems);
    assert_non_null(canvas);
    return canvas;
}

// Follows the game to its end, and draws each of its first ticks.
static const char *watch(const char *text, Canvas *canvas) {
    const Outing outing = outing_begin(text, NULL);
    View *view = view_new(outing.game, canvas);
    while (outing.game->world.result == RESULT_RUNNING) {
        game_step(outing.game, (Command){0});
        view_follow_step(view);
        if (outing.game->tick < 10) {
            draw(view, SHOW_GAME);
        }
    }
    draw(view, SHOW_GAME);
    const char *words = TEXT("%s", view_summary(view).cause.text);
    view_free(view);
    outing_end(outing);
    return words;
}

TEST(the_summary_says_how_the_game_ended) {
    Problems problems = {0};
    Canvas *canvas = small_canvas(&problems);
    assert_contains(watch(ROAD("speed = 20", 30, {20, 0, "r"}), canvas), "runner got past");
    assert_contains(watch(ROAD("", 30, {9, ROAD_MIDDLE, "Z"}), canvas),
                    "brute ate your last soldier");
    assert_contains(watch(ROAD("", 30, {20, ROAD_MIDDLE, "z"}), canvas), "is clear");
    canvas_free(canvas);
}

// Soldiers are then further from their next shot than a whole reload.
TEST(a_squad_is_drawn_just_after_its_guns_get_faster) {
    Problems problems = {0};
    Canvas *canvas = small_canvas(&problems);
    const char *header = "[legend]\n@ = soldier count=40\n! = firepower rate=6";
    assert_contains(watch(ROAD(header, 5, {1, ROAD_MIDDLE, "!"}), canvas), "is clear");
    assert_string_equal(problems_text(&problems), "");
    canvas_free(canvas);
}

TEST(drawing_random_games_finds_all_its_art_and_changes_nothing) {
    Problems problems = {0};
    Canvas *canvas = small_canvas(&problems);
    FOR_SEEDS(random, 4) {
        Level *level = random_road(&random);
        const Setup setup = random_setup(&random, level);
        Game *game = started_game(level, &setup);
        View *view = view_new(game, canvas);
        Player player = {&random, .retries = true};
        while (game->tick < 400) {
            game_step(game, player_command(&player, game));
            view_follow_step(view);
            if (one_in(&random, 20)) {
                const uint64_t before = world_hash(&game->world);
                draw(view, one_in(&random, 5) ? SHOW_XRAY : SHOW_GAME);
                assert_int_equal(world_hash(&game->world), before);
            }
        }
        view_free(view);
        game_free(game);
        level_close(level);
    }
    assert_string_equal(problems_text(&problems), "");
    canvas_free(canvas);
}

// As when a player goes to the options, and into full screen and out again.
TEST(a_road_is_the_same_after_two_resizes_in_which_it_was_not_drawn) {
    Problems problems = {0};
    Canvas *canvas = small_canvas(&problems);
    const Outing outing = outing_begin(ROAD("", 30, {20, ROAD_MIDDLE, "z"}), NULL);
    View *view = view_new(outing.game, canvas);
    draw(view, SHOW_GAME);
    SDL_RenderFlush(canvas->renderer);
    SDL_Surface *before = SDL_DuplicateSurface(canvas->picture);

    SDL_SetRenderTarget(canvas->renderer,
                        SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_TARGET, 64, 36));
    canvas_begin(canvas);
    SDL_SetRenderTarget(canvas->renderer, NULL);
    draw(view, SHOW_GAME);
    SDL_RenderFlush(canvas->renderer);
    assert_int_equal(
        memcmp(canvas->picture->pixels, before->pixels, (size_t)before->pitch * (size_t)before->h),
        0);

    SDL_FreeSurface(before);
    view_free(view);
    outing_end(outing);
    canvas_free(canvas);
}

GROUP(horde_picture, cmocka_unit_test(the_summary_says_how_the_game_ended),
      cmocka_unit_test(a_squad_is_drawn_just_after_its_guns_get_faster),
      cmocka_unit_test(drawing_random_games_finds_all_its_art_and_changes_nothing),
      cmocka_unit_test(a_road_is_the_same_after_two_resizes_in_which_it_was_not_drawn));
