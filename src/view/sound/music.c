#include "view/sound/music.h"

#include "base/memory.h"
#include "view/palette.h"

#include <pthread.h>

// Enough that the one to be reused has faded out, even when the player hurries through screens.
enum { DECK_COUNT = 4 };

// The most that each share changes by in a frame.
#define FADE_STEP (1 / (0.7F * SOUND_RATE))
#define GAIN_STEP (1 / (0.25F * SOUND_RATE))
#define MUFFLE_STEP (1 / (0.2F * SOUND_RATE))

#define DUCKED_GAIN 0.1F
#define MUFFLED_GAIN 0.6F
#define MUFFLE_PASS 0.1F // of a one-pole filter: about 540 Hz

typedef struct {
    int16_t *samples; // NULL if it is empty
    int32_t length, next;
    float fade;
} Deck;

struct Music {
    pthread_mutex_t lock; // over all that follows
    Deck decks[DECK_COUNT];
    int32_t playing;
    float wanted_gain, gain;
    bool muffled;
    float muffle;
    Stereo dull;
    int32_t ducked_frames;
};

Music *music_new(void) {
    Music *music = memory_new(1, sizeof *music);
    pthread_mutex_init(&music->lock, NULL);
    return music;
}

void music_free(Music *music) {
    for (int32_t i = 0; i < DECK_COUNT; i++) {
        SDL_FreeWAV((Uint8 *)music->decks[i].samples);
    }
    pthread_mutex_destroy(&music->lock);
    free(music);
}

static Deck load(const char *path) {
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    if (!SDL_LoadWAV(path, &spec, &bytes, &size)) {
        return (Deck){0};
    }
    const int32_t length = (int32_t)(size / (SOUND_SIDES * sizeof(int16_t)));
    if (spec.freq != SOUND_RATE || spec.channels != SOUND_SIDES || spec.format != AUDIO_S16LSB ||
        length == 0) {
        SDL_FreeWAV(bytes);
        SDL_SetError("%s is not 16-bit stereo at %d Hz", path, SOUND_RATE);
        return (Deck){0};
    }
    return (Deck){.samples = (int16_t *)(void *)bytes, .length = length};
}

bool music_play(Music *music, const char *path) {
    const Deck fresh = load(path);

    pthread_mutex_lock(&music->lock);
    int32_t quietest = 0;
    for (int32_t i = 1; i < DECK_COUNT; i++) {
        quietest = music->decks[i].fade < music->decks[quietest].fade ? i : quietest;
    }
    int16_t *spent = music->decks[quietest].samples;
    music->decks[quietest] = fresh;
    music->playing = quietest;
    pthread_mutex_unlock(&music->lock);

    SDL_FreeWAV((Uint8 *)spent);
    return fresh.samples != NULL;
}

void music_set_gain(Music *music, float gain) {
    pthread_mutex_lock(&music->lock);
    music->wanted_gain = gain;
    pthread_mutex_unlock(&music->lock);
}

void music_muffle(Music *music, bool muffled) {
    pthread_mutex_lock(&music->lock);
    music->muffled = muffled;
    pthread_mutex_unlock(&music->lock);
}

void music_duck(Music *music, int32_t frames) {
    pthread_mutex_lock(&music->lock);
    music->ducked_frames = frames;
    pthread_mutex_unlock(&music->lock);
}

static float approach(float value, float goal, float step) {
    return value + SDL_clamp(goal - value, -step, step);
}

static Stereo mix_decks(Music *music) {
    Stereo sum = {0};
    for (int32_t i = 0; i < DECK_COUNT; i++) {
        Deck *deck = &music->decks[i];
        deck->fade = approach(deck->fade, i == music->playing ? 1 : 0, FADE_STEP);
        if (deck->samples && deck->fade > 0) {
            const int16_t *frame = &deck->samples[SOUND_SIDES * deck->next];
            sum.left += (float)(int16_t)SDL_SwapLE16((Uint16)frame[0]) * deck->fade / INT16_MAX;
            sum.right += (float)(int16_t)SDL_SwapLE16((Uint16)frame[1]) * deck->fade / INT16_MAX;
            deck->next = (deck->next + 1) % deck->length;
        }
    }
    return sum;
}

void music_render(Music *music, Stereo *frames, int32_t count) {
    pthread_mutex_lock(&music->lock);
    for (int32_t i = 0; i < count; i++) {
        const float duck = music->ducked_frames > 0 ? DUCKED_GAIN : 1;
        music->ducked_frames -= music->ducked_frames > 0;
        music->gain = approach(music->gain, music->wanted_gain * duck, GAIN_STEP);
        music->muffle = approach(music->muffle, music->muffled ? 1 : 0, MUFFLE_STEP);

        const Stereo clear = mix_decks(music);
        Stereo *dull = &music->dull;
        *dull = (Stereo){mix(dull->left, clear.left, MUFFLE_PASS),
                         mix(dull->right, clear.right, MUFFLE_PASS)};
        frames[i] =
            (Stereo){mix(clear.left, dull->left * MUFFLED_GAIN, music->muffle) * music->gain,
                     mix(clear.right, dull->right * MUFFLED_GAIN, music->muffle) * music->gain};
    }
    pthread_mutex_unlock(&music->lock);
}
