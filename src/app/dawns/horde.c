// Up the road: the sun rises at its end, the squad cheers, and the bat flies on into the light.
#include "app/dawns/dawns.h"

#include "base/fixed.h"
#include "base/hash.h"
#include "view/meters.h"

enum { VARIANTS = 3, SOLDIER_FRAMES = 9, RECRUIT_FRAMES = 4, BAT_FRAMES = 8, RANKS = 3 };

// In units, as the land is drawn.
static const float HORIZON = 13, DEPTH = 5.4F;

// In seconds.
static const float CHEER_BEGINS = 2, BAT_LEAVES = 16, BAT_IS_GONE = 26;

// Its measures are in units, as they would be at the foot of the frame.
typedef struct {
    const char *name;
    int32_t frames;
    float width, height;
} Cutout;

static const Cutout RUIN = {"ruin", VARIANTS, 14, 15.5F}, LAMP = {"lamp", VARIANTS, 2.5F, 8},
                    WRECK = {"wreck", VARIANTS, 5.6F, 3.2F}, SIGN = {"sign", VARIANTS, 3, 4.4F},
                    SOLDIER = {"soldier", SOLDIER_FRAMES, 2.1F, 3.05F},
                    RECRUIT = {"recruit", RECRUIT_FRAMES, 2.2F, 2.9F};

typedef struct {
    const Cutout *cutout;
    int32_t frame;
    float across;   // from the middle of the road
    float nearness; // 0 at the horizon, and 1 at the foot of the frame
    float lift;
} Standing;

// From the farthest.
static const Standing ROADSIDE[] = {
    {&LAMP, 0, -10.5F, 0.14F, 0}, {&LAMP, 0, 10.5F, 0.14F, 0},  {&RUIN, 1, -27, 0.19F, 0},
    {&RUIN, 0, 28, 0.2F, 0},      {&LAMP, 0, -10.5F, 0.26F, 0}, {&LAMP, 0, 10.5F, 0.26F, 0},
    {&RUIN, 2, -29, 0.31F, 0},    {&RUIN, 1, 28, 0.33F, 0},     {&LAMP, 0, -10.5F, 0.47F, 0},
    {&LAMP, 0, 10.5F, 0.47F, 0},  {&RUIN, 0, -28, 0.5F, 0},     {&RUIN, 2, 28, 0.52F, 0},
    {&WRECK, 0, -17, 0.72F, 0},   {&SIGN, 2, 14, 0.7F, 0},      {&WRECK, 2, 15.5F, 0.86F, 0},
};

static void stand(Canvas *canvas, Standing standing) {
    const Cutout *cutout = standing.cutout;
    const float middle = DEPTH - standing.lift - 0.47F * cutout->height;
    const SDL_FPoint at = {FRAME_WIDTH_UNITS / 2.0F + standing.across * standing.nearness,
                           HORIZON + middle * standing.nearness};
    meter_icon(canvas, "horde", cutout->name, cutout->frames, standing.frame, at,
               cutout->width * standing.nearness, 1);
}

// Each soldier jumps in their own time, and a recruit waves from either kerb.
static void draw_squad(Canvas *canvas, float age) {
    const float joy =
        smooth(CHEER_BEGINS, CHEER_BEGINS + 1, age) * (1 - smooth(BAT_IS_GONE, DAWN_STILL, age));
    for (int32_t side = -1; side <= 1; side += 2) {
        const int32_t wave = joy > 0 ? (int32_t)(age * 7) + side + 1 : 0;
        stand(canvas, (Standing){&RECRUIT, wave % RECRUIT_FRAMES, 8.6F * (float)side, 0.66F, 0});
    }
    for (int32_t rank = 0; rank < RANKS; rank++) {
        const int32_t files = 5 + rank % 2;
        for (int32_t file = 0; file < files; file++) {
            const float chance = hash_unit(hash_pair(rank, file));
            const float across = 1.9F * ((float)file - (float)(files - 1) / 2) + 0.5F * chance;
            const float jump = fmaxf(sinf(age * mix(5, 7, chance) + TAU * chance), 0);
            stand(canvas, (Standing){&SOLDIER, 0, across - 0.25F, 0.5F + 0.08F * (float)rank,
                                     0.45F * joy * jump});
        }
    }
}

static void draw_bat(Canvas *canvas, float age) {
    const float near = 1 - smooth(BAT_LEAVES, BAT_IS_GONE, age);
    const SDL_FPoint at = {FRAME_WIDTH_UNITS / 2.0F + 1.6F * near * sinf(age * 0.8F),
                           11.6F + near * (0.25F * sinf(age * 2) - 0.5F)};
    const SpriteArt art = {"horde", "bat", BAT_FRAMES, .width = canvas_pixels(canvas, 3.6F)};
    sprite_draw_scaled(
        canvas, sprite_of_art(canvas, art), (int32_t)(age * 2.5F * BAT_FRAMES) % BAT_FRAMES,
        (SDL_FPoint){at.x * canvas->unit, at.y * canvas->unit}, faded(WHITE, 6 * near), near);
}

void dawn_draw_horde(Canvas *canvas, float age) {
    dawn_draw_sunrise(canvas, "ending/horde", HORIZON, age);
    for (int32_t i = 0; i < COUNT_OF(ROADSIDE); i++) {
        stand(canvas, ROADSIDE[i]);
    }
    draw_squad(canvas, age);
    dawn_draw_night(canvas, age);
    draw_bat(canvas, age);
}
