// What shows the player's orders and tools on the field.
#include "view/siege/scene.h"

// Of a large selection, only so many show where they are going.
enum { SHOWN_ROUTE_LIMIT = 60 };

static void paint_route(const Take *take, const Soldier *soldier, float opacity) {
    const Terrain *terrain = &take->state->terrain;
    const float stroke = take_stroke(take, 0.03F) + 0.5F;
    SDL_FPoint from = take_point(take, take_lagging(take, soldier->before, soldier->at));
    for (int32_t i = soldier->waypoint; i < soldier->path.count; i++) {
        const SDL_FPoint to = take_point(take, terrain_middle(terrain, soldier->path.tiles[i]));
        easel_line(take->easel, from, to, stroke, faded(CYAN, opacity));
        from = to;
    }
    for (int32_t i = 0; i < soldier->errand_count; i++) {
        const SDL_FPoint post = take_point(take, terrain_middle(terrain, soldier->errands[i].post));
        if (i > 0 || soldier->path.count == 0) {
            easel_line(take->easel, from, post, stroke, faded(CYAN, 0.7F * opacity));
        }
        easel_ring(take->easel, post, take_stroke(take, 0.16F) + 1, stroke, faded(CYAN, 0.9F));
        from = post;
    }
}

void marks_paint_routes(const Take *take) {
    const World *world = take->world;
    const int32_t selected = troops_count_selected(world);
    const int32_t every = selected / SHOWN_ROUTE_LIMIT + 1;
    const float opacity = 0.12F + 1.5F / (float)(2 + min32(selected, SHOWN_ROUTE_LIMIT));

    int32_t number = 0;
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        if (soldier->selected && number++ % every == 0) {
            paint_route(take, soldier, opacity);
        }
    }
}

static void paint_frame(const Take *take, SDL_FPoint from, SDL_FPoint to, SDL_Color colour) {
    const SDL_Rect box = {(int32_t)fminf(from.x, to.x), (int32_t)fminf(from.y, to.y),
                          (int32_t)fabsf(to.x - from.x), (int32_t)fabsf(to.y - from.y)};
    const SDL_FPoint corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
    easel_fill(take->easel, box, faded(colour, 0.16F));
    for (int32_t side = 0; side < 4; side++) {
        easel_line(take->easel, corners[side], corners[side + 1], 1.5F, colour);
    }
}

// An order that is taken closes in on its place, and one that is refused crosses it out.
static void paint_answer(const Take *take) {
    const Answer *answer = &take->scene->answer;
    const SDL_FPoint at = take_point(take, answer->at);
    const float size = (float)take->easel->surface->h / 60;
    if (answer->seconds > 0 && answer->refusal == REFUSAL_NONE) {
        easel_ring(take->easel, at, size * (0.3F + 4 * answer->seconds), size / 6,
                   faded(CYAN, 3 * answer->seconds));
    } else if (answer->seconds > 0 && answer->at.x > 0) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const SDL_FPoint arm = {0.6F * size, 0.6F * size * (float)side};
            easel_line(take->easel, (SDL_FPoint){at.x - arm.x, at.y - arm.y},
                       (SDL_FPoint){at.x + arm.x, at.y + arm.y}, size / 4,
                       faded(RED, answer->seconds - 1.2F));
        }
    }
}

void marks_paint_tool(const Take *take) {
    const Desk *desk = &take->scene->desk;
    const Vector at = desk_place(take->scene);
    paint_answer(take);
    if (desk->drag == DRAG_BOX) {
        paint_frame(take, take_point(take, desk->drag_from), take_point(take, at), CYAN);
    } else if (desk->tool == TOOL_BUILD && desk->pointing) {
        const int32_t tile = desk_tile(take->scene, at);
        const Vector middle = terrain_middle(&take->state->terrain, tile);
        const bool allowed = orders_may_build(take->world, tile) == REFUSAL_NONE;
        take_stamp(take, SIEGE_BARRICADE, 0, 0, middle, allowed ? 0.8F : 0);
        paint_frame(take, take_point(take, (Vector){middle.x - 0.5F, middle.y - 0.5F}),
                    take_point(take, (Vector){middle.x + 0.5F, middle.y + 0.5F}),
                    allowed ? CYAN : RED);
    } else if (desk->tool == TOOL_PING && desk->pointing) {
        for (int32_t ring = 1; ring <= 3; ring++) {
            easel_ring(take->easel, take_point(take, at),
                       (float)(ring * take->easel->surface->h) / 50, 1.5F,
                       faded(CYAN, 0.9F / (float)ring));
        }
    }
}
