// Writes users' text into JSON, XML and commands so that it stays text. Bytes that are not UTF-8,
// which a file name may hold, become U+FFFD.
#pragma once

#include <stdio.h>

// With its quotes.
void escape_json(FILE *out, const char *string);

// Without them.
void escape_json_part(FILE *out, const char *string);

// For an element's text or an attribute's value.
void escape_xml(FILE *out, const char *string);

// As one word of a shell's command, in quotes only if it needs them. Every byte is kept.
void escape_shell(FILE *out, const char *string);
