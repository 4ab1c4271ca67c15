// A named number with a range: a level key, a kind's property or an option. One description
// serves to read it, to refuse it and to document it.
#pragma once

#include "base/fixed.h"
#include "base/problems.h"

typedef enum {
    QUANTITY_DECIMAL, // held in thousandths, and so are its limits
    QUANTITY_WHOLE,
} QuantityType;

typedef struct {
    const char *name;
    QuantityType type;
    int64_t fallback, least, most;
    const char *meaning;
} Quantity;

// Reads "7.5" or "7,5". On a mistake, reports it and leaves `value` alone.
bool quantity_read(const Quantity *quantity, Text text, Place place, Problems *problems,
                   int64_t *value);

// Reads a hash of exactly so many digits, at most 16.
bool quantity_read_hex(Text text, int32_t digits, Place place, Problems *problems, uint64_t *value);

// The shortest spelling that reads back as `value`.
Phrase quantity_print(const Quantity *quantity, int64_t value);
