// Noticing that a level's files have changed.
#include "app/watch.h"
#include "unit/support.h"

static bool has_news_after_two_looks(Watch *watch) {
    watch_has_news(watch, watch->looked_at + 1);
    return watch_has_news(watch, watch->looked_at + 1);
}

static void expect_news_once(Watch *watch) {
    assert_true(has_news_after_two_looks(watch));
    assert_true(watch_has_news(watch, watch->looked_at));
    watch_catch_up(watch);
    assert_false(has_news_after_two_looks(watch));
}

TEST(every_way_of_saving_a_level_or_its_include_is_noticed) {
    const char *parts = scratch_write("parts.level", "[legend]\nF = firefly\n");
    const char *path =
        scratch_write("a.level", "[level]\nheight = 4\ninclude = parts.level\n[map]\nF\n.\n.\n.\n");
    Level *level = open_level(path);
    Watch watch = {0};
    watch_add_level(&watch, level);
    watch_add_level(&watch, level);
    assert_int_equal(watch.count, 2);
    assert_false(has_news_after_two_looks(&watch));

    scratch_write("parts.level", "[legend]\nF = thorn\n");
    expect_news_once(&watch);
    rename(scratch_write("new.level", file_text(parts)), parts);
    expect_news_once(&watch);
    scratch_write("a.level", "");
    expect_news_once(&watch);
    remove(path);
    expect_news_once(&watch);
    scratch_write("a.level", "back");
    expect_news_once(&watch);

    watch_clear(&watch);
    level_close(level);
}

TEST(a_file_that_is_still_being_written_is_not_news_yet) {
    Watch watch = {0};
    watch_add(&watch, scratch_write("a.level", ""));
    for (int32_t size = 1; size < 5; size++) {
        scratch_write("a.level", repeated("#", size));
        assert_false(watch_has_news(&watch, size));
    }
    assert_true(watch_has_news(&watch, 5));
    watch_clear(&watch);
}

GROUP(watch, cmocka_unit_test(every_way_of_saving_a_level_or_its_include_is_noticed),
      cmocka_unit_test(a_file_that_is_still_being_written_is_not_news_yet));
