// The bar of tools along the top, and the ruler under it.
#include "app/editor/state.h"

#include "edit/reshape.h"

// In units.
static const float BUTTON_SIDE = 0.85F, GAP = 0.1F, GROUP_GAP = 0.4F, ICON_SIDE = 0.6F;
static const float NUMBER_SPACING = 2;

// Draws a button at `*x`, and moves that on.
static void add(Editor *editor, float *x, float width, Button button) {
    widgets_button(&editor->widgets,
                   (SDL_FRect){*x, (TOP_BAR_HEIGHT - BUTTON_SIDE) / 2, width, BUTTON_SIDE}, button);
    *x += width + GAP;
}

static ButtonState idle_unless(bool useful) {
    return useful ? BUTTON_PLAIN : BUTTON_IDLE;
}

static float draw_tools(Editor *editor, const Sprite *icons) {
    Canvas *canvas = editor->app->canvas;
    const Sprite *tools = widgets_tool_icons(canvas, canvas_pixels(canvas, ICON_SIDE));
    float x = SIDE_BAR_WIDTH;
    for (EditorAction tool = 0; tool <= ACTION_SELECT; tool++) {
        add(editor, &x, BUTTON_SIDE,
            (Button){tool, tools, (int32_t)tool,
                     .state = tool == editor->tools.tool ? BUTTON_CHOSEN : BUTTON_PLAIN});
    }

    x += GROUP_GAP;
    add(editor, &x, 0.6F,
        (Button){ACTION_THINNER, .words = "–", idle_unless(editor->tools.thickness > 1)});
    label_print(canvas, canvas_point(canvas, x + 0.25F, TOP_BAR_HEIGHT / 2),
                (Style){PLAIN_TEXT, PAPER, .align = ALIGN_CENTRE}, "%d", editor->tools.thickness);
    x += 0.6F;
    add(editor, &x, 0.6F, (Button){ACTION_THICKER, .words = "+"});

    x += GROUP_GAP;
    const Document *document = &editor->work.document;
    add(editor, &x, BUTTON_SIDE,
        (Button){ACTION_UNDO, icons, ICON_UNDO, .state = idle_unless(document_can_undo(document))});
    add(editor, &x, BUTTON_SIDE,
        (Button){ACTION_REDO, icons, ICON_REDO, .state = idle_unless(document_can_redo(document))});
    return x + GROUP_GAP;
}

static void draw_top(Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    const Work *work = &editor->work;
    const Sprite *icons = widgets_action_icons(canvas, canvas_pixels(canvas, ICON_SIDE));
    const bool unsaved = files_need_saving(editor);
    const SDL_Rect bar = canvas_rect(canvas, (SDL_FRect){0, 0, FRAME_WIDTH_UNITS, TOP_BAR_HEIGHT});
    shape_fill(canvas, bar, BAR_COLOUR);
    shape_fill(canvas, (SDL_Rect){0, bar.h - widgets_hair(canvas), bar.w, widgets_hair(canvas)},
               EDGE_COLOUR);

    float x = 0.22F;
    add(editor, &x, BUTTON_SIDE, (Button){ACTION_MENU, icons, .icon = ICON_MENU});
    const float width = SIDE_BAR_WIDTH - x - 0.3F;
    label_print(canvas, canvas_point(canvas, x + 0.1F, 0.42F),
                (Style){PLAIN_TEXT, PAPER, .width = width}, "%.*s",
                TEXT_ARGS(text_clip(text_of(work->sample->name), 26)));
    label_print(canvas, canvas_point(canvas, x + 0.1F, 0.85F),
                (Style){0.27F, unsaved ? GOLD : MIST, .width = width}, "%.*s",
                TEXT_ARGS(text_clip(text_of(unsaved ? "not saved" : path_name(work->path)), 32)));

    x = draw_tools(editor, icons);
    const bool has_overlay = editor->viewport.is_field || inspector_reach(editor);
    add(editor, &x, BUTTON_SIDE,
        (Button){ACTION_OVERLAY, icons, ICON_OVERLAY,
                 .state = has_overlay && editor->shows_overlay ? BUTTON_CHOSEN
                                                               : idle_unless(has_overlay)});
    add(editor, &x, 2.1F, (Button){ACTION_HEADER, icons, ICON_HEADER, .words = "Level"});
    add(editor, &x, 5,
        (Button){ACTION_PIECES, icons, ICON_PIECES,
                 .words = work_piece_name(work, work->piece).text});

    x = FRAME_WIDTH_UNITS - 0.22F - BUTTON_SIDE - 2 * (2.1F + GAP);
    add(editor, &x, 2.1F,
        (Button){ACTION_SAVE, icons, ICON_SAVE, "Save",
                 idle_unless(unsaved || editor->files.storage.known.size == 0)});
    add(editor, &x, 2.1F, (Button){ACTION_PLAY, icons, ICON_PLAY, "Play", BUTTON_CHOSEN});
    add(editor, &x, BUTTON_SIDE, (Button){ACTION_HELP, icons, .icon = ICON_HELP});
}

