#include "base/errand.h"

#include <stddef.h>

// The level reader keeps its buffers on the stack, and some systems give a thread very little.
enum { STACK_BYTES = 8 << 20 };

static void *perform(void *opaque) {
    Errand *errand = opaque;
    errand->run(errand->context);
    atomic_store(&errand->busy, false);
    return NULL;
}

void errand_start(Errand *errand, void (*run)(void *context), void *context) {
    errand_wait(errand);
    errand->run = run;
    errand->context = context;
    atomic_store(&errand->busy, true);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    errand->threaded = pthread_create(&errand->thread, &attributes, perform, errand) == 0;
    pthread_attr_destroy(&attributes);
    if (!errand->threaded) {
        perform(errand);
    }
}

void errand_wait(Errand *errand) {
    if (errand->threaded) {
        pthread_join(errand->thread, NULL);
        errand->threaded = false;
    }
}
