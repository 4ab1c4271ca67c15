#include "base/escape.h"

#include "base/text.h"

#include <string.h>

// Writes a character in a special way, or returns false to have it copied.
typedef bool Escaper(FILE *out, uint32_t character);

static const char REPLACEMENT[] = "\xef\xbf\xbd";

static void escape(FILE *out, const char *string, Escaper *escaper) {
    for (Text rest = text_of(string); rest.length > 0;) {
        uint32_t character;
        const int32_t size = text_decode(rest, &character);
        if (size == 0) {
            fputs(REPLACEMENT, out);
        } else if (!escaper(out, character)) {
            fwrite(rest.start, 1, (size_t)size, out);
        }
        rest = text_tail(rest, size ? size : 1);
    }
}

static bool json_character(FILE *out, uint32_t character) {
    if (character == '"' || character == '\\') {
        fprintf(out, "\\%c", (char)character);
        return true;
    }
    if (character < ' ') {
        fprintf(out, "\\u%04x", character);
        return true;
    }
    return false;
}

static bool xml_character(FILE *out, uint32_t character) {
    if (character < 0x80 && text_find(text_of("<>&\"'\n\t"), (char)character) >= 0) {
        fprintf(out, "&#%u;", character);
        return true;
    }
    if (character < ' ' || character == 0xfffe || character == 0xffff) {
        fputs(REPLACEMENT, out); // XML has no way to write these
        return true;
    }
    return false;
}

void escape_json_part(FILE *out, const char *string) {
    escape(out, string, json_character);
}

void escape_json(FILE *out, const char *string) {
    fputc('"', out);
    escape_json_part(out, string);
    fputc('"', out);
}

void escape_xml(FILE *out, const char *string) {
    escape(out, string, xml_character);
}

void escape_shell(FILE *out, const char *string) {
    const char *quote = strpbrk(string, " \t\n!\"#$&'()*;<>?[\\]`{|}~") ? "'" : "";
    fputs(quote, out);
    for (; *string; string++) {
        fputs(*string == '\'' ? "'\\''" : (char[]){*string, '\0'}, out);
    }
    fputs(quote, out);
}
