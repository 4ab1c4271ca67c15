// The editor changes the bytes that it is asked to, and no others.
#include "edit/paint.h"
#include "edit/reshape.h"
#include "edit/storage.h"
#include "edit/symbols.h"
#include "game/modes.h"
#include "level/field.h"
#include "unit/random_level.h"

static const char UNTIDY[] = "\xef\xbb\xbf; note one\r\n"
                             "[Level]\r\n"
                             "  Height : 4 ; note two\r\n"
                             "[legend]\r\n"
                             "W = spider drop=2 ; note three\r\n"
                             "[map]\r\n"
                             "######  \r\n"
                             ".@  * ; note four\r\n"
                             "; note five\r\n"
                             ".\r\n"
                             "######\r\n"
                             "\r\n"
                             "> speed=9 ; note six\r\n"
                             "####\r\n"
                             "..W.\r\n"
                             "....\r\n"
                             "####";

static const char YARD[] = "[level]\nmode = siege\n[map]\n"
                           "#####\n"
                           "#s..# ; note one\n"
                           "; note two\n"
                           "#..z#\n"
                           "#####\n";

static Work work_of(const char *text) {
    const LevelOptions options = {.vocabularies = MODE_VOCABULARIES};
    Work work;
    Problems problems = {0};
    if (!work_open(&work, scratch_path("edited.level"), text_of(text), &options, &problems)) {
        fail_msg("%s", problems_text(&problems));
    }
    problems_clear(&problems);
    return work;
}

static const char *text_in(const Work *work) {
    return kept(text_copy(document_text(&work->document)));
}

static const char *picture(const Work *work) {
    return kept(grid_print(&work->board.grid, grid_area(&work->board.grid)));
}

static void dab(Work *work, int32_t x, int32_t y, char symbol) {
    paint_stroke(work, &(Cell){x, y}, 1, 1, symbol);
    document_end_step(&work->document);
}

static void set(Work *work, Section type, const char *key, const char *value) {
    work_set_entry(work, type, key, 0, text_of(value));
}

TEST(panels_join_into_one_grid) {
    Work work = work_of(UNTIDY);
    assert_string_equal(picture(&work), "##########\n.@..*...W.\n..........\n##########\n");
    assert_int_equal(board_row_at(&work.board, (Cell){8, 1})->line, 15);
    work_close(&work);
}

TEST(one_tile_changes_one_line_and_keeps_its_spelling) {
    static const struct {
        Cell cell;
        char symbol;
        const char *from, *to;
    } CASES[] = {
        {{7, 2}, '^', "\r\n....\r\n", "\r\n.^..\r\n"}, {{3, 1}, '#', ".@  * ;", ".@ #* ;"},
        {{5, 1}, '#', ".@  * ;", ".@  *# ;"},          {{4, 1}, '.', ".@  * ;", ".@  . ;"},
        {{3, 2}, '*', "\r\n.\r\n", "\r\n...*\r\n"},    {{5, 0}, '.', "######  \r", "#####.  \r"},
        {{9, 3}, '.', "....\r\n####", "....\r\n###."},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Work work = work_of(UNTIDY);
        dab(&work, CASES[i].cell.x, CASES[i].cell.y, CASES[i].symbol);
        assert_string_equal(text_in(&work), replaced(UNTIDY, CASES[i].from, CASES[i].to));
        work_close(&work);
    }
}

TEST(drawing_what_is_there_already_is_no_change) {
    Work work = work_of(UNTIDY);
    dab(&work, 2, 1, AIR);
    dab(&work, 4, 2, AIR);
    dab(&work, 0, 0, '#');
    dab(&work, -3, 40, '#');
    assert_string_equal(text_in(&work), UNTIDY);
    assert_false(document_can_undo(&work.document));
    work_close(&work);
}

TEST(figures_cover_the_tiles_that_they_should) {
    Work work = work_of(TEXT("[level]\nheight = 5\n[map]\n%s", repeated("..........\n", 5)));
    paint_mark(&work, (Mark){FIGURE_OUTLINE, '#', {4, 3}, {0, 0}, .thickness = 1});
    paint_mark(&work, (Mark){FIGURE_FILL, '*', .to = {2, 2}, .bounds = {0, 0, 10, 5}});
    paint_mark(&work, (Mark){FIGURE_LINE, '^', {5, 0}, {9, 4}, .thickness = 1});
    paint_mark(&work, (Mark){FIGURE_FILL, 'S', .to = {9, 0}, .bounds = {0, 0, 10, 3}});
    paint_mark(&work, (Mark){FIGURE_RECTANGLE, 'H', {-5, 4}, .to = {1, 9}});
    assert_string_equal(picture(&work), "#####^SSSS\n"
                                        "#***#.^SSS\n"
                                        "#***#..^SS\n"
                                        "#####...^.\n"
                                        "HH.......^\n");
    work_close(&work);
}

