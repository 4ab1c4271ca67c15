// Pieces, includes and the seeded choices between them.
#include "game/modes.h"
#include "unit/random_level.h"

#include <unistd.h>

// Pieces one column wide, each known by the symbol in its top row.
static Level *level_with(const char *keys, const char *second_piece_keys, const char *route) {
    return level_of_text(TEXT("[level]\nheight = 4\n%s\n"
                              "[legend]\nf = firefly chance=0.25\n"
                              "[piece rock]\n#\n.\n.\n.\n"
                              "[piece thorn %s]\n^\n.\n.\n.\n"
                              "[piece maybe]\nf\n.\n.\n.\n"
                              "[route]\n%s\n",
                              keys, second_piece_keys, route));
}

static const char *top_row(const Level *level, uint64_t seed, int64_t from, int32_t columns) {
    char *row = memory_new((size_t)columns + 1, 1);
    Reader *reader = reader_new(level, seed);
    Cursor cursor = reader_seek(reader, from);
    for (int32_t i = 0; i < columns; i++) {
        Column column;
        reader_next(reader, &cursor, &column);
        row[i] = (char)column.symbols[0];
    }
    free(reader);
    return kept(row);
}

static int32_t thorns_in(const char *row) {
    return (int32_t)(strlen(row) - strlen(replaced(row, "^", "")));
}

TEST(a_routes_lines_run_in_order) {
    Level *level = level_with("", "", "play = thorn\nplay 3 = rock maybe\npick 2 = thorn");
    assert_string_equal(top_row(level, 1, 0, 11), "^#f#f#f^^..");
    assert_int_equal(route_length(&level->route, 1), 9);
    level_close(level);
}

TEST(the_seed_alone_decides_the_choices) {
    Level *level = level_with("", "", "forever = rock thorn");
    const char *row = top_row(level, 1, 0, 200);
    assert_string_equal(top_row(level, 1, 120, 80), row + 120);
    assert_string_not_equal(top_row(level, 2, 0, 200), row);
    level_close(level);
}

TEST(no_piece_follows_itself_in_a_varied_route) {
    Level *level = level_with("", "weight=50", "forever varied = rock thorn maybe");
    const char *row = top_row(level, 1, 0, 500);
    for (int32_t col = 1; row[col]; col++) {
        assert_int_not_equal(row[col], row[col - 1]);
    }
    level_close(level);
}

// Each range below is four standard deviations either side of what is expected.

TEST(a_piece_is_chosen_in_proportion_to_its_weight) {
    Level *level = level_with("", "weight=3", "pick 4000 = rock thorn");
    assert_in_range(thorns_in(top_row(level, 1, 0, 4000)), 2890, 3110);
    level_close(level);
}

TEST(a_difficult_piece_waits_for_its_share_of_the_ramp) {
    Level *level = level_with("ramp = 1000", "difficulty=6", "forever = thorn rock");
    assert_int_equal(thorns_in(top_row(level, 1, 0, 600)), 0);
    assert_in_range(thorns_in(top_row(level, 1, 600, 100)), 30, 70);
    level_close(level);
}

TEST(speed_rises_along_the_ramp_and_then_holds) {
    Level *level = level_with("speed = 6\ntop_speed = 16\nramp = 1000", "", "forever = rock");
    assert_int_equal(reader_fetch(level, 1, 0).settings.speed, MILLI(6));
    assert_int_equal(reader_fetch(level, 1, 250).settings.speed, MILLI(8.5));
    assert_int_equal(reader_fetch(level, 1, 1000000).settings.speed, MILLI(16));
    level_close(level);
}

TEST(a_thing_appears_by_its_chance_and_is_counted_ahead_of_play) {
    Level *level = level_with("speed = 40", "", "play 2000 = maybe");
    const int64_t prizes = reader_count_prizes(level, 1);
    assert_in_range(prizes, 422, 578);
    assert_int_not_equal(reader_count_prizes(level, 2), prizes);

    const Setup setup = ghost_setup();
    Game *game = started_game(level, &setup);
    coast(game, SECONDS(60));
    const int32_t firefly = kind_find(level->vocabulary, text_of("firefly"), NOWHERE, NULL);
    assert_int_equal(game->world.objects.pools[firefly].counts.spawned, prizes);
    game_free(game);
    level_close(level);
}

