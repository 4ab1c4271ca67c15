#include "level/assignment.h"

static int32_t find_key(const AssignmentKeys *keys, Text name, Place place, Problems *problems) {
    Spelling spelling = spelling_of(name);
    for (int32_t key = 0; key < keys->number_count; key++) {
        if (spelling_is(&spelling, keys->numbers[key].name)) {
            return key;
        }
    }
    if (keys->text_key && spelling_is(&spelling, keys->text_key)) {
        return ASSIGNMENT_KEY_LIMIT;
    }
    problems_unknown(problems, place, keys->what, &spelling);
    return -1;
}

static bool take_value(const Line *line, Text *rest, Text *value, Problems *problems) {
    const Place place = line_place(line, rest->start);
    if (text_starts(*rest, "“") || text_starts(*rest, "„") || text_starts(*rest, "‘")) {
        problems_error(problems, place, "%s is a curly quote; write a straight \"",
                       text_describe_character(*rest).text);
        return false;
    }
    if (!text_starts(*rest, "\"")) {
        text_take(rest, '+');
        *value = text_take_word(rest, "+");
        return true;
    }

    const int32_t length = text_find(text_tail(*rest, 1), '"');
    if (length < 0) {
        problems_error(problems, place, "this quote is never closed");
        return false;
    }
    *value = (Text){rest->start + 1, length};
    *rest = text_trim(text_tail(*rest, length + 2));
    return true;
}

bool assignments_read(Assignments *given, const AssignmentKeys *keys, const Line *line, Text *rest,
                      Problems *problems) {
    bool sound = true;
    while (rest->length > 0 && rest->start[0] != '+') {
        const Place place = line_place(line, rest->start);
        const Text name = text_take_word(rest, "=+");
        if (!text_take(rest, '=')) {
            problems_error(problems, place, "expected key=value, not '%.*s'%s; %s", TEXT_ARGS(name),
                           text_point_out(name).text,
                           keys->text_key ? "text with spaces goes between double quotes"
                                          : "a comment starts with ';'");
            return false;
        }
        const int32_t key = find_key(keys, name, place, problems);
        const Place value_place = line_place(line, rest->start);
        Text value;
        if (!take_value(line, rest, &value, problems)) {
            return false;
        }

        if (key < 0 || !problems_claim(problems, &given->places[key], place, keys->what, name)) {
            sound = false;
        } else if (key == ASSIGNMENT_KEY_LIMIT) {
            given->text = value;
        } else {
            sound &= quantity_read(&keys->numbers[key], value, value_place, problems,
                                   &given->numbers[key]);
        }
    }
    return sound;
}

int64_t assignments_number(const Assignments *given, const AssignmentKeys *keys, int32_t key) {
    return given->places[key].source ? given->numbers[key] : keys->numbers[key].fallback;
}
