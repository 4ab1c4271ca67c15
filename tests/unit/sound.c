// Effects as they reach the device, and what happens without one.
#include "modes/siege/siege.h"
#include "unit/allocations.h"
#include "unit/listening.h"
#include "view/palette.h"
#include "view/sound/limiter.h"
#include "view/sound/voices.h"

#include <SDL_mixer.h>

#define CORRIDOR(floor) TEXT("[level]\nheight = 4\nplace = wood\n[map]\n.\n.\n.\n@%s\n", (floor))

static const char *battle_text(void) {
    return TEXT("[level]\nmode = siege\n[legend]\nS = soldier count=1000 health=9999\n"
                "T = zombie health=999999\n[map]\nS%sT\n%s",
                repeated(".", 50), repeated(".\n", 40));
}

typedef struct {
    Level *level;
    Game *game;
    int32_t music_volume, effects_volume;
    int32_t volley;     // of soldiers who are made to fire in every tick
    int32_t event_beat; // at which a soldier is heard to fall; 0 for never
    int32_t retry_beat;
    int32_t most_voices;
    int64_t allocations; // by the sound, SDL's included
} Show;

static void play_game(Sound *sound, int32_t beat, void *context) {
    Show *show = context;
    if (beat == 0) {
        sound_set_volumes(sound, show->music_volume, show->effects_volume);
        sound_play_music(sound, show->level);
    }
    game_step(show->game,
              (Command){.buttons = beat > 0 && beat == show->retry_beat ? COMMAND_RETRY : 0});
    for (int32_t i = 0; i < show->volley; i++) {
        siege_soldier(&show->game->world, (Troop){SIEGE_SOLDIER, i})->fired_age = 0;
    }
    if (beat > 0 && beat == show->event_beat) {
        world_emit(&show->game->world, (Event){EVENT_DEATH, .kind = SIEGE_SOLDIER});
    }

    const int64_t before = allocations_so_far();
    sound_follow_step(sound, show->game);
    show->allocations += allocations_so_far() - before;
    show->most_voices = max32(show->most_voices, Mix_Playing(-1));
}

static Recording record_game(Show *show, const char *text, int32_t seconds) {
    show->level = level_of_text(text);
    show->game = started_game(show->level, NULL);

    SDL_malloc_func sdl_malloc;
    SDL_calloc_func sdl_calloc;
    SDL_realloc_func sdl_realloc;
    SDL_free_func sdl_free;
    SDL_GetMemoryFunctions(&sdl_malloc, &sdl_calloc, &sdl_realloc, &sdl_free);
    SDL_SetMemoryFunctions(malloc, calloc, realloc, free); // the program's, which are counted
    const Recording heard = record(play_game, show, seconds * BEATS_A_SECOND);
    SDL_SetMemoryFunctions(sdl_malloc, sdl_calloc, sdl_realloc, sdl_free);

    game_free(show->game);
    level_close(show->level);
    return heard;
}

static float level_at(Recording heard, float seconds) {
    return recording_level(recording_part(heard, (int32_t)(seconds * SOUND_RATE), SOUND_RATE / 5));
}

#define EFFECT_NAME(name, file, ...) file,
static const char *const EFFECT_NAMES[] = {EFFECTS(EFFECT_NAME)};

TEST(every_effect_can_be_heard_and_starts_and_ends_at_rest) {
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++) {
        const Recording take = rendered_file(TEXT("%s-1", EFFECT_NAMES[effect]));
        const float peak = recording_peak(take);
        assert_true(peak > 0.05F && peak < LIMITER_CEILING);
        assert_true(recording_peak(recording_part(take, 0, 1)) < peak / 20);
        assert_true(recording_peak(recording_part(take, take.count - 8, 8)) < peak / 1000);
    }
}

// The strongest semitone, counted from concert A.
static int32_t pitch_of(Recording note) {
    int32_t best = 0;
    float strongest = 0;
    for (int32_t pitch = -12; pitch < 36; pitch++) {
        const float step = TAU * 440 * exp2f((float)pitch / 12) / SOUND_RATE;
        SDL_FPoint sum = {0};
        for (int32_t i = 0; i < note.count; i++) {
            sum.x += note.frames[i].left * cosf(step * (float)i);
            sum.y += note.frames[i].left * sinf(step * (float)i);
        }
        best = hypotf(sum.x, sum.y) > strongest ? pitch : best;
        strongest = fmaxf(strongest, hypotf(sum.x, sum.y));
    }
    return best;
}

