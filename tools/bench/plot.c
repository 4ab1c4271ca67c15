#include "plot.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { CHART_WIDTH = 440, CHART_HEIGHT = 300, LEFT = 76, RIGHT = 390, TOP = 52, BOTTOM = 244 };

const char *const LENGTH_NAMES[LENGTH_COUNT] = {"1,000", "10,000", "100,000", "1,000,000"};

// The powers of ten at the bottom and the top.
typedef struct {
    int32_t low, high;
} Axis;

static double x_of(int32_t length) {
    return LEFT + (double)(RIGHT - LEFT) * length / (LENGTH_COUNT - 1);
}

static double y_of(Axis axis, double power) {
    return BOTTOM - (BOTTOM - TOP) * (power - axis.low) / (axis.high - axis.low);
}

static Axis fit_axis(const Chart *chart) {
    Axis axis = {INT32_MAX, INT32_MIN};
    for (int32_t i = 0; i < LENGTH_COUNT; i++) {
        const double least = fmin(chart->streamed[i], chart->whole[i]);
        const double most = fmax(chart->streamed[i], chart->whole[i]);
        axis.low = min32(axis.low, (int32_t)floor(log10(least)));
        axis.high = max32(axis.high, (int32_t)floor(log10(most)) + 1);
    }
    return axis;
}

static void draw_text(FILE *out, double x, double y, const char *anchor, const char *colour,
                      const char *text) {
    fprintf(out, "<text x='%.0f' y='%.0f' text-anchor='%s' fill='%s'>%s</text>\n", x, y, anchor,
            colour, text);
}

static void draw_line(FILE *out, Axis axis, const double *values, const char *colour,
                      const char *name) {
    fprintf(out, "<polyline fill='none' stroke='%s' stroke-width='3' points='", colour);
    for (int32_t i = 0; i < LENGTH_COUNT; i++) {
        fprintf(out, "%.0f,%.0f ", x_of(i), y_of(axis, log10(values[i])));
    }
    fputs("'/>\n", out);
    draw_text(out, RIGHT - 16, y_of(axis, log10(values[LENGTH_COUNT - 1])) - 7, "end", colour,
              name);
}

static void draw_chart(FILE *out, const Chart *chart, int32_t left) {
    const char *pale = "#9fb0d0";
    const Axis axis = fit_axis(chart);
    fprintf(out, "<g transform='translate(%d 0)' stroke='none'>\n", left);
    draw_text(out, LEFT, TOP - 24, "start", "#ffffff", chart->title);
    for (int32_t power = axis.low; power <= axis.high; power++) {
        const double y = y_of(axis, power);
        fprintf(out, "<path d='M%d %.0fH%d' stroke='#252d48'/>\n", LEFT, y, RIGHT);
        draw_text(out, LEFT - 8, y + 4, "end", pale,
                  table_amount(chart->unit, pow(10, power)).text);
    }
    for (int32_t i = 0; i < LENGTH_COUNT; i++) {
        draw_text(out, x_of(i), BOTTOM + 20, "middle", pale, LENGTH_NAMES[i]);
    }
    draw_text(out, (LEFT + RIGHT) / 2.0, BOTTOM + 42, "middle", pale, "columns in the level");
    draw_line(out, axis, chart->whole, "#ffa060", "loaded whole");
    draw_line(out, axis, chart->streamed, "#7dffb0", "streamed");
    fputs("</g>\n", out);
}

void plot_write(const char *path, const Chart *left, const Chart *right) {
    MemoryFile memory;
    FILE *out = memory_file_open(&memory);
    draw_chart(out, left, 0);
    draw_chart(out, right, CHART_WIDTH);
    char *charts = memory_file_close(&memory);
    bench_write(path,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                "font-family='sans-serif' font-size='13'>\n"
                "<rect width='100%%' height='100%%' fill='#0b0f1e'/>\n%s</svg>\n",
                2 * CHART_WIDTH, CHART_HEIGHT, charts);
    free(charts);
}
