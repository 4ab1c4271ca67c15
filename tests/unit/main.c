// Runs every group of unit tests, or those named as arguments, from the repository's root.
#include "unit/support.h"

// A new file of tests ends with GROUP(name, ...) and adds one line here.
// clang-format off
#define GROUPS(EACH) \
    EACH(base) \
    EACH(output) \
    EACH(pool) \
    EACH(mistakes) \
    EACH(reader) \
    EACH(routes) \
    EACH(streaming) \
    EACH(game) \
    EACH(bat) \
    EACH(controls) \
    EACH(picture) \
    EACH(solver) \
    EACH(reflow) \
    /* the end of the list */
// clang-format on

#define DECLARATION(name) extern const Group name##_group;
GROUPS(DECLARATION)

typedef struct {
    const char *name;
    const Group *group;
} NamedGroup;

#define NAMED(name) {#name, &name##_group},
static const NamedGroup NAMED_GROUPS[] = {GROUPS(NAMED)};

typedef struct {
    struct CMUnitTest *tests;
    int32_t count;
} Plan;

// Adds the group of this name, or all of them for NULL. False if there is none.
static bool plan_add(Plan *plan, const char *name) {
    const int32_t before = plan->count;
    for (int32_t i = 0; i < COUNT_OF(NAMED_GROUPS); i++) {
        const Group *group = NAMED_GROUPS[i].group;
        const bool wanted = !name || strcmp(name, NAMED_GROUPS[i].name) == 0;
        for (int32_t nth = 0; wanted && nth < group->count; nth++) {
            struct CMUnitTest *test = APPEND(plan->tests, plan->count);
            *test = group->tests[nth];
            test->setup_func = support_begin;
            test->teardown_func = support_end;
        }
    }
    return plan->count > before;
}

#define SPACED(name) " " #name

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    Plan plan = {0};
    bool known = count > 1 || plan_add(&plan, NULL);
    for (int i = 1; i < count; i++) {
        known &= plan_add(&plan, arguments[i]);
    }

    int status = 2;
    if (known) {
        status = _cmocka_run_group_tests("unit", plan.tests, (size_t)plan.count, NULL, NULL) != 0;
    } else {
        fputs("usage: unit [GROUP...]\ngroups:" GROUPS(SPACED) "\n", stderr);
    }
    free(plan.tests);
    return status;
}
