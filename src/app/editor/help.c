// The help card, made from the table of actions.
#include "app/editor/state.h"

// In units.
static const float WIDTH = 30, LINE_PITCH = 0.68F;

static const struct {
    const char *title;
    EditorAction first, end;
} GROUPS[] = {
    {"Draw", ACTION_BRUSH, ACTION_UNDO},
    {"Edit", ACTION_UNDO, ACTION_ZOOM_IN},
    {"Look", ACTION_ZOOM_IN, ACTION_PLAY},
    {"Level", ACTION_PLAY, ACTION_COUNT},
};

static const char *const MOUSE[][2] = {
    {"Right button", "erases, with the same tool"},
    {"Alt and click", "picks from the map"},
    {"Middle button, Space and drag, arrows", "move the view"},
    {"Wheel", "scrolls; with Ctrl, or on a siege map, zooms"},
};

void help_draw(Canvas *canvas) {
    const float keys_height = 13.4F * LINE_PITCH;
    const SDL_FRect inside = widgets_card(canvas, WIDTH, keys_height + 1.5F, "The editor's keys");
    const float pitch = inside.w / COUNT_OF(GROUPS);
    for (int32_t group = 0; group < COUNT_OF(GROUPS); group++) {
        const float x = inside.x + pitch * (float)group;
        float y = inside.y + LINE_PITCH / 2;
        label_draw(canvas, canvas_point(canvas, x, y), (Style){.size = 0.44F, GOLD},
                   GROUPS[group].title);
        for (EditorAction action = GROUPS[group].first; action < GROUPS[group].end; action++) {
            const float key_width = group == 0 || group == 2 ? 1.85F : 2.25F;
            y += LINE_PITCH;
            label_draw(canvas, canvas_point(canvas, x, y), (Style){.size = 0.33F, CYAN},
                       action_key_name(action).text);
            label_draw(canvas, canvas_point(canvas, x + key_width, y),
                       (Style){0.33F, PAPER, .width = pitch - key_width - 0.2F},
                       action_name(action));
        }

        y = inside.y + keys_height + 0.7F;
        label_draw(canvas, canvas_point(canvas, x, y), (Style){0.33F, CYAN, .width = pitch - 0.2F},
                   MOUSE[group][0]);
        label_draw(canvas, canvas_point(canvas, x, y + 0.5F), (Style){0.33F, PAPER, .width = pitch},
                   MOUSE[group][1]);
    }
    shape_fill(canvas,
               canvas_rect(canvas, (SDL_FRect){inside.x, inside.y + keys_height, inside.w, 0.03F}),
               EDGE_COLOUR);
}
