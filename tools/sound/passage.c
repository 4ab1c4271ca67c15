#include "passage.h"

#include "base/fixed.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OCTAVE = 12, WHOLE_CHORD = -1 };

#define ACCENT_GAIN 1.5F
#define SOFT_GAIN 0.5F
#define INSTANT 1e-6 // in bars

// One written note, or on the chords' staff one chord.
typedef struct {
    Place place;
    double start, length;
    int32_t degree; // from 1, or WHOLE_CHORD; 0 if `value` is all there is to it
    int32_t value;  // a pitch, semitones to add to the degree's, or an index of a chord
    float gain;
} Mark;

struct Staff {
    int32_t instrument;
    Place place;
    int32_t bars;
    Mark *marks;
    int32_t mark_count;
    int32_t first_held; // the first of the marks that a '-' would lengthen
};

bool passage_read_pitch(Text word, int32_t *pitch) {
    static const int32_t LETTERS[] = {9, 11, 0, 2, 4, 5, 7};
    if (word.length < 2 || word.start[0] < 'A' || word.start[0] > 'G') {
        return false;
    }
    Text rest = text_tail(word, 1);
    const int32_t accidental = text_take(&rest, '#') ? 1 : text_take(&rest, 'b') ? -1 : 0;
    if (rest.length != 1 || rest.start[0] < '0' || rest.start[0] > '8') {
        return false;
    }
    *pitch = (rest.start[0] - '0' + 1) * OCTAVE + LETTERS[word.start[0] - 'A'] + accidental;
    return true;
}

static bool read_note(Text word, Mark *mark) {
    for (; word.length > 1 && strchr("!?',", word.start[word.length - 1]); word.length--) {
        const char sign = word.start[word.length - 1];
        mark->gain *= sign == '!' ? ACCENT_GAIN : sign == '?' ? SOFT_GAIN : 1;
        mark->value += sign == '\'' ? OCTAVE : sign == ',' ? -OCTAVE : 0;
    }

    int32_t pitch = 0;
    if (text_is(word, "x")) {
        pitch = CONCERT_A;
    } else if (text_is(word, "*")) {
        mark->degree = WHOLE_CHORD;
    } else if (word.length == 1 && word.start[0] > '0' && word.start[0] <= '0' + CHORD_TONE_LIMIT) {
        mark->degree = word.start[0] - '0';
    } else if (!passage_read_pitch(word, &pitch)) {
        return false;
    }
    mark->value += pitch;
    return true;
}

static void read_notes(Staff *staff, Text word, Mark blank, Problems *problems) {
    Text rest = word;
    do {
        Mark *mark = APPEND(staff->marks, staff->mark_count);
        *mark = blank;
        if (!read_note(text_take_word(&rest, "+"), mark)) {
            problems_error(problems, blank.place,
                           "'%.*s' is no note: write one such as F#4, a chord's 1 to 8 or *, "
                           "x, - or .",
                           TEXT_ARGS(word));
            return;
        }
    } while (text_take(&rest, '+'));
}

static void read_chord(Staff *staff, const Score *score, Text word, Mark mark, Problems *problems) {
    Spelling name = spelling_of(word);
    while (mark.value < score->chord_count && !spelling_is(&name, score->chords[mark.value].name)) {
        mark.value++;
    }
    if (mark.value == score->chord_count) {
        problems_unknown(problems, mark.place, "chord", &name);
    } else {
        *APPEND(staff->marks, staff->mark_count) = mark;
    }
}

static void read_bar(Staff *staff, const Score *score, const Line *line, Text bar,
                     Problems *problems) {
    int32_t count = 0;
    for (Text rest = bar; rest.length > 0; count++) {
        text_take_word(&rest, "");
    }

    for (int32_t nth = 0; nth < count; nth++) {
        const Text word = text_take_word(&bar, "");
        const Mark mark = {line_place(line, word.start), staff->bars + (double)nth / count,
                           1.0 / count, .gain = 1};
        if (text_is(word, "-")) {
            for (int32_t i = staff->first_held; i < staff->mark_count; i++) {
                staff->marks[i].length += mark.length;
            }
            continue;
        }
        staff->first_held = staff->mark_count;
        if (staff->instrument == CHORD_STAFF) {
            read_chord(staff, score, word, mark, problems);
        } else if (!text_is(word, ".")) {
            read_notes(staff, word, mark, problems);
        }
    }
    staff->bars++;
}

