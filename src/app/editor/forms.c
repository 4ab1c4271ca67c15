// The editor's forms. The game's own reader judges what is typed, so its messages are the ones
// that `flitter check` would give.
#include "app/editor/state.h"

#include "edit/reshape.h"
#include "edit/symbols.h"

enum {
    FOR_STRIPS = 1 << 0,
    FOR_FIELDS = 1 << 1,
    FOR_ALL = FOR_STRIPS | FOR_FIELDS,
    IS_LIST = 1 << 2
};

typedef struct {
    const char *key, *meaning;
    uint32_t traits;
} HeaderField;

static const HeaderField HEADER_FIELDS[] = {
    {"name", "shown in menus", FOR_ALL},
    {"author", "", FOR_ALL},
    {"place", NULL, FOR_ALL},
    {"speed", "tiles a second, 1 to 40", FOR_STRIPS},
    {"top_speed", "the speed at the end of the ramp", FOR_STRIPS},
    {"ramp", "columns over which speed and difficulty rise", FOR_STRIPS},
    {"scale", "tiles to a character, each way", FOR_FIELDS},
    {"dawn", "seconds to hold out for a win", FOR_FIELDS},
    {"barricades", "how many the player may build", FOR_FIELDS},
    {"backdrop", "files of scenery, with commas between them", FOR_STRIPS | IS_LIST},
    {"include", "files of symbols and pieces, likewise", FOR_ALL | IS_LIST},
};

static bool applies(const HeaderField *field, const Work *work) {
    return field->traits & (level_is_field(work->sample) ? FOR_FIELDS : FOR_STRIPS);
}

static bool submit_header(Editor *editor, const Form *form, Problems *problems) {
    Work *work = &editor->work;
    const FormField *typed = form->fields;
    for (int32_t i = 0; i < COUNT_OF(HEADER_FIELDS); i++) {
        const HeaderField *field = &HEADER_FIELDS[i];
        if (!applies(field, work)) {
            continue;
        }
        if (typed->changed && (field->traits & IS_LIST)) {
            work_set_list(work, field->key, typed->value);
        } else if (typed->changed) {
            work_set_entry(work, SECTION_LEVEL, field->key, 0, text_of(typed->value));
        }
        typed++;
    }
    return work_end_step_if_sound(work, problems);
}

void forms_header(Editor *editor) {
    const Work *work = &editor->work;
    Phrase places = {"the look:"};
    for (const char *const *place = work->sample->vocabulary->places; *place; place++) {
        places = phrase_print("%s %s%s", places.text, *place, place[1] ? "," : "");
    }

    form_open(&editor->form, "The level", submit_header);
    editor->form.has_long_values = true;
    for (int32_t i = 0; i < COUNT_OF(HEADER_FIELDS); i++) {
        const HeaderField *field = &HEADER_FIELDS[i];
        char *values = work_list(work, field->key);
        if (applies(field, work)) {
            form_add(&editor->form, field->key, text_of(values),
                     field->meaning ? field->meaning : places.text)
                ->blank = phrase_print("not set");
        }
        free(values);
    }
}

// The swatch's things, of which one that has no symbol has just its kind's.
static int32_t list_things(const Editor *editor, const Thing *things[THINGS_PER_SYMBOL]) {
    const Swatch *swatch = palette_chosen(&editor->palette);
    if (!swatch->symbol) {
        things[0] = &editor->work.sample->legend.things[legend_made_thing(swatch->kind)];
        return 1;
    }
    const int32_t count = work_symbol(&editor->work, swatch->symbol)->thing_count;
    for (int32_t nth = 0; nth < count; nth++) {
        things[nth] = symbols_thing(&editor->work, swatch->symbol, nth);
    }
    return count;
}

static bool write_definition(const Editor *editor, const Form *form, FILE *out,
                             Problems *problems) {
    const Thing *things[THINGS_PER_SYMBOL];
    const int32_t count = list_things(editor, things);
    const FormField *field = &form->fields[1];
    for (int32_t nth = 0; nth < count; nth++) {
        const Kind *kind = editor->work.sample->vocabulary->kinds[things[nth]->kind];
        fprintf(out, "%s%s", nth > 0 ? " + " : "", kind->name);
        for (int32_t i = 0; legend_property(kind, i); i++, field++) {
            const Quantity *property = legend_property(kind, i);
            const Text typed = text_trim(text_of(field->value));
            int64_t value = property->fallback;
            if (typed.length > 0 && !quantity_read(property, typed, NOWHERE, problems, &value)) {
                return false;
            }
            if (value != property->fallback) {
                fprintf(out, " %s=%s", property->name, quantity_print(property, value).text);
            }
        }
    }
    return true;
}

