// Mouse and keys, as orders to the soldiers and moves of the camera.
#include "view/siege/scene.h"

enum { SLOWEST = -1, FASTEST = 2, ARROW_SHIFT = 4 };

// In units.
static const float PAN_SPEED = 20; // a second
static const float EDGE = 0.12F;   // of the frame, in which the pointer pans
static const float CLICK_SLIP = 0.15F;
static const float SNAP = 0.35F; // from a click to the soldier that it means

static const float ZOOM_STEP = 1.3F;
static const double LONGEST_GLIDE_SECONDS = 0.1;

static const Shortcut SHORTCUTS[DESK_KEY_COUNT] = {
    [KEY_EVERYONE] = {"all", "Select every soldier", SDL_SCANCODE_E},
    [KEY_HOLD] = {"hold", "Stop and brace, to shoot a quarter further", SDL_SCANCODE_H},
    [KEY_BUILD] = {"build", "Build barricades near a soldier: click or drag", SDL_SCANCODE_B},
    [KEY_PING] = {"ping", "Send the bat to lure the horde with its sonar", SDL_SCANCODE_X},
    [KEY_HEAT] = {"heat", "Show the heat that zombies follow", SDL_SCANCODE_V},
    [KEY_WHOLE_MAP] = {"map", "See the whole map, or go back", SDL_SCANCODE_M},
    [KEY_FREEZE] = {"freeze", "Stop time, and give orders at leisure", SDL_SCANCODE_SPACE},
    [KEY_FASTER] = {"faster", "Speed the battle up", SDL_SCANCODE_F},
    [KEY_SLOWER] = {"slower", "Slow the battle down", SDL_SCANCODE_G},
    [KEY_CENTRE] = {"centre", "Look at the selected soldiers", SDL_SCANCODE_C},
    [KEY_ZOOM_IN] = {"zoom_in", "Zoom in", SDL_SCANCODE_PAGEUP},
    [KEY_ZOOM_OUT] = {"zoom_out", "Zoom out", SDL_SCANCODE_PAGEDOWN},
    [KEY_PAN_LEFT] = {"pan_left", "Look left", SDL_SCANCODE_A},
    [KEY_PAN_RIGHT] = {"pan_right", "Look right", SDL_SCANCODE_D},
    [KEY_PAN_UP] = {"pan_up", "Look up", SDL_SCANCODE_W},
    [KEY_PAN_DOWN] = {"pan_down", "Look down", SDL_SCANCODE_S},
};

static const SDL_Scancode ARROWS[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                      SDL_SCANCODE_DOWN};

Desk desk_new(void) {
    Desk desk = {.pointer = {FRAME_WIDTH_UNITS / 2.0F, FRAME_HEIGHT_UNITS / 2.0F}};
    for (DeskKey key = 0; key < DESK_KEY_COUNT; key++) {
        desk.keys[key] = SHORTCUTS[key].key;
    }
    return desk;
}

static bool is_on_minimap(const SiegeScene *scene) {
    const SDL_FRect box = minimap_box(scene);
    return scene->desk.drag != DRAG_BOX && SDL_PointInFRect(&scene->desk.pointer, &box);
}

Vector desk_place(const SiegeScene *scene) {
    return is_on_minimap(scene) ? minimap_place(scene, scene->desk.pointer)
                                : camera_place(scene->camera.now, scene->desk.pointer);
}

static Vector on_map(const SiegeScene *scene, Vector at) {
    return (Vector){SDL_clamp(at.x, 1, scene->camera.size.x - 1.1F),
                    SDL_clamp(at.y, 1, scene->camera.size.y - 1.1F)};
}

int32_t desk_tile(const SiegeScene *scene, Vector at) {
    return terrain_tile_at(&siege_state(&scene->game->world)->terrain, on_map(scene, at));
}

static void give(Desk *desk, Command command) {
    if (desk->order_count < QUEUED_ORDER_LIMIT) {
        command.buttons = BUTTON_PAUSE;
        desk->orders[desk->order_count++] = command;
    }
}

// To a tenth of a tile, which keeps a replay readable.
static Milli argument_of(float on_terrain) {
    return (int32_t)(10 * (on_terrain - 1)) * MILLI(0.1);
}

static void give_at(SiegeScene *scene, SiegeOrder order, Vector at) {
    at = on_map(scene, at);
    give(&scene->desk,
         (Command){.order = (uint8_t)order, .arguments = {argument_of(at.x), argument_of(at.y)}});
}

static void give_selection(SiegeScene *scene, Vector from, Vector to) {
    from = on_map(scene, from);
    to = on_map(scene, to);
    give(&scene->desk, (Command){.order = scene->desk.shifted ? ORDER_ALSO : ORDER_SELECT,
                                 .arguments = {argument_of(from.x), argument_of(from.y),
                                               argument_of(to.x), argument_of(to.y)}});
}

