// A stable counting sort by tile, in bands of rows.
//
// No body moves further than the next row, so a band's bodies all come from one stretch of the old
// order, and bands can be sorted side by side with nothing shared.
#include "crowd/crowd.h"

#include <string.h>

// Each band looks through all the newcomers, so with more than this the grid is one band.
enum { NEWCOMER_LIMIT = 512 };

typedef struct {
    Crowd *crowd;
    int32_t band_rows;
    Span newcomers;
} Sort;

static void widen(CrowdRow *row, int32_t left, int32_t end) {
    row->left = min32(row->left, left);
    row->end = max32(row->end, end);
}

// A row's bodies may now be a tile beyond where it, or the row on either side, had any.
static void find_extents(const Sort *sort) {
    const Crowd *crowd = sort->crowd;
    CrowdRow *rows = crowd->rows;
    for (int32_t row = 0; row < crowd->height; row++) {
        rows[row].left = crowd->width;
        rows[row].end = 0;
    }
    for (int32_t row = 1; row < crowd->height - 1; row++) {
        for (int32_t near = row - 1; near <= row + 1 && rows[row].first < rows[row + 1].first;
             near++) {
            widen(&rows[near], (int32_t)crowd->bodies.x[rows[row].first] - 1,
                  (int32_t)crowd->bodies.x[rows[row + 1].first - 1] + 2);
        }
    }
    for (int32_t body = sort->newcomers.first; body < sort->newcomers.end; body++) {
        const int32_t tile = (int32_t)crowd->next.x[body];
        widen(&rows[(int32_t)crowd->next.y[body]], tile, tile + 1);
    }
    for (int32_t row = 0; row < crowd->height; row++) {
        rows[row].left = min32(rows[row].left, rows[row].end);
    }
}

static Span rows_of(const Sort *sort, int32_t band) {
    return (Span){band * sort->band_rows, min32((band + 1) * sort->band_rows, sort->crowd->height)};
}

// Each tile's count goes two cells on.
static void count_band(void *context, int32_t number) {
    const Sort *sort = context;
    const Crowd *crowd = sort->crowd;
    const Span rows = rows_of(sort, number);
    const int32_t stride = crowd_stride(crowd);
    for (int32_t row = rows.first; row < rows.end; row++) {
        const CrowdRow *tiles = &crowd->rows[row];
        memset(crowd_row_starts(crowd, row) + tiles->left, 0,
               (size_t)(tiles->end - tiles->left + 2) * sizeof *crowd->starts);
    }

    const int32_t *cells = crowd->next_cells;
    const uint32_t first_cell = (uint32_t)(rows.first * stride);
    const uint32_t cell_count = (uint32_t)((rows.end - rows.first) * stride);
    const Span sources[] = {crowd->bands[number].sources, sort->newcomers};
    int32_t *counts = crowd->starts + 2;
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        for (int32_t body = sources[i].first, end = sources[i].end; body < end; body++) {
            if ((uint32_t)cells[body] - first_cell < cell_count) {
                counts[cells[body]]++;
                count++;
            }
        }
    }
    crowd->bands[number].count = count;
}

// Summed, the counts put each tile's start one cell on. Placing its bodies then moves that to the
// tile's end, which is the start of the tile whose cell it is.
static void place_band(void *context, int32_t number) {
    const Sort *sort = context;
    const Crowd *crowd = sort->crowd;
    const Span rows = rows_of(sort, number);
    const int32_t stride = crowd_stride(crowd);
    for (int32_t row = rows.first, sum = crowd->bands[number].first; row < rows.end; row++) {
        int32_t *starts = crowd_row_starts(crowd, row);
        crowd->rows[row].first = sum;
        for (int32_t cell = crowd->rows[row].left, end = crowd->rows[row].end + 2; cell < end;
             cell++) {
            sum += starts[cell];
            starts[cell] = sum;
        }
    }

    const int32_t *cells = crowd->next_cells;
    const uint32_t first_cell = (uint32_t)(rows.first * stride);
    const uint32_t cell_count = (uint32_t)((rows.end - rows.first) * stride);
    const Span sources[] = {crowd->bands[number].sources, sort->newcomers};
    const Bodies from = crowd->next;
    const Bodies to = {crowd->bodies.x, crowd->bodies.y, crowd->spare_tags};
    int32_t *places = crowd->starts + 1;
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        for (int32_t body = sources[i].first, end = sources[i].end; body < end; body++) {
            if ((uint32_t)cells[body] - first_cell < cell_count) {
                const int32_t place = places[cells[body]]++;
                to.x[place] = from.x[body];
                to.y[place] = from.y[body];
                to.tags[place] = from.tags[body];
            }
        }
    }
}

void crowd_sort(Crowd *crowd, Workers *workers) {
    const Span newcomers = {crowd->count, crowd->next_count};
    const bool whole = newcomers.end - newcomers.first > NEWCOMER_LIMIT || crowd->count == 0;
    Sort sort = {crowd, whole ? crowd->height : BAND_ROWS, newcomers};
    const int32_t bands = (crowd->height + sort.band_rows - 1) / sort.band_rows;
    find_extents(&sort);
    for (int32_t band = 0; band < bands; band++) {
        const Span rows = rows_of(&sort, band);
        crowd->bands[band].sources = (Span){crowd->rows[max32(rows.first - 1, 0)].first,
                                            crowd->rows[min32(rows.end + 1, crowd->height)].first};
    }

    workers_run(workers, bands, count_band, &sort);
    int32_t count = 0;
    for (int32_t band = 0; band < bands; band++) {
        crowd->bands[band].first = count;
        count += crowd->bands[band].count;
    }
    workers_run(workers, bands, place_band, &sort);

    uint32_t *tags = crowd->spare_tags;
    crowd->spare_tags = crowd->bodies.tags;
    crowd->bodies.tags = crowd->next.tags = tags;
    crowd->count = crowd->next_count = crowd->rows[crowd->height].first = count;
}
