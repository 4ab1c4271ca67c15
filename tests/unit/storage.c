// The editor loses nothing: not to a full disk, a crash, or another program.
#include "edit/storage.h"
#include "base/paths.h"
#include "edit/backup.h"
#include "unit/support.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Storage storage;
    Document document;
} Desk;

static void write_text(Desk *desk, const char *text) {
    document_replace(&desk->document, (Stretch){0, desk->document.size}, text_of(text));
    document_end_step(&desk->document);
}

// The file holds "old", and the document `text`.
static Desk desk_with(const char *text) {
    Desk desk;
    storage_open(&desk.storage, scratch_write("a.level", "old"));
    assert_true(storage_read(desk.storage.path, &desk.document, NULL));
    write_text(&desk, text);
    return desk;
}

static void check_and_close(Desk *desk, const char *in_file, const char *in_document) {
    assert_string_equal(file_text(desk->storage.path), in_file);
    assert_string_equal(kept(text_copy(document_text(&desk->document))), in_document);
    storage_close(&desk->storage);
    document_free(&desk->document);
}

TEST(a_full_disk_is_reported_and_the_work_stays) {
    Desk desk = desk_with("more than there is room for");
    const FullDisk disk = disk_fill();
    Problems problems = {0};
    const Saved saved = storage_save(&desk.storage, &desk.document, false, &problems);
    disk_restore(disk);

    assert_int_equal(saved, SAVE_FAILED);
    assert_contains(problems_text(&problems), "cannot write 'a.level'");
    assert_string_equal(file_text(desk.storage.path), "old");
    assert_int_equal(storage_save(&desk.storage, &desk.document, false, NULL), SAVE_DONE);
    check_and_close(&desk, "more than there is room for", "more than there is room for");
}

TEST(a_read_only_file_is_reported_and_left_alone) {
    Desk desk = desk_with("new");
    assert_int_equal(chmod(desk.storage.path, 0444), 0);
    Problems problems = {0};
    assert_int_equal(storage_save(&desk.storage, &desk.document, false, &problems), SAVE_FAILED);
    assert_contains(problems_text(&problems), "it is read-only");
    check_and_close(&desk, "old", "new");
}

