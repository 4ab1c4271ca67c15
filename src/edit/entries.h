// The `key = value` lines of [level] and [legend], read and changed where they stand.
#pragma once

#include "edit/layout.h"

// A key's nth value, counted from 0, without its comment and quotes. Empty if there is none.
Text entries_value(const Layout *layout, Section type, const char *key, int32_t nth);

// Changes the value alone, or adds a line, and the section too if need be. An empty value takes the
// line out, but leaves its comment.
void entries_set(Document *document, const Layout *layout, Section type, const char *key,
                 int32_t nth, Text value);