TEST(a_thick_brush_is_round) {
    Work work = work_of(TEXT("[level]\nheight = 5\n[map]\n%s", repeated("..........\n", 5)));
    paint_stroke(&work, &(Cell){2, 2}, 1, 5, '#');
    paint_stroke(&work, &(Cell){7, 1}, 1, 4, '*');
    assert_string_equal(picture(&work), ".###...**.\n"
                                        "#####.****\n"
                                        "#####.****\n"
                                        "#####..**.\n"
                                        ".###......\n");
    work_close(&work);
}

TEST(a_panel_that_is_broken_plays_the_same) {
    Work work = work_of(UNTIDY);
    assert_true(reshape_break_panel(&work, 8, &(Problems){0}));
    assert_string_equal(text_in(&work),
                        replaced(UNTIDY, "####\r\n..W.\r\n....\r\n####",
                                 "##\r\n..\r\n..\r\n##\r\n\r\n> speed=9\r\n##\r\nW.\r\n..\r\n##"));
    work_close(&work);
}

TEST(there_is_only_ever_one_start) {
    Work work = work_of(UNTIDY);
    paint_mark(&work, (Mark){FIGURE_RECTANGLE, '@', {2, 1}, .to = {7, 2}});
    assert_contains(picture(&work), "\n....*...W.\n.......@..\n");

    Grid stamp = {0};
    assert_true(paint_read_stamp(&stamp, "@^", NULL));
    paint_stamp(&work, (Cell){0, 1}, &stamp);
    assert_contains(picture(&work), "\n.^..*...W.\n.......@..\n");
    grid_free(&stamp);
    work_close(&work);
}

TEST(pasted_text_is_read_as_a_map_is) {
    Grid stamp = {0};
    assert_true(paint_read_stamp(&stamp, UNTIDY, NULL));
    assert_int_equal(stamp.width, 10);
    assert_true(paint_read_stamp(&stamp, "; a hill\r\n #\r\n###  \r\n\r\n*\r\n^\r\n", NULL));
    assert_string_equal(kept(grid_print(&stamp, grid_area(&stamp))), ".#.*\n###^\n");

    Problems problems = {0};
    assert_false(paint_read_stamp(&stamp, "##…#", &problems));
    assert_contains(problems_text(&problems), "U+2026");
    assert_false(paint_read_stamp(&stamp, "\n\n", &problems));
    assert_contains(problems_text(&problems), "no tiles");
    grid_free(&stamp);
}

TEST(keys_change_where_they_stand) {
    Work work = work_of(UNTIDY);
    set(&work, SECTION_LEGEND, "W", "spider drop=1");
    set(&work, SECTION_LEGEND, "w", "fern");
    set(&work, SECTION_LEVEL, "name", "Run ; hide");
    assert_string_equal(work.sample->name, "Run ; hide");
    assert_string_equal(text_in(&work),
                        replaced(replaced(UNTIDY, "two\r\n", "two\r\nname = \"Run ; hide\"\r\n"),
                                 "drop=2 ; note three\r\n", "drop=1 ; note three\r\nw = fern\r\n"));

    set(&work, SECTION_LEVEL, "name", "");
    set(&work, SECTION_LEGEND, "w", "");
    set(&work, SECTION_LEGEND, "W", "");
    assert_string_equal(text_in(&work), replaced(UNTIDY, "W = spider drop=2 ", ""));
    work_close(&work);
}

TEST(a_key_that_repeats_is_edited_as_a_list) {
    scratch_write("a.level", "[legend]\na = fern\n");
    scratch_write("b.level", "[legend]\nb = vine\n");
    Work work = work_of(UNTIDY);
    work_set_list(&work, "include", " a.level ,, b.level,");
    assert_string_equal(kept(work_list(&work, "include")), "a.level, b.level");
    assert_string_equal(symbols_describe(&work, 'b').text, "vine");
    assert_false(symbols_can_define(&work, 'b'));

    work_set_list(&work, "include", "b.level");
    assert_string_equal(text_in(&work),
                        replaced(UNTIDY, "two\r\n", "two\r\ninclude = b.level\r\n"));
    work_close(&work);
}

TEST(missing_sections_are_added) {
    const char *map = TEXT("[map]\n%s", repeated(".\n", 18));
    Work work = work_of(map);
    set(&work, SECTION_LEVEL, "speed", "9");
    const int32_t owl = kind_find(work.sample->vocabulary, text_of("owl"), NOWHERE, NULL);
    assert_int_equal(symbols_add(&work, owl), 'o');
    assert_string_equal(text_in(&work), TEXT("[level]\nspeed = 9\n\n[legend]\no = owl\n\n%s", map));
    work_close(&work);
}