static void visit_soldiers(SiegeScene *scene) {
    camera_visit_soldiers(&scene->camera, &scene->game->world);
}

static void zoom(SiegeScene *scene, float notches) {
    camera_zoom(&scene->camera, scene->desk.pointer, powf(ZOOM_STEP, notches));
    scene->camera_placed = true;
}

static void toggle_tool(Desk *desk, Tool tool) {
    desk->tool = desk->tool == tool ? TOOL_SELECT : tool;
}

static void toggle_whole_map(SiegeScene *scene) {
    if (scene->camera.goal.span < scene->camera.whole.span) {
        scene->camera.goal = scene->camera.whole;
    } else {
        visit_soldiers(scene);
    }
}

// The key pings where the pointer is. The button has the pointer on it, so it waits for a click.
static void press_ping(SiegeScene *scene, bool by_button) {
    if (by_button) {
        toggle_tool(&scene->desk, TOOL_PING);
    } else {
        give_at(scene, ORDER_PING, desk_place(scene));
    }
}

static void press(SiegeScene *scene, DeskKey key, bool by_button) {
    Desk *desk = &scene->desk;
    switch (key) {
    case KEY_EVERYONE:
        give(desk, (Command){.order = ORDER_ALL});
        break;
    case KEY_HOLD:
        give(desk, (Command){.order = ORDER_HALT});
        break;
    case KEY_BUILD:
        toggle_tool(desk, TOOL_BUILD);
        break;
    case KEY_PING:
        press_ping(scene, by_button);
        break;
    case KEY_HEAT:
        desk->shows_heat = !desk->shows_heat;
        break;
    case KEY_WHOLE_MAP:
        toggle_whole_map(scene);
        break;
    case KEY_FREEZE:
        desk->frozen = !desk->frozen;
        break;
    case KEY_FASTER: // there is no button for slower, so this one goes round
        desk->speed =
            by_button && desk->speed == FASTEST ? SLOWEST : min32(desk->speed + 1, FASTEST);
        break;
    case KEY_SLOWER:
        desk->speed = max32(desk->speed - 1, SLOWEST);
        break;
    case KEY_CENTRE:
        visit_soldiers(scene);
        break;
    case KEY_ZOOM_IN:
    case KEY_ZOOM_OUT:
        zoom(scene, key == KEY_ZOOM_IN ? 1 : -1);
        break;
    default: // a pan lasts while its key is held
        break;
    }
}

// Ctrl and a digit make a group, the digit selects it, and the digit again goes to it.
static void press_digit(SiegeScene *scene, int32_t group, bool making) {
    Desk *desk = &scene->desk;
    if (!making && desk->last_group == group) {
        visit_soldiers(scene);
    }
    give(desk, (Command){.order = making ? ORDER_GROUP : ORDER_RECALL, .arguments = {group}});
    desk->last_group = making ? 0 : group;
}

static void handle_key(SiegeScene *scene, const SDL_KeyboardEvent *event) {
    Desk *desk = &scene->desk;
    const SDL_Scancode pressed = event->keysym.scancode;
    const bool down = event->state == SDL_PRESSED;
    desk->shifted = event->keysym.mod & KMOD_SHIFT;

    for (Way way = 0; way <= WAY_DOWN; way++) {
        const uint32_t bit = (uint32_t)(pressed == desk->keys[KEY_PAN_LEFT + way]) << way |
                             (uint32_t)(pressed == ARROWS[way]) << (ARROW_SHIFT + way);
        desk->panning = down ? desk->panning | bit : desk->panning & ~bit;
    }
    for (DeskKey key = 0; down && key < KEY_PAN_LEFT; key++) {
        if (pressed == desk->keys[key] && (!event->repeat || key >= KEY_ZOOM_IN)) {
            press(scene, key, false);
            desk->last_group = 0;
        }
    }
    if (down && !event->repeat && pressed >= SDL_SCANCODE_1 && pressed <= SDL_SCANCODE_9) {
        press_digit(scene, (int32_t)pressed - SDL_SCANCODE_1 + 1, event->keysym.mod & KMOD_CTRL);
    }
}

static void press_left(SiegeScene *scene) {
    Desk *desk = &scene->desk;
    for (DeskKey key = 0; key <= KEY_FASTER; key++) {
        const SDL_FRect box = hud_button_box(key);
        if (SDL_PointInFRect(&desk->pointer, &box)) {
            press(scene, key, true);
            return;
        }
    }
    desk->drag_from = desk_place(scene);
    if (desk->tool == TOOL_PING) {
        give_at(scene, ORDER_PING, desk->drag_from);
        desk->tool = TOOL_SELECT;
    } else if (is_on_minimap(scene)) {
        desk->drag = DRAG_MINIMAP;
        camera_look_at(&scene->camera, desk->drag_from);
        scene->camera_placed = true;
    } else if (desk->tool == TOOL_BUILD) {
        give_at(scene, ORDER_BUILD, desk->drag_from);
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
        give_selection(scene, desk->drag_from, at);
        return;
    }
    const Troop clicked = orders_soldier_at(world, at, fmaxf(SNAP * span, CLICK_REACH));
    at = clicked.index >= 0 ? siege_soldier(world, clicked)->at : at;
    if (twice && !desk->shifted && clicked.index >= 0) {
        give_at(scene, ORDER_ALIKE, at);
    } else {
        give_selection(scene, at, at);
    }
}

