#include "base/fixed.h"

int64_t fixed_root(int64_t square) {
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << 30; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= square) {
            root += bit;
        }
    }
    return root;
}

Fixed fixed_ease(Fixed height, int64_t progress, int64_t whole) {
    const int64_t steps = 4096;
    const int64_t step = min64(max64(progress, 0), whole) * steps / whole;
    return height * (step * step * (3 * steps - 2 * step)) / (steps * steps * steps);
}