static void draw_ruler(Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    const Viewport *viewport = &editor->viewport;
    const int32_t top = canvas_pixels(canvas, TOP_BAR_HEIGHT);
    const SDL_Rect bar = {viewport->box.x, top, viewport->box.w, viewport->box.y - top};
    const Area visible = viewport_visible(viewport);
    const int32_t middle = rect_middle(bar).y;
    shape_fill(canvas, bar, BAR_COLOUR);
    SDL_RenderSetClipRect(canvas->renderer, &bar);

    int32_t step = 5;
    while (step * viewport_cell_size(viewport) < (double)(NUMBER_SPACING * viewport->unit)) {
        step *= step == 20 || step == 200 ? 5 : 2;
    }
    for (int32_t x = visible.left / step * step; x < visible.right; x += step) {
        const int32_t left = viewport_rect(viewport, (Area){x, 0, x + 1, 1}).x;
        shape_fill(canvas, (SDL_Rect){left, middle, 1, bar.h}, faded(MIST, 0.6F));
        label_print(canvas, (SDL_Point){left + canvas_pixels(canvas, 0.1F), middle},
                    (Style){0.28F, MIST, .align = ALIGN_LEFT}, "%d", x);
    }
    const int32_t col = editor->cursor.x;
    const SDL_Rect cursor = viewport_rect(viewport, (Area){col, 0, col + 1, 1});
    const int32_t thickness = 3 * widgets_hair(canvas);
    shape_fill(canvas, (SDL_Rect){cursor.x, bar.y + bar.h - thickness, cursor.w, thickness}, CYAN);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}

// Each panel's settings hang under the ruler, where the panel begins.
static void draw_settings(Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    const Viewport *viewport = &editor->viewport;
    const Area visible = viewport_visible(viewport);
    for (int32_t col = visible.left; col < visible.right;) {
        const BoardPanel *panel = board_panel_at(&editor->work.board, col);
        const Text settings = reshape_panel_settings(&editor->work, col);
        const SDL_Rect box = viewport_rect(viewport, (Area){col, 0, panel->col + panel->width, 1});
        const float room = (float)box.w / viewport->unit - 1;
        if (settings.length > 0 && room > (float)min32(settings.length, 80) * SMALL_TEXT * 0.45F) {
            const SDL_Point at = {max32(box.x, viewport->box.x) + canvas_pixels(canvas, 0.5F),
                                  viewport->box.y + canvas_pixels(canvas, 0.42F)};
            plate_pill(canvas, at, (Style){SMALL_TEXT, MIST, .width = room},
                       faded(BAR_COLOUR, 0.85F), phrase_print("%.*s", TEXT_ARGS(settings)).text);
        }
        col = panel->col + panel->width;
    }
}

void bars_draw(Editor *editor) {
    draw_settings(editor);
    draw_ruler(editor);
    draw_top(editor);
    status_draw(editor);
}