TEST(includes_bring_legends_and_pieces_by_paths_from_the_naming_file) {
    scratch_write("parts/legend.level", "[legend]\nW = spider\n");
    scratch_write("parts/den.level", "[level]\ninclude = legend.level\n[piece den]\n.W\n.\n.\n.\n");
    Level *level = level_with("include = parts/den.level\ninclude = parts/legend.level", "",
                              "play = rock den rock");
    assert_string_equal(top_row(level, 1, 0, 4), "#.W#");

    const Column column = reader_fetch(level, 1, 2);
    const Place place = column_tile_place(&column, level, 0);
    assert_string_equal(place.source->path, scratch_path("parts/den.level"));
    assert_int_equal(place.line, 4);
    assert_int_equal(place.column, 2);
    level_close(level);
}

static const char *linked(const char *name, const char *original) {
    assert_int_equal(symlink(original, scratch_path(name)), 0);
    return scratch_path(name);
}

static void assert_top_row(const char *path, const char *row) {
    Level *level = open_level(path);
    assert_string_equal(top_row(level, 1, 0, 1), row);
    level_close(level);
}

#define INCLUDER "[level]\nheight = 4\ninclude = parts.level\n[route]\nplay = den\n"

TEST(a_link_finds_includes_beside_itself_or_else_beside_its_original) {
    scratch_write("work/cave.level", INCLUDER);
    scratch_write("work/parts.level", "[piece den]\n#\n.\n.\n.\n");
    scratch_write("shelf/escape.level", replaced(INCLUDER, "parts", "../work/parts"));
    const char *link = linked("shelf/cave.level", "../work/cave.level");
    assert_top_row(link, "#");

    Problems problems = {0};
    assert_null(try_level(scratch_path("shelf/escape.level"), &problems));
    assert_contains(problems_text(&problems), "outside this level's folder");

    scratch_write("shelf/parts.level", "[piece den]\n*\n.\n.\n.\n");
    assert_top_row(link, "*");
}

TEST(a_link_warns_where_the_games_file_hides_the_originals) {
    const char *original = scratch_write("work/cave.level", INCLUDER);
    scratch_write("work/parts.level", "[piece den]\n#\n.\n.\n.\n");
    scratch_write("game/flight/parts.level", "[piece den]\n*\n.\n.\n.\n");
    const LevelOptions options = {MODE_VOCABULARIES, .library = scratch_path("game")};
    Problems problems = {0};
    level_close(level_open(original, &options, &problems));
    assert_string_equal(problems_text(&problems), "");
    level_close(level_open(linked("cave.level", original), &options, &problems));
    assert_contains(problems_text(&problems), "warning: through this link");
}

TEST(seeking_to_a_column_equals_reading_up_to_it) {
    FOR_SEEDS(random, 40) {
        Level *level = level_of_text(random_level_text(&random, (Recipe){0}));
        const char *row = top_row(level, random.seed, 0, 1000);
        for (int32_t i = 0; i < 8; i++) {
            const int32_t col = random_between(&random, 0, one_in(&random, 2) ? 100 : 900);
            assert_memory_equal(top_row(level, random.seed, col, 100), row + col, 100);
        }
        level_close(level);
    }
}

GROUP(routes, cmocka_unit_test(a_routes_lines_run_in_order),
      cmocka_unit_test(the_seed_alone_decides_the_choices),
      cmocka_unit_test(no_piece_follows_itself_in_a_varied_route),
      cmocka_unit_test(a_piece_is_chosen_in_proportion_to_its_weight),
      cmocka_unit_test(a_difficult_piece_waits_for_its_share_of_the_ramp),
      cmocka_unit_test(speed_rises_along_the_ramp_and_then_holds),
      cmocka_unit_test(a_thing_appears_by_its_chance_and_is_counted_ahead_of_play),
      cmocka_unit_test(includes_bring_legends_and_pieces_by_paths_from_the_naming_file),
      cmocka_unit_test(a_link_finds_includes_beside_itself_or_else_beside_its_original),
      cmocka_unit_test(a_link_warns_where_the_games_file_hides_the_originals),
      cmocka_unit_test(seeking_to_a_column_equals_reading_up_to_it));
