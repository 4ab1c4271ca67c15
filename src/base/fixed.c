#include "base/fixed.h"

#include <math.h>

// The estimate is within one of the answer, which the two corrections make exact.
int64_t fixed_root(int64_t square) {
    int64_t root = (int64_t)sqrt((double)max64(square, 0));
    root -= root * root > square && root > 0;
    return root + ((root + 1) * (root + 1) <= square);
}

Fixed fixed_ease(Fixed height, int64_t progress, int64_t whole) {
    const int64_t steps = 4096;
    const int64_t step = clamp64(progress, 0, whole) * steps / whole;
    return height * (step * step * (3 * steps - 2 * step)) / (steps * steps * steps);
}
