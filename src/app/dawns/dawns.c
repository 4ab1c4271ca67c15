#include "app/dawns/dawns.h"

static float risen(float age) {
    return smooth(-2, DAWN_RISEN, age);
}

void dawn_draw_sunrise(Canvas *canvas, const char *folder, float horizon, float age) {
    const SDL_Point sun =
        canvas_point(canvas, FRAME_WIDTH_UNITS / 2.0F, horizon + mix(2.2F, -1.2F, risen(age)));
    plate_layer(canvas, folder, "sky");
    shape_round(canvas, ROUND_GLOW, sun, canvas_pixels(canvas, 7), RGB(0xb07020));
    shape_round(canvas, ROUND_DISC, sun, canvas_pixels(canvas, 1.9F), RGB(0xfff3c8));
    plate_layer(canvas, folder, "land");
}

void dawn_draw_night(const Canvas *canvas, float age) {
    if (risen(age) < 1) {
        plate_veil(canvas, faded(RGB(0x080c2a), 0.7F * (1 - risen(age))));
    }
}
