// Zombies, soldiers and buildings: figures when near, dots when far, and single pixels beyond that.
#include "view/siege/scene.h"

// Pixels to a tile below which a zombie is a square of two pixels, and then of one.
static const float DOT_SCALE = 3.4F;
static const float SPECK_SCALE = 2;

enum {
    WALK_FRAMES = 6,
    MARCH_FRAMES = 4,
    FIRING_TICKS = 4,
    BITTEN_TICKS = 20,
    SHOWN_BRUTE_LIMIT = 512
};

static void paint_health(const Take *take, Vector at, float width, float share, SDL_Color colour) {
    if (share >= 1 || take->scale < FIGURE_SCALE / 2) {
        return;
    }
    const SDL_FPoint left = take_point(take, (Vector){at.x - width / 2, at.y - 0.7F * width});
    SDL_Rect bar = {(int32_t)left.x, (int32_t)left.y, (int32_t)(width * take->scale),
                    (int32_t)take_stroke(take, 0.07F) + 1};
    easel_fill(take->easel, (SDL_Rect){bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2},
               faded(INK, 0.8F));
    bar.w = (int32_t)ceilf((float)bar.w * share);
    easel_fill(take->easel, bar, colour);
}

// One that fills its tile.
static void paint_block(const Take *take, int32_t kind, int32_t frame, int32_t tile) {
    const Terrain *terrain = &take->state->terrain;
    const Vector at = terrain_middle(terrain, tile);
    if (take->scale >= FIGURE_SCALE / 2) {
        easel_stamp(take->easel, stamps_art(&take->scene->stamps, kind, frame, 0, take->scale),
                    take_point(take, at), 1);
    } else {
        const SDL_Rect box = take_box(take, (int32_t)at.x, (int32_t)at.y, 1, 1);
        easel_fill(take->easel, (SDL_Rect){box.x, box.y, max32(box.w, 1), max32(box.h, 1)},
                   stamps_colour(kind, 0));
    }
}

void units_paint_buildings(const Take *take) {
    const World *world = take->world;
    const Terrain *terrain = &take->state->terrain;
    const int32_t beat = take->state->siege.clock / 12;
    for (int32_t i = 0; i < take->scene->exit_count; i++) {
        if (take_shows(take, terrain_middle(terrain, take->scene->exits[i]), 1)) {
            paint_block(take, SIEGE_EXIT, beat % SIEGE_EXIT_KIND.frames, take->scene->exits[i]);
        }
    }
    for (int32_t i = 0; i < objects_live(&world->objects, SIEGE_BARRICADE); i++) {
        const Building *barricade = &siege_buildings(world, SIEGE_BARRICADE)[i];
        const int32_t lost = barricade->full_health - barricade->health;
        if (take_shows(take, terrain_middle(terrain, barricade->tile), 1)) {
            paint_block(take, SIEGE_BARRICADE,
                        lost * SIEGE_BARRICADE_KIND.frames / barricade->full_health,
                        barricade->tile);
        }
    }
    for (int32_t i = 0; i < objects_live(&world->objects, SIEGE_NEST); i++) {
        const Building *nest = &siege_buildings(world, SIEGE_NEST)[i];
        const Vector at = terrain_middle(terrain, nest->tile);
        if (take_shows(take, at, 2)) {
            const int32_t frame = (nest->owed > 0 ? take->state->siege.clock / 4 : beat) % 3;
            easel_stamp(take->easel,
                        stamps_art(&take->scene->stamps, SIEGE_NEST, frame, 0,
                                   fmaxf(take->figure_scale, 4)),
                        take_point(take, at), 1);
            paint_health(take, at, 2.2F, (float)nest->health / (float)nest->full_health, RED);
        }
    }
}

// One that has only just hatched has no place from before.
static Vector zombie_position(const Take *take, int32_t body) {
    const Crowd *horde = &take->state->horde;
    const Vector at = crowd_position(&horde->next, body);
    return body < horde->count ? take_lagging(take, crowd_position(&horde->bodies, body), at) : at;
}

