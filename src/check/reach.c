#include "check/reach.h"

#include "check/solver.h"

void reach_follow(Reachable *reachable, const Level *level) {
    const Solver *solver = solver_for(level);
    if (solver->follow) {
        solver->follow(reachable, level);
    }
}
