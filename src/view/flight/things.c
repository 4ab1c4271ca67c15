// Draws pooled objects from their kinds' descriptions.
#include "view/flight/scene.h"

#include "view/shapes.h"

// Brambles grow to several heights, so that a bed of them is ragged.
static const Milli GROWTHS[] = {MILLI_ONE, MILLI(0.78), MILLI(0.88)};

SDL_Color things_glow_colour(Glow glow) {
    static const uint32_t COLOURS[GLOW_COUNT] = {
        [GLOW_GOLD] = 0xf0a020,   [GLOW_CYAN] = 0x2a9cc0, [GLOW_RED] = 0xb01838,
        [GLOW_VIOLET] = 0x5a2ca8, [GLOW_TEAL] = 0x185c40,
    };
    return RGB(COLOURS[glow]);
}

static int32_t sized_pixels(const Lens *lens, Fixed length, Milli size) {
    return lens_pixels(lens, length * size / MILLI_ONE);
}

// The slower a layer scrolls, the further off it is, and the more haze lies before it.
static SDL_Color haze_of(const Level *level, int32_t layer) {
    const float nearness = (float)level_layer(level, layer)->parallax / MILLI_ONE;
    if (nearness > 1) {
        return faded(INK, 0.85F);
    }
    return faded(place_haze(level), layer == 0 ? 0 : mix(0.9F, 0.12F, nearness));
}

static uint64_t character_of(const Placement *placement) {
    return hash_pair(placement->col, placement->row);
}

static Milli growth_of(const FlightKind *kind, uint64_t character) {
    return kind == &THORN_KIND ? GROWTHS[(character >> 1) % COUNT_OF(GROWTHS)] : MILLI_ONE;
}

static SpriteArt art_of(const Frame *frame, const Stance *stance, int32_t layer,
                        uint64_t character) {
    const FlightKind *kind = stance->kind;
    const Milli size = stance->size * growth_of(kind, character) / MILLI_ONE;
    const SDL_Color haze = kind->role == ROLE_WIND ? faded(wind_colour(stance), 0.6F)
                           : kind->look.is_light   ? faded(INK, 0)
                                                   : haze_of(frame->world->level, layer);
    return (SpriteArt){"flight",
                       kind->kind.name,
                       kind->look.frames,
                       sized_pixels(frame->lens, kind->look.width, size),
                       haze,
                       .upside_down = wind_blows_down(stance)};
}

const Sprite *things_sprite(const Frame *frame, const Stance *stance, int32_t layer,
                            uint64_t character) {
    return sprite_of_art(frame->canvas, art_of(frame, stance, layer, character));
}

static const Sprite *glow_of(const Frame *frame, const Stance *stance, int32_t layer) {
    const Look *look = &stance->kind->look;
    return sprite_of_round(frame->canvas, ROUND_GLOW,
                           sized_pixels(frame->lens, look->glow_radius, stance->size),
                           faded(things_glow_colour(look->glow), layer == 0 ? 1 : 0.5F));
}

void things_expect(const Frame *frame) {
    const Level *level = frame->world->level;
    for (int32_t layer = 0; layer < level_layer_count(level); layer++) {
        const Legend *legend = &level_layer(level, layer)->legend;
        for (int32_t thing = legend_next_used(legend, -1); thing >= 0;
             thing = legend_next_used(legend, thing)) {
            const Placement sample = {
                .thing = (uint16_t)thing, .layer = (uint8_t)layer, .speed = 1};
            const Stance stance = flight_stance(level, &sample, NULL, -flight_bat_x(0) + TILE / 2);
            for (int32_t i = 0; stance.kind->look.frames > 0 && i < COUNT_OF(GROWTHS); i++) {
                sprite_expect(frame->canvas, art_of(frame, &stance, layer, (uint64_t)i << 1));
            }
        }
    }
}

Fixed things_arrival(const Placement *placement) {
    return (placement->col - FLIGHT_BAT_COLUMN) * TILE;
}

Stance things_stance(const Frame *frame, int32_t kind, int32_t index) {
    const World *world = frame->world;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const FlightObject *object = objects_state(&world->objects, kind, index);
    Stance stance =
        flight_stance(world->level, placement, object,
                      frame->lens->still ? things_arrival(placement) : frame->lens->camera);
    if (feel_scroll(&frame->scene->feel) != 0) {
        stance.centre.x -= (Fixed)((float)object->step_x * (1 - frame->between));
        stance.centre.y -= (Fixed)((float)object->step_y * (1 - frame->between));
    }
    return stance;
}

int32_t things_frame(const Frame *frame, const Stance *stance, const Placement *placement) {
    const Look *look = &stance->kind->look;
    if (stance->frame != ANY_FRAME) {
        return stance->frame;
    }
    const float hertz = (float)look->frames_per_second / (float)look->frames;
    return (int32_t)(frame_cycle(frame, hertz, hash_unit(character_of(placement))) *
                     (float)look->frames);
}

static void draw_thread(const Frame *frame, const Placement *placement, SDL_Point end) {
    const int32_t top = lens_y(frame->lens, (placement->row - placement->open_above) * TILE);
    const int32_t width = max32(lens_pixels(frame->lens, TILES(0.04)), 1);
    shape_fill(frame->canvas, (SDL_Rect){end.x - width / 2, top, width, end.y - top},
               faded(RGB(0xf0c8d4), 0.45F));
}