// The right button gives up a drag or a tool, before it gives any order.
static void handle_button(SiegeScene *scene, const SDL_MouseButtonEvent *event) {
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
        give_at(scene, desk->shifted ? ORDER_THEN : ORDER_MOVE, desk_place(scene));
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
            give_at(scene, ORDER_BUILD, at);
        }
    }
    desk->drag_from = goal;
}

static void move_pointer(SiegeScene *scene, int32_t x, int32_t y) {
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
    } else if (desk->drag == DRAG_BUILD && !is_on_minimap(scene)) {
        build_toward(scene, desk_place(scene));
    }
}

// A menu or another window takes over, and the release of a button may never come.
static bool is_interruption(const SDL_Event *event) {
    return event->type == SDL_KEYDOWN ? event->key.keysym.scancode == SDL_SCANCODE_ESCAPE
                                      : event->type == SDL_WINDOWEVENT &&
                                            event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
}

static void handle(void *opaque, const SDL_Event *event) {
    SiegeScene *scene = opaque;
    scene->desk.attended |= event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
                            event->type == SDL_MOUSEWHEEL;
    if (is_interruption(event)) {
        scene->desk.drag = DRAG_NONE;
        scene->desk.tool = TOOL_SELECT;
        scene->desk.pointing = false;
    } else if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        handle_key(scene, &event->key);
    } else if (event->type == SDL_MOUSEMOTION) {
        move_pointer(scene, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        move_pointer(scene, event->button.x, event->button.y);
        handle_button(scene, &event->button);
    } else if (event->type == SDL_MOUSEWHEEL) {
        zoom(scene, event->wheel.y != 0 ? (float)event->wheel.y : event->wheel.preciseY);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        scene->desk.pointing = false;
    }
}

// By a key, or by the pointer at that edge of the frame.
static bool is_panning(const Desk *desk, Way way) {
    const SDL_FPoint at = desk->pointer;
    const float to_edge[] = {[WAY_LEFT] = at.x,
                             [WAY_RIGHT] = FRAME_WIDTH_UNITS - at.x,
                             [WAY_UP] = at.y,
                             [WAY_DOWN] = FRAME_HEIGHT_UNITS - at.y};
    const bool held = (desk->panning | desk->panning >> ARROW_SHIFT) >> way & 1;
    return held || (to_edge[way] < EDGE && desk->pointing && desk->drag != DRAG_PAN);
}

static void glide(void *opaque, double seconds) {
    SiegeScene *scene = opaque;
    Desk *desk = &scene->desk;
    const float passed = (float)fmin(seconds, LONGEST_GLIDE_SECONDS);
    for (Way way = 0; way <= WAY_DOWN; way++) {
        if (is_panning(desk, way)) {
            desk->attended = true;
            camera_pan(&scene->camera, (SDL_FPoint){(float)WAY_X[way] * PAN_SPEED * passed,
                                                    (float)WAY_Y[way] * PAN_SPEED * passed});
        }
    }
    if (desk->drag == DRAG_MINIMAP) {
        camera_look_at(&scene->camera, minimap_place(scene, desk->pointer));
    }
    camera_glide(&scene->camera, passed);
    scene->answer.seconds -= fminf(passed, scene->answer.seconds);
}

static Command take_order(void *opaque) {
    Desk *desk = &((SiegeScene *)opaque)->desk;
    if (desk->orders_taken == desk->order_count) {
        desk->orders_taken = desk->order_count = 0;
        return (Command){0};
    }
    return desk->orders[desk->orders_taken++];
}

static void bind(void *scene, int32_t shortcut, SDL_Scancode key) {
    ((SiegeScene *)scene)->desk.keys[shortcut] = key;
}

static void look_as(void *opaque, const void *other) {
    SiegeScene *scene = opaque;
    const SiegeScene *before = other;
    camera_take_over(&scene->camera, &before->camera);
    scene->camera_placed = true;
    scene->desk.attended = before->desk.attended;
    scene->desk.shows_heat = before->desk.shows_heat;
}

const Pointing DESK_POINTING = {SHORTCUTS, DESK_KEY_COUNT, bind,   handle,
                                glide,     take_order,     look_as};