TEST(a_change_that_spoils_the_level_is_taken_back) {
    Work work = work_of(UNTIDY);
    dab(&work, 7, 2, '?'); // an old mistake stands in the way of nothing
    const char *before = text_in(&work);
    Problems problems = {0};
    set(&work, SECTION_LEVEL, "speed", "99");
    assert_false(work_end_step_if_sound(&work, &problems));
    assert_contains(problems_text(&problems), "speed");
    assert_string_equal(text_in(&work), before);

    reshape_set_panel_settings(&work, 7, "dark=1");
    assert_true(work_end_step_if_sound(&work, &problems));
    assert_string_equal(text_in(&work), replaced(before, "speed=9", "dark=1"));
    work_close(&work);
}

TEST(a_level_with_mistakes_opens_and_can_be_mended) {
    Work work = work_of(
        replaced(replaced(UNTIDY, "drop=2", "drop=200"), "[Level]", "[Level]\r\nspeed = 0"));
    set(&work, SECTION_LEVEL, "speed", "");
    assert_true(work_end_step_if_sound(&work, &(Problems){0}));
    symbols_define(&work, 'W', "spider drop=2");
    assert_string_equal(text_in(&work), UNTIDY);
    work_close(&work);
}

TEST(a_resized_field_keeps_its_wall_and_its_comments) {
    Work work = work_of(YARD);
    assert_true(reshape_resize(&work, 7, 5, NULL));
    assert_string_equal(picture(&work), "#######\n#s....#\n#.....#\n#....z#\n#######\n");
    assert_true(reshape_resize(&work, 3, 2, NULL));
    assert_string_equal(text_in(&work),
                        "[level]\nmode = siege\n[map]\n###\n; note one\n; note two\n###\n");

    Problems problems = {0};
    assert_false(reshape_resize(&work, FIELD_LIMIT_TILES + 1, 2, &problems));
    assert_contains(problems_text(&problems), "from 1 to 4096 columns");
    work_close(&work);
}

TEST(new_columns_carry_on_the_rock) {
    Work work = work_of(UNTIDY);
    Problems problems = {0};
    assert_true(reshape_columns(&work, 4, 2, &problems));
    assert_true(reshape_columns(&work, 1, -1, &problems));
    assert_string_equal(picture(&work), "###########\n.....*...W.\n...........\n###########\n");
    assert_true(reshape_columns(&work, 11, 100, &problems));
    assert_int_equal(work.board.panel_count, 4);
    assert_contains(picture(&work), TEXT("\n%s\n", repeated("#", 111)));
    work_close(&work);
}

static Cell random_cell(Random *random, const Grid *grid) {
    return (Cell){random_between(random, -2, grid->width + 1),
                  random_between(random, -2, grid->height + 1)};
}

static char random_symbol(Random *random, const Work *work) {
    char symbol;
    do {
        symbol = (char)random_between(random, '!', '~');
    } while (!legend_knows(&work->sample->legend, symbol) ||
             (level_is_field(work->sample) && !strchr("#.xE", symbol)));
    return symbol;
}

static void edit_randomly(Work *work, Random *random) {
    const Grid *grid = &work->board.grid;
    const Cell from = random_cell(random, grid);
    const Cell to = random_cell(random, grid);
    const int32_t roll = random_between(random, 0, 9);
    Problems refusals = {0};
    Grid stamp = {0};

    if (roll <= FIGURE_FILL) {
        paint_mark(work, (Mark){(MarkFigure)roll, random_symbol(random, work), from, to,
                                random_between(random, 1, 3), grid_area(grid)});
    } else if (roll == 4 && paint_read_stamp(&stamp, kept(grid_print(grid, area_between(from, to))),
                                             &refusals)) {
        paint_stamp(work, random_cell(random, grid), &stamp);
    } else if (roll == 5 && one_in(random, 4)) {
        reshape_break_panel(work, from.x, &refusals);
    } else if (roll == 5) {
        reshape_columns(work, from.x, random_between(random, -20, 90), &refusals);
    } else if (roll == 6) {
        reshape_rows(work, from.y, random_between(random, -2, 2), &refusals);
    } else if (roll == 7) {
        set(work, SECTION_LEVEL, "author", one_in(random, 3) ? "" : TEXT("No. %d ; é", from.x));
    } else if (roll == 8 && !level_is_field(work->sample) && one_in(random, 3)) {
        reshape_add_piece(work, TEXT("added-%d", work_piece_count(work)));
    } else {
        work_choose_piece(work, random_between(random, 0, work_piece_count(work) - 1));
    }
    document_end_step(&work->document);
    problems_clear(&refusals);
    grid_free(&stamp);
}

