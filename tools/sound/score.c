#include "score.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "base/text_file.h"
#include "passage.h"
#include "settings.h"
#include "view/sound/format.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE_SECONDS_LIMIT = 600 };

typedef enum {
    SECTION_INSTRUMENTS,
    SECTION_CHORDS,
    SECTION_MUSIC,
    SECTION_EFFECT,
    SECTION_PASSAGE,
    SECTION_NONE,
    SECTION_FAULTY,
} Section;

static const char *const SECTION_NAMES[SECTION_NONE] = {"instruments", "chords", "music", "effect",
                                                        "passage"};

typedef struct {
    Score *score;
    Problems *problems;
    Section section;
    Passage passage; // of the last piece
} Reading;

static Piece *last_piece(const Score *score) {
    return score->piece_count > 0 ? &score->pieces[score->piece_count - 1] : NULL;
}

static void end_section(Reading *reading) {
    if (last_piece(reading->score)) {
        passage_finish(&reading->passage, reading->score, last_piece(reading->score),
                       reading->problems);
    }
}

static void begin_piece(Reading *reading, const Line *line, Text rest) {
    Piece *piece = APPEND(reading->score->pieces, reading->score->piece_count);
    piece->place = line_place(line, rest.start);
    piece->loops = reading->section == SECTION_MUSIC;
    piece->name = text_copy(text_take_word(&rest, ""));
    if (!piece->name[0] || piece->name[strspn(piece->name, "abcdefghijklmnopqrstuvwxyz-")]) {
        problems_error(reading->problems, piece->place,
                       "a piece needs a name of small letters and hyphens");
    }
    settings_read_piece(piece, line, rest, reading->problems);
}

static void read_heading(void *context, const Line *line, Text name, Bookmark body) {
    (void)body;
    Reading *reading = context;
    end_section(reading);

    const Place place = line_place(line, name.start);
    Spelling word = spelling_of(text_take_word(&name, ""));
    const int32_t section = spelling_find(&word, SECTION_NAMES, SECTION_NONE);
    reading->section = section < 0 ? SECTION_FAULTY : (Section)section;
    if (section < 0) {
        problems_unknown(reading->problems, place, "section", &word);
    } else if (section == SECTION_MUSIC || section == SECTION_EFFECT) {
        begin_piece(reading, line, name);
    } else if (section == SECTION_PASSAGE && !last_piece(reading->score)) {
        problems_error(reading->problems, place, "a passage needs a [music NAME] before it");
        reading->section = SECTION_FAULTY;
    }
}

// The count of instruments if there is none of that name.
static int32_t find_instrument(const Score *score, Spelling *name) {
    int32_t found = 0;
    while (found < score->instrument_count && !spelling_is(name, score->instruments[found].name)) {
        found++;
    }
    return found;
}

static void read_layer(Reading *reading, const IniEntry *entry) {
    Score *score = reading->score;
    Spelling name = spelling_of(entry->key);
    const int32_t index = find_instrument(score, &name);
    if (index == score->instrument_count) {
        APPEND(score->instruments, score->instrument_count)->name = text_copy(entry->key);
    }

    Instrument *instrument = &score->instruments[index];
    if (instrument->layer_count == LAYER_COUNT_LIMIT) {
        problems_error(reading->problems, ini_key_place(entry),
                       "an instrument has at most %d layers", LAYER_COUNT_LIMIT);
    } else {
        instrument->layers[instrument->layer_count++] =
            settings_read_layer(&entry->line, entry->value, reading->problems);
    }
}

static void read_chord(Reading *reading, const IniEntry *entry) {
    Chord *chord = APPEND(reading->score->chords, reading->score->chord_count);
    chord->name = text_copy(entry->key);
    for (Text rest = entry->value; rest.length > 0; chord->count++) {
        const Text word = text_take_word(&rest, "");
        if (chord->count == CHORD_TONE_LIMIT ||
            !passage_read_pitch(word, &chord->pitches[chord->count])) {
            problems_error(reading->problems, line_place(&entry->line, word.start),
                           "a chord is up to %d notes such as F#4", CHORD_TONE_LIMIT);
            return;
        }
    }
}

static void read_staff(Reading *reading, const IniEntry *entry) {
    const Score *score = reading->score;
    Spelling name = spelling_of(entry->key);
    const int32_t instrument =
        spelling_is(&name, "chords") ? CHORD_STAFF : find_instrument(score, &name);
    if (instrument == score->instrument_count) {
        problems_unknown(reading->problems, ini_key_place(entry), "instrument", &name);
    } else {
        passage_read(&reading->passage, score, instrument, entry, reading->problems);
    }
}

static bool claim_nothing(void *context, const Line *line) {
    (void)context;
    (void)line;
    return false;
}

static void read_entry(void *context, const IniEntry *entry) {
    Reading *reading = context;
    if (reading->section == SECTION_INSTRUMENTS) {
        read_layer(reading, entry);
    } else if (reading->section == SECTION_CHORDS) {
        read_chord(reading, entry);
    } else if (reading->section == SECTION_NONE) {
        problems_error(reading->problems, ini_key_place(entry), "this line is in no section");
    } else if (reading->section != SECTION_FAULTY) {
        read_staff(reading, entry);
    }
}

static void check_piece(const Piece *piece, Problems *problems) {
    if (piece->note_count == 0) {
        problems_error(problems, piece->place, "'%s' has no notes", piece->name);
    } else if (!piece->loops && piece->bars > TAKE_LIMIT) {
        problems_error(problems, piece->place, "an effect has at most %d takes", TAKE_LIMIT);
    } else if ((float)piece->bars * piece->settings[PIECE_BAR] > PIECE_SECONDS_LIMIT) {
        problems_error(problems, piece->place, "a piece lasts at most %d seconds",
                       PIECE_SECONDS_LIMIT);
    }
}

void score_read(Score *score, const char *path, Problems *problems) {
    score->source = text_file_open(problems, path, SOURCE_IN_PLACE, NOWHERE);
    if (!score->source) {
        return;
    }
    Reading reading = {score, problems, .section = SECTION_NONE};
    const IniHandlers handlers = {&reading, read_heading, claim_nothing, read_entry};
    ini_file_read(score->source, &handlers, problems);
    end_section(&reading);
    for (int32_t i = 0; i < score->piece_count; i++) {
        check_piece(&score->pieces[i], problems);
    }
}

void score_free(Score *score) {
    for (int32_t i = 0; i < score->instrument_count; i++) {
        free(score->instruments[i].name);
    }
    for (int32_t i = 0; i < score->chord_count; i++) {
        free(score->chords[i].name);
    }
    for (int32_t i = 0; i < score->piece_count; i++) {
        free(score->pieces[i].name);
        free(score->pieces[i].notes);
    }
    free(score->instruments);
    free(score->chords);
    free(score->pieces);
    source_close(score->source);
}
