#include "base/quantity.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Of a thousandth, and also between two commas of a large number.
enum { MILLI_DIGITS = 3 };

static Text take_digits(Text *rest) {
    int32_t length = 0;
    while (length < rest->length && isdigit((unsigned char)rest->start[length])) {
        length++;
    }
    const Text digits = text_head(*rest, length);
    *rest = text_tail(*rest, length);
    return digits;
}

// False if the number no longer fits.
static bool push_digit(int64_t *number, int32_t digit) {
    return !__builtin_mul_overflow(*number, 10, number) &&
           !__builtin_add_overflow(*number, digit, number);
}

static bool combine(Text whole, Text fraction, int32_t places, int64_t *number) {
    bool fits = true;
    *number = 0;
    for (int32_t i = 0; fits && i < whole.length; i++) {
        fits = push_digit(number, whole.start[i] - '0');
    }
    for (int32_t i = 0; fits && i < places; i++) {
        fits = push_digit(number, i < fraction.length ? fraction.start[i] - '0' : 0);
    }
    const bool round_up = fraction.length > places && fraction.start[places] >= '5';
    return fits && !__builtin_add_overflow(*number, round_up, number);
}

static bool all_zeros(Text digits) {
    while (text_take(&digits, '0')) {
    }
    return digits.length == 0;
}

static Phrase explain_leftover(Text rest) {
    const char *comment = problems_comment_advice(rest);
    return comment ? phrase_print("%s", comment) : text_point_out(text_trim(rest));
}

bool quantity_read(const Quantity *quantity, Text text, Place place, Problems *problems,
                   int64_t *value) {
    Text rest = text;
    const bool negative = text_take(&rest, '-');
    if (!negative) {
        text_take(&rest, '+');
    }
    const Text whole = take_digits(&rest);
    const bool comma = text_starts(rest, ",");
    if (comma || text_starts(rest, ".")) {
        rest = text_tail(rest, 1);
    }
    const Text fraction = take_digits(&rest);

    if (comma && fraction.length == MILLI_DIGITS && !all_zeros(whole)) {
        problems_error(problems, place,
                       "'%.*s' is ambiguous: write thousands with no comma, or decimals with a dot",
                       TEXT_ARGS(text));
        return false;
    }
    if (rest.length > 0 || whole.length + fraction.length == 0) {
        problems_error(problems, place, "%s must be a number, not '%.*s'%s", quantity->name,
                       TEXT_ARGS(text), explain_leftover(rest).text);
        return false;
    }
    const bool counts = quantity->type == QUANTITY_WHOLE;
    if (counts && (!all_zeros(fraction) || fraction.length == MILLI_DIGITS)) {
        problems_error(problems, place, "%s must be a whole number in plain digits, not '%.*s'",
                       quantity->name, TEXT_ARGS(text));
        return false;
    }

    int64_t size;
    const bool fits = combine(whole, fraction, counts ? 0 : MILLI_DIGITS, &size);
    const int64_t number = fits && negative ? -size : size;
    if (!fits || number < quantity->least || number > quantity->most) {
        problems_error(problems, place, "%s is out of range: it must be from %s to %s, not %.*s",
                       quantity->name, quantity_print(quantity, quantity->least).text,
                       quantity_print(quantity, quantity->most).text, TEXT_ARGS(text));
        return false;
    }
    *value = number;
    return true;
}

bool quantity_read_hex(Text text, int32_t digits, Place place, Problems *problems,
                       uint64_t *value) {
    const Phrase string = phrase_print("%.*s", text.length, text.start);
    *value = strtoull(string.text, NULL, 16);
    if (text.length != digits || strspn(string.text, "0123456789abcdefABCDEF") != (size_t)digits) {
        problems_error(problems, place, "expected %d hexadecimal digits, not '%.*s'", digits,
                       TEXT_ARGS(text));
        return false;
    }
    return true;
}

Phrase quantity_print(const Quantity *quantity, int64_t value) {
    return quantity->type == QUANTITY_WHOLE ? phrase_print("%" PRId64, value)
                                            : phrase_print("%.15g", (double)value / MILLI_ONE);
}
