// Changes to the legend. None of these ends the step of the history.
#pragma once

#include "edit/work.h"

// A symbol that means nothing yet, taken from a name if it can be. 0 if there is none left.
char symbols_find_free(const Work *work, const char *name);

// Whether this file may say what the symbol means, as it may unless an include does.
bool symbols_can_define(const Work *work, char symbol);

// Gives a symbol to a kind, with its defaults. 0 if there is none left.
char symbols_add(Work *work, int32_t kind);

void symbols_define(Work *work, char symbol, const char *definition);

// The symbol's kinds, each with the properties that are not at their defaults.
Phrase symbols_describe(const Work *work, char symbol);

// Of the nth that legend_property lists.
int32_t symbols_value(const Thing *thing, const Kind *kind, int32_t nth);

static inline const Thing *symbols_thing(const Work *work, char symbol, int32_t nth) {
    return &work->sample->legend.things[legend_thing_index(symbol, nth)];
}
