// Long work: shows how far it has come, on a terminal only, and lets Ctrl-C stop it cleanly.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// From here on, a first Ctrl-C only asks the work to stop. A second ends the program.
void progress_catch_interrupt(void);

bool progress_interrupted(void);

// Cheap enough to call some thousands of times a second. `total` is 0 if it is not known. False if
// the work should stop.
bool progress_report(const char *what, int64_t done, int64_t total);

// Wipes the line, ready for other output.
void progress_clear(void);

// Seconds on a steady clock.
double progress_now(void);
