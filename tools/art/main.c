// rasteriser SVG MASTER: makes the master from which the game cuts an SVG's sprites.
#include "view/art.h"

int main(int count, char **arguments) {
    if (count != 3) {
        fputs("usage: rasteriser SVG MASTER\n", stderr);
        return 2;
    }
    Problems problems = {0};
    const bool saved = art_save_master(arguments[1], arguments[2], &problems);
    problems_flush(&problems);
    return !saved;
}
