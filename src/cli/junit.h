// The results of scenarios as JUnit XML. The cases are gathered in memory until the totals, which
// come first, are known.
#pragma once

#include "base/memory.h"
#include "base/output.h"
#include "check/scenario.h"

typedef struct {
    Output output;
    MemoryFile cases;
    int32_t count, failed;
    double seconds;
} Junit;

// With a NULL path it writes nothing. False after a message, and then it is not to be closed.
bool junit_open(Junit *junit, const char *path, Problems *problems);

void junit_add(Junit *junit, const Scenario *scenario, const char *path, bool passed,
               double seconds);

// Puts the report in place if it is `whole`. Errors in `problems` count as one of the suite's.
void junit_close(Junit *junit, bool whole, Problems *problems);