static Staff *find_staff(const Passage *passage, int32_t instrument) {
    for (int32_t i = 0; i < passage->staff_count; i++) {
        if (passage->staves[i].instrument == instrument) {
            return &passage->staves[i];
        }
    }
    return NULL;
}

void passage_read(Passage *passage, const Score *score, int32_t instrument, const IniEntry *entry,
                  Problems *problems) {
    Staff *staff = find_staff(passage, instrument);
    if (!staff) {
        staff = APPEND(passage->staves, passage->staff_count);
        *staff = (Staff){.instrument = instrument, .place = ini_key_place(entry)};
    }

    Text rest = entry->value;
    do {
        const int32_t end = text_find(rest, '|');
        const Text bar = end < 0 ? rest : text_head(rest, end);
        if (bar.length == 0) {
            problems_error(problems, line_place(&entry->line, bar.start),
                           "this bar is empty: write . for a rest");
        }
        read_bar(staff, score, &entry->line, text_trim(bar), problems);
        rest = text_tail(rest, bar.length);
    } while (text_take(&rest, '|') && rest.length > 0);
}

// NULL if none has been named.
static const Chord *chord_at(const Passage *passage, const Score *score, double time) {
    const Staff *staff = find_staff(passage, CHORD_STAFF);
    if (!staff) {
        return NULL;
    }
    const double within = fmod(time + INSTANT, staff->bars);
    const Chord *chord = NULL;
    for (int32_t i = 0; i < staff->mark_count && staff->marks[i].start < within; i++) {
        chord = &score->chords[staff->marks[i].value];
    }
    return chord;
}

// `note` has all but its pitch. False if the chord lacks what the mark asks for.
static bool add_notes(Piece *piece, Note note, const Mark *mark, const Chord *chord) {
    if (mark->degree == 0) {
        note.pitch = mark->value;
        *APPEND(piece->notes, piece->note_count) = note;
        return true;
    }
    if (!chord || mark->degree > chord->count) {
        return false;
    }

    const bool whole = mark->degree == WHOLE_CHORD;
    for (int32_t i = whole ? 1 : mark->degree - 1; i < (whole ? chord->count : mark->degree); i++) {
        note.pitch = chord->pitches[i] + mark->value;
        *APPEND(piece->notes, piece->note_count) = note;
    }
    return true;
}

static void play_staff(const Passage *passage, const Staff *staff, int32_t bars, const Score *score,
                       Piece *piece, Problems *problems) {
    for (int32_t from = 0; from < bars; from += staff->bars) {
        for (int32_t i = 0; i < staff->mark_count; i++) {
            const Mark *mark = &staff->marks[i];
            const Note note = {staff->instrument, 0, piece->bars + from + mark->start, mark->length,
                               mark->gain};
            if (!add_notes(piece, note, mark, chord_at(passage, score, from + mark->start))) {
                problems_error(problems, mark->place, "in bar %d no chord has this note",
                               from + (int32_t)mark->start + 1);
                return;
            }
        }
    }
}

void passage_finish(Passage *passage, const Score *score, Piece *piece, Problems *problems) {
    int32_t bars = 0;
    for (int32_t i = 0; i < passage->staff_count; i++) {
        bars = max32(bars, passage->staves[i].bars);
    }

    for (int32_t i = 0; i < passage->staff_count; i++) {
        const Staff *staff = &passage->staves[i];
        if (bars % staff->bars != 0) {
            problems_error(problems, staff->place, "%d bars do not repeat to fill the passage's %d",
                           staff->bars, bars);
        } else if (staff->instrument != CHORD_STAFF) {
            play_staff(passage, staff, bars, score, piece, problems);
        }
    }
    piece->bars += bars;

    for (int32_t i = 0; i < passage->staff_count; i++) {
        free(passage->staves[i].marks);
    }
    free(passage->staves);
    *passage = (Passage){0};
}
