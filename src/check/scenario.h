// A regression test written as an INI file: a level, input, a setup and expectations.
#pragma once

#include "check/expectation.h"
#include "check/golden.h"
#include "check/run.h"

typedef enum { VERIFY_NOT_ASKED, VERIFY_HOLDS, VERIFY_FAILS } VerifyWish;

typedef struct {
    char *name;
    Problems problems; // the scenario has failed if any is an error
    Source *source;
    IniEntries settings, input, expected;
    Place map_place; // of its first section that is a level's

    Level *level;
    Replay replay;
    Run run;
    bool started; // if so, the run's game stands at the tick of any failure
    Observer observer;
    Expectation *expectations;
    int32_t expectation_count;
    Golden *goldens[KIND_LIMIT + 1];
    int32_t golden_count;
    VerifyWish verify;
    Text verify_words; // that the fault's message must hold
    Place verify_place;
    Problems verify_problems;
} Scenario;

// Reads the file as far as is needed to know its name.
Scenario *scenario_open(const char *path);

// With `update`, goldens are written instead of compared, provided that all else holds.
bool scenario_run(Scenario *scenario, const LevelOptions *options, bool update);

void scenario_close(Scenario *scenario);

// In scenario_read.c: makes the run and the expectations. False after a message.
bool scenario_prepare(Scenario *scenario, const LevelOptions *options, bool update);
