#include "app/editor/dialogs.h"

#include "base/fixed.h"

#include <string.h>

// In units.
static const float WIDTH = 22, NAME_WIDTH = 3.6F, FOOT_HEIGHT = 2.1F, FIELDS_HEIGHT = 13;

enum { SHOWN_BYTES = 100 };

static void focus(Form *form, int32_t field) {
    form->focus = (field + form->field_count) % form->field_count;
    form->caret = (int32_t)strlen(form->fields[form->focus].value);
    form->all_chosen = true;
}

void form_open(Form *form, const char *title,
               bool (*submit)(Editor *editor, const Form *form, Problems *problems)) {
    memset(form, 0, sizeof *form);
    form->submit = submit;
    form->title = phrase_print("%s", title);
    SDL_StartTextInput();
}

FormField *form_add(Form *form, const char *name, Text value, const char *meaning) {
    FormField *field = &form->fields[form->field_count++];
    field->name = phrase_print("%s", name);
    field->meaning = phrase_print("%s", meaning);
    value = text_clip(value, FORM_VALUE_BYTES - 1);
    memcpy(field->value, value.start, (size_t)value.length);
    focus(form, 0);
    return field;
}

void form_close(Form *form) {
    form->submit = NULL;
    SDL_StopTextInput();
}

static void submit(Form *form, Editor *editor) {
    Problems problems = {0};
    if (form->submit(editor, form, &problems)) {
        form_close(form);
    } else if (problems.count > 0) {
        form->mistake = phrase_print("%s", problems.list[0].message);
    }
    problems_clear(&problems);
}

// The start of the character before the caret, or the end of the one after it.
static int32_t beside_caret(const Form *form, int32_t step) {
    const Text value = text_of(form->fields[form->focus].value);
    uint32_t character;
    if (step < 0) {
        return text_clip(value, max32(form->caret - 1, 0)).length;
    }
    return form->caret == value.length
               ? value.length
               : form->caret + max32(text_decode(text_tail(value, form->caret), &character), 1);
}

// Replaces all of the value if it is chosen, or else what lies between the caret and `other`.
static void type(Form *form, int32_t other, Text text) {
    FormField *field = &form->fields[form->focus];
    const int32_t length = (int32_t)strlen(field->value);
    const int32_t from = form->all_chosen ? 0 : min32(form->caret, other);
    const int32_t to = form->all_chosen ? length : max32(form->caret, other);
    const int32_t unprintable = text_find_unprintable(text);
    text = text_clip(unprintable < 0 ? text : text_head(text, unprintable),
                     FORM_VALUE_BYTES - 1 - length + to - from);

    memmove(field->value + from + text.length, field->value + to, (size_t)(length - to) + 1);
    memcpy(field->value + from, text.start, (size_t)text.length);
    field->changed = true;
    form->caret = from + text.length;
    form->all_chosen = false;
}

static void move_caret(Form *form, int32_t caret) {
    form->caret = caret;
    form->all_chosen = false;
}

static void handle_shortcut(Form *form, SDL_Keycode letter) {
    if (letter == SDLK_a) {
        focus(form, form->focus);
    } else if (letter == SDLK_c) {
        SDL_SetClipboardText(form->fields[form->focus].value);
    } else if (letter == SDLK_v) {
        char *text = SDL_GetClipboardText();
        type(form, form->caret, text_of(text));
        SDL_free(text);
    }
}

static void handle_key(Form *form, Editor *editor, const SDL_KeyboardEvent *event) {
    const SDL_Keycode key = event->keysym.sym;
    if (modifiers_have_control(event->keysym.mod)) {
        handle_shortcut(form, event_letter(event));
    } else if (key == SDLK_ESCAPE) {
        form_close(form);
    } else if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && !event->repeat) {
        submit(form, editor);
    } else if (key == SDLK_UP || (key == SDLK_TAB && (event->keysym.mod & KMOD_SHIFT))) {
        focus(form, form->focus - 1);
    } else if (key == SDLK_DOWN || key == SDLK_TAB) {
        focus(form, form->focus + 1);
    } else if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
        type(form, beside_caret(form, key == SDLK_DELETE ? 1 : -1), text_of(""));
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        move_caret(form, beside_caret(form, key == SDLK_RIGHT ? 1 : -1));
    } else if (key == SDLK_HOME || key == SDLK_END) {
        move_caret(form, key == SDLK_END ? (int32_t)strlen(form->fields[form->focus].value) : 0);
    }
}

static void click(Form *form, Editor *editor, SDL_Point at) {
    for (int32_t i = 0; i < form->field_count; i++) {
        if (SDL_PointInRect(&at, &form->fields[i].box)) {
            focus(form, i);
        }
    }
    if (SDL_PointInRect(&at, &form->accept)) {
        submit(form, editor);
    } else if (SDL_PointInRect(&at, &form->cancel)) {
        form_close(form);
    }
}

