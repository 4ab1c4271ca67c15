// Stretches of text that someone else owns, and the words and characters in them.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *start;
    int32_t length;
} Text;

// The arguments for "%.*s", cut so that one long word cannot swamp a message.
#define TEXT_ARGS(text) text_clip((text), 80).length, (text).start

Text text_of(const char *string);

// Every byte, and then a zero.
char *text_copy(Text text);

static inline Text text_head(Text text, int32_t length) {
    return (Text){text.start, length};
}

static inline Text text_tail(Text text, int32_t skipped) {
    return (Text){text.start + skipped, text.length - skipped};
}

static inline bool text_is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

// Whether the byte is printable ASCII, or a space.
static inline bool text_is_plain(char byte) {
    return byte >= ' ' && byte <= '~';
}

// Whether the byte is a later one of a UTF-8 character.
static inline bool text_continues(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

Text text_trim(Text text);
Text text_trim_end(Text text);

// At most `length` bytes, and never half a character.
Text text_clip(Text text, int32_t length);

// The index of the first `character`, or -1.
int32_t text_find(Text text, char character);

// These two ignore letter case.
bool text_is(Text text, const char *word);
bool text_starts(Text text, const char *prefix);

// Takes the next word off the front of `rest`: up to a blank or one of `stops`. The blanks round
// it go too.
Text text_take_word(Text *rest, const char *stops);

// Takes `character`, and the blanks after it, off the front of `rest` if it is there.
bool text_take(Text *rest, char character);

// Drops a `; comment` from the end. One between double quotes is no comment.
Text text_uncomment(Text text);

// Drops one pair of double quotes from round the whole text.
Text text_unquote(Text text);

// The size of the byte-order mark that a file's text starts with, or 0.
int32_t text_mark_size(Text file);

// "\n" or "\r\n", as a file's first line has it, or "\r" if more lines end in that than in
// "\n": a program may have added one at the end, which is then a blank.
const char *text_line_end(Text file);

// Reads the first character and gives its size in bytes, or 0 if it is not UTF-8.
int32_t text_decode(Text text, uint32_t *character);

// The index of the first byte that is not printable UTF-8, or -1.
int32_t text_find_unprintable(Text text);

int32_t text_count_characters(Text text);

// A few words for a message, returned by value.
typedef struct {
    char text[256];
} Phrase;

// Cuts what does not fit, but never inside a character.
__attribute__((format(printf, 1, 2))) Phrase phrase_print(const char *format, ...);
__attribute__((format(printf, 1, 0))) Phrase phrase_print_list(const char *format,
                                                               va_list arguments);

// Names the first character: "'x'", "a tab", "'…' (U+2026)".
Phrase text_describe_character(Text text);

// For a message that quotes the text, since what is wrong with it may not show: ", which holds a
// no-break space (U+00A0)", or nothing if it is plain ASCII.
Phrase text_point_out(Text text);
