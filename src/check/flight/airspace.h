// Where some unhit bat can be: the solver's forward search, with its heights noted as it goes.
#pragma once

#include "check/reach.h"
#include "modes/flight/flight.h"

void airspace_follow(Reachable *reachable, const Level *level);
