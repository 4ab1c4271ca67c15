// The side bar: every kind of the mode, once for each symbol that stands for it.
#include "app/editor/state.h"

#include "edit/symbols.h"

#define MARGIN 0.22F // in units

const Gallery PALETTE_GALLERY = {
    {MARGIN, TOP_BAR_HEIGHT + MARGIN, 1, 1}, .gap = 0.1F, .columns = 4, .rows = 10};

static bool is_paintable(const Kind *kind) {
    return kind->made == 0 || (kind->traits & KIND_START);
}

static void add_swatches(Palette *palette, const Work *work, int32_t kind) {
    const Kind *described = work->sample->vocabulary->kinds[kind];
    bool has_own = false;
    for (int32_t code = '!'; code <= '~'; code++) {
        const char symbol = (char)code;
        const int32_t things = work_symbol(work, symbol)->thing_count;
        if (things > 0 && symbols_thing(work, symbol, 0)->kind == kind) {
            palette->swatches[palette->gallery.count++] =
                (Swatch){symbol, kind, symbols_describe(work, symbol)};
            has_own |= things == 1;
        }
    }
    if (!has_own && is_paintable(described)) {
        palette->swatches[palette->gallery.count++] =
            (Swatch){0, kind, phrase_print("%s", described->name)};
    }
}

static void find_colours(Palette *palette, const Work *work) {
    const ModeView *mode = view_of_mode(work->sample->vocabulary);
    for (int32_t byte = 0; byte < COUNT_OF(palette->colours); byte++) {
        const char symbol = (char)byte;
        const Symbol *known = work_symbol(work, symbol);
        palette->colours[byte] = !legend_knows(&work->sample->legend, symbol) ? RED
                                 : known->thing_count == 0                    ? faded(INK, 0)
                                 : known->traits & KIND_SOLID
                                     ? RGB(0x5b6c94)
                                     : mode->kind_colour(symbols_thing(work, symbol, 0)->kind);
    }
}

void palette_follow(Palette *palette, const Work *work) {
    if (palette->sample_version == work->sample_version) {
        return;
    }
    const Swatch before = *palette_chosen(palette);
    const bool is_first = palette->gallery.count == 0;
    palette->sample_version = work->sample_version;
    palette->gallery.count = 0;
    find_colours(palette, work);

    // What is solid comes first, so the editor opens on rock.
    const Vocabulary *vocabulary = work->sample->vocabulary;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t kind = 0; kind < vocabulary->kind_count; kind++) {
            const bool solid = vocabulary->kinds[kind]->traits & KIND_SOLID;
            if (solid == (pass == 0)) {
                add_swatches(palette, work, kind);
            }
        }
    }
    int32_t alike = 0;
    for (int32_t i = palette->gallery.count - 1; !is_first && i >= 0; i--) {
        alike = palette->swatches[i].kind == before.kind ? i : alike;
    }
    gallery_select(&palette->gallery, alike);
    palette_choose_symbol(palette, (char)(is_first ? '#' : before.symbol));
}

void palette_choose_symbol(Palette *palette, char symbol) {
    for (int32_t i = 0; symbol && i < palette->gallery.count; i++) {
        if (palette->swatches[i].symbol == symbol) {
            gallery_select(&palette->gallery, i);
        }
    }
}

char palette_take_symbol(Editor *editor) {
    const Swatch *swatch = palette_chosen(&editor->palette);
    if (swatch->symbol) {
        return swatch->symbol;
    }
    const char symbol = symbols_add(&editor->work, swatch->kind);
    document_end_step(&editor->work.document);
    if (symbol) {
        editor_say(editor, PAPER, "The legend now has  %c = %s", symbol, swatch->definition.text);
    } else {
        editor_say(editor, RED, "Every symbol is taken.");
    }
    palette_follow(&editor->palette, &editor->work);
    palette_choose_symbol(&editor->palette, symbol);
    return symbol;
}

static int32_t hovered_swatch(const Editor *editor) {
    return gallery_find(&editor->palette.gallery, editor->app->canvas, editor->widgets.mouse);
}