// `lens` is that of the object's layer.
static void draw_thing(const Frame *frame, const Lens *lens, int32_t kind, int32_t index) {
    const Objects *objects = &frame->world->objects;
    const Placement *placement = objects_placement(objects, kind, index);
    Stance stance = things_stance(frame, kind, index);
    const Look *look = &stance.kind->look;
    if (stance.gone) {
        return;
    }
    if (stance.kind->role == ROLE_WIND) {
        wind_draw(frame, &stance, placement);
        return;
    }
    if (stance.kind->role == ROLE_CHECKPOINT) {
        stance.frame = ((const FlightObject *)objects_state(objects, kind, index))->lit;
        beams_draw_gate(frame, placement, stance.frame);
    }
    if (stance.kind == &HUNTER_KIND) {
        strike_draw_mark(frame, placement);
    }
    if (look->bobs) {
        const float phase = frame_cycle(frame, 0.7F, (float)(placement->col % 12) / 12);
        stance.centre.y += fixed_of(0.09F * sinf(phase * TAU));
    }

    const SDL_Point centre = lens_point(lens, stance.centre);
    if (look->thread) {
        draw_thread(frame, placement, centre);
    }
    if (look->glow != GLOW_NONE) {
        sprite_draw(
            frame->canvas, glow_of(frame, &stance, placement->layer), 0,
            (SDL_Point){centre.x, centre.y + sized_pixels(lens, look->glow_drop, stance.size)},
            WHITE);
    }
    const SpriteArt art = art_of(frame, &stance, placement->layer, character_of(placement));
    if (centre.x - art.width / 2 < lens->area.x + lens->area.w) { // or it need not be made yet
        const int32_t shown = things_frame(frame, &stance, placement);
        sprite_draw(frame->canvas, sprite_of_frame(frame->canvas, art, shown), shown, centre,
                    WHITE);
    }
}

// Overlapping things go from left to right, since a pool's own order changes with every release.
static void draw_kind(const Frame *frame, const Lens *lens, int32_t kind, int32_t layer) {
    const Objects *objects = &frame->world->objects;
    for (int64_t done = INT64_MIN;;) {
        int64_t col = INT64_MAX;
        for (int32_t i = 0; i < objects_live(objects, kind); i++) {
            const Placement *placement = objects_placement(objects, kind, i);
            if (placement->layer == layer && placement->col > done) {
                col = min64(col, placement->col);
            }
        }
        if (col == INT64_MAX) {
            return;
        }
        for (int32_t i = 0; i < objects_live(objects, kind); i++) {
            const Placement *placement = objects_placement(objects, kind, i);
            if (placement->layer == layer && placement->col == col) {
                draw_thing(frame, lens, kind, i);
            }
        }
        done = col;
    }
}

static void draw_layer(const Frame *frame, const Lens *lens, Depth depth, int32_t layer) {
    for (int32_t kind = FLIGHT_KIND_COUNT - 1; kind >= 0; kind--) {
        if (flight_kind_at(kind)->look.depth == depth) {
            draw_kind(frame, lens, kind, layer);
        }
    }
}

void things_draw(const Frame *frame, Depth depth) {
    draw_layer(frame, frame->lens, depth, 0);
}

void things_draw_backdrops(const Frame *frame, bool in_front) {
    const Level *level = frame->world->level;
    // The furthest first, however the level lists them.
    for (int32_t done = -1; !frame->lens->still;) {
        int32_t next = INT32_MAX;
        for (int32_t layer = 1; layer < level_layer_count(level); layer++) {
            const int32_t order = level_layer(level, layer)->parallax * LAYER_LIMIT + layer;
            next = order > done ? min32(next, order) : next;
        }
        if (next == INT32_MAX) {
            return;
        }
        done = next;

        const int32_t layer = next % LAYER_LIMIT;
        const Level *backdrop = level_layer(level, layer);
        if ((backdrop->parallax > MILLI_ONE) == in_front) {
            const Lens lens =
                lens_on(frame->lens->area, frame->lens->origin.x,
                        stream_layer_camera(level, layer, frame->lens->camera), backdrop->height);
            draw_layer(frame, &lens, DEPTH_SCENERY, layer);
        }
    }
}

// Shows the hazards that the last sonar pulse has reached, over the darkness.
void things_draw_echoes(const Frame *frame) {
    const Objects *objects = &frame->world->objects;
    for (int32_t kind = 0; kind < FLIGHT_KIND_COUNT; kind++) {
        for (int32_t i = 0;
             flight_kind_at(kind)->role == ROLE_HAZARD && i < objects_live(objects, kind); i++) {
            const Stance stance = things_stance(frame, kind, i);
            const float echo = stance.gone ? 0 : gloom_echo(frame, stance.centre);
            const SDL_Point centre = lens_point(frame->lens, stance.centre);
            const Shape shape = stance.kind->shape;
            const Placement *placement = objects_placement(objects, kind, i);
            sprite_draw(frame->canvas, things_sprite(frame, &stance, 0, character_of(placement)),
                        things_frame(frame, &stance, placement), centre, faded(WHITE, 1.5F * echo));
            if (stance.kind != &THORN_KIND) { // a bed of rings would hide the thorns
                shape_round(frame->canvas, ROUND_RING, centre,
                            lens_pixels(frame->lens, shape.radius + shape.stretch + TILES(0.7)),
                            faded(RED, echo * echo * 0.8F));
            }
        }
    }
}
