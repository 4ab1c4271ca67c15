#include "unit/allocations.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stddef.h>

static _Atomic int64_t allocations;

int64_t allocations_so_far(void) {
    return allocations;
}

// The Makefile names the same functions.
#define COUNT_CALLS(Type, name, parameters, arguments)                                             \
    Type real_##name parameters __asm__("__real_" #name);                                          \
    Type counted_##name parameters __asm__("__wrap_" #name);                                       \
    Type counted_##name parameters {                                                               \
        allocations++;                                                                             \
        return real_##name arguments;                                                              \
    }

COUNT_CALLS(void *, malloc, (size_t size), (size))
COUNT_CALLS(void *, calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(void *, realloc, (void *block, size_t size), (block, size))
COUNT_CALLS(int, vasprintf, (char **text, const char *format, va_list list), (text, format, list))
