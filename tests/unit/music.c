// The loops as they are rendered, and as they reach the device.
#include "view/sound/music.h"
#include "game/modes.h"
#include "unit/listening.h"
#include "view/sound/limiter.h"
#include "view/sound/triggers.h"

#include <math.h>

enum { SEAM_FRAMES = 4, NEARBY_FRAMES = SOUND_RATE / 50 };

#define QUIETEST_LEVEL 0.01F // -40 dB

// Whether going from the last frame to the first makes a sharper corner than any just before.
static bool clicks_at_seam(Recording loop) {
    const Stereo *end = loop.frames + loop.count;
    const Stereo seam[SEAM_FRAMES] = {end[-2], end[-1], loop.frames[0], loop.frames[1]};
    return recording_sharpness((Recording){seam, SEAM_FRAMES}) >
           2 * recording_sharpness((Recording){end - NEARBY_FRAMES, NEARBY_FRAMES});
}

static void check_loop(const char *name) {
    const Recording loop = rendered_file(name);
    assert_in_range(loop.count, 30 * SOUND_RATE, 60 * SOUND_RATE);
    assert_true(recording_peak(loop) < 0.6F);
    for (int32_t first = 0; first + SOUND_RATE <= loop.count; first += SOUND_RATE) {
        assert_true(recording_level(recording_part(loop, first, SOUND_RATE)) > QUIETEST_LEVEL);
    }

    if (clicks_at_seam(loop)) {
        fail_msg("%s clicks as it loops", name);
    }
    enum { WRONG_CUTS = 20 };
    int32_t clicks = 0;
    for (int32_t cut = 1; cut <= WRONG_CUTS; cut++) {
        clicks += clicks_at_seam(recording_part(loop, 0, loop.count - cut * 997));
    }
    assert_true(clicks > 0);
}

TEST(every_place_has_a_loop_with_no_silence_clipping_or_click) {
    check_loop("title");
    for (const Vocabulary *const *mode = MODE_VOCABULARIES; *mode; mode++) {
        const char *checked = "";
        for (Level level = {.vocabulary = *mode}; (*mode)->places[level.place]; level.place++) {
            if (strcmp(triggers_music(&level), checked) != 0) {
                checked = triggers_music(&level);
                check_loop(checked);
            }
        }
    }
}

static void ask_for_the_title(Sound *sound, int32_t beat, void *context) {
    (void)context;
    if (beat % BEATS_A_SECOND == 0) {
        sound_play_music(sound, NULL);
    }
}

TEST(a_loop_comes_round_without_losing_a_frame) {
    const Recording loop = rendered_file("title");
    const Recording heard =
        record(ask_for_the_title, NULL, loop.count / BEAT_FRAMES + BEATS_A_SECOND);
    float worst = 0;
    for (int32_t i = loop.count - SOUND_RATE; i < heard.count; i++) {
        const Stereo wanted = loop.frames[(i - LIMITER_DELAY) % loop.count];
        worst = fmaxf(worst, fabsf(heard.frames[i].left - wanted.left) +
                                 fabsf(heard.frames[i].right - wanted.right));
    }
    assert_true(worst < 1e-5F);
}

// A loop of one frame, in which any jump is the player's doing. `high_byte` is its level.
static const char *steady_loop(const char *name, char high_byte) {
    char wav[] = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\0\x7d\0\0\0\xf4\1\0\4\0\x10\0"
                 "data\4\0\0\0\0?\0?";
    wav[sizeof wav - 2] = wav[sizeof wav - 4] = high_byte;
    return scratch_write_bytes(name, wav, sizeof wav - 1);
}

TEST(no_change_of_tune_volume_or_pause_clicks) {
    enum { CHANGES = 30, STRETCH = SOUND_RATE / 5 };
    static Stereo frames[CHANGES * STRETCH];
    const char *const loops[] = {steady_loop("high.wav", 64), steady_loop("low.wav", 16)};
    FOR_SEEDS(random, 3) {
        Music *music = music_new();
        for (int32_t change = 0; change < CHANGES; change++) {
            if (one_in(&random, 2)) {
                assert_true(music_play(music, loops[one_in(&random, 2)]));
            }
            music_set_gain(music, one_in(&random, 4) ? 0 : 1);
            music_muffle(music, one_in(&random, 2));
            music_duck(music, one_in(&random, 4) ? STRETCH / 2 : 0);
            music_render(music, &frames[change * STRETCH], STRETCH);
        }
        music_free(music);

        const Recording heard = {frames, COUNT_OF(frames)};
        assert_true(recording_peak(heard) > 0.1F);
        assert_true(recording_sharpness(heard) < 0.001F);
    }
}

typedef struct {
    int32_t volume;
    bool paused;
} Comfort;

static void play_title(Sound *sound, int32_t beat, void *context) {
    const Comfort *comfort = context;
    if (beat == 0) {
        sound_set_volumes(sound, comfort->volume, 0);
        sound_play_music(sound, NULL);
        sound_pause(sound, comfort->paused);
    }
    sound_play_menu(sound, SOUND_CHOOSE);
}

static Recording title_with(Comfort comfort) {
    return recording_part(record(play_title, &comfort, 2 * BEATS_A_SECOND), SOUND_RATE,
                          SOUND_RATE / 2);
}

TEST(volumes_turn_it_down_and_a_pause_muffles_it) {
    const Recording full = title_with((Comfort){.volume = 100});
    const Recording half = title_with((Comfort){.volume = 50});
    const Recording paused = title_with((Comfort){100, .paused = true});
    assert_float_equal(recording_level(half) / recording_level(full), 0.25F, 0.001F);
    assert_true(recording_peak(title_with((Comfort){0})) == 0);
    assert_true(recording_level(paused) > recording_level(full) / 5);
    assert_true(recording_sharpness(paused) < recording_sharpness(full) / 5);
}

GROUP(music, cmocka_unit_test(every_place_has_a_loop_with_no_silence_clipping_or_click),
      cmocka_unit_test(a_loop_comes_round_without_losing_a_frame),
      cmocka_unit_test(no_change_of_tune_volume_or_pause_clicks),
      cmocka_unit_test(volumes_turn_it_down_and_a_pause_muffles_it));