// In a process of its own, since root would have to stop being root to be refused.
TEST(a_file_that_only_others_may_write_is_reported_and_left_alone) {
    enum { NOBODY = 65534 };
    Desk desk = desk_with("new");
    assert_int_equal(chmod(desk.storage.path, geteuid() == 0 ? 0644 : 0464), 0);
    assert_int_equal(chmod(scratch_path("."), 0777), 0);
    const pid_t child = fork();
    if (child == 0) {
        Problems problems = {0};
        _exit(!((geteuid() != 0 || setuid(NOBODY) == 0) &&
                storage_save(&desk.storage, &desk.document, false, &problems) == SAVE_FAILED &&
                strstr(problems.list[0].message, "Permission denied")));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    check_and_close(&desk, "old", "new");
}

TEST(killed_during_saves_the_file_is_one_version_or_the_other) {
    const char *const versions[] = {repeated("first\n", 60000), repeated("second\n", 40000)};
    FOR_SEEDS(random, 12) {
        const char *path = scratch_write("a.level", versions[0]);
        int ready[2];
        assert_int_equal(pipe(ready), 0);
        const pid_t child = fork();
        assert_true(child >= 0);
        for (int32_t turn = 1; child == 0; turn++) {
            if (!storage_write(path, text_of(versions[turn % 2]), NULL) ||
                write(ready[1], "", 1) != 1) {
                _exit(EXIT_FAILURE);
            }
        }

        char byte;
        close(ready[1]);
        assert_int_equal(read(ready[0], &byte, 1), 1);
        usleep((useconds_t)random_between(&random, 0, 2000));
        kill(child, SIGKILL);
        int status;
        assert_int_equal(waitpid(child, &status, 0), child);
        close(ready[0]);
        assert_true(WIFSIGNALED(status));

        const char *left = file_text(path);
        assert_true(strcmp(left, versions[0]) == 0 || strcmp(left, versions[1]) == 0);
    }
}

TEST(a_change_outside_is_followed_if_there_is_none_here) {
    Desk desk = desk_with("old");
    assert_int_equal(storage_follow(&desk.storage, &desk.document), OUTSIDE_SAME);
    scratch_write("a.level", "theirs");
    assert_int_equal(storage_follow(&desk.storage, &desk.document), OUTSIDE_TAKEN);
    assert_int_equal(storage_follow(&desk.storage, &desk.document), OUTSIDE_SAME);
    check_and_close(&desk, "theirs", "theirs");
}

TEST(a_change_outside_is_never_overwritten_unasked) {
    Desk desk = desk_with("mine");
    scratch_write("a.level", "new"); // of the same size, and within the same instant
    assert_int_equal(storage_save(&desk.storage, &desk.document, false, NULL), SAVE_CONFLICT);
    assert_int_equal(storage_follow(&desk.storage, &desk.document), OUTSIDE_CONFLICT);
    assert_int_equal(storage_save(&desk.storage, &desk.document, false, NULL), SAVE_CONFLICT);
    assert_string_equal(file_text(desk.storage.path), "new");
    assert_int_equal(storage_save(&desk.storage, &desk.document, true, NULL), SAVE_DONE);
    check_and_close(&desk, "mine", "mine");
}

TEST(taking_their_version_can_be_undone) {
    Desk desk = desk_with("mine");
    scratch_write("a.level", "theirs");
    storage_take(&desk.storage, &desk.document);
    assert_true(document_is_same(&desk.document, &desk.storage.known));
    document_undo(&desk.document);
    check_and_close(&desk, "theirs", "mine");
}

TEST(a_file_that_is_emptied_or_deleted_takes_no_work_with_it) {
    Desk desk = desk_with("old");
    scratch_write("a.level", "");
    assert_int_equal(storage_follow(&desk.storage, &desk.document), OUTSIDE_GONE);
    remove(desk.storage.path);
    assert_int_equal(storage_follow(&desk.storage, &desk.document), OUTSIDE_GONE);
    assert_int_equal(storage_save(&desk.storage, &desk.document, false, NULL), SAVE_DONE);
    check_and_close(&desk, "old", "old");
}

TEST(a_backup_is_found_again_by_any_name_of_its_level) {
    Desk desk = desk_with("unsaved");
    const char *folder = scratch_path("backups/");
    Backup backup;
    backup_open(&backup, folder, desk.storage.path);
    backup_keep(&backup, &desk.document, desk.storage.basis, &(Problems){0});
    backup_close(&backup);

    Document found;
    uint64_t basis;
    backup_open(&backup, folder, scratch_write("b.level", "other"));
    assert_false(backup_read(&backup, &found, &basis));
    document_free(&found);
    backup_close(&backup);

    assert_int_equal(symlink("a.level", scratch_path("link")), 0);
    backup_open(&backup, folder, scratch_path("./link"));
    assert_true(backup_read(&backup, &found, &basis));
    assert_true(document_is_same(&found, &desk.document));
    assert_int_equal(basis, desk.storage.basis);
    backup_discard(&backup);
    assert_false(path_is_file(backup.path));
    document_free(&found);
    backup_close(&backup);
    check_and_close(&desk, "old", "unsaved");
}

static void keep_text(Backup *backup, const char *text) {
    Document document;
    document_init(&document, text_of(text));
    backup_keep(backup, &document, 0, &(Problems){0});
    errand_wait(&backup->errand);
    document_free(&document);
}

// Opens the backup, and gives the work that it offers back.
static const char *offered(Backup *backup) {
    backup_open(backup, scratch_path("backups/"), scratch_path("a.level"));
    Document found;
    uint64_t basis;
    backup_read(backup, &found, &basis);
    const char *text = kept(text_copy(document_text(&found)));
    document_free(&found);
    return text;
}

TEST(two_editors_of_one_level_keep_their_unsaved_work_apart) {
    Backup first;
    Backup second;
    assert_string_equal(offered(&first), "");
    keep_text(&first, "first");
    assert_string_equal(offered(&second), "");
    backup_discard(&second); // as when it saves
    keep_text(&second, "second");
    backup_close(&first);
    backup_close(&second);

    assert_string_equal(offered(&first), "first");
    backup_discard(&first);
    backup_close(&first);
    assert_string_equal(offered(&second), "second");
    backup_close(&second);
}

GROUP(storage, cmocka_unit_test(two_editors_of_one_level_keep_their_unsaved_work_apart),
      cmocka_unit_test(a_full_disk_is_reported_and_the_work_stays),
      cmocka_unit_test(a_read_only_file_is_reported_and_left_alone),
      cmocka_unit_test(a_file_that_only_others_may_write_is_reported_and_left_alone),
      cmocka_unit_test(killed_during_saves_the_file_is_one_version_or_the_other),
      cmocka_unit_test(a_change_outside_is_followed_if_there_is_none_here),
      cmocka_unit_test(a_change_outside_is_never_overwritten_unasked),
      cmocka_unit_test(taking_their_version_can_be_undone),
      cmocka_unit_test(a_file_that_is_emptied_or_deleted_takes_no_work_with_it),
      cmocka_unit_test(a_backup_is_found_again_by_any_name_of_its_level));
