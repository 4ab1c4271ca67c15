// What a designer is told about each mistake in a level: where it is, the cause, the likely word.
#include "unit/support.h"

#include <unistd.h>

#define HEAD "[level]\nheight = 4\n"
#define ROWS "....\n....\n....\n....\n"
#define MAP "[map]\n" ROWS
#define PIECE "[piece cavern]\n" ROWS

typedef struct {
    const char *text;
    const char *place, *cause;
} Mistake;

static const char *complaint_about(const char *path) {
    Problems problems = {0};
    Level *level = try_level(path, &problems);
    const int64_t errors = problems_errors(&problems);
    const char *text = problems_text(&problems);
    if (level || errors != 1) {
        fail_msg("expected one error, not %d, for:\n%s\n%s", (int)errors, file_text(path), text);
    }
    return text;
}

static void assert_told(const char *path, const char *place, const char *cause) {
    const char *complaint = complaint_about(path);
    assert_contains(complaint, TEXT("%s: error: ", place));
    assert_contains(complaint, cause);
}

static void assert_all_told(const Mistake *mistakes, int32_t count) {
    for (const Mistake *mistake = mistakes; mistake < mistakes + count; mistake++) {
        const char *place = TEXT("a.level:%s", mistake->place);
        assert_told(scratch_write("a.level", mistake->text), place, mistake->cause);
        assert_told(scratch_write("a.level", replaced(mistake->text, "\n", "\r\n")), place,
                    mistake->cause);
    }
}

TEST(a_misspelling_gets_the_likely_word) {
    static const Mistake MISTAKES[] = {
        {HEAD "sped = 5\n" MAP, "3:1", "unknown key 'sped'; did you mean 'speed'?"},
        {HEAD "\fspeed = 5\n" MAP, "3:1", "U+000C; did you mean 'speed'?"},
        {HEAD "mode = fligth\n" MAP, "3:8", "did you mean 'flight'?"},
        {HEAD "place = wod\n" MAP, "3:9", "did you mean 'wood'?"},
        {HEAD "[legnd]\nW = spider\n" MAP, "3:2", "did you mean 'legend'?"},
        {HEAD "[legend]\nW = spidr\n" MAP, "4:5", "unknown kind 'spidr'; did you mean 'spider'?"},
        {HEAD "[legend]\nW = rock + fren\n" MAP, "4:12", "did you mean 'fern'?"},
        {HEAD "[legend]\nW = spider dorp=2\n" MAP, "4:12", "did you mean 'drop'?"},
        {HEAD "[map]\n> drak=1\n" ROWS, "4:3", "did you mean 'dark'?"},
        {HEAD "[map]\n....\n..m.\n....\n....\n", "5:3", "unknown symbol 'm'; did you mean 'M'?"},
        {HEAD PIECE "[route]\nplay = cavern cavren\n", "9:15",
         "unknown piece 'cavren'; did you mean 'cavern'?"},
        {HEAD PIECE "[route]\nforver = cavern\n", "9:1", "did you mean 'forever'?"},
    };
    assert_all_told(MISTAKES, COUNT_OF(MISTAKES));
}

TEST(a_bad_row_or_panel_says_how_to_mend_it) {
    static const Mistake MISTAKES[] = {
        {HEAD "[map]\n....\n...?\n....\n....\n", "5:4", "unknown symbol '?'; give it a kind"},
        {HEAD "[map]\n....\n.\t..\n....\n....\n", "5:2", "a tab in a row"},
        {HEAD "[map]\n....\n#…#\n....\n....\n", "5:2", "is an ellipsis"},
        {HEAD "[map]\n....\n..é.\n....\n....\n", "5:3", "a row is plain ASCII"},
        {HEAD MAP "\n....\n....\n....\n", "9:1",
         "has 3 rows but the level's height is 4: add rows"},
        {HEAD MAP ROWS, "4:1", "put a blank line between two panels"},
        {HEAD MAP "\n> dark=1\n", "9:1", "no panel follows these settings"},
        {HEAD "[map]\n> say=\"Hello\n" ROWS, "4:7", "this quote is never closed"},
    };
    assert_all_told(MISTAKES, COUNT_OF(MISTAKES));

    const char *wide = TEXT(HEAD "[map]\n%s\n.\n.\n.\n", repeated(".", PANEL_WIDTH_LIMIT + 1));
    assert_told(scratch_write("a.level", wide), "a.level:4:4097", "at most 4096 columns");
}

TEST(a_bad_number_is_quoted_with_its_range) {
    static const Mistake MISTAKES[] = {
        {HEAD "speed = fast\n" MAP, "3:9", "speed must be a number, not 'fast'"},
        {HEAD "speed = 41\n" MAP, "3:9", "from 1 to 40, not 41"},
        {HEAD "speed = 1,000\n" MAP, "3:9", "'1,000' is ambiguous"},
        {HEAD "speed = 5 # fast\n" MAP, "3:9", "a comment starts with a space and ';'"},
        {"[level]\nheight = 3\n" MAP, "2:10", "from 4 to 18, not 3"},
        {"[level]\nheight = 4.5\n" MAP, "2:10", "a whole number"},
        {HEAD "[legend]\nW = spider drop=99\n" MAP, "4:17", "drop is out of range"},
        {HEAD "[map]\n> speed=0\n" ROWS, "4:9", "speed is out of range"},
        {HEAD "format = 2\nnovelty = 1\n" MAP, "3:10", "format 2, which is newer"},
    };
    assert_all_told(MISTAKES, COUNT_OF(MISTAKES));
}

