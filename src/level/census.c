#include "level/census.h"

#include "base/fixed.h"

#include <string.h>

int32_t census_add(Census *census, const int32_t *counts, int32_t columns) {
    // Kept in locals, since the stores below could otherwise change any of them.
    const int32_t window = census->window;
    int32_t live = census->live;
    int32_t peak = census->peak;
    int64_t col = census->col;
    int32_t peak_at = -1;

    for (int32_t x = 0; x < columns; x++, col++) {
        live += counts[x] - census->recent[(col - window) & (CENSUS_SPAN - 1)];
        census->recent[col & (CENSUS_SPAN - 1)] = counts[x];
        if (col < window) {
            census->first[col + 1] = max32(census->first[col + 1], live);
        }
        if (live > peak) {
            peak = live;
            peak_at = x;
        }
    }

    census->live = live;
    census->peak = peak;
    census->col = col;
    return peak_at;
}

void census_end_piece(Census *census) {
    int32_t count = 0;
    for (int32_t columns = 1; columns <= min64(census->window, census->col); columns++) {
        count += census->recent[(census->col - columns) & (CENSUS_SPAN - 1)];
        census->last[columns] = max32(census->last[columns], count);
    }
    if (census->col < census->window) {
        census->whole[census->col] = max32(census->whole[census->col], count + 1);
    }

    census->live = 0;
    census->col = 0;
    memset(census->recent, 0, sizeof census->recent);
}

int32_t census_joined_peak(const Census *census) {
    int32_t after_join[CENSUS_SPAN] = {0}; // the most in so many columns that follow a join
    for (int32_t columns = 1; columns <= census->window; columns++) {
        after_join[columns] = census->first[columns];
        for (int32_t width = 1; width < columns; width++) {
            if (census->whole[width] > 0) {
                after_join[columns] = max32(after_join[columns],
                                            census->whole[width] - 1 + after_join[columns - width]);
            }
        }
    }

    int32_t peak = census->peak;
    for (int32_t before = 1; before < census->window; before++) {
        peak = max32(peak, census->last[before] + after_join[census->window - before]);
    }
    return peak;
}
