// Runs every group of unit tests, or those named as arguments, from the repository's root.
#include "unit/support.h"

static Group *first_group;

void group_enrol(Group *group) {
    group->next = first_group;
    first_group = group;
}

typedef struct {
    struct CMUnitTest *tests;
    int32_t count;
} Plan;

// Adds the group of this name, or all of them for NULL. False if there is none.
static bool plan_add(Plan *plan, const char *name) {
    const int32_t before = plan->count;
    for (const Group *group = first_group; group; group = group->next) {
        const bool wanted = !name || strcmp(name, group->name) == 0;
        for (int32_t nth = 0; wanted && nth < group->count; nth++) {
            struct CMUnitTest *test = APPEND(plan->tests, plan->count);
            *test = group->tests[nth];
            test->setup_func = support_begin;
            test->teardown_func = support_end;
        }
    }
    return plan->count > before;
}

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
        fputs("usage: unit [GROUP...]\ngroups:", stderr);
        for (const Group *group = first_group; group; group = group->next) {
            fprintf(stderr, " %s", group->name);
        }
        fputc('\n', stderr);
    }
    free(plan.tests);
    return status;
}