static int32_t count_notes(const char *text) {
    int32_t count = 0;
    for (; (text = strstr(text, "note")) != NULL; text++) {
        count++;
    }
    return count;
}

// The game's own reader is the judge of what was saved.
static void assert_game_reads_board(const Work *work, const char *path) {
    const Grid *grid = &work->board.grid;
    Level *level = open_level(path);
    const int32_t piece = work_find_piece(level, work_chapter(work, work->piece)->line);
    assert_int_equal(level->route.pieces[piece].width, grid->width);
    work_single_out(level, piece);

    Reader *reader = reader_new(level, 1);
    Cursor cursor = reader_seek(reader, 0);
    for (int32_t x = 0; x < grid->width; x++) {
        Column column;
        if (!level_is_field(level)) {
            reader_next(reader, &cursor, &column);
        }
        for (int32_t y = 0; y < grid->height; y++) {
            const uint8_t symbol = level_is_field(level) ? level->field.symbols[y * grid->width + x]
                                                         : column.symbols[y];
            assert_int_equal(symbol == ' ' ? AIR : symbol, grid_at(grid, (Cell){x, y}));
        }
    }
    free(reader);
    level_close(level);
}

static const char *random_original(Random *random) {
    const char *text = one_in(random, 5)   ? YARD
                       : one_in(random, 5) ? replaced(UNTIDY, "\r\n", "\n")
                                           : random_level_text(random, (Recipe){.comments = true});
    return replaced(text, "\n", one_in(random, 2) ? "\n" : one_in(random, 3) ? "\r" : "\r\n");
}

TEST(a_file_of_carriage_returns_stays_one_when_edited_past_its_last_line_feed) {
    FOR_SEEDS(random, 40) {
        const char *text = replaced(random_level_text(&random, (Recipe){0}), "\n", "\r");
        const int length = (int)strlen(text) - one_in(&random, 2);
        Work work = work_of(TEXT("%.*s\n", length, text));
        for (int32_t edits = random_between(&random, 1, 25); edits > 0; edits--) {
            edit_randomly(&work, &random);
        }
        assert_string_equal(work.layout.line_end, "\r");
        assert_game_reads_board(&work, scratch_write("edited.level", text_in(&work)));
        work_close(&work);
    }
}

TEST(random_edits_survive_saving_and_undo_to_the_original_bytes) {
    FOR_SEEDS(random, 60) {
        const char *original = random_original(&random);
        Storage storage;
        storage_open(&storage, scratch_write("edited.level", original));
        Work work = work_of(original);
        for (int32_t edits = random_between(&random, 1, 25); edits > 0; edits--) {
            edit_randomly(&work, &random);
        }

        const char *edited = text_in(&work);
        assert_int_equal(storage_save(&storage, &work.document, false, NULL), SAVE_DONE);
        assert_string_equal(file_text(storage.path), edited);
        assert_game_reads_board(&work, storage.path);
        assert_int_equal(count_notes(edited), count_notes(original));
        assert_null(strpbrk(replaced(edited, work.layout.line_end, ""), "\r\n"));

        while (document_can_undo(&work.document)) {
            document_undo(&work.document);
        }
        assert_int_equal(storage_save(&storage, &work.document, false, NULL), SAVE_DONE);
        assert_string_equal(file_text(storage.path), original);
        while (document_can_redo(&work.document)) {
            document_redo(&work.document);
        }
        assert_string_equal(text_in(&work), edited);
        work_close(&work);
        storage_close(&storage);
    }
}

GROUP(editing, cmocka_unit_test(panels_join_into_one_grid),
      cmocka_unit_test(one_tile_changes_one_line_and_keeps_its_spelling),
      cmocka_unit_test(drawing_what_is_there_already_is_no_change),
      cmocka_unit_test(figures_cover_the_tiles_that_they_should),
      cmocka_unit_test(a_thick_brush_is_round),
      cmocka_unit_test(a_panel_that_is_broken_plays_the_same),
      cmocka_unit_test(there_is_only_ever_one_start),
      cmocka_unit_test(pasted_text_is_read_as_a_map_is),
      cmocka_unit_test(keys_change_where_they_stand),
      cmocka_unit_test(a_key_that_repeats_is_edited_as_a_list),
      cmocka_unit_test(missing_sections_are_added),
      cmocka_unit_test(a_change_that_spoils_the_level_is_taken_back),
      cmocka_unit_test(a_level_with_mistakes_opens_and_can_be_mended),
      cmocka_unit_test(a_resized_field_keeps_its_wall_and_its_comments),
      cmocka_unit_test(new_columns_carry_on_the_rock),
      cmocka_unit_test(a_file_of_carriage_returns_stays_one_when_edited_past_its_last_line_feed),
      cmocka_unit_test(random_edits_survive_saving_and_undo_to_the_original_bytes));