static bool submit_symbol(Editor *editor, const Form *form, Problems *problems) {
    Work *work = &editor->work;
    const Swatch *swatch = palette_chosen(&editor->palette);
    const Text typed = text_trim(text_of(form->fields[0].value));
    const char symbol = typed.start[0];
    if (typed.length != 1 || symbol == AIR || !legend_allows(symbol)) {
        problems_error(problems, NOWHERE, "a symbol is one ASCII character, other than . ; [ > =");
        return false;
    }
    if (symbol != swatch->symbol && legend_knows(&work->sample->legend, symbol)) {
        problems_error(problems, NOWHERE, "'%c' is %s already", symbol,
                       symbols_describe(work, symbol).text);
        return false;
    }

    MemoryFile memory;
    bool sound = write_definition(editor, form, memory_file_open(&memory), problems);
    char *definition = memory_file_close(&memory);
    if (sound && (symbol != swatch->symbol || strcmp(definition, swatch->definition.text) != 0)) {
        symbols_define(work, symbol, definition);
        sound = work_end_step_if_sound(work, problems);
        palette_follow(&editor->palette, work);
        palette_choose_symbol(&editor->palette, symbol);
    }
    free(definition);
    return sound;
}

void forms_symbol(Editor *editor) {
    const Work *work = &editor->work;
    const Swatch *swatch = palette_chosen(&editor->palette);
    const bool own = swatch->symbol && symbols_can_define(work, swatch->symbol);
    const char symbol =
        (char)(own ? swatch->symbol : symbols_find_free(work, swatch->definition.text));
    form_open(&editor->form, swatch->definition.text, submit_symbol);
    form_add(&editor->form, "symbol", (Text){&symbol, 1},
             own ? "type another to make a variant, and keep this one"
                 : "a new symbol, for this file's legend");

    const Thing *things[THINGS_PER_SYMBOL];
    const int32_t count = list_things(editor, things);
    for (int32_t nth = 0; nth < count; nth++) {
        const Kind *kind = work->sample->vocabulary->kinds[things[nth]->kind];
        for (int32_t i = 0; legend_property(kind, i); i++) {
            const Quantity *property = legend_property(kind, i);
            const Phrase name = phrase_print("%s%s%s", count > 1 ? kind->name : "",
                                             count > 1 ? " " : "", property->name);
            const Phrase value = quantity_print(property, symbols_value(things[nth], kind, i));
            const Phrase meaning =
                phrase_print("%s (%s to %s)", property->meaning ? property->meaning : "",
                             quantity_print(property, property->least).text,
                             quantity_print(property, property->most).text);
            form_add(&editor->form, name.text, text_of(value.text), meaning.text)->blank =
                quantity_print(property, property->fallback);
        }
    }
}

static bool submit_panel(Editor *editor, const Form *form, Problems *problems) {
    reshape_set_panel_settings(&editor->work, form->subject, form->fields[0].value);
    return work_end_step_if_sound(&editor->work, problems);
}

void forms_panel(Editor *editor) {
    const BoardPanel *panel = board_panel_at(&editor->work.board, editor->cursor.x);
    if (panel) {
        form_open(
            &editor->form,
            phrase_print("The panel of columns %d to %d", panel->col, panel->col + panel->width - 1)
                .text,
            submit_panel);
        editor->form.subject = panel->col;
        form_add(&editor->form, "settings", reshape_panel_settings(&editor->work, panel->col),
                 "Any of:  speed=10  dark=0.6  say=\"Mind the owls\"");
    }
}

static bool read_count(const FormField *field, int32_t *count, Problems *problems) {
    const Quantity quantity = {field->name.text, QUANTITY_WHOLE, 0, 0, INT32_MAX, NULL};
    int64_t value = 0;
    const bool sound =
        quantity_read(&quantity, text_trim(text_of(field->value)), NOWHERE, problems, &value);
    *count = (int32_t)value;
    return sound;
}

static bool submit_size(Editor *editor, const Form *form, Problems *problems) {
    int32_t width;
    int32_t height;
    const bool sound = read_count(&form->fields[0], &width, problems) &&
                       read_count(&form->fields[1], &height, problems) &&
                       reshape_resize(&editor->work, width, height, problems);
    document_end_step(&editor->work.document);
    return sound;
}

void forms_resize(Editor *editor) {
    const Grid *grid = &editor->work.board.grid;
    const bool field = editor->viewport.is_field;
    form_open(&editor->form, "Resize", submit_size);
    form_add(&editor->form, "columns", text_of(phrase_print("%d", grid->width).text),
             "they come and go at the right");
    form_add(&editor->form, "rows", text_of(phrase_print("%d", grid->height).text),
             field ? "they come and go at the bottom" : "4 to 18; they come and go in the middle");
}

static bool submit_column(Editor *editor, const Form *form, Problems *problems) {
    int32_t col;
    const bool sound = read_count(&form->fields[0], &col, problems);
    if (sound) {
        viewport_centre(&editor->viewport, col, editor->cursor.y);
    }
    return sound;
}

void forms_go_to(Editor *editor) {
    form_open(&editor->form, "Go to", submit_column);
    form_add(&editor->form, "column", text_of(""),
             phrase_print("0 to %d", editor->work.board.grid.width - 1).text);
}

static bool submit_piece(Editor *editor, const Form *form, Problems *problems) {
    const int32_t before = editor->work.piece;
    reshape_add_piece(&editor->work, form->fields[0].value);
    const bool sound = work_end_step_if_sound(&editor->work, problems);
    editor_choose_piece(editor, sound ? editor->work.piece : before);
    return sound;
}

void forms_new_piece(Editor *editor) {
    form_open(&editor->form, "A new piece", submit_piece);
    form_add(&editor->form, "name", text_of(""),
             "One word, then any weight=N or difficulty=N. It is played once a [route] names it.");
}
