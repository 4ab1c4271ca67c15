// What the fuzz targets share. Each target is one libFuzzer program that gives its input to a
// reader, and then uses whatever the reader accepts. It runs in a scratch folder of its own.
#pragma once

#include "check/run.h"

// The names are libFuzzer's.
// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

LevelOptions harness_level_options(void);

void harness_write_file(const char *path, const void *data, size_t size);

// Prints them, to nowhere, in both forms, and empties the list.
void harness_report(Problems *problems);

// Stops the fuzzer, as a crash does, unless this holds. `problems` is then printed.
void harness_require(bool holds, const char *what, const Problems *problems);

// Whether a game on it is quick enough to start many times a second.
bool harness_can_afford(const Level *level, const Setup *setup);

// Whether the game has had its share of steps, which is fewer the more it holds.
bool harness_has_played_enough(const Game *game);
