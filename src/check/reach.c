#include "check/reach.h"

#include "check/flight/airspace.h"

static const struct {
    const Mode *mode;
    void (*follow)(Reachable *reachable, const Level *level);
} SEARCHES[] = {{&FLIGHT_MODE, airspace_follow}};

void reach_follow(Reachable *reachable, const Level *level) {
    for (int32_t i = 0; i < COUNT_OF(SEARCHES); i++) {
        if (SEARCHES[i].mode == mode_of(level)) {
            SEARCHES[i].follow(reachable, level);
        }
    }
}
