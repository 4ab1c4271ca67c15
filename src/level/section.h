// The sections that a level's text can have, for the reader and the editor alike.
#pragma once

typedef enum {
    SECTION_LEVEL,
    SECTION_LEGEND,
    SECTION_MAP,
    SECTION_PIECE,
    SECTION_ROUTE,
    SECTION_UNKNOWN,
} Section;

// The first word of each heading.
static const char *const SECTION_NAMES[SECTION_UNKNOWN] = {"level", "legend", "map", "piece",
                                                           "route"};
