// The player's progress and settings, whatever happens to their files.
#include "app/player/records.h"
#include "app/player/settings.h"
#include "base/paths.h"
#include "unit/support.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define HEAD "[file]\nformat = 1\n"

static Store open_progress(Problems *problems) {
    return store_open(&PROGRESS_FORM, scratch_path(""), problems);
}

static void win(Store *progress, const char *level, Feat feat, Problems *problems) {
    records_add(progress, level, feat, false);
    store_save(progress, problems);
}

static Record saved_record(const char *level) {
    Problems problems = {0};
    Store progress = open_progress(&problems);
    assert_string_equal(problems_text(&problems), "");
    const Record record = records_get(&progress, level);
    store_close(&progress);
    return record;
}

TEST(medals_add_up_and_a_best_keeps_its_seed) {
    Store progress = open_progress(NULL);
    win(&progress, "a", (Feat){3, 50, 7}, NULL);
    win(&progress, "a", (Feat){5, 40, 8}, NULL);
    records_add(&progress, "a", (Feat){1, 900, 9}, true);
    store_save(&progress, NULL);
    store_close(&progress);

    const Record record = saved_record("a");
    assert_int_equal(record.unaided.medals, 7);
    assert_int_equal(record_best(&record)->score, 50);
    assert_int_equal(record_best(&record)->seed, 7);
    assert_int_equal(record.assisted.score, 900);
    assert_int_equal(saved_record("b").unaided.score, NO_SCORE);
}

TEST(games_that_save_at_once_lose_nothing) {
    enum { GAMES = 3, WINS = 12 };
    pid_t children[GAMES];
    for (int32_t game = 0; game < GAMES; game++) {
        children[game] = fork();
        if (children[game] == 0) {
            Store progress = open_progress(NULL);
            for (int32_t i = 0; i < WINS; i++) {
                records_add(&progress, "shared", (Feat){1U << game, i * GAMES + game, 0}, false);
                win(&progress, TEXT("%d-%d", game, i), (Feat){1, i, 0}, NULL);
            }
            _exit(0);
        }
    }
    for (int32_t game = 0; game < GAMES; game++) {
        assert_int_equal(waitpid(children[game], NULL, 0), children[game]);
    }

    for (int32_t i = 0; i < GAMES * WINS; i++) {
        assert_int_equal(saved_record(TEXT("%d-%d", i % GAMES, i / GAMES)).unaided.score,
                         i / GAMES);
    }
    assert_int_equal(saved_record("shared").unaided.medals, 7);
    assert_int_equal(saved_record("shared").unaided.score, GAMES * WINS - 1);
}