TEST(whatever_is_given_twice_names_both_places) {
    static const Mistake MISTAKES[] = {
        {HEAD "speed = 5\n  SPEED = 6\n" MAP, "4:3", "given twice; the first is at a.level:3:1"},
        {HEAD "[legend]\nW = owl\nW = rock\n" MAP, "5:1", "the first is at a.level:4:1"},
        {HEAD "[legend]\nW = spider drop=1 drop=2\n" MAP, "4:19", "the first is at a.level:4:12"},
        {HEAD PIECE PIECE "[route]\nplay = cavern\n", "8:8", "the first is at a.level:3:8"},
    };
    assert_all_told(MISTAKES, COUNT_OF(MISTAKES));
}

TEST(a_file_that_is_no_level_says_what_it_is) {
    static const Mistake MISTAKES[] = {
        {"", "1:1", "the file is empty"},
        {"\xef\xbb\xbf", "1:1", "the file is empty"},
        {HEAD, "1:1", "nothing to play"},
        {"{\\rtf1 [map]}", "1:1", "rich text"},
        {HEAD "<<<<<<< ours\nspeed = 5\n=======\nspeed = 6\n>>>>>>> theirs\n" MAP, "3:1",
         "a merge conflict marker"},
        {HEAD MAP "<<<<<<< ours\n####\n=======\n....\n>>>>>>> theirs\n", "8:1",
         "a merge conflict marker"},
    };
    assert_all_told(MISTAKES, COUNT_OF(MISTAKES));

    static const char UTF_16[] = "\xff\xfe[\0m\0a\0p\0]\0\n";
    assert_told(scratch_write_bytes("a.level", UTF_16, sizeof UTF_16), "a.level:1:1", "UTF-16");
    assert_told(scratch_write_bytes("a.level", UTF_16 + 2, sizeof UTF_16 - 2), "a.level:1:1",
                "UTF-16");
}

TEST(a_route_that_would_loop_on_nothing_is_an_error) {
    static const Mistake MISTAKES[] = {
        {HEAD PIECE "[route]\nforever =\n", "9:1", "nothing to loop on"},
        {HEAD "[piece void]\n[route]\nforever = void\n", "3:8", "has no panels"},
        {HEAD PIECE "[route]\nplay 0 = cavern\n", "9:6", "out of range"},
    };
    assert_all_told(MISTAKES, COUNT_OF(MISTAKES));
}

TEST(a_message_shows_the_line_and_a_caret) {
    const char *complaint = complaint_about(scratch_write("a.level", HEAD "speed = x\n" MAP));
    const char *quote = strchr(complaint, '\n') + 1;
    const char *caret = strchr(quote, '\n') + 1;
    assert_contains(quote, "speed = x\n");
    assert_int_equal(strchr(caret, '^') - caret, strchr(quote, 'x') - quote);
}

TEST(one_pass_finds_every_mistake) {
    Problems problems = {0};
    const char *text = HEAD "sped = 5\n[legend]\nW = spidr\n[map]\n.W..\n..?.\n....\n....\n\n..\n";
    assert_null(try_level(scratch_write("a.level", text), &problems));
    assert_int_equal(problems_errors(&problems), 4);

    static const int32_t LINES[] = {3, 5, 8, 12};
    problems_sort(&problems);
    for (int32_t i = 0; i < COUNT_OF(LINES); i++) {
        assert_int_equal(problems.list[i].line, LINES[i]);
    }
    problems_clear(&problems);
}

TEST(a_mistake_in_an_included_file_is_reported_there) {
    const char *path = scratch_write("a.level", HEAD "include = parts/b.level\n" MAP);
    assert_told(path, "a.level:3:11", "cannot find 'parts/b.level'");

    scratch_write("parts/b.level", "[legend]\nW = spidr\n");
    assert_told(path, "parts/b.level:2:5", "did you mean 'spider'?");

    scratch_write("parts/b.level", "[level]\ninclude = ../a.level\n");
    assert_told(path, "parts/b.level:2:11", "an include loop");
}

TEST(a_level_cannot_name_a_file_outside_its_folder) {
    const char *outside = scratch_write("cave-2/b.level", HEAD MAP);
    scratch_write("cave/a.level", "");
    assert_int_equal(symlink(outside, scratch_path("cave/link.level")), 0);
    assert_int_equal(symlink("../cave-2", scratch_path("cave/door")), 0);

    const char *const names[] = {"../cave-2/b.level", "..\\cave-2\\b.level", outside, "link.level",
                                 "door/b.level"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_told(scratch_write("cave/a.level", TEXT(HEAD "include = %s\n" MAP, names[i])),
                    "cave/a.level:3:11", "outside this level's folder");
        assert_told(scratch_write("cave/a.level", TEXT(HEAD "backdrop = %s\n" MAP, names[i])),
                    "cave/a.level:3:12", "outside this level's folder");
    }
}

GROUP(mistakes, cmocka_unit_test(a_misspelling_gets_the_likely_word),
      cmocka_unit_test(a_bad_row_or_panel_says_how_to_mend_it),
      cmocka_unit_test(a_bad_number_is_quoted_with_its_range),
      cmocka_unit_test(whatever_is_given_twice_names_both_places),
      cmocka_unit_test(a_file_that_is_no_level_says_what_it_is),
      cmocka_unit_test(a_route_that_would_loop_on_nothing_is_an_error),
      cmocka_unit_test(a_message_shows_the_line_and_a_caret),
      cmocka_unit_test(one_pass_finds_every_mistake),
      cmocka_unit_test(a_mistake_in_an_included_file_is_reported_there),
      cmocka_unit_test(a_level_cannot_name_a_file_outside_its_folder));
