// What the files of the X-ray share.
#pragma once

#include "view/xray.h"

// In units. The world is shown above the pools.
#define XRAY_MARGIN 0.5F
#define XRAY_WORLD_TOP 1.75F
#define XRAY_WORLD_HEIGHT 11.6F

#define SPAWN_GREEN RGB(0x7dffb0)
#define RECYCLE_ORANGE RGB(0xffa466)

typedef enum { SIDE_LEAVING, SIDE_IN_VIEW, SIDE_WAITING } Side;

struct Xray {
    void (*draw_world)(View *view);
    Side (*side_of)(const World *world, int32_t kind, int32_t index);
    Phrase (*describe_time)(const Game *game);
    const char *note; // beside the pools
};

void xray_draw_pools(View *view);
