#include "edit/reflow.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int64_t from, to;
} Bytes;

// Where a panel's parts lie in the file.
typedef struct {
    Bytes lead;                      // blank lines, comments and settings before its first row
    Bytes above[PANEL_HEIGHT_LIMIT]; // comment lines just above each later row
    Bytes after[PANEL_HEIGHT_LIMIT]; // the comment at each row's end
    int64_t end;                     // of its last row's text
    bool commented;
    char *settings; // its `>` lines without their comments, each with a line end
} Parts;

typedef struct {
    const Level *level;
    const Reflow *reflow;
    Source *source;
    FILE *out;
    int64_t copied; // all before this has been written or replaced

    Panel panel;
    LineReader reader;

    // The run of panels being written.
    Parts parts;   // of its first
    bool begun;    // a panel of it has been written
    int32_t width; // of `rows`
    char rows[PANEL_HEIGHT_LIMIT][PANEL_WIDTH_LIMIT];
} Writer;

static void copy(const Writer *writer, Bytes bytes) {
    source_copy_bytes(writer->source, bytes.from, bytes.to, writer->out);
}

// The offset just past a line's last character, which for a long one is not in its text.
static int64_t end_of(const LineReader *reader, const Line *line) {
    return line->cut ? source_end_of_line_before(line->source, reader->next)
                     : line->mark.offset + line->text.length;
}

static void note_settings(Parts *parts, const Line *line) {
    const Text bare = text_uncomment(text_trim(line->text));
    char *settings =
        memory_print("%s%.*s%s", parts->settings, bare.length, bare.start, line->source->line_end);
    free(parts->settings);
    parts->settings = settings;
    parts->commented |= bare.length < text_trim(line->text).length;
}

// Goes over the lines of the panel just read, which began at `from`.
static Parts find_parts(Writer *writer, Bookmark from) {
    const Bookmark next = writer->reader.next;
    Parts parts = {.lead.from = writer->copied, .settings = text_copy(text_of(""))};
    line_reader_seek(&writer->reader, writer->source, from);

    int32_t row = 0;
    int64_t row_end = 0;
    for (Line line; row < writer->panel.height && line_reader_next(&writer->reader, &line);) {
        const MapLine type = panel_classify(line.text);
        parts.commented |= type == MAP_LINE_COMMENT;
        if (type == MAP_LINE_SETTINGS) {
            note_settings(&parts, &line);
        } else if (type == MAP_LINE_ROW) {
            parts.lead.to = row == 0 ? line.mark.offset : parts.lead.to;
            parts.above[row] = (Bytes){row == 0 ? line.mark.offset : row_end, line.mark.offset};
            parts.end = end_of(&writer->reader, &line);
            parts.after[row] = (Bytes){line.mark.offset + writer->panel.widths[row], parts.end};
            parts.commented |= parts.after[row].from < parts.end;
            row_end = writer->reader.next.offset;
            row++;
        }
    }
    line_reader_seek(&writer->reader, writer->source, next);
    return parts;
}

// The first panel of a run gets the run's comments. Later ones only repeat its settings.
static void write_panel(Writer *writer) {
    const Parts *parts = &writer->parts;
    const char *line_end = writer->source->line_end;
    if (writer->begun) {
        fprintf(writer->out, "%s%s%s", line_end, line_end, parts->settings);
    } else {
        copy(writer, parts->lead);
    }

    for (int32_t row = 0; row < writer->level->height; row++) {
        char *symbols = writer->rows[row];
        // Spaces at a row's end would not count, and a row of them would end the panel.
        for (int32_t x = writer->width - 1; x >= 0 && symbols[x] == ' '; x--) {
            symbols[x] = '.';
        }
        fputs(row > 0 ? line_end : "", writer->out);
        copy(writer, writer->begun ? (Bytes){0, 0} : parts->above[row]);
        fwrite(symbols, 1, (size_t)writer->width, writer->out);
        copy(writer, writer->begun ? (Bytes){0, 0} : parts->after[row]);
    }
    writer->begun = true;
    writer->width = 0;
}

// For a panel whose columns have all gone. Its settings go too, but no comment does.
static void write_comments(Writer *writer) {
    const Parts *parts = &writer->parts;
    LineReader *reader = memory_new(1, sizeof *reader);
    line_reader_seek(reader, writer->source, (Bookmark){parts->lead.from, 1});
    const char *line_end = writer->source->line_end;
    bool first = true;
    for (Line line; line_reader_next(reader, &line) && line.mark.offset < parts->end;) {
        const Text text = text_trim(line.text);
        const Text bare =
            panel_classify(text) == MAP_LINE_ROW ? panel_row_text(text) : text_uncomment(text);
        const Text comment = text_trim(text_tail(text, bare.length));
        if (comment.length > 0) {
            fprintf(writer->out, "%s%s", first ? line_end : "", line_end);
            copy(writer, (Bytes){line.mark.offset + (comment.start - line.text.start),
                                 end_of(reader, &line)});
            first = false;
        }
    }
    free(reader);
}

