// Spelling advice, numbers and escaping.
#include "base/escape.h"
#include "unit/support.h"

static const Quantity DECIMAL = {"lift", QUANTITY_DECIMAL, 0, MILLI(-2000), MILLI(2000), NULL};
static const Quantity WHOLE = {"seed", QUANTITY_WHOLE, 0, 0, INT64_MAX, NULL};

static const char *advice_for(const char *word) {
    static const char *const WORDS[] = {"speed", "height", "parallax"};
    Spelling spelling = spelling_of(text_of(word));
    const int32_t index = spelling_find(&spelling, WORDS, COUNT_OF(WORDS));
    return index >= 0 ? WORDS[index] : TEXT("%s", spelling_advice(&spelling).text);
}

TEST(spelling_finds_the_likely_word_or_lists_the_choices) {
    assert_string_equal(advice_for("HeIgHt"), "height");
    assert_string_equal(advice_for("sped"), "; did you mean 'speed'?");
    assert_string_equal(advice_for("HIEGTH"), "; did you mean 'height'?");
    assert_string_equal(advice_for("paralaxx"), "; did you mean 'parallax'?");
    assert_string_equal(advice_for("colour"), "; choose from: speed, height, parallax");
    assert_string_equal(advice_for(repeated("speed", 100)), advice_for("colour"));
}

static int64_t value_of(const Quantity *quantity, const char *text) {
    int64_t value = 0;
    if (!quantity_read(quantity, text_of(text), NOWHERE, NULL, &value)) {
        fail_msg("'%s' was refused", text);
    }
    return value;
}

static const char *refusal_of(const Quantity *quantity, const char *text) {
    Problems problems = {0};
    int64_t value = 77;
    assert_false(quantity_read(quantity, text_of(text), NOWHERE, &problems, &value));
    assert_int_equal(value, 77);
    return problems_text(&problems);
}

TEST(numbers_are_read_exactly) {
    assert_int_equal(value_of(&DECIMAL, "7.5"), 7500);
    assert_int_equal(value_of(&DECIMAL, "7,5"), 7500);
    assert_int_equal(value_of(&DECIMAL, "0,125"), 125);
    assert_int_equal(value_of(&DECIMAL, "-.5"), -500);
    assert_int_equal(value_of(&DECIMAL, "+2000"), 2000000);
    assert_int_equal(value_of(&DECIMAL, "0.0015"), 2);
    assert_int_equal(value_of(&WHOLE, "010"), 10);
    assert_int_equal(value_of(&WHOLE, "9223372036854775807"), INT64_MAX);
}

TEST(what_is_not_quite_a_number_is_refused) {
    static const char *const NOT_NUMBERS[] = {"", "-", ".", "1e3", "0x10", "nan", "1.2.3", "1 2"};
    for (int32_t i = 0; i < COUNT_OF(NOT_NUMBERS); i++) {
        assert_contains(refusal_of(&DECIMAL, NOT_NUMBERS[i]), "lift must be a number");
    }
    assert_contains(refusal_of(&DECIMAL, "1,000"), "ambiguous");
    assert_contains(refusal_of(&DECIMAL, "-2000.001"), "from -2000 to 2000");
    assert_contains(refusal_of(&WHOLE, "1.000"), "whole number");
    assert_contains(refusal_of(&WHOLE, "9223372036854775808"), "out of range");
    assert_contains(refusal_of(&WHOLE, "18446744073709551617"), "out of range");
}

TEST(a_printed_number_reads_back) {
    FOR_SEEDS(random, 2000) {
        const int64_t value = random_between(&random, MILLI(-2000), MILLI(2000));
        assert_int_equal(value_of(&DECIMAL, quantity_print(&DECIMAL, value).text), value);
    }
    assert_string_equal(quantity_print(&DECIMAL, 7500).text, "7.5");
}

TEST(division_and_roots_round_the_way_they_say) {
    FOR_SEEDS(random, 2000) {
        const int64_t number = (int64_t)(random_next(&random) >> random_between(&random, 4, 63));
        const int64_t root = fixed_root(number);
        assert_true(root * root <= number && number < (root + 1) * (root + 1));

        const int64_t dividend = one_in(&random, 2) ? number : -number;
        const int64_t divisor = random_between(&random, 1, 9);
        assert_in_range(dividend - floor_divide(dividend, divisor) * divisor, 0, divisor - 1);
        assert_in_range(ceil_divide(dividend, divisor) * divisor - dividend, 0, divisor - 1);
    }
}

static const char *escaped(void (*escape)(FILE *out, const char *string), const char *string) {
    MemoryFile out;
    escape(memory_file_open(&out), string);
    return kept(memory_file_close(&out));
}

TEST(escaped_text_stays_text) {
    assert_string_equal(escaped(escape_json, "a\"b\\c\n é🦇"), "\"a\\\"b\\\\c\\u000a é🦇\"");
    assert_string_equal(escaped(escape_xml, "<a b=\"&\">é"), "&#60;a b=&#34;&#38;&#34;&#62;é");
    assert_string_equal(escaped(escape_xml, "\x1b"), "\ufffd");
}

TEST(bytes_that_are_not_utf_8_are_replaced) {
    // Latin-1, cut short, overlong, a surrogate, and past the last character.
    static const char *const BAD[] = {"\xe9", "\xe2\x80", "\xc0\xaf", "\xed\xa0\x80",
                                      "\xf4\x90\x80\x80"};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_string_equal(escaped(escape_json_part, TEXT("<%s>", BAD[i])),
                            TEXT("<%s>", repeated("\ufffd", (int32_t)strlen(BAD[i]))));
    }
}

TEST(a_long_phrase_is_never_cut_inside_a_character) {
    for (int32_t lead = 0; lead < 3; lead++) {
        const Phrase phrase = phrase_print("%s%s", repeated("x", lead), repeated("…", 200));
        assert_in_range(strlen(phrase.text), sizeof phrase.text - 4, sizeof phrase.text - 1);
        assert_int_equal(text_find_unprintable(text_of(phrase.text)), -1);
    }
}

GROUP(base, cmocka_unit_test(spelling_finds_the_likely_word_or_lists_the_choices),
      cmocka_unit_test(numbers_are_read_exactly),
      cmocka_unit_test(what_is_not_quite_a_number_is_refused),
      cmocka_unit_test(a_printed_number_reads_back),
      cmocka_unit_test(division_and_roots_round_the_way_they_say),
      cmocka_unit_test(escaped_text_stays_text),
      cmocka_unit_test(bytes_that_are_not_utf_8_are_replaced),
      cmocka_unit_test(a_long_phrase_is_never_cut_inside_a_character));