TEST(fireflies_climb_a_scale_which_starts_again_when_the_combo_ends) {
    static const int32_t SCALE[] = {0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24, 26, 9, 12, 0, 2};
    Show show = {.effects_volume = 100};
    const Recording heard = record_game(
        &show,
        CORRIDOR(TEXT("%s%s*..*%s", repeated("..*", 14), repeated(".", 20), repeated(".", 20))), 9);

    int32_t notes = 0;
    float before = 1;
    for (int32_t at = 0; at + 2 * BEAT_FRAMES <= heard.count; at += BEAT_FRAMES) {
        const float level = recording_level(recording_part(heard, at, BEAT_FRAMES));
        if (level > 0.05F && level > 2 * before) {
            assert_in_range(notes, 0, COUNT_OF(SCALE) - 1);
            assert_int_equal(pitch_of(recording_part(heard, at, 2 * BEAT_FRAMES)), SCALE[notes++]);
        }
        before = level;
    }
    assert_int_equal(notes, COUNT_OF(SCALE));
}

TEST(a_thousand_guns_neither_clip_nor_drown_the_music_or_the_news) {
    Show all = {.music_volume = 100, .effects_volume = 100, .volley = 1000};
    Show music = {.music_volume = 100};
    Show guns = {.effects_volume = 100, .volley = 1000};
    Show news = {.effects_volume = 100, .volley = 1000, .event_beat = BEATS_A_SECOND};
    assert_true(recording_peak(record_game(&all, battle_text(), 2)) < LIMITER_CEILING);
    assert_in_range(all.most_voices, 2, 14);
    assert_int_equal(all.allocations, 0);

    const float music_level = level_at(record_game(&music, battle_text(), 2), 1);
    const float guns_level = level_at(record_game(&guns, battle_text(), 2), 1);
    const float news_level = level_at(record_game(&news, battle_text(), 2), 1);
    assert_true(guns_level > music_level / 2 && guns_level < music_level * 2);
    assert_true(news_level > guns_level * 1.2F);
}

static void play_everything(Sound *sound, int32_t beat, void *context) {
    Show *show = context;
    World *world = &show->game->world;
    sound_play_music(sound, show->level);
    world->event_count = 0;
    for (int32_t i = 0; i < EVENT_LIMIT; i++) {
        world_emit(world, (Event){i % (EVENT_REFUSED + 1), i % SIEGE_KIND_COUNT,
                                  .detail = (i + beat) % ORDER_LIMIT});
    }
    sound_follow_step(sound, show->game);
    sound_play_menu(sound, (MenuSound)(beat % MENU_SOUND_COUNT));
}

TEST(everything_at_once_is_held_below_full_scale) {
    Show show = {.level = level_of_text(battle_text())};
    show.game = started_game(show.level, NULL);
    const float peak = recording_peak(record(play_everything, &show, 2 * BEATS_A_SECOND));
    assert_float_equal(peak, LIMITER_CEILING, 1e-4F);
    game_free(show.game);
    level_close(show.level);
}

typedef struct {
    const char *folder;
    int32_t early, late_plain, late_news; // how many of each began
} Rush;

#define EFFECT_RANK(name, file, rank, ...) RANK_##rank,
static const EffectRank EFFECT_RANKS[] = {EFFECTS(EFFECT_RANK)};

// No frame is mixed meanwhile, so nothing ends.
static void rush_channels(Sound *sound, int32_t beat, void *context) {
    (void)sound, (void)beat;
    Rush *rush = context;
    Voices *voices = voices_new(rush->folder, &(Phrase){0});
    voices_set_gain(voices, 1);
    const Call once = {.count = 1};
    for (int64_t second = 0; second < 10; second++) {
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            if (EFFECT_RANKS[effect] != RANK_NEWS && effect != EFFECT_RECRUIT) {
                rush->early += voices_play(voices, effect, once, second * SOUND_RATE) > 0;
            }
        }
    }
    rush->late_plain = voices_play(voices, EFFECT_RECRUIT, once, 0) > 0;
    for (int64_t second = 0; second < 10; second++) {
        rush->late_news += voices_play(voices, EFFECT_HURT, once, second * SOUND_RATE) > 0;
    }
    voices_free(voices);
}

