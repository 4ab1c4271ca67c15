#include "view/sound/voices.h"

#include "base/fixed.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/paths.h"
#include "view/palette.h"
#include "view/sound/format.h"

#include <SDL_mixer.h>

enum { CHANNEL_COUNT = 44, TOP_RUNGS = 8 };

// Each rank's channels are a group of the mixer, which ends before this channel.
static const int32_t RANK_ENDS[RANK_COUNT] = {14, 32, CHANNEL_COUNT};

#define LONE_GAIN 0.7F // of one alone, which rises to 1 for a crowd
#define CROWD_DOUBLINGS 4
#define HUSHED_GAIN 0.5F // of the din, just after news
enum { HUSH_FRAMES = SOUND_RATE * 2 / 5 };

typedef struct {
    const char *name;
    EffectRank rank;
    int32_t most_voices, gap_frames;
} Rule;

#define EFFECT_RULE(name, file, rank, voices, gap)                                                 \
    {file, RANK_##rank, voices, (gap)*SOUND_RATE / 1000},
static const Rule RULES[EFFECT_COUNT] = {EFFECTS(EFFECT_RULE)};

typedef struct {
    Mix_Chunk *takes[TAKE_LIMIT];
    int32_t count, last;
    int64_t ready_at;
} Reel;

struct Voices {
    Reel reels[EFFECT_COUNT];
    Effect on_channel[CHANNEL_COUNT];
    float gain;
    int64_t hushed_until;
    Random random;
};

// False if a take is damaged, or there is none.
static bool load_takes(Reel *reel, const char *folder, const char *name) {
    for (; reel->count < TAKE_LIMIT; reel->count++) {
        char *path = memory_print("%s/%s-%d.wav", folder, name, reel->count + 1);
        const bool wanted = reel->count == 0 || path_is_file(path);
        reel->takes[reel->count] = wanted ? Mix_LoadWAV(path) : NULL;
        free(path);
        if (!reel->takes[reel->count]) {
            return !wanted;
        }
    }
    return true;
}

Voices *voices_new(const char *folder, Phrase *fault) {
    Voices *voices = memory_new(1, sizeof *voices);
    Mix_AllocateChannels(CHANNEL_COUNT);
    for (int32_t rank = RANK_COUNT - 1; rank >= 0; rank--) {
        Mix_GroupChannels(0, RANK_ENDS[rank] - 1, rank);
    }
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++) {
        if (!load_takes(&voices->reels[effect], folder, RULES[effect].name)) {
            *fault =
                phrase_print("The effect '%s' cannot be read from %s", RULES[effect].name, folder);
        }
    }
    return voices;
}

void voices_free(Voices *voices) {
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++) {
        for (int32_t take = 0; take < voices->reels[effect].count; take++) {
            Mix_FreeChunk(voices->reels[effect].takes[take]);
        }
    }
    free(voices);
}

void voices_set_gain(Voices *voices, float gain) {
    voices->gain = gain;
}

// -1 if the effect is to go unplayed.
static int32_t find_channel(const Voices *voices, Effect effect) {
    int32_t sounding = 0;
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        sounding += voices->on_channel[channel] == effect && Mix_Playing(channel);
    }
    if (sounding >= RULES[effect].most_voices) {
        return -1;
    }
    int32_t channel = -1;
    for (int32_t rank = (int32_t)RULES[effect].rank; rank >= 0 && channel < 0; rank--) {
        channel = Mix_GroupAvailable(rank);
    }
    return channel;
}

// A climb that has run out of takes drops back, and climbs the highest ones again.
static int32_t choose_take(Voices *voices, const Reel *reel, int32_t rung) {
    if (rung == 0) {
        const int32_t onward = random_between(&voices->random, 1, max32(reel->count - 1, 1));
        return (reel->last + onward) % reel->count;
    }
    const int32_t top = min32(TOP_RUNGS, reel->count);
    return rung <= reel->count ? rung - 1 : reel->count - top + (rung - reel->count - 1) % top;
}

static int32_t volume_of(const Voices *voices, const Rule *rule, Call call, int64_t now) {
    const float crowd = clamp_unit(log2f((float)call.count) / CROWD_DOUBLINGS);
    const float hush = rule->rank == RANK_DIN && now < voices->hushed_until ? HUSHED_GAIN : 1;
    return (int32_t)ceilf(MIX_MAX_VOLUME * voices->gain * hush * mix(LONE_GAIN, 1, crowd));
}

int32_t voices_play(Voices *voices, Effect effect, Call call, int64_t now) {
    const Rule *rule = &RULES[effect];
    Reel *reel = &voices->reels[effect];
    const bool ready = reel->count > 0 && voices->gain > 0 && now >= reel->ready_at;
    const int32_t channel = ready ? find_channel(voices, effect) : -1;
    if (channel < 0) {
        return 0;
    }

    // An even din would be heard as a buzz.
    const int32_t slack = rule->rank == RANK_DIN ? rule->gap_frames / 2 : 0;
    reel->ready_at = now + rule->gap_frames + random_between(&voices->random, 0, slack);
    reel->last = choose_take(voices, reel, call.rung);
    if (rule->rank == RANK_NEWS) {
        voices->hushed_until = now + HUSH_FRAMES;
    }

    voices->on_channel[channel] = effect;
    Mix_Volume(channel, volume_of(voices, rule, call, now));
    Mix_PlayChannel(channel, reel->takes[reel->last], 0);
    return (int32_t)(reel->takes[reel->last]->alen / sizeof(Stereo));
}
