#include "cli/cli.h"

#include "base/memory.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_LONG_CODE = 256 };

static const Option HELP = {"help", NULL, "show this help", 'h'};

typedef struct {
    const Option *options[OPTION_LIMIT + 1];
    int32_t count;
    struct option longs[OPTION_LIMIT + 2];
    char letters[2 * OPTION_LIMIT + 4];
} Syntax;

static void add_option(Syntax *syntax, const Option *option) {
    const int code = option->letter ? option->letter : FIRST_LONG_CODE + syntax->count;
    syntax->longs[syntax->count] =
        (struct option){option->name, option->value ? required_argument : no_argument, NULL, code};
    syntax->options[syntax->count++] = option;
    if (option->letter) {
        char *end = strchr(syntax->letters, '\0');
        end[0] = option->letter;
        end[1] = option->value ? ':' : '\0';
    }
}

static const Option *option_of_code(const Syntax *syntax, int code) {
    for (int32_t i = 0; i < syntax->count; i++) {
        if (syntax->longs[i].val == code) {
            return syntax->options[i];
        }
    }
    return NULL;
}

static void print_help(const CliCommand *command, const Syntax *syntax) {
    printf("Usage: flitter %s [OPTION...] %s\n%s\n\n", command->name, command->operands,
           command->summary);
    for (int32_t i = 0; i < syntax->count; i++) {
        const Option *option = syntax->options[i];
        const Phrase letter = option->letter ? phrase_print("-%c,", option->letter) : (Phrase){""};
        const Phrase name =
            phrase_print("--%s %s", option->name, option->value ? option->value : "");
        printf("  %3s %-23s %s\n", letter.text, name.text, option->help);
    }
}

static void report_bad_option(const Syntax *syntax, int code, const char *word,
                              Problems *problems) {
    const Option *option = option_of_code(syntax, optopt);
    if (option) {
        problems_error(problems, NOWHERE,
                       code == ':' ? "--%s needs a value" : "--%s takes no value", option->name);
    } else if (optopt != 0) {
        problems_error(problems, NOWHERE, "unknown option '-%c'", optopt);
    } else {
        Text rest = text_of(word + strspn(word, "-"));
        Spelling spelling = spelling_of(text_take_word(&rest, "="));
        for (int32_t i = 0; i < syntax->count; i++) {
            spelling_offer(&spelling, syntax->options[i]->name);
        }
        problems_unknown(problems, NOWHERE, "option", &spelling);
    }
}

static bool parse(const Syntax *syntax, int argc, char **argv, Call *call) {
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, syntax->letters, syntax->longs, NULL)) != -1;) {
        const Option *option = option_of_code(syntax, code);
        if (!option) {
            report_bad_option(syntax, code, argv[optind - 1], call->problems);
            return false;
        }
        *APPEND(call->given, call->given_count) = (Given){option, option->value ? optarg : ""};
    }
    call->operands = argv + optind;
    call->operand_count = argc - optind;
    return true;
}

static bool check_operands(const CliCommand *command, const Call *call) {
    if (call->operand_count < command->least_operands) {
        problems_error(call->problems, NOWHERE, "'%s' needs %s", command->name, command->operands);
        return false;
    }
    if (call->operand_count > command->most_operands) {
        problems_error(call->problems, NOWHERE, "'%s' does not expect '%s'", command->name,
                       call->operands[command->most_operands]);
        return false;
    }
    return true;
}

ExitStatus cli_run(const CliCommand *command, int argc, char **argv, const Home *home,
                   Problems *problems) {
    Syntax syntax = {.letters = ":"};
    for (int32_t i = 0; i < OPTION_LIMIT && command->options[i]; i++) {
        add_option(&syntax, command->options[i]);
    }
    add_option(&syntax, &HELP);

    Call call = {.home = home, .problems = problems};
    ExitStatus status = EXIT_USAGE;
    const bool parsed = parse(&syntax, argc, argv, &call);
    if (parsed && call_value(&call, &HELP)) {
        print_help(command, &syntax);
        status = EXIT_DONE;
    } else if (parsed && check_operands(command, &call)) {
        status = command->run(&call);
    }
    if (status == EXIT_USAGE) {
        problems_note(problems, NOWHERE, "see 'flitter %s --help'", command->name);
    }
    free(call.given);
    return status;
}

const char *call_value(const Call *call, const Option *option) {
    for (int32_t i = call->given_count - 1; i >= 0; i--) {
        if (call->given[i].option == option) {
            return call->given[i].value;
        }
    }
    return NULL;
}

bool call_number(const Call *call, const Option *option, const Quantity *quantity,
                 int64_t *number) {
    const char *value = call_value(call, option);
    *number = quantity->fallback;
    return !value || quantity_read(quantity, text_of(value), NOWHERE, call->problems, number);
}

bool call_pair(const Call *call, const Option *option, const char *separators,
               const Quantity quantities[2], int64_t numbers[2]) {
    const char *value = call_value(call, option);
    numbers[0] = quantities[0].fallback;
    numbers[1] = quantities[1].fallback;
    if (!value) {
        return true;
    }

    const size_t length = strcspn(value, separators);
    if (!value[length]) {
        problems_error(call->problems, NOWHERE, "--%s takes %s, not '%s'", option->name,
                       option->value, value);
        return false;
    }
    const char *second = value + length + strspn(value + length, separators);
    return quantity_read(&quantities[0], (Text){value, (int32_t)length}, NOWHERE, call->problems,
                         &numbers[0]) &&
           quantity_read(&quantities[1], text_of(second), NOWHERE, call->problems, &numbers[1]);
}

PathList call_gather(const Call *call, const char *extension) {
    PathList files = {0};
    for (int32_t i = 0; i < call->operand_count; i++) {
        const int32_t before = files.count;
        path_list_gather(&files, call->operands[i], extension, call->problems);
        if (files.count == before) {
            problems_error(call->problems, NOWHERE, "there is no *%s file under '%s'", extension,
                           call->operands[i]);
        }
    }
    return files;
}
