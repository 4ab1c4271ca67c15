// What a level's text means, however it is spelt.
#include "modes/flight/flight.h"
#include "unit/random_level.h"

static const char CLEAN[] = "[level]\n"
                            "name = Hollow\n"
                            "mode = flight\n"
                            "height = 4\n"
                            "speed = 7.5\n"
                            "\n"
                            "[legend]\n"
                            "W = spider drop=2 period=1.5\n"
                            "# = rock + fern\n"
                            "\n"
                            "[piece cave]\n"
                            "######......W...####\n"
                            ".@..................\n"
                            "........|...........\n"
                            "....***......^......\n"
                            "\n"
                            "> speed=9.5 say=\"Run ; hide\"\n"
                            "..........\n"
                            "...S......\n"
                            "..........\n"
                            "*.*......#\n"
                            "\n"
                            "[route]\n"
                            "play = cave\n";

static void assert_reads_as_clean(const char *text) {
    assert_string_not_equal(text, CLEAN);
    Level *clean = level_of_text(CLEAN);
    Level *messy = level_of_text(text);
    assert_string_equal(messy->name, "Hollow");
    assert_int_equal(messy->speed, MILLI(7.5));
    assert_int_equal(messy->fingerprint, clean->fingerprint);
    const Column column = reader_fetch(messy, 1, 25);
    assert_string_equal(panel_say(messy->sources[0], column.settings.say).text, "Run ; hide");

    Game *expected = started_game(clean, NULL);
    Game *game = started_game(messy, NULL);
    while (expected->world.result == RESULT_RUNNING) {
        game_step(expected, (Command){0});
        game_step(game, (Command){0});
        assert_same_state(game, expected);
    }
    assert_int_equal(game->world.result, RESULT_WON);
    assert_int_equal(flight_of(&game->world)->fireflies, 5);

    game_free(expected);
    game_free(game);
    level_close(clean);
    level_close(messy);
}

typedef struct {
    const char *from, *to;
} Change;

// In an order in which they can also be made one after another.
static const Change MESSES[] = {
    {"7.5", "7,5"},
    {"period=1.5", "period=1,5 ; slowly"},
    {"height = 4", "height=4 ; rows"},
    {"name = Hollow", "\tname = Hollow ; a cave"},
    {"speed = ", "    Speed = "},
    {"mode = flight", "MODE = Flight"},
    {"[legend]", "  [ Legend ] ; symbols"},
    {"spider drop", "SPIDER  Drop"},
    {"[piece cave]", "[PIECE Cave]"},
    {"play = cave", "Play = CAVE"},
    {".@..................", " @"},
    {"...S......\n", "...S......\n; between two rows\n"},
    {"\n\n", "\n\n\n\n"},
    {"\n", " \t \n"},
    {"[level]", "\xef\xbb\xbf[level]"},
};

TEST(a_messy_file_reads_as_the_clean_one) {
    const char *messiest = CLEAN;
    for (int32_t i = 0; i < COUNT_OF(MESSES); i++) {
        assert_reads_as_clean(replaced(CLEAN, MESSES[i].from, MESSES[i].to));
        messiest = replaced(messiest, MESSES[i].from, MESSES[i].to);
    }
    assert_reads_as_clean(messiest);
    assert_reads_as_clean(replaced(messiest, "\n", "\r\n"));
}

TEST(line_ends_of_every_sort_read_alike) {
    assert_reads_as_clean(replaced(CLEAN, "\n", "\r\n"));
    assert_reads_as_clean(replaced(CLEAN, "\n", "\r"));
    assert_reads_as_clean(TEXT("%s\n", replaced(CLEAN, "\n", "\r")));
    assert_reads_as_clean(TEXT("%.*s\n", (int)strlen(CLEAN) - 1, replaced(CLEAN, "\n", "\r")));
    assert_reads_as_clean(TEXT("; a stray\rreturn\n%s", CLEAN));
    assert_reads_as_clean(replaced(CLEAN, "\n", "\r\r\n"));
    assert_reads_as_clean(replaced(CLEAN, ".\n", ".\r\n"));
    assert_reads_as_clean(TEXT("%.*s", (int)strlen(CLEAN) - 1, CLEAN));

    const char *map = replaced(replaced(CLEAN, "[piece cave]", "[map]"), "play = cave\n", "");
    assert_reads_as_clean(replaced(map, "\n\n[route]\n", ""));
}

TEST(no_break_spaces_round_a_name_are_dropped) {
    assert_reads_as_clean(replaced(CLEAN, "= Hollow", "=\u00a0 Hollow\u00a0"));
}

static const char *complaint(const char *from, const char *to) {
    Problems problems = {0};
    assert_null(try_level(scratch_write("a.level", replaced(CLEAN, from, to)), &problems));
    return problems_text(&problems);
}

TEST(a_mistake_that_cannot_be_seen_is_named) {
    static const Change CHANGES[] = {
        {"[level]", "\u00a0[level]"},
        {"7.5\n\n", "7.5\n\u00a0\n"},
        {"W =", "W\u00a0="},
        {"height = ", "height =\u00a0"},
        {"mode =", "mode\u00a0="},
        {"period=1.5", "period=1.5 \u00a0"},
        {"mode = flight", "include =\u00a0a.level"},
    };
    for (int32_t i = 0; i < COUNT_OF(CHANGES); i++) {
        assert_contains(complaint(CHANGES[i].from, CHANGES[i].to), "a no-break space");
    }
}

