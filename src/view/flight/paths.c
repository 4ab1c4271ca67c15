// The dotted ways of moving hazards, on a map.
#include "view/flight/scene.h"

#include "view/shapes.h"

// Dots the way that a hazard goes while the bat comes and passes, and gives the width of that way.
// One that is gone before the bat comes is shown, faintly, where it starts.
static Fixed draw_path(const Frame *frame, const Placement *placement) {
    const Level *level = frame->world->level;
    const Fixed arrival = things_arrival(placement);
    const Stance start = flight_stance(level, placement, NULL, arrival - TILES(96));
    const Stance met = flight_stance(level, placement, NULL, arrival);
    Point last = start.centre;
    Fixed width = 0;
    for (Fixed scroll = -TILES(96); scroll < TILES(12); scroll += TILE / 32) {
        const Point at = flight_stance(level, placement, NULL, arrival + scroll).centre;
        const Fixed aside = abs64(at.x - met.centre.x);
        if (aside < TILES(6) && hypotf(tiles_of(at.x - last.x), tiles_of(at.y - last.y)) > 0.5F) {
            shape_round(frame->canvas, ROUND_DISC, lens_point(frame->lens, at),
                        max32(lens_pixels(frame->lens, TILES(0.11)), 2), RED);
            width = max64(width, aside);
            last = at;
        }
    }
    if (met.gone) {
        sprite_draw(frame->canvas, things_sprite(frame, &start, 0, 0),
                    things_frame(frame, &start, placement), lens_point(frame->lens, start.centre),
                    faded(WHITE, 0.6F));
    }
    return width;
}

void paths_draw(const Frame *frame) {
    Scene *scene = frame->scene;
    const Objects *objects = &frame->world->objects;
    for (int64_t i = 0; i < min64(scene->rover_count, ROVER_LIMIT); i++) {
        draw_path(frame, &scene->rovers[i]);
    }
    for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
        for (int32_t i = 0; flight_kind_at(kind)->pose && i < objects_live(objects, kind); i++) {
            const Placement *placement = objects_placement(objects, kind, i);
            if (draw_path(frame, placement) > TILE) {
                scene->rovers[scene->rover_count++ % ROVER_LIMIT] = *placement;
            }
        }
    }
}
