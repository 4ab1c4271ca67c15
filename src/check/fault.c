#include "check/fault.h"

#include "check/report.h"

#include <inttypes.h>

void fault_report(Fault *fault, Place place, const char *format, ...) {
    if (fault->found) {
        return;
    }
    fault->found = true;

    va_list arguments;
    va_start(arguments, format);
    const Phrase cause = phrase_print_list(format, arguments);
    va_end(arguments);

    const World *world = &fault->game->world;
    problems_error(fault->problems,
                   place.line > 0 ? place : (Place){world->level->sources[0], 1, 1},
                   "at tick %" PRId64 ", camera %s: %s", fault->game->tick,
                   report_tiles(world->camera).text, cause.text);
}

void fault_blame(Fault *fault, const Placement *culprit, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Phrase cause = phrase_print_list(format, arguments);
    va_end(arguments);

    const Level *level = fault->game->world.level;
    fault_report(fault, placement_place(culprit, level), "%s %s",
                 report_object(level, culprit).text, cause.text);
}
