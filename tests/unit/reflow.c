// Rewrapping panels, and inserting and deleting columns, as `flitter fmt` does.
#include "edit/reflow.h"
#include "unit/random_level.h"

static const char *reflowed(const char *text, Reflow reflow) {
    Level *level = level_of_text(text);
    MemoryFile out;
    reflow_write(level, &reflow, memory_file_open(&out));
    level_close(level);
    return kept(memory_file_close(&out));
}

static const char *rewrapped(const char *text, int32_t width) {
    return reflowed(text, (Reflow){EVERY_PIECE, .width = width});
}

static uint64_t fingerprint_of(const char *text) {
    Level *level = level_of_text(text);
    const uint64_t fingerprint = level->fingerprint;
    level_close(level);
    return fingerprint;
}

static int32_t width_of(const char *text) {
    Level *level = level_of_text(text);
    const int64_t width = level->route.pieces[0].width;
    level_close(level);
    return (int32_t)width;
}

static const char *comments_of(const char *text) {
    MemoryFile out;
    memory_file_open(&out);
    for (; (text = strchr(text, ';')) != NULL; text++) {
        fprintf(out.file, "%.*s", (int)strcspn(text, "\r\n"), text);
    }
    return kept(memory_file_close(&out));
}

#define HEAD "[level]\nheight = 4\n\n[map]\n"

TEST(a_rewrap_joins_and_cuts_panels_and_repeats_their_settings) {
    const char *text = HEAD "#*\n.\n.\n##\n\n^\n.\n.\n#\n\n> dark=1\n*..S\n.\n.\n####\n";
    assert_string_equal(rewrapped(text, 3), HEAD "#*^\n...\n...\n###\n\n"
                                                 "> dark=1\n*..\n...\n...\n###\n\n"
                                                 "> dark=1\nS\n.\n.\n#\n");
}

TEST(an_insert_carries_on_the_rock_and_nothing_else) {
    assert_string_equal(reflowed(HEAD ".#.\n.*.\n.^.\n###\n", (Reflow){.col = 1, .inserted = 2}),
                        HEAD ".###.\n...*.\n...^.\n#####\n");
}

TEST(rewraps_keep_the_level_and_its_comments) {
    FOR_SEEDS(random, 50) {
        const char *original = random_level_text(&random, (Recipe){.comments = true});
        const uint64_t fingerprint = fingerprint_of(original);
        const char *text = original;
        for (int32_t round = 0; round < 3; round++) {
            const int32_t width = random_between(&random, 1, 90);
            text = rewrapped(text, width);
            assert_int_equal(fingerprint_of(text), fingerprint);
            assert_string_equal(comments_of(text), comments_of(original));
            assert_string_equal(rewrapped(text, width), text);
        }
    }
}

TEST(a_rewrap_keeps_the_files_line_ends_and_byte_order_mark) {
    FOR_SEEDS(random, 30) {
        const char *text =
            TEXT("\xef\xbb\xbf%s", random_level_text(&random, (Recipe){.comments = true}));
        const int32_t width = random_between(&random, 1, 90);
        const char *expected = rewrapped(text, width);
        assert_memory_equal(expected, text, 3);
        assert_string_equal(rewrapped(replaced(text, "\n", "\r\n"), width),
                            replaced(expected, "\n", "\r\n"));
        assert_string_equal(rewrapped(replaced(text, "\n", "\r"), width),
                            replaced(expected, "\n", "\r"));
    }
}

TEST(deleting_what_was_inserted_restores_the_level) {
    FOR_SEEDS(random, 50) {
        // Rewrapped first, since an edit fills out the short rows of the panel that it touches.
        const char *text =
            rewrapped(random_level_text(&random, (Recipe){SHAPE_MAP, .comments = true}), 40);
        const int32_t width = width_of(text);
        const int32_t col = one_in(&random, 5) ? width : random_between(&random, 0, width);
        const int32_t count = random_between(&random, 1, 60);

        const char *longer = reflowed(text, (Reflow){.col = col, .inserted = count});
        assert_int_equal(width_of(longer), width + count);
        assert_string_equal(reflowed(longer, (Reflow){.col = col, .deleted = count}), text);
    }
}

TEST(deleting_columns_loses_no_comment) {
    FOR_SEEDS(random, 50) {
        const char *text = random_level_text(&random, (Recipe){SHAPE_MAP, .comments = true});
        const int32_t width = width_of(text);
        const int32_t count = random_between(&random, 1, width - 1);
        const int32_t col = random_between(&random, 0, width - count);

        const char *shorter = reflowed(text, (Reflow){.col = col, .deleted = count});
        assert_int_equal(width_of(shorter), width - count);
        assert_string_equal(comments_of(shorter), comments_of(text));
    }
}

TEST(a_file_of_mixed_line_ends_keeps_its_heading_whole) {
    const char *mixed = "[level]\r\nheight = 4\r\n[map]\n#\n.\n.\n#\n\n*\n.\n.\n#\n";
    assert_string_equal(reflowed(mixed, (Reflow){.deleted = 1}),
                        "[level]\r\nheight = 4\r\n[map]\n\n*\n.\n.\n#\n");
}

GROUP(reflow, cmocka_unit_test(a_file_of_mixed_line_ends_keeps_its_heading_whole),
      cmocka_unit_test(a_rewrap_joins_and_cuts_panels_and_repeats_their_settings),
      cmocka_unit_test(an_insert_carries_on_the_rock_and_nothing_else),
      cmocka_unit_test(rewraps_keep_the_level_and_its_comments),
      cmocka_unit_test(a_rewrap_keeps_the_files_line_ends_and_byte_order_mark),
      cmocka_unit_test(deleting_what_was_inserted_restores_the_level),
      cmocka_unit_test(deleting_columns_loses_no_comment));
