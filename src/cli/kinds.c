// flitter kinds
#include "cli/stage.h"

#include "base/escape.h"
#include "game/modes.h"

static const Option MARKDOWN = {"markdown", NULL, "print the table that the manual shows", 0};

static Phrase describe_range(const Quantity *quantity) {
    return phrase_print("%s to %s", quantity_print(quantity, quantity->least).text,
                        quantity_print(quantity, quantity->most).text);
}

static void print_property(const Quantity *property) {
    const Phrase given =
        phrase_print("%s=%s", property->name, quantity_print(property, property->fallback).text);
    printf("%17s%-12s %s (%s)\n", "", given.text, property->meaning, describe_range(property).text);
}

static void print_text(const Vocabulary *vocabulary) {
    printf("Kinds of %s, with built-in symbols, and properties at their defaults:\n\n",
           vocabulary->name);
    for (int32_t i = 0; i < vocabulary->kind_count; i++) {
        const Kind *kind = vocabulary->kinds[i];
        printf("  %c  %-11s %s\n", kind->symbol ? kind->symbol : ' ', kind->name, kind->summary);
        for (int32_t property = 0; property < kind_property_count(kind); property++) {
            print_property(&kind->properties[property]);
        }
    }
    printf("\n     %-11s Every kind but the start also takes:\n", "");
    print_property(&LEGEND_CHANCE);
}

static void print_markdown(const Vocabulary *vocabulary) {
    puts("| Kind | Symbol | What it does | Properties, at their defaults |\n|---|---|---|---|");
    for (int32_t i = 0; i < vocabulary->kind_count; i++) {
        const Kind *kind = vocabulary->kinds[i];
        const Phrase symbol =
            kind->symbol ? phrase_print("`%s%c`", kind->symbol == '|' ? "\\" : "", kind->symbol)
                         : (Phrase){""};
        printf("| `%s` | %s | %s |", kind->name, symbol.text, kind->summary);
        for (int32_t nth = 0; nth < kind_property_count(kind); nth++) {
            const Quantity *property = &kind->properties[nth];
            printf("%s`%s=%s` %s (%s)", nth > 0 ? "<br>" : " ", property->name,
                   quantity_print(property, property->fallback).text, property->meaning,
                   describe_range(property).text);
        }
        puts(" |");
    }
}

static void print_json(const Vocabulary *vocabulary) {
    printf("{\"mode\":\"%s\",\"kinds\":[", vocabulary->name);
    for (int32_t i = 0; i < vocabulary->kind_count; i++) {
        const Kind *kind = vocabulary->kinds[i];
        printf("%s{\"name\":\"%s\",\"symbol\":", i > 0 ? "," : "", kind->name);
        escape_json(stdout, (const char[]){kind->symbol, '\0'});
        fputs(",\"summary\":", stdout);
        escape_json(stdout, kind->summary);
        fputs(",\"properties\":[", stdout);
        for (int32_t nth = 0; nth < kind_property_count(kind); nth++) {
            const Quantity *property = &kind->properties[nth];
            printf("%s{\"name\":\"%s\",\"default\":%s,\"least\":%s,\"most\":%s,\"meaning\":",
                   nth > 0 ? "," : "", property->name,
                   quantity_print(property, property->fallback).text,
                   quantity_print(property, property->least).text,
                   quantity_print(property, property->most).text);
            escape_json(stdout, property->meaning);
            fputc('}', stdout);
        }
        fputs("]}", stdout);
    }
    puts("]}");
}

static void print_kinds(const Call *call, const Vocabulary *vocabulary) {
    if (call_value(call, &JSON_OPTION)) {
        print_json(vocabulary);
    } else if (call_value(call, &MARKDOWN)) {
        print_markdown(vocabulary);
    } else {
        print_text(vocabulary);
    }
}

static ExitStatus kinds_command(const Call *call) {
    const Vocabulary *wanted = stage_mode(call);
    if (!wanted) {
        return EXIT_USAGE;
    }
    for (const Vocabulary *const *mode = MODE_VOCABULARIES; *mode; mode++) {
        if (*mode == wanted || !call_value(call, &MODE_OPTION)) {
            print_kinds(call, *mode);
        }
    }
    return EXIT_DONE;
}

const CliCommand KINDS_COMMAND = {
    "kinds",
    "",
    0,
    0,
    "Lists every kind with its symbol and properties.",
    {&MODE_OPTION, &JSON_OPTION, &MARKDOWN},
    kinds_command,
};
