// Counts the program's own calls for heap memory. The linker sends them here with --wrap, which
// works alike with and without a sanitiser.
#pragma once

#include <stdint.h>

int64_t allocations_so_far(void);
