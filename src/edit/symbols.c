#include "edit/symbols.h"

#include <ctype.h>
#include <string.h>

static const char SPARE[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                            "!$%&()*+-/<?^_{|}~,'`";

static bool is_free(const Work *work, char symbol) {
    const Grid *grid = &work->board.grid;
    return !legend_knows(&work->sample->legend, symbol) &&
           !memchr(grid->tiles, symbol, (size_t)grid->width * (size_t)grid->height);
}

char symbols_find_free(const Work *work, const char *name) {
    const Phrase wishes = phrase_print("%c%c%s%s", name[0], toupper(name[0]), name, SPARE);
    const char *symbol = wishes.text;
    while (*symbol && !is_free(work, *symbol)) {
        symbol++;
    }
    return *symbol;
}

bool symbols_can_define(const Work *work, char symbol) {
    const Source *source = work_symbol(work, symbol)->place.source;
    return !source || source == work->sample->sources[0];
}

void symbols_define(Work *work, char symbol, const char *definition) {
    work_set_entry(work, SECTION_LEGEND, (char[]){symbol, '\0'}, 0, text_of(definition));
}

char symbols_add(Work *work, int32_t kind) {
    const char *name = work->sample->vocabulary->kinds[kind]->name;
    const char symbol = symbols_find_free(work, name);
    if (symbol) {
        symbols_define(work, symbol, name);
    }
    return symbol;
}

int32_t symbols_value(const Thing *thing, const Kind *kind, int32_t nth) {
    return nth < kind_property_count(kind) ? thing->values[nth] : thing->chance;
}

Phrase symbols_describe(const Work *work, char symbol) {
    Phrase words = {""};
    for (int32_t nth = 0; nth < work_symbol(work, symbol)->thing_count; nth++) {
        const Thing *thing = symbols_thing(work, symbol, nth);
        const Kind *kind = work->sample->vocabulary->kinds[thing->kind];
        words = phrase_print("%s%s%s", words.text, nth > 0 ? " + " : "", kind->name);

        for (int32_t i = 0; legend_property(kind, i); i++) {
            const Quantity *property = legend_property(kind, i);
            const int32_t value = symbols_value(thing, kind, i);
            if (value != property->fallback) {
                words = phrase_print("%s %s=%s", words.text, property->name,
                                     quantity_print(property, value).text);
            }
        }
    }
    return words.text[0] ? words : phrase_print("air");
}