void palette_click(Editor *editor) {
    const int32_t swatch = hovered_swatch(editor);
    if (swatch != GALLERY_NOTHING) {
        tools_settle(editor);
        gallery_select(&editor->palette.gallery, swatch);
        editor->tools.tool = editor->tools.tool > ACTION_FILL ? ACTION_BRUSH : editor->tools.tool;
    }
}

// Gives whether it has its icon.
static bool draw_swatch(Editor *editor, int32_t index, bool hovered) {
    Canvas *canvas = editor->app->canvas;
    const Swatch *swatch = &editor->palette.swatches[index];
    const SDL_Rect box = gallery_box(&editor->palette.gallery, canvas, index);
    const bool chosen = index == editor->palette.gallery.selected;
    const int32_t hair = widgets_hair(canvas);
    shape_rounded(canvas, rect_grown(box, chosen ? 3 * hair : hair), 3 * hair,
                  chosen    ? CYAN
                  : hovered ? PAPER
                            : EDGE_COLOUR);

    SDL_Texture *icon = icons_find(editor, swatch, box.w);
    if (icon) {
        SDL_RenderCopy(canvas->renderer, icon, NULL, &box);
    } else {
        shape_fill(canvas, box, WELL_COLOUR);
    }
    if (swatch->symbol) {
        const int32_t side = box.w * 3 / 8;
        const SDL_Rect tag = {box.x + box.w - side, box.y + box.h - side, side, side};
        shape_fill(canvas, tag, chosen ? CYAN : faded(INK, 0.8F));
        widgets_glyph(canvas, rect_middle(tag), SMALL_TEXT, chosen ? INK : PAPER, swatch->symbol);
    }
    return icon != NULL;
}

static void draw_description(Editor *editor, const Swatch *swatch) {
    Canvas *canvas = editor->app->canvas;
    const Kind *kind = editor->work.sample->vocabulary->kinds[swatch->kind];
    const float width = SIDE_BAR_WIDTH - 2 * MARGIN;
    const Gallery *gallery = &editor->palette.gallery;
    const int32_t rows = min32(gallery_row_count(gallery), gallery->rows);
    SDL_FPoint at = {MARGIN,
                     gallery->first.y + (gallery->first.h + gallery->gap) * (float)rows + MARGIN};
    at.y += widgets_paragraph(canvas, at, (Style){PLAIN_TEXT, CYAN, .width = width},
                              swatch->definition.text);
    at.y += 0.1F;
    widgets_paragraph(canvas, at, (Style){SMALL_TEXT, MIST, .width = width}, kind->summary);

    const float foot = FRAME_HEIGHT_UNITS - STATUS_BAR_HEIGHT - MARGIN;
    widgets_button(&editor->widgets, (SDL_FRect){MARGIN, foot - 0.75F, width, 0.75F},
                   (Button){ACTION_SYMBOL, .words = "Properties"});
}

bool palette_draw(Editor *editor) {
    Canvas *canvas = editor->app->canvas;
    Palette *palette = &editor->palette;
    const SDL_Rect bar =
        canvas_rect(canvas, (SDL_FRect){0, TOP_BAR_HEIGHT, SIDE_BAR_WIDTH,
                                        FRAME_HEIGHT_UNITS - TOP_BAR_HEIGHT - STATUS_BAR_HEIGHT});
    const int32_t hair = widgets_hair(canvas);
    shape_fill(canvas, bar, BAR_COLOUR);
    shape_fill(canvas, (SDL_Rect){bar.w - hair, bar.y, hair, bar.h}, EDGE_COLOUR);

    const Gallery *gallery = &palette->gallery;
    gallery_draw_scroll_bar(gallery, canvas, SIDE_BAR_WIDTH - 0.16F, 0.1F);

    const int32_t hovered = editor_is_asking(editor) ? GALLERY_NOTHING : hovered_swatch(editor);
    bool whole = true;
    palette->icons_until = 0;
    for (int32_t i = gallery_start(gallery); i < gallery_end(gallery); i++) {
        whole &= draw_swatch(editor, i, i == hovered);
    }
    draw_description(editor,
                     &palette->swatches[hovered != GALLERY_NOTHING ? hovered : gallery->selected]);
    return !whole;
}
