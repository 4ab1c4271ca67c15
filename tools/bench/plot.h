// Draws streaming against loading everything, as SVG: two charts with logarithmic axes.
#pragma once

#include "bench.h"

// Each length is ten times the one before.
enum { LENGTH_COUNT = 4, SHORTEST_COLUMNS = 1000 };

typedef struct {
    const char *title;
    Unit unit;
    double streamed[LENGTH_COUNT], whole[LENGTH_COUNT];
} Chart;

extern const char *const LENGTH_NAMES[LENGTH_COUNT];

void plot_write(const char *path, const Chart *left, const Chart *right);
