// The first look at a level file: its header lines, kept as they were written, and the bookmarks
// of its map and pieces. Nothing is interpreted yet, so sections may come in any order.
#pragma once

#include "level/route.h"

enum { OUTLINE_ENTRY_LIMIT = 10000 };

typedef struct {
    IniEntries header, legend, route;
    Place route_place, map_place; // of those headings, if they are there
    Bookmark map_body;
} Outline;

// Fills a zeroed outline, and adds the file's pieces to `route` as pieces of source number
// `source_index`. False if the file could not be read to its end.
bool outline_read(Outline *outline, Route *route, Source *source, int32_t source_index,
                  const char *const *foreign_sections, Problems *problems);

void outline_free(Outline *outline);
