// One function, run on a thread of its own while the window goes on drawing frames.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

// Starts zeroed, and must not move while it runs.
typedef struct {
    void (*run)(void *context);
    void *context;
    pthread_t thread;
    bool threaded;
    atomic_bool busy;
} Errand;

// Waits for the one before. If no thread can be had, it runs at once.
void errand_start(Errand *errand, void (*run)(void *context), void *context);

static inline bool errand_is_busy(const Errand *errand) {
    return atomic_load(&errand->busy);
}

void errand_wait(Errand *errand);
