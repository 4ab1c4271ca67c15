// What the editor asks: a question with a menu of answers, or a form of text fields.
#pragma once

#include "app/editor/widgets.h"
#include "app/menu.h"
#include "level/legend.h"

typedef struct Editor Editor;

// The longest form is a symbol's: itself, and each of its things' properties and chance.
enum { FORM_FIELD_LIMIT = 1 + THINGS_PER_SYMBOL * (PROPERTY_LIMIT + 1), FORM_VALUE_BYTES = 1024 };

// Is open while it has a `settle`.
typedef struct {
    void (*settle)(Editor *editor, int32_t answer); // is not called for Esc
    Phrase title, words;
    Menu menu;
    Phrase names[MENU_ITEM_LIMIT], hints[MENU_ITEM_LIMIT];
} Question;

void question_open(Question *question, const char *title, const char *words,
                   void (*settle)(Editor *editor, int32_t answer));

// The first answer is the one that a stray key would choose, so it does no harm.
void question_add(Question *question, int32_t answer, const char *name, const char *hint);
void question_handle(Question *question, Editor *editor, Canvas *canvas, const SDL_Event *event);
void question_draw(Question *question, Canvas *canvas);

typedef struct {
    Phrase name, meaning;
    Phrase blank; // what an empty value stands for
    char value[FORM_VALUE_BYTES];
    bool changed;
    SDL_Rect box;
} FormField;

typedef struct Form Form;

// Is open while it has a `submit`, which leaves it open by giving false, with a problem.
struct Form {
    bool (*submit)(Editor *editor, const Form *form, Problems *problems);
    Phrase title, mistake;
    FormField fields[FORM_FIELD_LIMIT];
    bool has_long_values;
    int32_t field_count, focus;
    int32_t caret;   // in bytes
    bool all_chosen; // so that typing replaces the value
    int32_t subject; // for the opener's own use
    SDL_Rect accept, cancel;
};

void form_open(Form *form, const char *title,
               bool (*submit)(Editor *editor, const Form *form, Problems *problems));
FormField *form_add(Form *form, const char *name, Text value, const char *meaning);
void form_close(Form *form);
void form_handle(Form *form, Editor *editor, const SDL_Event *event);
void form_draw(Form *form, Widgets *widgets);
