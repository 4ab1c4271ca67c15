#include "app/editor/dialogs.h"

enum { SHOWN_ANSWERS = 11 };

static const float WIDTH = 14;

void question_open(Question *question, const char *title, const char *words,
                   void (*settle)(Editor *editor, int32_t answer)) {
    question->settle = settle;
    question->title = phrase_print("%s", title);
    question->words = phrase_print("%s", words);
    question->menu = (Menu){.first.h = 0.95F, .rows = SHOWN_ANSWERS};
}

void question_add(Question *question, int32_t answer, const char *name, const char *hint) {
    const int32_t nth = question->menu.count;
    if (nth < MENU_ITEM_LIMIT) {
        question->names[nth] = phrase_print("%s", name);
        question->hints[nth] = phrase_print("%s", hint);
        menu_add(&question->menu, answer, question->names[nth].text,
                 hint[0] ? question->hints[nth].text : NULL);
    }
}

void question_handle(Question *question, Editor *editor, Canvas *canvas, const SDL_Event *event) {
    void (*settle)(Editor *, int32_t) = question->settle;
    const int32_t answer = menu_handle(&question->menu, canvas, event);
    if (answer != MENU_NOTHING) {
        question->settle = NULL;
        settle(editor, answer);
    } else if (event_key(event) == SDL_SCANCODE_ESCAPE) {
        question->settle = NULL;
    }
}

void question_draw(Question *question, Canvas *canvas) {
    const Style style = {0.4F, MIST, .width = WIDTH - 1.4F};
    float words = widgets_paragraph(NULL, (SDL_FPoint){0, 0}, style, question->words.text);
    words += words > 0 ? 0.35F : 0;
    const SDL_FRect inside =
        widgets_card(canvas, WIDTH, words + menu_height(&question->menu), question->title.text);
    widgets_paragraph(canvas, (SDL_FPoint){inside.x, inside.y}, style, question->words.text);
    question->menu.first =
        (SDL_FRect){inside.x, inside.y + words, inside.w, question->menu.first.h};
    menu_draw(&question->menu, canvas, 1);
}