TEST(a_game_that_is_killed_while_saving_leaves_a_sound_file) {
    Store progress = open_progress(NULL);
    win(&progress, "old", (Feat){7, 1, 0}, NULL);
    FOR_SEEDS(random, 200) {
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            for (int64_t score = 0; score < 100000; score++) {
                win(&progress, "new", (Feat){1, (int64_t)(random.seed << 32) + score, 0}, NULL);
            }
            _exit(EXIT_FAILURE);
        }
        usleep((useconds_t)random_between(&random, 0, 2000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        assert_int_equal(saved_record("old").unaided.medals, 7);
    }
    store_close(&progress);
}

TEST(two_games_keep_each_others_settings_and_what_they_do_not_know) {
    const char *path = scratch_write(
        "settings.ini",
        "\xef\xbb\xbf[File]\r\nformat=1\r\n[settings]\r\n  Music = 30 ; quiet\r\nlater = \"a ;b\"");
    Store first = store_open(&SETTINGS_FORM, scratch_path(""), NULL);
    Store second = store_open(&SETTINGS_FORM, scratch_path(""), NULL);
    assert_int_equal(settings_get(&first, SETTING_MUSIC), 30);
    settings_set(&first, SETTING_MUSIC, 10);
    settings_set(&second, SETTING_SPEED, 20);
    store_save(&first, NULL);
    store_save(&second, NULL);
    assert_contains(file_text(path), "later = \"a ;b\"\nMusic = 10\nspeed = 50\n");
    store_close(&first);
    store_close(&second);
}

TEST(a_value_with_quotes_or_padding_reads_the_same_after_a_save) {
    static const char *const VALUES[] = {"retry \";\"", "\" padded \"", "\"a ;b\"", "\";\"", "\""};
    for (int32_t i = 0; i < COUNT_OF(VALUES); i++) {
        scratch_write("settings.ini", TEXT(HEAD "[later]\nkey = %s\n", VALUES[i]));
        Store before = store_open(&SETTINGS_FORM, scratch_path(""), NULL);
        settings_set(&before, SETTING_MUSIC, 10);
        store_save(&before, NULL);
        Store after = store_open(&SETTINGS_FORM, scratch_path(""), NULL);
        assert_string_equal(store_get(&after, "later", "key"), store_get(&before, "later", "key"));
        store_close(&before);
        store_close(&after);
    }
}

TEST(a_damaged_file_is_set_aside_and_its_sound_lines_are_kept) {
    static const char *const DAMAGES[] = {"won = yes\n", "nonsense\n", "[torn\n", "<<<<<<< ours\n"};
    for (int32_t i = 0; i < COUNT_OF(DAMAGES); i++) {
        const char *text = TEXT(HEAD "[a]\nbest = %d\n%s", i, DAMAGES[i]);
        scratch_write("progress.ini", text);
        Problems problems = {0};
        Store progress = open_progress(&problems);
        store_close(&progress);

        const char *aside = TEXT("progress.ini.damaged-%d", i + 1);
        const char *said = problems_text(&problems);
        assert_contains(said, "damaged (line 5");
        assert_contains(said, aside);
        assert_string_equal(file_text(scratch_path(aside)), text);
        assert_int_equal(saved_record("a").unaided.score, i);
    }
}

TEST(a_heading_cut_by_zero_bytes_gives_its_records_to_no_other_level) {
    const char *text = TEXT(HEAD "; %s\n[a~~b]\nbest = 9\n", repeated("-", SOURCE_HEAD_BYTES));
    char *torn = text_copy(text_of(text));
    memset(strchr(torn, '~'), 0, 2);
    scratch_write_bytes("progress.ini", torn, strlen(text));
    free(torn);

    Problems problems = {0};
    Store progress = open_progress(&problems);
    assert_contains(problems_text(&problems), "this is not text");
    assert_int_equal(records_get(&progress, "a").unaided.score, NO_SCORE);
    store_close(&progress);
}

TEST(mixed_line_ends_are_reported_and_never_written_back) {
    scratch_write("progress.ini", "[file]\rformat = 1\r[a]\rbest = 5\rodd\nkey = 1\r");
    Problems problems = {0};
    Store progress = open_progress(&problems);
    assert_contains(problems_text(&problems), "line 5: some lines end in CR and this one in LF");
    store_close(&progress);
    assert_int_equal(saved_record("a").unaided.score, 5);
}

TEST(a_key_of_any_length_leaves_a_file_that_reads_back) {
    for (int32_t length = 190; length < 205; length++) {
        scratch_write("progress.ini", TEXT(HEAD "[a]\n%s=1\n", repeated("k", length)));
        Store progress = open_progress(NULL);
        win(&progress, "a", (Feat){1, length, 1}, NULL);
        store_close(&progress);
        assert_int_equal(saved_record("a").unaided.score, length);
    }
}

TEST(whatever_the_file_holds_a_new_win_is_kept) {
    FOR_SEEDS(random, 60) {
        char bytes[] = HEAD "[a]\nbest = 5 seed 1\nwon = 1\n[b]\nwon = 1\n";
        for (int32_t hits = random_between(&random, 0, 3); hits > 0; hits--) {
            bytes[random_between(&random, 0, sizeof bytes - 2)] =
                (char)random_between(&random, 0, 255);
        }
        scratch_write_bytes("progress.ini", bytes,
                            (size_t)random_between(&random, 0, sizeof bytes - 1));
        remove(scratch_path("progress.ini.damaged-1"));

        Problems problems = {0};
        Store progress = open_progress(&problems);
        win(&progress, "c", (Feat){1, 3, 0}, &problems);
        store_close(&progress);
        const char *said = problems_text(&problems);
        assert_int_equal(path_is_file(scratch_path("progress.ini.damaged-1")),
                         strstr(said, "damaged") != NULL);
        if (!strstr(said, "newer")) {
            assert_int_equal(saved_record("c").unaided.score, 3);
        }
    }
}

TEST(a_file_from_a_newer_version_is_left_intact) {
    const char *text = "[file]\nformat = 2\n[a]\nbest = gold\nsomething new\n";
    const char *path = scratch_write("progress.ini", text);
    Problems problems = {0};
    Store progress = open_progress(&problems);
    win(&progress, "a", (Feat){1, 3, 0}, &problems);

    assert_contains(problems_text(&problems), "newer version");
    assert_int_equal(records_get(&progress, "a").unaided.score, 3);
    assert_string_equal(file_text(path), text);
    store_close(&progress);
}

TEST(a_full_disk_keeps_the_old_file_and_the_next_save_makes_up_for_it) {
    Problems problems = {0};
    Store progress = open_progress(&problems);
    win(&progress, "a", (Feat){1, 3, 0}, &problems);
    const char *old = file_text(scratch_path("progress.ini"));

    const FullDisk disk = disk_fill();
    win(&progress, "b", (Feat){1, 4, 0}, &problems);
    disk_restore(disk);
    assert_contains(problems_text(&problems), "cannot write 'progress.ini'");
    assert_string_equal(file_text(scratch_path("progress.ini")), old);

    store_save(&progress, &problems);
    store_close(&progress);
    assert_int_equal(saved_record("b").unaided.score, 4);
}

GROUP(store, cmocka_unit_test(medals_add_up_and_a_best_keeps_its_seed),
      cmocka_unit_test(games_that_save_at_once_lose_nothing),
      cmocka_unit_test(a_game_that_is_killed_while_saving_leaves_a_sound_file),
      cmocka_unit_test(two_games_keep_each_others_settings_and_what_they_do_not_know),
      cmocka_unit_test(a_value_with_quotes_or_padding_reads_the_same_after_a_save),
      cmocka_unit_test(a_damaged_file_is_set_aside_and_its_sound_lines_are_kept),
      cmocka_unit_test(a_heading_cut_by_zero_bytes_gives_its_records_to_no_other_level),
      cmocka_unit_test(mixed_line_ends_are_reported_and_never_written_back),
      cmocka_unit_test(a_key_of_any_length_leaves_a_file_that_reads_back),
      cmocka_unit_test(whatever_the_file_holds_a_new_win_is_kept),
      cmocka_unit_test(a_file_from_a_newer_version_is_left_intact),
      cmocka_unit_test(a_full_disk_keeps_the_old_file_and_the_next_save_makes_up_for_it));
