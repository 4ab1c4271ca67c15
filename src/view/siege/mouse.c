// What clicks and drags do, on the field and on the minimap.
#include "view/siege/desk.h"

// In units.
static const float CLICK_SLIP = 0.15F;
static const float SNAP = 0.35F; // from a click to the soldier that it means

static void press_left(SiegeScene *scene) {
    Desk *desk = &scene->desk;
    for (DeskKey key = 0; key <= KEY_FASTER; key++) {
        const SDL_FRect box = hud_button_box(key);
        if (SDL_PointInFRect(&desk->pointer, &box)) {
            keys_press(scene, key, true);
            return;
        }
    }
    desk->drag_from = desk_place(scene);
    if (desk->tool == TOOL_PING) {
        desk_give_at(scene, ORDER_PING, desk->drag_from);
        desk->tool = TOOL_SELECT;
    } else if (desk_is_on_minimap(scene)) {
        desk->drag = DRAG_MINIMAP;
        camera_look_at(&scene->camera, desk->drag_from);
        scene->camera_placed = true;
    } else if (desk->tool == TOOL_BUILD) {
        desk_give_at(scene, ORDER_BUILD, desk->drag_from);
        desk->drag = DRAG_BUILD;
    } else {
        desk->drag = DRAG_BOX;
    }
}

// From far off a soldier is smaller than the pointer, so a click goes to the nearest on the screen.
static void finish_box(SiegeScene *scene, bool twice) {
    const Desk *desk = &scene->desk;
    const World *world = &scene->game->world;
    const float span = scene->camera.now.span;
    Vector at = desk_place(scene);
    if (sqrtf(square_between(at, desk->drag_from)) > CLICK_SLIP * span) {
        desk_give_selection(scene, desk->drag_from, at);
        return;
    }
    const Troop clicked = orders_soldier_at(world, at, fmaxf(SNAP * span, CLICK_REACH));
    at = clicked.index >= 0 ? siege_soldier(world, clicked)->at : at;
    if (twice && !desk->shifted && clicked.index >= 0) {
        desk_give_at(scene, ORDER_ALIKE, at);
    } else {
        desk_give_selection(scene, at, at);
    }
}

// The right button gives up a drag or a tool, before it gives any order.
void mouse_handle_button(SiegeScene *scene, const SDL_MouseButtonEvent *event) {
    Desk *desk = &scene->desk;
    const bool busy = desk->tool != TOOL_SELECT || desk->drag == DRAG_BOX;
    const Uint8 dragging = desk->drag == DRAG_PAN ? SDL_BUTTON_MIDDLE : SDL_BUTTON_LEFT;
    desk->last_group = 0;
    if (event->state == SDL_RELEASED) {
        if (event->button == dragging && desk->drag == DRAG_BOX) {
            finish_box(scene, event->clicks >= 2);
        }
        desk->drag = event->button == dragging ? DRAG_NONE : desk->drag;
    } else if (event->button == SDL_BUTTON_LEFT) {
        press_left(scene);
    } else if (event->button == SDL_BUTTON_MIDDLE) {
        desk->drag = DRAG_PAN;
    } else if (event->button == SDL_BUTTON_RIGHT && busy) {
        desk->tool = TOOL_SELECT;
        desk->drag = DRAG_NONE;
    } else if (event->button == SDL_BUTTON_RIGHT) {
        desk_give_at(scene, desk->shifted ? ORDER_THEN : ORDER_MOVE, desk_place(scene));
    }
}

// Every tile on the way is offered, however fast the pointer has come.
static void build_toward(SiegeScene *scene, Vector to) {
    Desk *desk = &scene->desk;
    const Terrain *terrain = &siege_state(&scene->game->world)->terrain;
    const Vector goal = terrain_middle(terrain, desk_tile(scene, to));
    Vector at = terrain_middle(terrain, desk_tile(scene, desk->drag_from));
    while (square_between(at, goal) > 0) {
        if (fabsf(goal.x - at.x) > fabsf(goal.y - at.y)) {
            at.x += copysignf(1, goal.x - at.x);
        } else {
            at.y += copysignf(1, goal.y - at.y);
        }
        if (!(terrain->words[terrain_tile_at(terrain, at)] & TILE_BLOCKED)) {
            desk_give_at(scene, ORDER_BUILD, at);
        }
    }
    desk->drag_from = goal;
}

void mouse_move(SiegeScene *scene, int32_t x, int32_t y) {
    Desk *desk = &scene->desk;
    const SDL_FPoint before = desk->pointer;
    if (scene->canvas->unit == 0) {
        return; // nothing has been drawn yet to point at
    }
    desk->pointer = (SDL_FPoint){(float)x / scene->canvas->unit, (float)y / scene->canvas->unit};
    desk->pointing = true;
    if (desk->drag == DRAG_PAN) {
        camera_pan(&scene->camera,
                   (SDL_FPoint){before.x - desk->pointer.x, before.y - desk->pointer.y});
    } else if (desk->drag == DRAG_BUILD && !desk_is_on_minimap(scene)) {
        build_toward(scene, desk_place(scene));
    }
}