static void end_run(Writer *writer) {
    if (writer->width > 0) {
        write_panel(writer);
    } else if (writer->parts.settings && !writer->begun) {
        write_comments(writer);
    }
    free(writer->parts.settings);
    writer->parts.settings = NULL;
    writer->begun = false;
}

// `rock_only` leaves out all but what is solid.
static void add_column(Writer *writer, int32_t x, bool rock_only) {
    for (int32_t row = 0; row < writer->level->height; row++) {
        const char symbol = panel_symbol(&writer->panel, x, row);
        const bool solid = writer->level->legend.symbols[(unsigned char)symbol].traits & KIND_SOLID;
        writer->rows[row][writer->width] = (char)(solid || !rock_only ? symbol : '.');
    }
    if (++writer->width ==
        (writer->reflow->width > 0 ? writer->reflow->width : PANEL_WIDTH_LIMIT)) {
        write_panel(writer);
    }
}

static void add_columns(Writer *writer, int64_t first_col, int64_t piece_width) {
    const Reflow *reflow = writer->reflow;
    const int32_t width = writer->panel.width;
    for (int32_t x = 0; x <= width; x++) {
        const int64_t col = first_col + x;
        if (reflow->breaks && col == reflow->col && x < width && writer->width > 0) {
            write_panel(writer);
        }
        const bool inserts = col == reflow->col && (x < width || col == piece_width);
        for (int64_t i = 0; inserts && i < reflow->inserted; i++) {
            add_column(writer, min32(x, width - 1), true);
        }
        if (x < width && (col < reflow->col || col >= reflow->col + reflow->deleted)) {
            add_column(writer, x, false);
        }
    }
}

static bool is_changed(const Writer *writer, int64_t first_col, int64_t piece_width) {
    const Reflow *reflow = writer->reflow;
    const int64_t end = first_col + writer->panel.width;
    const int64_t from = min64(reflow->col, piece_width - 1);
    return reflow->width > 0 || (from < end && from + max64(reflow->deleted, 1) > first_col);
}

static void write_piece(Writer *writer, const Piece *piece) {
    // From the end of the heading's line, so that every panel's lead starts with a line end.
    const int64_t heading_end = source_end_of_line_before(writer->source, piece->body);
    copy(writer, (Bytes){writer->copied, heading_end});
    writer->copied = heading_end;
    line_reader_seek(&writer->reader, writer->source, piece->body);

    int64_t col = 0;
    for (Bookmark from = piece->body; panel_read(&writer->panel, &writer->reader, NULL);
         from = writer->reader.next) {
        const Parts parts = find_parts(writer, from);
        const bool runs_on = writer->reflow->width > 0 && writer->parts.settings &&
                             !parts.commented &&
                             strcmp(parts.settings, writer->parts.settings) == 0;
        if (!runs_on) {
            end_run(writer);
        }

        if (!is_changed(writer, col, piece->width)) {
            copy(writer, (Bytes){writer->copied, parts.end});
        } else {
            writer->parts = runs_on ? writer->parts : parts;
            add_columns(writer, col, piece->width);
        }
        if (writer->parts.settings != parts.settings) {
            free(parts.settings);
        }
        writer->copied = parts.end;
        col += writer->panel.width;
    }
    end_run(writer);
}

// The piece of the level's own file that comes next in it, or NULL.
static const Piece *next_piece(const Writer *writer) {
    const Route *route = &writer->level->route;
    const Piece *next = NULL;
    for (int32_t i = 0; i < route->piece_count; i++) {
        const Piece *piece = &route->pieces[i];
        if (piece->source == 0 && piece->body.offset > writer->copied &&
            (writer->reflow->piece == EVERY_PIECE || writer->reflow->piece == i) &&
            (!next || piece->body.offset < next->body.offset)) {
            next = piece;
        }
    }
    return next;
}

void reflow_write(const Level *level, const Reflow *reflow, FILE *out) {
    Writer *writer = memory_new(1, sizeof *writer);
    writer->level = level;
    writer->reflow = reflow;
    writer->source = level->sources[0];
    writer->out = out;

    for (const Piece *piece; (piece = next_piece(writer)) != NULL;) {
        write_piece(writer, piece);
    }
    copy(writer, (Bytes){writer->copied, INT64_MAX});
    free(writer);
}
