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
} Layout;

typedef struct {
    const Level *level;
    const Reflow *reflow;
    Source *source;
    FILE *out;
    const char *line_end;
    int64_t copied; // all before this has been written or replaced

    Panel panel;
    LineReader reader;

    // The run of panels being written.
    Layout layout; // of its first
    bool begun;    // a panel of it has been written
    int32_t width; // of `rows`
    char rows[PANEL_HEIGHT_LIMIT][PANEL_WIDTH_LIMIT];
} Writer;

static void copy(const Writer *writer, Bytes bytes) {
    source_copy_bytes(writer->source, bytes.from, bytes.to, writer->out);
}

// The offset just past a line's last character, which for a long one is not in its text.
static int64_t end_of(const Writer *writer, const Line *line) {
    return line->cut ? writer->reader.next.offset - (int64_t)strlen(writer->line_end)
                     : line->mark.offset + line->text.length;
}

static void note_settings(const Writer *writer, Layout *layout, const Line *line) {
    const Text bare = text_uncomment(text_trim(line->text));
    char *settings =
        memory_print("%s%.*s%s", layout->settings, bare.length, bare.start, writer->line_end);
    free(layout->settings);
    layout->settings = settings;
    layout->commented |= bare.length < text_trim(line->text).length;
}

// Goes over the lines of the panel just read, which began at `from`.
static Layout find_layout(Writer *writer, Bookmark from) {
    const Bookmark next = writer->reader.next;
    Layout layout = {.lead.from = writer->copied, .settings = memory_print("%s", "")};
    line_reader_seek(&writer->reader, writer->source, from);

    int32_t row = 0;
    int64_t row_end = 0;
    for (Line line; row < writer->panel.height && line_reader_next(&writer->reader, &line);) {
        const MapLine type = panel_classify(line.text);
        layout.commented |= type == MAP_LINE_COMMENT;
        if (type == MAP_LINE_SETTINGS) {
            note_settings(writer, &layout, &line);
        } else if (type == MAP_LINE_ROW) {
            layout.lead.to = row == 0 ? line.mark.offset : layout.lead.to;
            layout.above[row] = (Bytes){row == 0 ? line.mark.offset : row_end, line.mark.offset};
            layout.end = end_of(writer, &line);
            layout.after[row] = (Bytes){line.mark.offset + writer->panel.widths[row], layout.end};
            layout.commented |= layout.after[row].from < layout.end;
            row_end = writer->reader.next.offset;
            row++;
        }
    }
    line_reader_seek(&writer->reader, writer->source, next);
    return layout;
}

// The first panel of a run gets the run's comments. Later ones only repeat its settings.
static void write_panel(Writer *writer) {
    const Layout *layout = &writer->layout;
    if (writer->begun) {
        fprintf(writer->out, "%s%s%s", writer->line_end, writer->line_end, layout->settings);
    } else {
        copy(writer, layout->lead);
    }

    for (int32_t row = 0; row < writer->level->height; row++) {
        char *symbols = writer->rows[row];
        // Spaces at a row's end would not count, and a row of them would end the panel.
        for (int32_t x = writer->width - 1; x >= 0 && symbols[x] == ' '; x--) {
            symbols[x] = '.';
        }
        fputs(row > 0 ? writer->line_end : "", writer->out);
        copy(writer, writer->begun ? (Bytes){0, 0} : layout->above[row]);
        fwrite(symbols, 1, (size_t)writer->width, writer->out);
        copy(writer, writer->begun ? (Bytes){0, 0} : layout->after[row]);
    }
    writer->begun = true;
    writer->width = 0;
}

// For a panel whose columns have all gone. Its settings go too, but no comment does.
static void write_comments(Writer *writer) {
    const Layout *layout = &writer->layout;
    LineReader *reader = memory_new(1, sizeof *reader);
    line_reader_seek(reader, writer->source, (Bookmark){layout->lead.from, 1});
    bool first = true;
    for (Line line; line_reader_next(reader, &line) && line.mark.offset < layout->end;) {
        const Text text = text_trim(line.text);
        const Text bare =
            panel_classify(text) == MAP_LINE_ROW ? panel_row_text(text) : text_uncomment(text);
        const Text comment = text_trim(text_tail(text, bare.length));
        if (comment.length > 0) {
            fprintf(writer->out, "%s%s", first ? writer->line_end : "", writer->line_end);
            copy(writer,
                 (Bytes){line.mark.offset + (comment.start - line.text.start),
                         line.cut ? reader->next.offset - 1 : line.mark.offset + line.text.length});
            first = false;
        }
    }
    free(reader);
}

static void end_run(Writer *writer) {
    if (writer->width > 0) {
        write_panel(writer);
    } else if (writer->layout.settings && !writer->begun) {
        write_comments(writer);
    }
    free(writer->layout.settings);
    writer->layout.settings = NULL;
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
    const int64_t heading_end = piece->body.offset - (int64_t)strlen(writer->line_end);
    copy(writer, (Bytes){writer->copied, heading_end});
    writer->copied = heading_end;
    line_reader_seek(&writer->reader, writer->source, piece->body);

    int64_t col = 0;
    for (Bookmark from = piece->body; panel_read(&writer->panel, &writer->reader, NULL);
         from = writer->reader.next) {
        const Layout layout = find_layout(writer, from);
        const bool runs_on = writer->reflow->width > 0 && writer->layout.settings &&
                             !layout.commented &&
                             strcmp(layout.settings, writer->layout.settings) == 0;
        if (!runs_on) {
            end_run(writer);
        }

        if (!is_changed(writer, col, piece->width)) {
            copy(writer, (Bytes){writer->copied, layout.end});
        } else {
            writer->layout = runs_on ? writer->layout : layout;
            add_columns(writer, col, piece->width);
        }
        if (writer->layout.settings != layout.settings) {
            free(layout.settings);
        }
        writer->copied = layout.end;
        col += writer->panel.width;
    }
    end_run(writer);
}

static const char *find_line_end(Writer *writer) {
    Line line;
    line_reader_seek(&writer->reader, writer->source, writer->source->start);
    line_reader_next(&writer->reader, &line);
    const int64_t length = writer->reader.next.offset - line.mark.offset;
    if (writer->source->line_end == '\r') {
        return "\r";
    }
    return length > 1 && !line.cut && length <= LINE_BUFFER_BYTES &&
                   line.text.start[length - 2] == '\r'
               ? "\r\n"
               : "\n";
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
    writer->line_end = find_line_end(writer);

    for (const Piece *piece; (piece = next_piece(writer)) != NULL;) {
        write_piece(writer, piece);
    }
    copy(writer, (Bytes){writer->copied, INT64_MAX});
    free(writer);
}
