// Draws pooled objects from their kinds' descriptions alone.
#include "view/flight/scene.h"

#include "view/flight/strike.h"
#include "view/shapes.h"

#define UPDRAUGHT RGB(0x8cf5d8)
#define DOWNDRAUGHT RGB(0x7cb8ff)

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

static bool blows_down(const Stance *stance) {
    return stance->kind->role == ROLE_WIND && stance->values[WIND_LIFT] < 0;
}

static SDL_Color wind_colour(const Stance *stance) {
    return blows_down(stance) ? DOWNDRAUGHT : UPDRAUGHT;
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
                       .upside_down = blows_down(stance)};
}

static const Sprite *sprite_of(const Frame *frame, const Stance *stance, int32_t layer,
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

// The camera at which the bat is in an object's column.
static Fixed arrival_at(const Placement *placement) {
    return (placement->col - FLIGHT_BAT_COLUMN) * TILE;
}

Stance things_stance(const Frame *frame, int32_t kind, int32_t index) {
    const World *world = frame->world;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const FlightObject *object = objects_state(&world->objects, kind, index);
    Stance stance = flight_stance(world->level, placement, object,
                                  frame->lens->still ? arrival_at(placement) : frame->lens->camera);
    if (frame->scene->camera != frame->scene->camera_before) {
        stance.centre.x -= (Fixed)((float)object->step_x * (1 - frame->between));
        stance.centre.y -= (Fixed)((float)object->step_y * (1 - frame->between));
    }
    return stance;
}

static int32_t choose_frame(const Frame *frame, const Stance *stance, const Placement *placement) {
    const Look *look = &stance->kind->look;
    if (stance->frame != ANY_FRAME) {
        return stance->frame;
    }
    const float hertz = (float)look->frames_per_second / (float)look->frames;
    return (int32_t)(frame_cycle(frame, hertz, hash_unit(character_of(placement))) *
                     (float)look->frames);
}

// Light that is brightest along an upright line, and fades over `spread` pixels to its right, or
// to its left if that is negative.
static void draw_curtain(const Frame *frame, SDL_Rect line, int32_t spread, SDL_Color colour) {
    const int32_t band = max32(lens_pixels(frame->lens, TILES(0.05)), 1);
    for (int32_t away = 0; away < abs(spread); away += band) {
        const float nearness = 1 - (float)away / (float)abs(spread);
        const int32_t x = spread > 0 ? line.x + away : line.x - away - band;
        shape_fill(frame->canvas, (SDL_Rect){x, line.y, band, line.h},
                   faded(colour, away == 0 ? 1 : 0.5F * nearness * nearness));
    }
}

static void draw_beam(const Frame *frame, SDL_Rect line, Fixed spread, SDL_Color colour) {
    draw_curtain(frame, line, lens_pixels(frame->lens, spread), colour);
    draw_curtain(frame, line, -lens_pixels(frame->lens, spread), colour);
}

// Whether a current that blows the same way as `stance` covers a tile.
static bool blows_alike(const Frame *frame, const Stance *stance, int64_t col, int32_t row) {
    const Objects *objects = &frame->world->objects;
    for (int32_t i = 0; i < objects_live(objects, FLIGHT_WIND); i++) {
        const Placement *other = objects_placement(objects, FLIGHT_WIND, i);
        const int32_t *values = placement_thing(other, frame->world->level)->values;
        if (col >= other->col && col < other->col + values[WIND_WIDTH] && row >= other->row &&
            row < other->row + other->rows && (values[WIND_LIFT] < 0) == blows_down(stance)) {
            return true;
        }
    }
    return false;
}

// Tinted air, with a bright edge wherever the current begins or ends.
static void draw_current(const Frame *frame, const Stance *stance, const Placement *placement,
                         SDL_Rect zone) {
    const SDL_Color colour = wind_colour(stance);
    const int32_t spread = min32(lens_pixels(frame->lens, TILES(0.9)), zone.w / 2);
    const int32_t row = placement->row + placement->rows / 2;
    shape_fill(frame->canvas, zone, faded(colour, 0.15F));
    if (!blows_alike(frame, stance, placement->col - 1, row)) {
        draw_curtain(frame, zone, spread, faded(colour, 0.5F));
    }
    if (!blows_alike(frame, stance, placement->col + stance->values[WIND_WIDTH], row)) {
        zone.x += zone.w;
        draw_curtain(frame, zone, -spread, faded(colour, 0.5F));
    }
}

// Wisps rise or sink through each of the current's columns, as fast as it blows.
static void draw_wind(const Frame *frame, const Stance *stance, const Placement *placement) {
    const float lift = (float)stance->values[WIND_LIFT] / MILLI_ONE;
    const float hertz = (fabsf(lift) * 1.6F + 1) / (float)placement->rows;
    const int32_t wisps = (placement->rows + 6) / 7;
    const Sprite *sprite = sprite_of(frame, stance, 0, 0);

    SDL_Rect zone = lens_tile(frame->lens, placement->col, placement->row);
    zone.w = lens_x(frame->lens, (placement->col + stance->values[WIND_WIDTH]) * TILE) - zone.x;
    zone.h = lens_y(frame->lens, (placement->row + placement->rows) * TILE) - zone.y;
    draw_current(frame, stance, placement, zone);
    for (int32_t i = 0; i < stance->values[WIND_WIDTH] * wisps; i++) {
        const int64_t col = placement->col + i / wisps;
        const uint64_t character = hash_pair(col, i % wisps);
        const float offset = ((float)(i % wisps) + 0.6F * hash_unit(character)) / (float)wisps +
                             hash_unit(hash_pair(col, -1));
        const float along = frame_cycle(frame, hertz, offset);
        const float sway = 0.1F * sinf((along + hash_unit(character)) * TAU);
        const SDL_Point at = {lens_x(frame->lens, col * TILE + fixed_of(0.5F + sway)),
                              zone.y + (int32_t)((lift > 0 ? 1 - along : along) * (float)zone.h)};
        sprite_draw(frame->canvas, sprite, (int32_t)((uint64_t)(col + i % wisps) % 3), at,
                    faded(WHITE, 1.6F * sinf(along * TAU / 2)));
    }
}

// A string of sparks down the gate, which shine once it has been passed.
static void draw_gate(const Frame *frame, const Placement *placement, bool lit) {
    const SDL_Point top =
        lens_point(frame->lens, (Point){placement->col * TILE + TILE / 2, placement->row * TILE});
    draw_beam(frame, (SDL_Rect){top.x, top.y, 0, lens_pixels(frame->lens, placement->rows * TILE)},
              TILES(0.8), faded(CYAN, lit ? 0.6F : 0.3F));

    const int32_t sparks = 2 * placement->rows;
    for (int32_t i = 0; i < sparks; i++) {
        const float along = ((float)i + 1 - frame_cycle(frame, 1.2F, 0)) / (float)sparks;
        const float sway = 0.12F * sinf((frame_cycle(frame, 0.5F, 0) + along * 3) * TAU);
        const Point at = {placement->col * TILE + fixed_of(0.5F + sway),
                          placement->row * TILE + fixed_of(along * (float)placement->rows)};
        shape_round(frame->canvas, ROUND_DISC, lens_point(frame->lens, at),
                    lens_pixels(frame->lens, lit ? TILES(0.08) : TILES(0.06)),
                    faded(CYAN, (lit ? 1.6F : 0.8F) * sinf(along * TAU / 2)));
    }
}

// Golden light where the level is won.
void things_draw_finish(const Frame *frame) {
    const Lens *lens = frame->lens;
    if (frame->world->length < fixed_tile(lens_position(lens, lens->area.x + lens->area.w)) + 4) {
        const int32_t x = lens_x(lens, frame->world->length * TILE + TILE / 2);
        draw_beam(frame, (SDL_Rect){x, lens->area.y, 0, lens->area.h}, TILES(2.5),
                  faded(GOLD, 0.8F));
    }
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
        draw_wind(frame, &stance, placement);
        return;
    }
    if (stance.kind->role == ROLE_CHECKPOINT) {
        stance.frame = ((const FlightObject *)objects_state(objects, kind, index))->lit;
        draw_gate(frame, placement, stance.frame);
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
        sprite_draw(frame->canvas, sprite_of_art(frame->canvas, art),
                    choose_frame(frame, &stance, placement), centre, WHITE);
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

// Dots the way that a hazard goes while the bat comes and passes, and gives the width of that way.
// One that is gone before the bat comes is shown, faintly, where it starts.
static Fixed draw_path(const Frame *frame, const Placement *placement) {
    const Level *level = frame->world->level;
    const Fixed arrival = arrival_at(placement);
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
        sprite_draw(frame->canvas, sprite_of(frame, &start, 0, 0),
                    choose_frame(frame, &start, placement), lens_point(frame->lens, start.centre),
                    faded(WHITE, 0.6F));
    }
    return width;
}

void things_draw_paths(const Frame *frame) {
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
            sprite_draw(frame->canvas, sprite_of(frame, &stance, 0, character_of(placement)),
                        choose_frame(frame, &stance, placement), centre, faded(WHITE, 1.5F * echo));
            if (stance.kind != &THORN_KIND) { // a bed of rings would hide the thorns
                shape_round(frame->canvas, ROUND_RING, centre,
                            lens_pixels(frame->lens, shape.radius + shape.stretch + TILES(0.7)),
                            faded(RED, echo * echo * 0.8F));
            }
        }
    }
}
