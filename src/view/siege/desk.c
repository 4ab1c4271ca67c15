#include "view/siege/desk.h"

// In units.
static const float PAN_SPEED = 20; // a second
static const float EDGE = 0.12F;   // of the frame, in which the pointer pans

static const float ZOOM_STEP = 1.3F;
static const double LONGEST_GLIDE_SECONDS = 0.1;

Desk desk_new(void) {
    Desk desk = {.pointer = {FRAME_WIDTH_UNITS / 2.0F, FRAME_HEIGHT_UNITS / 2.0F}};
    for (DeskKey key = 0; key < DESK_KEY_COUNT; key++) {
        desk.keys[key] = DESK_SHORTCUTS[key].key;
    }
    return desk;
}

bool desk_is_on_minimap(const SiegeScene *scene) {
    const SDL_FRect box = minimap_box(scene);
    return scene->desk.drag != DRAG_BOX && SDL_PointInFRect(&scene->desk.pointer, &box);
}

Vector desk_place(const SiegeScene *scene) {
    return desk_is_on_minimap(scene) ? minimap_place(scene, scene->desk.pointer)
                                     : camera_place(scene->camera.now, scene->desk.pointer);
}

static Vector on_map(const SiegeScene *scene, Vector at) {
    return (Vector){SDL_clamp(at.x, 1, scene->camera.size.x - 1.1F),
                    SDL_clamp(at.y, 1, scene->camera.size.y - 1.1F)};
}

int32_t desk_tile(const SiegeScene *scene, Vector at) {
    return terrain_tile_at(&siege_state(&scene->game->world)->terrain, on_map(scene, at));
}

void desk_give(Desk *desk, Command command) {
    if (desk->order_count < QUEUED_ORDER_LIMIT) {
        command.buttons = BUTTON_PAUSE;
        desk->orders[desk->order_count++] = command;
    }
}

// To a tenth of a tile, which keeps a replay readable.
static Milli argument_of(float on_terrain) {
    return (int32_t)(10 * (on_terrain - 1)) * MILLI(0.1);
}

void desk_give_at(SiegeScene *scene, SiegeOrder order, Vector at) {
    at = on_map(scene, at);
    desk_give(&scene->desk, (Command){.order = (uint8_t)order,
                                      .arguments = {argument_of(at.x), argument_of(at.y)}});
}

void desk_give_selection(SiegeScene *scene, Vector from, Vector to) {
    from = on_map(scene, from);
    to = on_map(scene, to);
    desk_give(&scene->desk, (Command){.order = scene->desk.shifted ? ORDER_ALSO : ORDER_SELECT,
                                      .arguments = {argument_of(from.x), argument_of(from.y),
                                                    argument_of(to.x), argument_of(to.y)}});
}

void desk_zoom(SiegeScene *scene, float notches) {
    camera_zoom(&scene->camera, scene->desk.pointer, powf(ZOOM_STEP, notches));
    scene->camera_placed = true;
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
        keys_handle(scene, &event->key);
    } else if (event->type == SDL_MOUSEMOTION) {
        mouse_move(scene, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        mouse_move(scene, event->button.x, event->button.y);
        mouse_handle_button(scene, &event->button);
    } else if (event->type == SDL_MOUSEWHEEL) {
        desk_zoom(scene, event->wheel.y != 0 ? (float)event->wheel.y : event->wheel.preciseY);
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

const Pointing DESK_POINTING = {DESK_SHORTCUTS, DESK_KEY_COUNT, bind,   handle,
                                glide,          take_order,     look_as};