// It faces the way that it moves or, when it is stuck, the way that it wants to.
static void paint_figure(const Take *take, int32_t body) {
    const Crowd *horde = &take->state->horde;
    const Terrain *terrain = &take->state->terrain;
    const uint32_t tag = horde->next.tags[body];
    const uint32_t character = scatter(tag);
    const Vector now = crowd_position(&horde->next, body);
    const Vector before = body < horde->count ? crowd_position(&horde->bodies, body) : now;
    const Vector flow = terrain_flow(terrain->words[terrain_tile_at(terrain, now)]);
    const int32_t facing = stamps_facing(
        (Vector){now.x - before.x + 0.025F * flow.x, now.y - before.y + 0.025F * flow.y});

    const int32_t kind = tag_kind(tag);
    const int32_t face = kind == SIEGE_ZOMBIE ? (int32_t)(character % 3) : 0;
    const uint32_t strides = (uint32_t)take->state->siege.clock * (tag >> PACE_SHIFT) + character;
    take_stamp(take, face > 0 ? ART_ZOMBIE_2 + face - 1 : kind,
               (int32_t)(strides / (14 * PACE_PARTS) % WALK_FRAMES),
               (facing + FACINGS - 1 + (int32_t)(character >> 8) % 3) % FACINGS,
               zombie_position(take, body), 1);
}

static void paint_zombie(const Take *take, int32_t body) {
    const uint32_t tag = take->state->horde.next.tags[body];
    const int32_t kind = tag_kind(tag);
    if (take->scale >= FIGURE_SCALE) {
        paint_figure(take, body);
        return;
    }
    const int32_t shade = kind == SIEGE_ZOMBIE ? (int32_t)(scatter(tag) % DOT_SHADES) : 0;
    easel_stamp(take->easel, stamps_dot(&take->scene->stamps, kind, shade, take->figure_scale),
                take_point(take, zombie_position(take, body)), 1);
}

// Brutes are kept back, to be painted over the rest.
typedef struct {
    const Take *take;
    uint32_t colours[FIRST_TROOP][DOT_SHADES];
    int32_t brutes[SHOWN_BRUTE_LIMIT];
    int32_t brute_count;
} Painter;

static inline bool is_passed_over(Painter *painter, int32_t body, uint32_t tag) {
    if (tag_kind(tag) == SIEGE_BRUTE && painter->brute_count < SHOWN_BRUTE_LIMIT) {
        painter->brutes[painter->brute_count++] = body;
        return true;
    }
    return tag == CROWD_GONE;
}

// A step is too short to see from here, so none is shown in part. Single pixels let the floor
// through, so that a crowd is as bright as it is thick. This may paint a million, so it works from
// copies that no pixel can be taken to overwrite.
static void paint_specks(Painter *painter, Span bodies) {
    const Take take = *painter->take;
    const Bodies horde = take.state->horde.next;
    const SDL_Surface surface = *take.easel->surface;
    for (int32_t body = bodies.first; body < bodies.end; body++) {
        const uint32_t tag = horde.tags[body];
        const SDL_FPoint at = take_point(&take, crowd_position(&horde, body));
        const int32_t x = (int32_t)at.x;
        const int32_t y = (int32_t)at.y;
        if (is_passed_over(painter, body, tag) || x < 1 || y < 1 || x >= surface.w ||
            y >= surface.h) {
            continue;
        }

        const uint32_t colour = painter->colours[tag_kind(tag)][tag * 0x9e3779b1U >> 30];
        const uint32_t half = colour >> 1 & 0x7f7f7f;
        uint32_t *pixel = surface_row(&surface, y) + x;
        if (take.scale < SPECK_SCALE) {
            *pixel = (*pixel >> 1 & 0x7f7f7f) + half;
        } else {
            uint32_t *above = surface_row(&surface, y - 1) + x;
            above[-1] = above[0] = pixel[-1] = colour;
            *pixel = half;
        }
    }
}

