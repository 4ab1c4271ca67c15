#include "pool/kind.h"

int32_t kind_property_count(const Kind *kind) {
    int32_t count = 0;
    while (count < PROPERTY_LIMIT && kind->properties[count].name) {
        count++;
    }
    return count;
}

int32_t kind_find(const Vocabulary *vocabulary, Text name, Place place, Problems *problems) {
    Spelling spelling = spelling_of(name);
    for (int32_t kind = 0; kind < vocabulary->kind_count; kind++) {
        if (spelling_is(&spelling, vocabulary->kinds[kind]->name)) {
            return kind;
        }
    }
    problems_unknown(problems, place, "kind", &spelling);
    return -1;
}

const Vocabulary *vocabulary_find(const Vocabulary *const *vocabularies, Text name, Place place,
                                  Problems *problems) {
    Spelling spelling = spelling_of(name);
    for (; *vocabularies; vocabularies++) {
        if (spelling_is(&spelling, (*vocabularies)->name)) {
            return *vocabularies;
        }
    }
    problems_unknown(problems, place, "mode", &spelling);
    return NULL;
}
