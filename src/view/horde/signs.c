// What things on the road say of themselves: a gate's offer, a barrel's strength, a brute's health.
#include "view/horde/scene.h"

#include "view/label.h"
#include "view/shapes.h"

// In tiles.
static const float GATE_HEIGHT = 2.55F;
static const float GATE_FOOT = 0.25F;

// Text smaller than this, in units, is not worth setting.
static const float LEGIBLE = 0.17F;

enum { RING_DASHES_PER_TILE = 5, RING_TICKS = 60 };

Phrase signs_offer(const World *world, int32_t gate, SDL_Color *colour) {
    static const Quantity TIMES = {.type = QUANTITY_DECIMAL};
    const Offer offer = horde_gate_offer(horde_values(world, HORDE_GATE, gate),
                                         &horde_objects(world, HORDE_GATE)[gate]);
    const bool helps = offer.times == MILLI_ONE ? offer.add >= 0 : offer.times > MILLI_ONE;
    *colour = helps ? CYAN : RED;

    const Phrase sum = phrase_print("%s%d", offer.add < 0 ? "−" : "+", abs(offer.add));
    if (offer.times == MILLI_ONE) {
        return sum;
    }
    return phrase_print("×%s%s%s", quantity_print(&TIMES, offer.times).text, offer.add ? " " : "",
                        offer.add ? sum.text : "");
}

// `size` is in tiles.
static void draw_words(const Take *take, Spot spot, float size, SDL_Color colour, float width,
                       const char *words) {
    const float units = figures_snap(spot.scale) / take->canvas->unit;
    if (size * units >= LEGIBLE) {
        label_draw(take->canvas, spot_point(spot),
                   (Style){size * units, colour, ALIGN_CENTRE, width * units, true}, words);
    }
}

void signs_tag(Canvas *canvas, SDL_Point at, float size, SDL_Color colour, const char *words) {
    const Style style = {size, colour, .align = ALIGN_CENTRE};
    const SDL_Rect box = label_measure(canvas, at, style, words);
    const int32_t pad = box.h / 4;
    shape_rounded(canvas, (SDL_Rect){box.x - pad, box.y, box.w + 2 * pad, box.h}, 3 * pad / 2,
                  faded(INK, 0.8F * (float)colour.a / UINT8_MAX));
    label_draw(canvas, at, style, words);
}

// `size` is in tiles.
static void draw_number(const Take *take, Spot spot, float size, SDL_Color colour,
                        const char *words) {
    const float units = size * figures_snap(spot.scale) / take->canvas->unit;
    if (units >= LEGIBLE) {
        signs_tag(take->canvas, spot_point(spot), units, colour, words);
    }
}

// Its dashes turn slowly, and it grows brighter as the barrel weakens.
static void draw_blast_ring(const Take *take, int32_t barrel) {
    const int32_t *values = horde_values(take->world, HORDE_BARREL, barrel);
    const Point centre = horde_map_position(take->world, HORDE_BARREL, barrel);
    const float along = tiles_of(centre.x - take->road.camera);
    const float radius = (float)values[BARREL_BLAST] / MILLI_ONE;
    const float harm = (float)horde_objects(take->world, HORDE_BARREL)[barrel].harm;
    const SDL_Color colour =
        faded(EMBER, mix(0.6F, 1, harm / (float)values[BARREL_HEALTH]) *
                         smooth(HORDE_SQUAD_COLUMN, 12, along) * (1 - smooth(45, 70, along)));

    const int32_t dashes = colour.a > 0 ? (int32_t)(RING_DASHES_PER_TILE * radius) : 0;
    const float turned = (float)(take->scene->clock % RING_TICKS) / RING_TICKS;
    for (int32_t dash = 0; dash < dashes; dash++) {
        Spot ends[2];
        for (int32_t end = 0; end < 2; end++) {
            const float angle = TAU * ((float)dash + turned + 0.6F * (float)end) / (float)dashes;
            const float across = tiles_of(centre.y) + radius * sinf(angle);
            ends[end] = road_spot_at(&take->road, along + radius * cosf(angle),
                                     SDL_clamp(across, 0, 2 * take->road.half_width));
        }
        shape_soft_line(take->canvas, (SDL_FPoint){ends[0].x, ends[0].y},
                        (SDL_FPoint){ends[1].x, ends[1].y}, SDL_max(0.16F * ends[0].scale, 2),
                        colour);
    }
}

void signs_draw_blast_rings(const Take *take) {
    for (int32_t i = 0; i < objects_live(&take->world->objects, HORDE_BARREL); i++) {
        draw_blast_ring(take, i);
    }
}