static void paint_span(Painter *painter, Span bodies) {
    const Take *take = painter->take;
    if (take->scale < DOT_SCALE) {
        paint_specks(painter, bodies);
        return;
    }
    for (int32_t body = bodies.first; body < bodies.end; body++) {
        if (!is_passed_over(painter, body, take->state->horde.next.tags[body])) {
            paint_zombie(take, body);
        }
    }
}

void units_paint_zombies(const Take *take) {
    const Crowd *horde = &take->state->horde;
    const SDL_Rect tiles = take->tiles;
    Painter painter = {.take = take};
    for (int32_t i = 0; i < FIRST_TROOP * DOT_SHADES; i++) {
        painter.colours[i / DOT_SHADES][i % DOT_SHADES] =
            colour_pack(stamps_colour(i / DOT_SHADES, i < DOT_SHADES ? i : 0));
    }
    for (int32_t row = tiles.y; row < tiles.y + tiles.h; row++) {
        paint_span(&painter, crowd_span(horde, row, tiles.x, tiles.x + tiles.w));
    }
    paint_span(&painter, (Span){horde->count, horde->next_count});

    const Pool *brutes = &take->world->objects.pools[SIEGE_BRUTE];
    for (int32_t i = 0; i < painter.brute_count; i++) {
        const int32_t body = painter.brutes[i];
        const int32_t index = pool_index_of_slot(brutes, tag_slot(horde->next.tags[body]));
        const Zombie *brute = pool_field(brutes, FIELD_STATE, index);
        paint_zombie(take, body);
        paint_health(take, zombie_position(take, body), 1.3F,
                     (float)brute->health /
                         (float)siege_values(take->world, SIEGE_BRUTE, index)[UNIT_HEALTH],
                     RED);
    }
}

static void paint_ring(const Take *take, Troop troop) {
    const Soldier *soldier = siege_soldier(take->world, troop);
    const Vector at = take_lagging(take, soldier->before, soldier->at);
    const bool bitten = soldier->bitten_age + take->scene->aftermath_ticks < BITTEN_TICKS;
    if (bitten || (soldier->selected && take->scale >= DOT_SCALE)) {
        easel_ring(take->easel, take_point(take, at), fmaxf(0.52F * take->scale, 4),
                   take_stroke(take, soldier->braced ? 0.11F : 0.045F),
                   bitten ? RED : faded(soldier->braced ? GOLD : PAPER, 0.85F));
    }
}

static void paint_soldier(const Take *take, Troop troop) {
    const Soldier *soldier = siege_soldier(take->world, troop);
    const Vector at = take_lagging(take, soldier->before, soldier->at);
    if (take->scale < FIGURE_SCALE) {
        easel_stamp(take->easel,
                    stamps_dot(&take->scene->stamps, troop.kind, 0, take->figure_scale),
                    take_point(take, at), 1);
        return;
    }

    const bool walks = soldier->path.count > 0;
    const Vector toward =
        walks && soldier->aiming_ticks == 0
            ? terrain_middle(&take->state->terrain, soldier->path.tiles[soldier->waypoint])
            : soldier->aim;
    const int32_t stride = 1 + (take->state->siege.clock + soldier->turn) / 7 % MARCH_FRAMES;
    const int32_t frame = take_fired_age(take, soldier) < FIRING_TICKS ? FRAME_FIRING
                          : walks                                      ? stride
                                                                       : FRAME_STANDING;
    take_stamp(take, troop.kind, frame, stamps_facing((Vector){toward.x - at.x, toward.y - at.y}),
               at, 1);
    paint_health(take, at, 0.9F, (float)soldier->health / (float)soldier->full_health, CYAN);
}

static void paint_each_soldier(const Take *take, void (*paint)(const Take *take, Troop troop)) {
    for (Troop troop = NO_TROOP; troop_next(take->world, &troop);) {
        if (take_shows(take, siege_soldier(take->world, troop)->at, 1)) {
            paint(take, troop);
        }
    }
}

// No ring crosses a soldier.
void units_paint_soldiers(const Take *take) {
    paint_each_soldier(take, paint_ring);
    paint_each_soldier(take, paint_soldier);
}
