// The road from above, lying as its text does: the squad on the left, and the horde coming from the
// right.
#include "view/horde/scene.h"

#include "view/label.h"
#include "view/shapes.h"

#define TAR RGB(0x232544)

// No swatch of the editor is wider, and none has room for a number.
enum { SWATCH_UNITS = 4 };

SDL_Color plan_kind_colour(int32_t kind) {
    switch (horde_kind_at(kind)->part) {
    case PART_FOE:
        return foes_are_large(kind) ? RED : ICHOR;
    case PART_SOLDIER:
        return RGB(0x5ab4ff);
    case PART_BULLET:
        return GOLD;
    case PART_ROCK:
    case PART_WAVE:
        return STONE;
    case PART_SCENERY:
        return VIOLET;
    default:
        return CYAN;
    }
}

// On a map, foes stand where the level puts them.
static Point position_of(const World *world, const Lens *lens, int32_t kind, int32_t index) {
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const HordeObject *object =
        lens->still ? &(HordeObject){0} : &horde_objects(world, kind)[index];
    return horde_position(world->level, placement, object, world->camera);
}

static void draw_tag(Canvas *canvas, const Lens *lens, SDL_Point at, SDL_Color colour,
                     const char *words) {
    signs_tag(canvas, at, SDL_max(0.85F * lens->scale, 10) / canvas->unit, colour, words);
}

static void draw_object(HordeScene *scene, const Lens *lens, int32_t kind, int32_t index) {
    const World *world = &scene->game->world;
    const Placement *placement = objects_placement(&world->objects, kind, index);
    const SDL_Point at = lens_point(lens, position_of(world, lens, kind, index));
    const int32_t length = lens_pixels(lens, placement->rows * TILE);
    const int32_t thickness = max32(lens_pixels(lens, TILES(0.25)), 1);
    SDL_Color colour = plan_kind_colour(kind);

    if (kind == HORDE_GATE) {
        const Phrase offer = signs_offer(world, index, &colour);
        shape_fill(scene->canvas,
                   (SDL_Rect){at.x - thickness / 2, at.y - length / 2 + 1, thickness, length - 2},
                   colour);
        draw_tag(scene->canvas, lens, at, colour, offer.text);
    } else if (kind == HORDE_WAVE) {
        shape_fill(
            scene->canvas,
            (SDL_Rect){at.x, lens_y(lens, 0), 1, lens_pixels(lens, world->level->height * TILE)},
            faded(colour, 0.6F));
    } else if (kind == HORDE_BULLET) {
        shape_fill(scene->canvas, (SDL_Rect){at.x - length / 2, at.y, length / 2, 1}, colour);
    } else if (horde_kind_at(kind)->part == PART_SCENERY && !lens->still) {
        shape_round(scene->canvas, ROUND_RING, at, length / 3, colour);
    } else {
        Posed posed = cast_pose(scene, kind, index);
        const float height = tiles_of(horde_kind_at(kind)->figurine.height);
        const float size =
            horde_kind_at(kind)->part == PART_SCENERY ? fminf(0.85F, 1.8F / height) : 0.85F;
        posed.spot =
            spot_raised((Spot){(float)at.x, (float)at.y, lens->scale * size, 1}, -0.42F * height);
        figures_draw(&scene->figures, &posed);
        const bool has_room = lens->area.w > canvas_pixels(scene->canvas, SWATCH_UNITS);
        if (lens->still && has_room && (foes_are_large(kind) || kind == HORDE_BARREL)) {
            const int32_t health =
                horde_values(world, kind, index)[kind == HORDE_BARREL ? BARREL_HEALTH : FOE_HEALTH];
            draw_tag(scene->canvas, lens, (SDL_Point){at.x, at.y + length}, WHITE,
                     phrase_print("%d", health).text);
        }
    }
}

void plan_draw(void *opaque, const Lens *lens, float between) {
    (void)between;
    HordeScene *scene = opaque;
    const World *world = &scene->game->world;
    const int32_t height = world->level->height;
    figures_begin(&scene->figures, scene->canvas, height, landscape_haze(world->level));

    const int32_t top = lens_y(lens, 0);
    shape_fill(scene->canvas,
               (SDL_Rect){lens->area.x, top, lens->area.w, lens_y(lens, height * TILE) - top}, TAR);
    const int64_t last = fixed_tile(lens_position(lens, lens->area.x + lens->area.w));
    for (int64_t col = floor_divide(fixed_tile(lens_position(lens, lens->area.x)), 6) * 6;
         col <= last; col += 6) {
        const SDL_Point at = lens_point(lens, (Point){col * TILE, height * TILE / 2});
        shape_fill(scene->canvas, (SDL_Rect){at.x, at.y, lens_pixels(lens, TILES(2.6)), 1},
                   faded(PAPER, 0.2F));
    }

    for (int32_t kind = HORDE_KIND_COUNT - 1; kind >= 0; kind--) {
        for (int32_t i = 0; i < objects_live(&world->objects, kind); i++) {
            const Placement *placement = objects_placement(&world->objects, kind, i);
            if (placement->layer == 0 && !(lens->still && placement_is_made(placement))) {
                draw_object(scene, lens, kind, i);
            }
        }
    }
}

void plan_draw_shapes(void *opaque, const Lens *lens) {
    const HordeScene *scene = opaque;
    const World *world = &scene->game->world;
    for (int32_t kind = 0; kind < HORDE_KIND_COUNT; kind++) {
        const int32_t radius =
            kind == HORDE_BULLET ? 0 : lens_pixels(lens, horde_kind_at(kind)->radius);
        for (int32_t i = 0; radius > 0 && i < objects_live(&world->objects, kind); i++) {
            const Point at = position_of(world, lens, kind, i);
            if (at.x < world->camera + stream_spawn_edge(&scene->game->stream) + TILE) {
                shape_round(scene->canvas, ROUND_RING, lens_point(lens, at), radius,
                            faded(WHITE, radius > 5 ? 1 : 0.4F));
            }
        }
    }

    const SDL_Point range = lens_point(lens, (Point){world->camera + FIRING_LINE, 0});
    const int32_t length = lens_pixels(lens, world->level->height * TILE);
    shape_fill(scene->canvas, (SDL_Rect){range.x, range.y, 1, length}, faded(GOLD, 0.5F));
    label_draw(scene->canvas,
               (SDL_Point){range.x + 4, range.y + length - canvas_pixels(scene->canvas, 0.25F)},
               (Style){.size = 0.28F, GOLD}, "the guns' range");
}
