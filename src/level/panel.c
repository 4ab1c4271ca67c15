#include "level/panel.h"

#include "level/assignment.h"

#include <string.h>

#define SPEED_QUANTITY                                                                             \
    { "speed", QUANTITY_DECIMAL, 0, MILLI(1), MILLI(40), "tiles a second" }

const Quantity PANEL_SPEED = SPEED_QUANTITY;

enum { SETTING_SPEED, SETTING_DARK };

static const Quantity SETTINGS[] = {
    [SETTING_SPEED] = SPEED_QUANTITY,
    [SETTING_DARK] = {"dark", QUANTITY_DECIMAL, 0, 0, MILLI_ONE, "how dark it is"},
};

static const AssignmentKeys KEYS = {"panel setting", SETTINGS, COUNT_OF(SETTINGS), "say"};

MapLine panel_classify(Text line) {
    const Text text = text_trim(line);
    if (text.length == 0) {
        return MAP_LINE_BLANK;
    }
    switch (text.start[0]) {
    case ';':
        return MAP_LINE_COMMENT;
    case '>':
        return MAP_LINE_SETTINGS;
    case '[':
        return MAP_LINE_HEADING;
    default:
        return MAP_LINE_ROW;
    }
}

Text panel_row_text(Text line) {
    const int32_t comment = text_find(line, ';');
    const bool commented = comment > 0 && text_is_blank(line.start[comment - 1]);
    return commented ? text_trim_end(text_head(line, comment)) : line;
}

static void check_words(Text words, const Line *line, Problems *problems) {
    const int32_t bad = text_find_unprintable(words);
    if (bad >= 0) {
        problems_error(problems, line_place(line, words.start + bad), "these words hold %s",
                       text_describe_character(text_tail(words, bad)).text);
    } else if (words.length > SAY_LIMIT_BYTES) {
        problems_error(problems, line_place(line, words.start),
                       "a panel can say at most %d bytes; spread the words over two panels",
                       SAY_LIMIT_BYTES);
    }
}

// Gives the words on this line, if any.
static Text read_settings(Assignments *given, const Line *line, Problems *problems) {
    Text rest = text_trim(text_uncomment(text_tail(text_trim(line->text), 1)));
    given->text = text_head(rest, 0);
    if (problems_check_length(problems, line) &&
        assignments_read(given, &KEYS, line, &rest, problems) && rest.length > 0) {
        problems_error(problems, line_place(line, rest.start), "expected key=value, not '+'");
    }
    check_words(given->text, line, problems);
    return given->text;
}

static void add_row(Panel *panel, const Line *line, Problems *problems) {
    const int32_t row = panel->height++;
    if (row >= PANEL_HEIGHT_LIMIT) {
        return;
    }

    Text text = panel_row_text(line->text);
    if (text.length > PANEL_WIDTH_LIMIT || (line->cut && text.length == line->text.length)) {
        problems_error(problems, (Place){line->source, line->mark.line, PANEL_WIDTH_LIMIT + 1},
                       "a row is at most %d columns wide; carry on in another panel, after a "
                       "blank line",
                       PANEL_WIDTH_LIMIT);
        text = text_clip(text, PANEL_WIDTH_LIMIT);
    }
    memcpy(panel->rows[row], text.start, (size_t)text.length);
    panel->widths[row] = text.length;
    panel->lines[row] = line->mark.line;
    panel->width = max32(panel->width, text.length);
}

bool panel_read(Panel *panel, LineReader *reader, Problems *problems) {
    panel->settings = (PanelSettings){0};
    panel->width = panel->height = 0;
    Assignments given = {0};
    Place settings_place = NOWHERE;

    for (Line line; line_reader_next(reader, &line);) {
        const MapLine type = panel_classify(line.text);
        if (type == MAP_LINE_ROW) {
            add_row(panel, &line, problems);
        } else if (type == MAP_LINE_HEADING || (type != MAP_LINE_COMMENT && panel->height > 0)) {
            reader->next = line.mark;
            break;
        } else if (type == MAP_LINE_SETTINGS) {
            settings_place = line_place(&line, text_trim(line.text).start);
            if (read_settings(&given, &line, problems).length > 0) {
                panel->settings.say = line.mark;
            }
        }
    }

    if (panel->height == 0 && settings_place.source) {
        problems_error(problems, settings_place,
                       "no panel follows these settings; a '>' line goes above its panel");
    }
    panel->settings.speed = (Milli)assignments_number(&given, &KEYS, SETTING_SPEED);
    panel->settings.dark = (Milli)assignments_number(&given, &KEYS, SETTING_DARK);
    return panel->height > 0;
}

Milli panel_darkness(Text line) {
    Assignments given = {0};
    read_settings(&given, &(Line){.text = line}, NULL);
    return (Milli)given.numbers[SETTING_DARK];
}

Phrase panel_say(Source *source, Bookmark line) {
    Phrase words = {""};
    LineReader reader = {0};
    line_reader_seek(&reader, source, line);
    Line text;
    if (line_reader_next(&reader, &text) && panel_classify(text.text) == MAP_LINE_SETTINGS) {
        const Text said = text_clip(read_settings(&(Assignments){0}, &text, NULL), SAY_LIMIT_BYTES);
        words = phrase_print("%.*s", said.length, said.start);
    }
    return words;
}
