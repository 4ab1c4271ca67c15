// synth FOLDER SCORE...: renders scores as WAV files. Music becomes NAME.wav, and the takes of an
// effect NAME-1.wav, NAME-2.wav and so on. If any score has a mistake, nothing is written.
#include "base/memory.h"
#include "base/workers.h"
#include "track.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Score *score;
    const Piece *piece;
    int32_t take;
    char *path;
    Problems problems;
} Order;

typedef struct {
    Order *list;
    int32_t count;
} Orders;

static void order_piece(Orders *orders, const char *folder, const Score *score, const Piece *piece,
                        Problems *problems) {
    for (int32_t i = 0; i < orders->count; i++) {
        Place first = orders->list[i].piece->place;
        if (strcmp(orders->list[i].piece->name, piece->name) == 0) {
            problems_claim(problems, &first, piece->place, "the piece", text_of(piece->name));
            return;
        }
    }
    for (int32_t take = 0; take < (piece->loops ? 1 : piece->bars); take++) {
        char *path = piece->loops ? memory_print("%s/%s.wav", folder, piece->name)
                                  : memory_print("%s/%s-%d.wav", folder, piece->name, take + 1);
        *APPEND(orders->list, orders->count) = (Order){score, piece, take, .path = path};
    }
}

static void fill_order(void *context, int32_t number) {
    Order *order = &((Orders *)context)->list[number];
    const Track track = track_render(order->score, order->piece, order->take);
    if (!track_save(track, order->path)) {
        problems_error(&order->problems, NOWHERE, "cannot write '%s': %s", order->path,
                       strerror(errno));
    }
    free(track.frames);
}

int main(int count, char **arguments) {
    if (count < 3) {
        fputs("usage: synth FOLDER SCORE...\n", stderr);
        return 2;
    }
    const int32_t score_count = count - 2;
    Score *scores = memory_new((size_t)score_count, sizeof *scores);
    Problems problems = {0};
    Orders orders = {0};
    for (int32_t i = 0; i < score_count; i++) {
        score_read(&scores[i], arguments[i + 2], &problems);
        for (int32_t nth = 0; nth < scores[i].piece_count; nth++) {
            order_piece(&orders, arguments[1], &scores[i], &scores[i].pieces[nth], &problems);
        }
    }

    if (problems_errors(&problems) == 0) {
        Workers *workers = workers_new(0);
        workers_run(workers, orders.count, fill_order, &orders);
        workers_free(workers);
    }
    for (int32_t i = 0; i < orders.count; i++) {
        problems_absorb(&problems, &orders.list[i].problems);
        free(orders.list[i].path);
    }
    free(orders.list);

    const bool failed = problems_errors(&problems) > 0;
    problems_flush(&problems);
    for (int32_t i = 0; i < score_count; i++) {
        score_free(&scores[i]);
    }
    free(scores);
    return failed;
}
