#include "view/sound/sound.h"

#include "base/memory.h"
#include "view/sound/limiter.h"
#include "view/sound/music.h"
#include "view/sound/triggers.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { BUFFER_FRAMES = 512, FULL_VOLUME = 100 };

static const Effect MENU_EFFECTS[MENU_SOUND_COUNT] = {
    [SOUND_MOVE] = EFFECT_MOVE,     [SOUND_CHOOSE] = EFFECT_CHOOSE, [SOUND_BACK] = EFFECT_BACK,
    [SOUND_ADJUST] = EFFECT_ADJUST, [SOUND_REFUSE] = EFFECT_REFUSE, [SOUND_MEDAL] = EFFECT_MEDAL,
};

struct Sound {
    char *folder;
    Phrase fault;
    Music *music;
    Voices *voices; // NULL with no device
    const char *tune;

    // Of the game, as last heard.
    int64_t tick;
    int32_t retries, clock;
    Result result;

    // The audio thread's.
    Limiter limiter;
    _Atomic int64_t frames_mixed;
};

static void mix_music(void *context, Uint8 *bytes, int size) {
    music_render(context, (Stereo *)(void *)bytes, size / (int32_t)sizeof(Stereo));
}

static void finish_mix(int channel, void *bytes, int size, void *context) {
    (void)channel;
    Sound *sound = context;
    const int32_t count = size / (int32_t)sizeof(Stereo);
    limiter_run(&sound->limiter, bytes, count);
    sound->frames_mixed += count;
}

// The mix is in floats, which have room above full scale for the limiter to work in.
static bool open_device(Phrase *fault) {
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (started &&
        Mix_OpenAudioDevice(SOUND_RATE, AUDIO_F32SYS, SOUND_SIDES, BUFFER_FRAMES, NULL, 0) == 0) {
        return true;
    }
    *fault = phrase_print("There is no sound device (%s)", SDL_GetError());
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return false;
}

Sound *sound_open(const char *folder) {
    Sound *sound = memory_new(1, sizeof *sound);
    sound->folder = text_copy(text_of(folder));
    sound->music = music_new();
    sound->tune = "";
    if (open_device(&sound->fault)) {
        sound->voices = voices_new(folder, &sound->fault);
        Mix_HookMusic(mix_music, sound->music);
        Mix_RegisterEffect(MIX_CHANNEL_POST, finish_mix, NULL, sound);
    }
    sound_set_volumes(sound, FULL_VOLUME, FULL_VOLUME);
    return sound;
}

void sound_close(Sound *sound) {
    if (sound->voices) {
        Mix_HookMusic(NULL, NULL);
        voices_free(sound->voices);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    music_free(sound->music);
    free(sound->folder);
    free(sound);
}

const char *sound_fault(const Sound *sound) {
    return sound->fault.text[0] ? sound->fault.text : NULL;
}

// Squared, so that the steps of a slider sound about even.
static float gain_of(int32_t volume) {
    const float share = (float)clamp32(volume, 0, FULL_VOLUME) / FULL_VOLUME;
    return share * share;
}

void sound_set_volumes(Sound *sound, int32_t music, int32_t effects) {
    music_set_gain(sound->music, gain_of(music));
    if (sound->voices) {
        voices_set_gain(sound->voices, gain_of(effects));
    }
}

void sound_play_music(Sound *sound, const Level *level) {
    music_duck(sound->music, 0);
    sound_pause(sound, false);

    const char *tune = level ? triggers_music(level) : "title";
    if (sound->voices && strcmp(tune, sound->tune) != 0) {
        sound->tune = tune;
        char *path = memory_print("%s/%s.wav", sound->folder, tune);
        if (!music_play(sound->music, path)) {
            sound->fault = phrase_print("The music '%s' cannot be read: %s", tune, SDL_GetError());
        }
        free(path);
    }
}

static int32_t play(Sound *sound, Effect effect, Call call) {
    return sound->voices ? voices_play(sound->voices, effect, call, sound->frames_mixed) : 0;
}

static void play_step(Sound *sound, const World *world) {
    Call calls[EFFECT_COUNT] = {0};
    triggers_gather(world, &sound->clock, calls);
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++) {
        if (calls[effect].count > 0) {
            play(sound, (Effect)effect, calls[effect]);
        }
    }

    if (world->result != RESULT_RUNNING) {
        const Effect ending = world->result == RESULT_WON ? EFFECT_WON : EFFECT_LOST;
        music_duck(sound->music, play(sound, ending, (Call){.count = 1}));
    }
}

void sound_follow_step(Sound *sound, const Game *game) {
    const bool carries_on = game->tick == sound->tick + 1;
    if (carries_on && game->retries != sound->retries) {
        music_duck(sound->music, 0);
        play(sound, EFFECT_RETRY, (Call){.count = 1});
    } else if (!carries_on || sound->result == RESULT_RUNNING) {
        play_step(sound, &game->world);
    }
    sound->tick = game->tick;
    sound->retries = game->retries;
    sound->result = game->world.result;
}

void sound_play_menu(Sound *sound, MenuSound which) {
    play(sound, MENU_EFFECTS[which], (Call){.count = 1});
}

void sound_pause(Sound *sound, bool paused) {
    music_muffle(sound->music, paused);
}