TEST(a_comment_of_another_format_is_told_how_ours_start) {
    assert_contains(complaint("flight", "flight # the bat"), "a comment starts with");
    assert_contains(complaint("7.5", "7.5 // slow"), "a comment starts with");
}

TEST(a_comment_of_any_length_is_only_a_comment) {
    static const int32_t LENGTHS[] = {190, 198, 300, LINE_BUFFER_BYTES - 3, 3 * LINE_BUFFER_BYTES};
    for (int32_t i = 0; i < COUNT_OF(LENGTHS); i++) {
        const char *comment = TEXT("; %s speed = 9\n", repeated("x", LENGTHS[i]));
        assert_reads_as_clean(TEXT("%s%s", comment, CLEAN));
        assert_reads_as_clean(replaced(CLEAN, "7.5\n", TEXT("7.5 %s", comment)));
        assert_reads_as_clean(replaced(CLEAN, "> speed", TEXT("%s> speed", comment)));
    }
}

// inih cuts a line at 198 bytes and a heading at 49, and ends a value at a ';' even in quotes.
TEST(nothing_is_cut_where_inih_would_cut_it) {
    const char *first = TEXT("%s1", repeated("a", 60));
    const char *second = TEXT("%s2", repeated("a", 60));
    const char *name = TEXT("Run ; %s", repeated("x", 300));
    Level *level = level_of_text(TEXT("[level]\nname = \"%s\"\nheight: 4\n"
                                      "[piece %s]\n.\n.\n.\n.\n[piece %s]\n..\n.\n.\n.\n"
                                      "[route]\nplay = %s %s %s %s\n",
                                      name, first, second, first, second, second, second));
    assert_string_equal(level->name, name);
    assert_int_equal(route_length(&level->route, 1), 7);
    level_close(level);
}

TEST(whatever_bears_on_play_changes_the_fingerprint) {
    static const Change CHANGES[] = {
        {"7.5", "7.6"},       {"9.5", "9.6"},      {"drop=2", "drop=3"},
        {".S.", "..S"},       {".@.", "@.."},      {"...S", "...H"},
        {"play ", "play 2 "}, {"play", "forever"}, {"*.*......#", "*.*......#."},
    };
    Level *clean = level_of_text(CLEAN);
    for (int32_t i = 0; i < COUNT_OF(CHANGES); i++) {
        Level *changed = level_of_text(replaced(CLEAN, CHANGES[i].from, CHANGES[i].to));
        assert_int_not_equal(changed->fingerprint, clean->fingerprint);
        level_close(changed);
    }
    level_close(clean);
}

static const char *damaged(const char *text, Random *random) {
    static const char *const SCRAPS[] = {
        "",  "\n", "\n\n", "\r",   "[",        "]",       "=",         ";",
        ">", "\"", " + ",  "\xff", "\xe2\x80", "[map]\n", "[route]\n", "99999999999999999999",
    };
    const int32_t length = (int32_t)strlen(text);
    const int32_t at = random_between(random, 0, length);
    const int32_t end = min32(at + random_between(random, 0, 6), length);
    return TEXT("%.*s%s%s", at, text, SCRAPS[random_between(random, 0, COUNT_OF(SCRAPS) - 1)],
                text + end);
}

TEST(a_damaged_file_either_plays_or_gets_an_error_with_a_place) {
    int32_t outcomes[2] = {0};
    FOR_SEEDS(random, 600) {
        const char *text = damaged(CLEAN, &random);
        text = one_in(&random, 2) ? damaged(text, &random) : text;
        Problems problems = {0};
        Level *level = try_level(scratch_write("a.level", text), &problems);
        assert_int_equal(level == NULL, problems_errors(&problems) > 0);
        for (int32_t i = 0; i < problems.count; i++) {
            assert_true(problems.list[i].line >= 1 && problems.list[i].column >= 1);
        }
        if (level) {
            Game *game = started_game(level, NULL);
            play_randomly(game, &random, 300, true);
            assert_null(stream_failure(&game->stream));
            game_free(game);
        }
        outcomes[level != NULL]++;
        problems_clear(&problems);
        level_close(level);
    }
    assert_true(outcomes[false] > 0 && outcomes[true] > 0);
}

GROUP(reader, cmocka_unit_test(a_messy_file_reads_as_the_clean_one),
      cmocka_unit_test(line_ends_of_every_sort_read_alike),
      cmocka_unit_test(no_break_spaces_round_a_name_are_dropped),
      cmocka_unit_test(a_mistake_that_cannot_be_seen_is_named),
      cmocka_unit_test(a_comment_of_another_format_is_told_how_ours_start),
      cmocka_unit_test(a_comment_of_any_length_is_only_a_comment),
      cmocka_unit_test(nothing_is_cut_where_inih_would_cut_it),
      cmocka_unit_test(whatever_bears_on_play_changes_the_fingerprint),
      cmocka_unit_test(a_damaged_file_either_plays_or_gets_an_error_with_a_place));