TEST(news_finds_a_channel_when_all_else_is_refused_and_keeps_to_its_own_limit) {
    Rush rush = {.folder = rendered_folder()};
    record(rush_channels, &rush, 1);
    assert_true(rush.early > 20);
    assert_int_equal(rush.late_plain, 0);
    assert_int_equal(rush.late_news, 2);
}

TEST(the_limiter_bends_a_burst_smoothly_and_then_lets_go) {
    enum { COUNT = SOUND_RATE, BURST_FRAMES = 1000 };
    static Stereo frames[COUNT];
    FOR_SEEDS(random, 10) {
        const int32_t start = random_between(&random, 0, 1000);
        const float height = (float)random_between(&random, 1, 20);
        for (int32_t i = 0; i < COUNT; i++) {
            frames[i] = (Stereo){0.5F, i >= start && i < start + BURST_FRAMES ? -height : 0};
        }
        Limiter limiter = {0};
        for (int32_t done = 0, count = 0; done < COUNT; done += count) {
            count = min32(random_between(&random, 1, 700), COUNT - done);
            limiter_run(&limiter, frames + done, count);
        }

        assert_true(recording_peak((Recording){frames, COUNT}) < LIMITER_CEILING + 1e-4F);
        for (int32_t i = LIMITER_DELAY + 1; i < COUNT; i++) {
            assert_true(fabsf(frames[i].left - frames[i - 1].left) < 0.5F / LIMITER_BLOCK);
        }
        assert_true(frames[COUNT - 1].left == 0.5F);
    }
}

TEST(an_ending_is_played_once_and_the_music_makes_way_for_it) {
    const char *text = CORRIDOR(repeated(".", 12)); // won after a second and a half
    const Recording fanfare = record_game(&(Show){.effects_volume = 100}, text, 6);
    assert_true(level_at(fanfare, 2.6F) > 0.05F);
    assert_true(level_at(fanfare, 5.5F) == 0);

    Show faint = {.music_volume = 100, .effects_volume = 1};
    const Recording music = record_game(&faint, text, 6);
    assert_true(level_at(music, 2.6F) < level_at(music, 1) / 4);
    assert_true(level_at(music, 5.5F) > level_at(music, 1) / 2);

    faint.retry_beat = 2 * BEATS_A_SECOND;
    const Recording retried = record_game(&faint, text, 3);
    assert_true(level_at(retried, 2.6F) > level_at(music, 2.6F) * 4);
}

static void use_every_call(Sound *sound) {
    Level *level = level_of_text(CORRIDOR("*****"));
    Game *game = started_game(level, NULL);
    sound_set_volumes(sound, 50, 50);
    sound_play_music(sound, level);
    sound_pause(sound, true);
    sound_play_menu(sound, SOUND_CHOOSE);
    while (game->world.result == RESULT_RUNNING) {
        game_step(game, (Command){0});
        sound_follow_step(sound, game);
    }
    game_free(game);
    level_close(level);
}

TEST(with_no_device_every_call_works) {
    Sound *sound = open_sound("none", rendered_folder());
    use_every_call(sound);
    assert_contains(sound_fault(sound), "no sound device");
    sound_close(sound);
}

TEST(missing_and_damaged_files_are_named_and_played_without) {
    scratch_write("sound/wood.wav", "RIFF");
    Sound *sound = open_sound("disk", scratch_path("sound"));
    assert_contains(sound_fault(sound), scratch_path("sound"));
    use_every_call(sound);
    assert_contains(sound_fault(sound), "The music 'wood' cannot be read");
    sound_close(sound);
}

GROUP(sound, cmocka_unit_test(every_effect_can_be_heard_and_starts_and_ends_at_rest),
      cmocka_unit_test(fireflies_climb_a_scale_which_starts_again_when_the_combo_ends),
      cmocka_unit_test(a_thousand_guns_neither_clip_nor_drown_the_music_or_the_news),
      cmocka_unit_test(everything_at_once_is_held_below_full_scale),
      cmocka_unit_test(news_finds_a_channel_when_all_else_is_refused_and_keeps_to_its_own_limit),
      cmocka_unit_test(the_limiter_bends_a_burst_smoothly_and_then_lets_go),
      cmocka_unit_test(an_ending_is_played_once_and_the_music_makes_way_for_it),
      cmocka_unit_test(with_no_device_every_call_works),
      cmocka_unit_test(missing_and_damaged_files_are_named_and_played_without));
