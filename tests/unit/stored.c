// What players stored in version 1 of each format must open whole in every later release. The files
// in tests/stored/ are never changed: a new version of a format adds a folder.
#include "app/player/bindings.h"
#include "app/player/ghost.h"
#include "app/player/records.h"
#include "app/player/settings.h"
#include "game/modes.h"
#include "unit/support.h"

#define STORED "tests/stored/1/"
#define GHOST "flittermouse/ghosts/7c0c4cb4bae3d222.ghost"

static Level *open_whole(const char *path) {
    Problems problems = {0};
    const LevelOptions options = {.vocabularies = MODE_VOCABULARIES, .library = "levels"};
    Level *level = level_open(path, &options, &problems);
    assert_string_equal(problems_text(&problems), "");
    return level;
}

// A copy, since opening a file may set it aside.
static Store open_stored(const StoreForm *form) {
    scratch_write(form->name, file_text(TEXT(STORED "flittermouse/%s", form->name)));
    Problems problems = {0};
    const Store store = store_open(form, scratch_path(""), &problems);
    assert_string_equal(problems_text(&problems), "");
    return store;
}

TEST(stored_medals_and_bests_still_belong_to_their_levels) {
    Store progress = open_stored(&PROGRESS_FORM);
    Home home = home_find();

    Level *own = open_whole(STORED "flight.level");
    Record record = records_get(&progress, records_key(&home, own).text);
    assert_int_equal(record.unaided.medals, 3);
    assert_int_equal(record.unaided.score, 0);

    Level *shipped = open_whole("levels/flight/01-firefly-hollow.level");
    record = records_get(&progress, records_key(&home, shipped).text);
    assert_int_equal(record.unaided.score, 120);
    assert_int_equal(record.assisted.score, 310);
    assert_int_equal(record.assisted.seed, 4);

    level_close(own);
    level_close(shipped);
    home_free(&home);
    store_close(&progress);
}

TEST(stored_settings_and_keys_still_apply) {
    Store settings = open_stored(&SETTINGS_FORM);
    assert_int_equal(settings_get(&settings, SETTING_SPEED), 80);
    assert_int_equal(settings_get(&settings, SETTING_BRIGHTNESS), 120);
    assert_int_equal(settings_get(&settings, SETTING_SHAKE), 0);

    Bindings bindings = {0};
    bindings_load(&bindings, &settings);
    const Mode *flight = mode_of_vocabulary(MODE_VOCABULARIES[0]);
    assert_int_equal(bindings_retry_key(&bindings), KEY(SEMICOLON));
    assert_string_equal(bindings_find(&bindings, flight, DEVICE_KEYS, KEY(LSHIFT))->name, "climb");
    assert_string_equal(bindings_find(&bindings, flight, DEVICE_PAD, PAD(LEFTSTICK))->name,
                        "sonar");
    store_close(&settings);
}

TEST(a_stored_ghost_still_flies_its_level_to_the_end) {
    scratch_write(GHOST, file_text(STORED GHOST));
    setenv("XDG_DATA_HOME", scratch_path("."), true);
    Level *level = open_whole(STORED "flight.level");

    Problems problems = {0};
    Trail ghost = ghost_load(level, 1, &problems);
    assert_string_equal(problems_text(&problems), "");
    assert_true(ghost.count > 0);
    assert_int_equal(fixed_tile(ghost.points[ghost.count - 1].x), 102);

    trail_clear(&ghost);
    level_close(level);
}

GROUP(stored, cmocka_unit_test(stored_medals_and_bests_still_belong_to_their_levels),
      cmocka_unit_test(stored_settings_and_keys_still_apply),
      cmocka_unit_test(a_stored_ghost_still_flies_its_level_to_the_end));
