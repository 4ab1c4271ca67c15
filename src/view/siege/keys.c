// What each key does, and each button that stands for one.
#include "view/siege/desk.h"

enum { SLOWEST = -1, FASTEST = 2 };

const Shortcut DESK_SHORTCUTS[DESK_KEY_COUNT] = {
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

static void visit_soldiers(SiegeScene *scene) {
    camera_visit_soldiers(&scene->camera, &scene->game->world);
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
        desk_give_at(scene, ORDER_PING, desk_place(scene));
    }
}

void keys_press(SiegeScene *scene, DeskKey key, bool by_button) {
    Desk *desk = &scene->desk;
    switch (key) {
    case KEY_EVERYONE:
        desk_give(desk, (Command){.order = ORDER_ALL});
        break;
    case KEY_HOLD:
        desk_give(desk, (Command){.order = ORDER_HALT});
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
        desk_zoom(scene, key == KEY_ZOOM_IN ? 1 : -1);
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
    desk_give(desk, (Command){.order = making ? ORDER_GROUP : ORDER_RECALL, .arguments = {group}});
    desk->last_group = making ? 0 : group;
}

void keys_handle(SiegeScene *scene, const SDL_KeyboardEvent *event) {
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
            keys_press(scene, key, false);
            desk->last_group = 0;
        }
    }
    if (down && !event->repeat && pressed >= SDL_SCANCODE_1 && pressed <= SDL_SCANCODE_9) {
        press_digit(scene, (int32_t)pressed - SDL_SCANCODE_1 + 1, event->keysym.mod & KMOD_CTRL);
    }
}