// A good gate has a smooth lintel and round posts. A bad one has teeth.
static void draw_lintel(const Take *take, SDL_Rect pane, float scale, SDL_Color colour,
                        bool bites) {
    const int32_t thickness = max32((int32_t)(0.13F * scale), 1);
    shape_fill(take->canvas, (SDL_Rect){pane.x, pane.y, pane.w, thickness}, colour);
    shape_fill(take->canvas,
               (SDL_Rect){pane.x, pane.y + pane.h - thickness / 2, pane.w, (thickness + 1) / 2},
               colour);

    const int32_t teeth = bites ? (int32_t)((float)pane.w / (0.7F * scale) + 0.5F) : 0;
    for (int32_t tooth = 0; tooth < teeth; tooth++) {
        const float width = (float)pane.w / (float)teeth;
        const SDL_FPoint root = {(float)pane.x + width * (float)tooth, (float)(pane.y + thickness)};
        const SDL_Vertex corners[] = {
            {.position = root, .color = colour},
            {.position = {root.x + width, root.y}, .color = colour},
            {.position = {root.x + width / 2, root.y + 0.42F * scale}, .color = colour}};
        SDL_RenderGeometry(take->canvas->renderer, NULL, corners, COUNT_OF(corners), NULL, 0);
    }
}

static void draw_gate(const Take *take, const Actor *actor) {
    const HordeObject *gate = &horde_objects(take->world, HORDE_GATE)[actor->index];
    const Spot spot = actor->posed.spot;
    const float rows = objects_placement(&take->world->objects, HORDE_GATE, actor->index)->rows;
    const float half = (rows / 2 - 0.2F) * spot.scale;
    const float opacity =
        (float)actor->posed.opacity / UINT8_MAX * (gate->phase == PHASE_DONE ? 0.3F : 1);
    const float flash = (float)gate->flash_ticks / FLASH_TICKS;

    SDL_Color colour;
    const Phrase offer = signs_offer(take->world, actor->index, &colour);
    const bool bites = colour_pack(colour) == colour_pack(RED);
    const SDL_Rect pane = {(int32_t)(spot.x - half), spot_point(spot_raised(spot, GATE_HEIGHT)).y,
                           (int32_t)(2 * half), (int32_t)((GATE_HEIGHT - GATE_FOOT) * spot.scale)};
    const SDL_Color glass = mix_colours(bites ? RGB(0xb01840) : RGB(0x1880c0), WHITE, 0.4F * flash);
    shape_fill(take->canvas, pane, faded(glass, 0.34F * opacity));
    draw_lintel(take, pane, spot.scale, faded(colour, opacity), bites);

    for (int32_t side = -1; side <= 1; side += 2) {
        Posed post = {spot, ART_POST, .frame = bites, .opacity = faded(WHITE, opacity).a};
        post.spot.x += (float)side * half;
        figures_draw(&take->scene->figures, &post);
    }
    draw_words(take, spot_raised(spot, 1.42F + 0.15F * flash), 1.8F, faded(WHITE, opacity),
               rows - 0.7F, offer.text);
}

static void draw_health(const Take *take, const Actor *actor) {
    const HordeObject *foe = &horde_objects(take->world, actor->kind)[actor->index];
    const HordeKind *kind = horde_kind_at(actor->kind);
    const Spot top = spot_raised(actor->posed.spot, tiles_of(kind->figurine.height) * 0.92F);
    if (foe->phase != PHASE_ACTIVE || top.nearness < 0.12F) {
        return;
    }

    const int32_t width = (int32_t)(2.6F * tiles_of(kind->radius) * top.scale);
    const int32_t height = max32((int32_t)(0.3F * top.scale), 3);
    const SDL_Rect bar = {spot_point(top).x - width / 2, spot_point(top).y, width, height};
    shape_fill(take->canvas, (SDL_Rect){bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2}, RGB(0x1a0610));
    shape_fill(take->canvas,
               (SDL_Rect){bar.x, bar.y,
                          (int32_t)ceil_divide((int64_t)width * foe->health, foe->full_health),
                          height},
               RED);
    if (!kind->foe.is_boss) {
        draw_number(take, spot_raised(top, 0.5F), 0.7F, WHITE,
                    phrase_print("%d", foe->health).text);
    }
}

void signs_draw(const Take *take, const Actor *actor) {
    const Spot spot = actor->posed.spot;
    const SDL_Color white = faded(WHITE, (float)actor->posed.opacity / UINT8_MAX);
    if (actor->kind == HORDE_GATE) {
        draw_gate(take, actor);
    } else if (actor->kind == HORDE_BARREL) {
        const int32_t left = horde_values(take->world, HORDE_BARREL, actor->index)[BARREL_HEALTH] -
                             horde_objects(take->world, HORDE_BARREL)[actor->index].harm;
        draw_words(take, spot_raised(spot, 0.83F), 0.8F, white, 1.4F,
                   phrase_print("%d", left).text);
    } else if (actor->kind == HORDE_RECRUIT) {
        const int32_t count = horde_values(take->world, HORDE_RECRUIT, actor->index)[SQUAD_COUNT];
        if (count > 1) {
            draw_number(take, spot_raised(spot, 1.9F), 0.62F, white,
                        phrase_print("+%d", count).text);
        }
    } else if (foes_are_large(actor->kind)) {
        draw_health(take, actor);
    }
}
