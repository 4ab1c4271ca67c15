// A file that the program writes is the old one or the new one, and never a part of either.
#include "base/output.h"
#include "base/paths.h"
#include "unit/support.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static int32_t scratch_file_count(void) {
    PathList list = {0};
    path_list_gather(&list, scratch_path("."), ".part", NULL);
    const int32_t count = list.count;
    path_list_clear(&list);
    return count;
}

static Output begun(const char *path, const char *text) {
    Output output;
    assert_true(output_open(&output, path, NULL));
    fputs(text, output.file);
    return output;
}

TEST(the_old_file_stands_until_the_new_one_is_whole) {
    const char *path = scratch_write("save", "old");
    Output output = begun(path, "new");
    fflush(output.file);
    assert_string_equal(file_text(path), "old");
    assert_int_equal(scratch_file_count(), 1);

    assert_true(output_finish(&output, NULL));
    assert_string_equal(file_text(path), "new");
    assert_int_equal(scratch_file_count(), 0);
}

TEST(what_a_killed_save_left_is_in_nobodys_way) {
    const char *left = scratch_write(TEXT("save.%ld.part", (long)getpid()), "left");
    Output output = begun(scratch_path("save"), "new");
    assert_true(output_finish(&output, NULL));
    assert_string_equal(file_text(scratch_path("save")), "new");
    assert_string_equal(file_text(left), "left");
}

TEST(an_abandoned_file_leaves_no_trace) {
    Output replacing = begun(scratch_write("save", "old"), "new");
    Output creating = begun(scratch_path("other"), "new");
    output_abandon(&replacing);
    output_abandon(&creating);
    assert_string_equal(file_text(scratch_path("save")), "old");
    assert_false(path_is_file(scratch_path("other")));
    assert_int_equal(scratch_file_count(), 0);
}

TEST(a_full_disk_keeps_the_old_file_and_is_reported) {
    const char *path = scratch_write("save", "old");
    Output output = begun(path, "more than there is room for");

    const FullDisk disk = disk_fill();
    Problems problems = {0};
    const bool finished = output_finish(&output, &problems);
    disk_restore(disk);

    assert_false(finished);
    assert_contains(problems_text(&problems), "cannot write 'save'");
    assert_string_equal(file_text(path), "old");
    assert_int_equal(scratch_file_count(), 0);
}

TEST(links_and_permissions_are_kept) {
    const char *path = scratch_write("save", "old");
    assert_int_equal(chmod(path, 0640), 0);
    assert_int_equal(symlink("save", scratch_path("link")), 0);
    Output output = begun(scratch_path("link"), "new");
    assert_true(output_finish(&output, NULL));

    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_string_equal(file_text(path), "new");
    assert_true(path_is_same_file(path, scratch_path("link")));
}

TEST(a_link_to_a_file_that_is_not_there_yet_is_kept) {
    assert_int_equal(symlink("save", scratch_path("link")), 0);
    Output output = begun(scratch_path("link"), "new");
    assert_true(output_finish(&output, NULL));
    assert_string_equal(file_text(scratch_path("save")), "new");
}

TEST(hard_links_are_kept) {
    const char *path = scratch_write("save", "old");
    assert_int_equal(link(path, scratch_path("twin")), 0);
    const char *const texts[] = {"a longer text", "short"};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        Output output = begun(path, texts[i]);
        assert_true(output_finish(&output, NULL));
        assert_string_equal(file_text(scratch_path("twin")), texts[i]);
    }
    assert_true(path_is_same_file(path, scratch_path("twin")));
    assert_int_equal(scratch_file_count(), 0);
}

TEST(a_missing_folder_is_reported) {
    Problems problems = {0};
    Output output;
    assert_false(output_open(&output, scratch_path("nowhere/save"), &problems));
    assert_contains(problems_text(&problems), "cannot write 'nowhere/save'");
}

GROUP(output, cmocka_unit_test(the_old_file_stands_until_the_new_one_is_whole),
      cmocka_unit_test(what_a_killed_save_left_is_in_nobodys_way),
      cmocka_unit_test(an_abandoned_file_leaves_no_trace),
      cmocka_unit_test(a_full_disk_keeps_the_old_file_and_is_reported),
      cmocka_unit_test(links_and_permissions_are_kept),
      cmocka_unit_test(a_link_to_a_file_that_is_not_there_yet_is_kept),
      cmocka_unit_test(hard_links_are_kept), cmocka_unit_test(a_missing_folder_is_reported));