void form_handle(Form *form, Editor *editor, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) {
        handle_key(form, editor, &event->key);
    } else if (event->type == SDL_TEXTINPUT) {
        type(form, form->caret, text_of(event->text.text));
    } else if (event_clicks(event, SDL_BUTTON_LEFT)) {
        click(form, editor, event_point(event));
    }
}

// A long value slides left, so that the caret stays in sight.
static void draw_value(const Form *form, const FormField *field, Canvas *canvas) {
    const bool focused = field == &form->fields[form->focus];
    const Text value = text_of(field->value);
    const int32_t caret = focused ? form->caret : 0;
    const int32_t skipped = text_clip(value, max32(caret - SHOWN_BYTES, 0)).length;
    const Phrase shown = phrase_print("%s", field->value + skipped);
    const Phrase before = phrase_print("%.*s", caret - skipped, field->value + skipped);

    Style style = {PLAIN_TEXT, PAPER, .align = ALIGN_LEFT};
    const int32_t margin = canvas_pixels(canvas, 0.2F);
    SDL_Point at = {field->box.x + margin, rect_middle(field->box).y};
    const int32_t reach = label_measure(canvas, at, style, before.text).w;
    at.x -= max32(reach + 2 * margin - field->box.w, 0);

    SDL_RenderSetClipRect(canvas->renderer, &field->box);
    if (focused && form->all_chosen) {
        shape_fill(canvas, label_measure(canvas, at, style, shown.text), faded(CYAN, 0.3F));
    }
    style.colour = value.length > 0 ? PAPER : faded(MIST, 0.6F);
    label_draw(canvas, at, style, value.length > 0 ? shown.text : field->blank.text);
    if (focused) {
        shape_fill(canvas,
                   (SDL_Rect){at.x + reach, at.y - margin, 2 * widgets_hair(canvas), 2 * margin},
                   CYAN);
    }
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}

void form_draw(Form *form, Widgets *widgets) {
    Canvas *canvas = widgets->canvas;
    const float pitch = fminf(0.95F, FIELDS_HEIGHT / (float)form->field_count);
    const float height = pitch * (float)form->field_count;
    const SDL_FRect inside = widgets_card(canvas, WIDTH, height + FOOT_HEIGHT, form->title.text);
    const float value_width = form->field_count == 1  ? inside.w - NAME_WIDTH
                              : form->has_long_values ? 9.5F
                                                      : 3;
    const int32_t radius = canvas_pixels(canvas, 0.15F);

    for (int32_t i = 0; i < form->field_count; i++) {
        FormField *field = &form->fields[i];
        const SDL_FRect box = {inside.x + NAME_WIDTH, inside.y + pitch * (float)i, value_width,
                               pitch * 0.82F};
        field->box = canvas_rect(canvas, box);
        shape_rounded(canvas, rect_grown(field->box, widgets_hair(canvas)), radius,
                      i == form->focus ? CYAN : EDGE_COLOUR);
        shape_rounded(canvas, field->box, radius, WELL_COLOUR);
        draw_value(form, field, canvas);
        label_draw(canvas, canvas_point(canvas, inside.x, box.y + box.h / 2),
                   (Style){PLAIN_TEXT, PAPER, .width = NAME_WIDTH - 0.2F}, field->name.text);

        const SDL_FPoint note = form->field_count == 1
                                    ? (SDL_FPoint){box.x, box.y + box.h + 0.4F}
                                    : (SDL_FPoint){box.x + box.w + 0.35F, box.y + box.h / 2};
        label_draw(canvas, canvas_point(canvas, note.x, note.y),
                   (Style){SMALL_TEXT, MIST, .width = inside.x + inside.w - note.x},
                   field->meaning.text);
    }

    const SDL_FRect accept = {inside.x + inside.w - 3, inside.y + inside.h - 0.9F, 3, 0.9F};
    const SDL_FRect cancel = {accept.x - 3.25F, accept.y, 3, accept.h};
    widgets_button(widgets, accept, (Button){ACTION_COUNT, .words = "OK", BUTTON_CHOSEN});
    widgets_button(widgets, cancel, (Button){ACTION_COUNT, .words = "Cancel"});
    form->accept = canvas_rect(canvas, accept);
    form->cancel = canvas_rect(canvas, cancel);
    widgets_paragraph(canvas, (SDL_FPoint){inside.x, accept.y},
                      (Style){PLAIN_TEXT, RED, .width = cancel.x - inside.x - 0.3F},
                      form->mistake.text);
}
