#include "base/text.h"

#include "base/fixed.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

Text text_of(const char *string) {
    return (Text){string, (int32_t)strlen(string)};
}

char *text_copy(Text text) {
    char *copy = memory_new((size_t)text.length + 1, 1);
    return text.length > 0 ? memcpy(copy, text.start, (size_t)text.length) : copy;
}

Text text_trim_end(Text text) {
    while (text.length > 0 && text_is_blank(text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

Text text_trim(Text text) {
    while (text.length > 0 && text_is_blank(text.start[0])) {
        text = text_tail(text, 1);
    }
    return text_trim_end(text);
}

Text text_clip(Text text, int32_t length) {
    if (text.length <= length) {
        return text;
    }
    while (length > 0 && text_continues(text.start[length])) {
        length--;
    }
    return text_head(text, length);
}

int32_t text_find(Text text, char character) {
    const char *found = memchr(text.start, character, (size_t)text.length);
    return found ? (int32_t)(found - text.start) : -1;
}

bool text_starts(Text text, const char *prefix) {
    const size_t length = strlen(prefix);
    return (size_t)text.length >= length && strncasecmp(text.start, prefix, length) == 0;
}

bool text_is(Text text, const char *word) {
    return (size_t)text.length == strlen(word) && text_starts(text, word);
}

Text text_take_word(Text *rest, const char *stops) {
    const Text text = text_trim(*rest);
    int32_t length = 0;
    while (length < text.length && !text_is_blank(text.start[length]) &&
           text_find(text_of(stops), text.start[length]) < 0) {
        length++;
    }
    *rest = text_trim(text_tail(text, length));
    return text_head(text, length);
}

bool text_take(Text *rest, char character) {
    if (rest->length == 0 || rest->start[0] != character) {
        return false;
    }
    *rest = text_trim(text_tail(*rest, 1));
    return true;
}

Text text_uncomment(Text text) {
    for (int32_t i = 0; i < text.length; i++) {
        if (text.start[i] == '"') {
            i += text_find(text_tail(text, i + 1), '"') + 1;
        } else if (text.start[i] == ';' && (i == 0 || text_is_blank(text.start[i - 1]))) {
            return text_trim_end(text_head(text, i));
        }
    }
    return text;
}

Text text_unquote(Text text) {
    const bool quoted = text.length >= 2 && text.start[0] == '"' &&
                        text_find(text_tail(text, 1), '"') == text.length - 2;
    return quoted ? (Text){text.start + 1, text.length - 2} : text;
}

int32_t text_mark_size(Text file) {
    const Text mark = text_of("\xef\xbb\xbf");
    return text_starts(file, mark.start) ? mark.length : 0;
}

static int32_t count_byte(Text text, char byte) {
    int32_t count = 0;
    for (int32_t i = 0; i < text.length; i++) {
        count += text.start[i] == byte;
    }
    return count;
}

const char *text_line_end(Text file) {
    const int32_t feed = text_find(file, '\n');
    if (feed < 0) {
        return text_find(file, '\r') < 0 ? "\n" : "\r";
    }
    const int32_t returns = count_byte(text_trim_end(text_head(file, feed)), '\r');
    if (returns > 0 && returns >= count_byte(file, '\n')) {
        return "\r";
    }
    return feed > 0 && file.start[feed - 1] == '\r' ? "\r\n" : "\n";
}

int32_t text_decode(Text text, uint32_t *character) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint32_t first = (unsigned char)text.start[0];
    *character = first;
    if (first < 0x80) {
        return 1;
    }

    const int32_t size = (first >= 0xc0) * 2 + (first >= 0xe0) + (first >= 0xf0);
    if (size == 0 || size > text.length || first > 0xf4) {
        return 0;
    }
    uint32_t code = first & (0x7fU >> size);
    for (int32_t i = 1; i < size; i++) {
        if (!text_continues(text.start[i])) {
            return 0;
        }
        code = code << 6 | ((unsigned char)text.start[i] & 0x3fU);
    }
    if (code < SMALLEST[size] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
        return 0;
    }
    *character = code;
    return size;
}

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

int32_t text_find_unprintable(Text text) {
    for (int32_t i = 0; i < text.length;) {
        uint32_t character;
        const int32_t size = text_decode(text_tail(text, i), &character);
        if (size == 0 || (is_control(character) && character != '\t')) {
            return i;
        }
        i += size;
    }
    return -1;
}

int32_t text_count_characters(Text text) {
    int32_t count = 0;
    for (int32_t i = 0; i < text.length; i++) {
        count += !text_continues(text.start[i]);
    }
    return count;
}

Phrase phrase_print_list(const char *format, va_list arguments) {
    Phrase phrase;
    char longer[sizeof phrase.text + 1];
    vsnprintf(longer, sizeof longer, format, arguments);
    const Text fitting = text_clip(text_of(longer), sizeof phrase.text - 1);
    memcpy(phrase.text, longer, (size_t)fitting.length);
    phrase.text[fitting.length] = '\0';
    return phrase;
}

Phrase phrase_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Phrase phrase = phrase_print_list(format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase text_describe_character(Text text) {
    static const struct {
        uint32_t character;
        const char *name;
    } UNSEEN[] = {
        {'\t', "a tab"},
        {0xa0, "a no-break space (U+00A0)"},
        {0x200b, "a zero-width space (U+200B)"},
        {0x202f, "a narrow no-break space (U+202F)"},
        {0xfeff, "a byte-order mark (U+FEFF)"},
    };

    uint32_t character;
    const int32_t size = text_decode(text, &character);
    if (size == 0) {
        return phrase_print("the byte 0x%02X, which is not UTF-8", character);
    }
    for (int32_t i = 0; i < COUNT_OF(UNSEEN); i++) {
        if (UNSEEN[i].character == character) {
            return phrase_print("%s", UNSEEN[i].name);
        }
    }

    if (is_control(character)) {
        return phrase_print("the control character U+%04X", character);
    }
    return size == 1 ? phrase_print("'%c'", text.start[0])
                     : phrase_print("'%.*s' (U+%04X)", size, text.start, character);
}

Phrase text_point_out(Text text) {
    while (text.length > 0 && text_is_plain(text.start[0])) {
        text = text_tail(text, 1);
    }
    return text.length > 0 ? phrase_print(", which holds %s", text_describe_character(text).text)
                           : (Phrase){""};
}
