// A few threads that share out numbered jobs. They sleep between calls and never spin, and the
// caller works too, so a busy machine costs no more than the help that does not come.
#pragma once

#include <stdint.h>

typedef struct Workers Workers;
typedef void Job(void *context, int32_t number);

// `threads` counts the caller; 0 is one for each core.
Workers *workers_new(int32_t threads);
void workers_free(Workers *workers);

// Runs jobs 0 to count - 1, begun in that order, and returns when all are done. `workers` may be
// NULL, for the caller alone.
void workers_run(Workers *workers, int32_t count, Job *job, void *context);
