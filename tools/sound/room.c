#include "room.h"

#include "base/memory.h"
#include "tone.h"

#include <stdlib.h>

enum { LINE_COUNT = 8, DIFFUSER_COUNT = 3, RING = 4096 };

// In frames. Primes, so that no two echoes keep coinciding.
static const uint32_t LINE_LENGTHS[LINE_COUNT] = {821, 1031, 1259, 1493, 1753, 2027, 2311, 2657};
static const uint32_t DIFFUSER_LENGTHS[DIFFUSER_COUNT] = {113, 271, 409};

#define RETURN_GAIN 0.3F
#define DIFFUSION 0.6F
#define TREBLE_KEPT 0.6F  // of a one-pole filter in each line
#define BASS_LOST 0.035F  // of one at the door, about 180 Hz, so that the room does not boom
#define RUN_UP_ROOMS 1.5F // by when an echo is 90 dB down
#define HUM 1e-9F         // keeps the lines out of denormal numbers, which are slow

typedef struct {
    float lines[LINE_COUNT][RING], diffusers[DIFFUSER_COUNT][RING];
    float feedback[LINE_COUNT], dulled[LINE_COUNT];
    float bass;
    uint32_t now;
} Room;

// Smears a click into a wash, through all-pass filters.
static float diffuse(Room *room, float input) {
    room->bass += (input + HUM - room->bass) * BASS_LOST;
    float signal = input - room->bass + HUM;
    for (int32_t i = 0; i < DIFFUSER_COUNT; i++) {
        const float old = room->diffusers[i][(room->now - DIFFUSER_LENGTHS[i]) % RING];
        const float fresh = signal + DIFFUSION * old;
        room->diffusers[i][room->now % RING] = fresh;
        signal = old - DIFFUSION * fresh;
    }
    return signal;
}

static Stereo answer(Room *room, float input) {
    const float diffused = diffuse(room, input);
    float *out = room->dulled;
    float sum = 0;
    for (int32_t i = 0; i < LINE_COUNT; i++) {
        const float old = room->lines[i][(room->now - LINE_LENGTHS[i]) % RING];
        out[i] += (old * room->feedback[i] - out[i]) * TREBLE_KEPT;
        sum += out[i];
    }

    // A reflection, which mixes the lines and keeps their energy, and then a turn.
    for (int32_t i = 0; i < LINE_COUNT; i++) {
        room->lines[i][room->now % RING] =
            diffused + out[(i + 3) % LINE_COUNT] - sum * 2 / LINE_COUNT;
    }
    room->now++;
    return (Stereo){(out[0] - out[3] + out[4] - out[7]) * RETURN_GAIN,
                    (out[1] - out[2] + out[5] - out[6]) * RETURN_GAIN};
}

void room_add(Stereo *mix, const float *sent, int32_t count, float seconds, bool loops) {
    Room *room = memory_new(1, sizeof *room);
    for (int32_t i = 0; i < LINE_COUNT; i++) {
        room->feedback[i] = tone_gain_of(-60 * (float)LINE_LENGTHS[i] / (seconds * SOUND_RATE));
    }

    const int32_t run_up = loops ? (int32_t)(seconds * RUN_UP_ROOMS * SOUND_RATE) : 0;
    for (int32_t before = run_up; before > 0; before--) {
        answer(room, sent[count - 1 - (before - 1) % count]);
    }
    for (int32_t i = 0; i < count; i++) {
        const Stereo echo = answer(room, sent[i]);
        mix[i].left += echo.left;
        mix[i].right += echo.right;
    }
    free(room);
}
