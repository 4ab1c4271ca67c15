#include "level/outline.h"

#include "base/memory.h"
#include "level/assignment.h"
#include "level/section.h"

#include <ctype.h>

enum { PIECE_WEIGHT, PIECE_DIFFICULTY };

static const Quantity PIECE_NUMBERS[] = {
    [PIECE_WEIGHT] = {"weight", QUANTITY_WHOLE, 1, 1, 1000, NULL},
    [PIECE_DIFFICULTY] = {"difficulty", QUANTITY_WHOLE, 0, 0, DIFFICULTY_LIMIT, NULL},
};

static const AssignmentKeys PIECE_KEYS = {"piece property", PIECE_NUMBERS, COUNT_OF(PIECE_NUMBERS),
                                          NULL};

typedef struct {
    Outline *outline;
    Route *route;
    int32_t source_index;
    const char *const *foreign_sections;
    Problems *problems;
    Section section; // an unknown one is passed over
    bool headed;     // a heading has come, or been missed
} Scan;

static bool check_piece_name(Scan *scan, const Line *line, Text name) {
    const Place place = line_place(line, name.start);
    if (name.length == 0) {
        problems_error(scan->problems, place, "a piece needs a name: [piece NAME]");
        return false;
    }
    for (int32_t i = 0; i < name.length; i++) {
        if (text_find(text_of("*,=\";"), name.start[i]) >= 0 ||
            iscntrl((unsigned char)name.start[i])) {
            problems_error(scan->problems, place, "a piece's name cannot hold %s",
                           text_describe_character(text_tail(name, i)).text);
            return false;
        }
    }
    if (scan->route->piece_count >= PIECE_LIMIT) {
        problems_error(scan->problems, place, "a level has at most %d pieces", PIECE_LIMIT);
        return false;
    }

    const int32_t twin = route_find_piece(scan->route, name);
    return twin < 0 ||
           problems_claim(scan->problems, &scan->route->pieces[twin].place, place, "piece", name);
}

static void add_piece(Scan *scan, const Line *line, Text rest, Bookmark body) {
    const Text name = text_take_word(&rest, "");
    if (!check_piece_name(scan, line, name)) {
        return;
    }
    if (rest.length > 0 && (text_find(rest, '=') < 0 || rest.start[0] == '+')) {
        problems_error(scan->problems, line_place(line, rest.start),
                       "a piece's name is one word; join its words with '-'");
        rest.length = 0;
    }

    Assignments given = {0};
    if (!assignments_read(&given, &PIECE_KEYS, line, &rest, scan->problems)) {
        given = (Assignments){0};
    }
    *APPEND(scan->route->pieces, scan->route->piece_count) = (Piece){
        .name = text_copy(name),
        .place = line_place(line, name.start),
        .source = scan->source_index,
        .body = body,
        .weight = (int32_t)assignments_number(&given, &PIECE_KEYS, PIECE_WEIGHT),
        .difficulty = (int32_t)assignments_number(&given, &PIECE_KEYS, PIECE_DIFFICULTY),
    };
}

static Section find_section(const Scan *scan, Text word, Text name, Place place) {
    for (const char *const *foreign = scan->foreign_sections; foreign && *foreign; foreign++) {
        if (text_is(name, *foreign)) {
            return SECTION_UNKNOWN;
        }
    }

    Spelling spelling = spelling_of(word);
    for (Section section = 0; section < SECTION_UNKNOWN; section++) {
        if (text_is(section == SECTION_PIECE ? word : name, SECTION_NAMES[section])) {
            return section;
        }
        spelling_offer(&spelling, SECTION_NAMES[section]);
    }
    for (const char *const *foreign = scan->foreign_sections; foreign && *foreign; foreign++) {
        spelling_offer(&spelling, *foreign);
    }
    spelling.word = name;
    problems_unknown(scan->problems, place, "section", &spelling);
    return SECTION_UNKNOWN;
}

static void take_heading(void *context, const Line *line, Text name, Bookmark body) {
    Scan *scan = context;
    Outline *outline = scan->outline;
    const Place place = line_place(line, name.start);
    Text rest = name;
    scan->headed = true;
    scan->section = find_section(scan, text_take_word(&rest, ""), name, place);

    if (scan->section == SECTION_PIECE) {
        add_piece(scan, line, rest, body);
    } else if (scan->section == SECTION_ROUTE && !outline->route_place.source) {
        outline->route_place = place;
    } else if (scan->section == SECTION_MAP &&
               problems_claim(scan->problems, &outline->map_place, place, "section", name)) {
        outline->map_body = body;
    }
}

static void take_entry(void *context, const IniEntry *entry) {
    Scan *scan = context;
    IniEntries *entries = scan->section == SECTION_LEVEL    ? &scan->outline->header
                          : scan->section == SECTION_LEGEND ? &scan->outline->legend
                                                            : &scan->outline->route;
    if (entries->count < OUTLINE_ENTRY_LIMIT) {
        ini_entries_add(entries, entry);
        return;
    }
    problems_error(scan->problems, ini_key_place(entry), "a section has at most %d lines",
                   OUTLINE_ENTRY_LIMIT);
    scan->section = SECTION_UNKNOWN;
}

static bool claim_line(void *context, const Line *line) {
    Scan *scan = context;
    const Text text = text_trim(line->text);
    if (!scan->headed && text.start[0] != '#') {
        const Phrase odd = text_point_out(text);
        problems_error(
            scan->problems, line_place(line, text.start),
            "this line%s%s is in no section; put [level] above keys, or [map] above rows", odd.text,
            odd.text[0] ? "," : "");
        scan->headed = true;
    }
    if (scan->section == SECTION_MAP || scan->section == SECTION_PIECE ||
        scan->section == SECTION_UNKNOWN) {
        return true;
    }

    // To inih, `# = rock` is a comment and `: = rock` has no key.
    IniEntry entry;
    if (scan->section == SECTION_LEGEND && (text.start[0] == '#' || text.start[0] == ':') &&
        ini_split(line, 1, &entry) && !text_starts(entry.value, "=")) {
        if (problems_check_length(scan->problems, line)) {
            take_entry(scan, &entry);
        }
        return true;
    }
    return false;
}

bool outline_read(Outline *outline, Route *route, Source *source, int32_t source_index,
                  const char *const *foreign_sections, Problems *problems) {
    Scan scan = {outline,          route,    source_index,
                 foreign_sections, problems, .section = SECTION_UNKNOWN};
    const IniHandlers handlers = {&scan, take_heading, claim_line, take_entry};
    return ini_file_read(source, &handlers, problems);
}

void outline_free(Outline *outline) {
    ini_entries_clear(&outline->header);
    ini_entries_clear(&outline->legend);
    ini_entries_clear(&outline->route);
}
