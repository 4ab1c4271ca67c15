// The command line. Each command is a description, from which come both its parsing and its help.
#pragma once

#include "app/home.h"
#include "base/paths.h"
#include "base/quantity.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1, // a bad file, a failed check or test, a replay that diverged
    EXIT_USAGE = 2,
    EXIT_UNDECIDED = 3,
    EXIT_IMPOSSIBLE = 4,
    EXIT_INTERRUPTED = 130,
} ExitStatus;

enum { OPTION_LIMIT = 24 };

typedef struct {
    const char *name;
    const char *value; // what help calls it; NULL for a switch
    const char *help;
    char letter;
} Option;

typedef struct {
    const Option *option;
    const char *value; // "" for a switch
} Given;

typedef struct {
    Given *given;
    int32_t given_count;
    char *const *operands;
    int32_t operand_count;
    const Home *home;
    Problems *problems;
} Call;

typedef struct {
    const char *name;
    const char *operands; // as help shows them
    int32_t least_operands, most_operands;
    const char *summary;
    const Option *options[OPTION_LIMIT];
    ExitStatus (*run)(const Call *call);
} CliCommand;

// Parses the words after the command's name, and runs it or prints its help.
ExitStatus cli_run(const CliCommand *command, int argc, char **argv, const Home *home,
                   Problems *problems);

// The last value given for an option, or NULL.
const char *call_value(const Call *call, const Option *option);

// The option's number, or the quantity's default. False after a message.
bool call_number(const Call *call, const Option *option, const Quantity *quantity, int64_t *number);

// The operands, with each folder replaced by the files of one type under it. A folder that holds
// none is an error.
PathList call_gather(const Call *call, const char *extension);

// Reads "A<separator>B".
bool call_pair(const Call *call, const Option *option, const char *separators,
               const Quantity quantities[2], int64_t numbers[2]);

extern const CliCommand PLAY_COMMAND, EDIT_COMMAND, RUN_COMMAND, SHOT_COMMAND, CHECK_COMMAND,
    SOLVE_COMMAND, MAP_COMMAND, TEST_COMMAND, NEW_COMMAND, FMT_COMMAND, KINDS_COMMAND;
