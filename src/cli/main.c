#include "cli/cli.h"

#include "base/progress.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#define VERSION "0.1.0"

static const CliCommand *const COMMANDS[] = {
    &PLAY_COMMAND, &EDIT_COMMAND, &RUN_COMMAND, &SHOT_COMMAND, &CHECK_COMMAND, &SOLVE_COMMAND,
    &MAP_COMMAND,  &TEST_COMMAND, &NEW_COMMAND, &FMT_COMMAND,  &KINDS_COMMAND};

static void print_help(void) {
    puts("Usage: flitter [COMMAND] [OPTION...]\n"
         "Flittermouse: a bat flies through levels that stream from plain text.\n"
         "With no command, it opens the game.\n");
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        printf("  %-6s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    puts(
        "\n'flitter COMMAND --help' lists a command's options, and --version shows the version.\n\n"
        "Exit status: 0 done; 1 a bad file, a failed check or a replay that diverged;\n"
        "2 bad usage; 3 'solve' could not decide; 4 'solve' proved the level impossible.");
}

static ExitStatus dispatch(int argc, char **argv, const Home *home, Problems *problems) {
    if (argc < 2) {
        return cli_run(&PLAY_COMMAND, argc, argv, home, problems);
    }
    char help[] = "--help";
    char *asking[] = {argv[0], argv[2], help, NULL};
    if (argc == 3 && strcmp(argv[1], "help") == 0) {
        argv = asking; // `help run` is `run --help`
    }

    const char *word = argv[1];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_help();
        return EXIT_DONE;
    }
    if (strcmp(word, "--version") == 0) {
        puts("flitter " VERSION);
        return EXIT_DONE;
    }

    Spelling spelling = spelling_of(text_of(word));
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(word, COMMANDS[i]->name) == 0) {
            return cli_run(COMMANDS[i], argc - 1, argv + 1, home, problems);
        }
        spelling_offer(&spelling, COMMANDS[i]->name);
    }
    if (path_exists(word)) {
        problems_error(problems, NOWHERE, "a command comes first, as in 'flitter play %s'", word);
    } else {
        problems_unknown(problems, NOWHERE, "command", &spelling);
    }
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // so that a limit on file sizes is reported, as a full disk is
    Problems problems = {0};
    Home home = home_find();
    ExitStatus status = dispatch(argc, argv, &home, &problems);
    home_free(&home);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        problems_error(&problems, NOWHERE, "cannot write the output: %s", strerror(errno));
    }
    if (progress_interrupted()) {
        problems_note(&problems, NOWHERE, "interrupted");
        status = EXIT_INTERRUPTED;
    } else if (status == EXIT_DONE && problems_errors(&problems) > 0) {
        status = EXIT_FAILED;
    }
    problems_flush(&problems);
    return (int)status;
}
