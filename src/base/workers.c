#include "base/workers.h"

#include "base/fixed.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

enum { HELPER_LIMIT = 31 }; // no job is cut finely enough for more

struct Workers {
    pthread_mutex_t lock; // over all the rest
    pthread_cond_t begun, finished;
    Job *job;
    void *context;
    int32_t count, taken, done;
    bool closing;
    pthread_t helpers[HELPER_LIMIT];
    int32_t helper_count;
};

// Called, and returns, with the lock held.
static void take_jobs(Workers *workers) {
    while (workers->taken < workers->count) {
        const int32_t number = workers->taken++;
        pthread_mutex_unlock(&workers->lock);
        workers->job(workers->context, number);
        pthread_mutex_lock(&workers->lock);
        if (++workers->done == workers->count) {
            pthread_cond_signal(&workers->finished);
        }
    }
}

static void *help(void *opaque) {
    Workers *workers = opaque;
    pthread_mutex_lock(&workers->lock);
    for (take_jobs(workers); !workers->closing; take_jobs(workers)) {
        pthread_cond_wait(&workers->begun, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

Workers *workers_new(int32_t threads) {
    Workers *workers = memory_new(1, sizeof *workers);
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->begun, NULL);
    pthread_cond_init(&workers->finished, NULL);

    const int64_t helpers =
        min64((threads > 0 ? threads : sysconf(_SC_NPROCESSORS_ONLN)) - 1, HELPER_LIMIT);
    while (workers->helper_count < helpers &&
           pthread_create(&workers->helpers[workers->helper_count], NULL, help, workers) == 0) {
        workers->helper_count++;
    }
    return workers;
}

void workers_free(Workers *workers) {
    if (!workers) {
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->begun);
    pthread_mutex_unlock(&workers->lock);
    for (int32_t i = 0; i < workers->helper_count; i++) {
        pthread_join(workers->helpers[i], NULL);
    }

    pthread_cond_destroy(&workers->begun);
    pthread_cond_destroy(&workers->finished);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

void workers_run(Workers *workers, int32_t count, Job *job, void *context) {
    if (!workers || workers->helper_count == 0 || count < 2) {
        for (int32_t number = 0; number < count; number++) {
            job(context, number);
        }
        return;
    }

    pthread_mutex_lock(&workers->lock);
    workers->job = job;
    workers->context = context;
    workers->count = count;
    workers->taken = workers->done = 0;
    pthread_cond_broadcast(&workers->begun);
    take_jobs(workers);
    while (workers->done < count) {
        pthread_cond_wait(&workers->finished, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
}
