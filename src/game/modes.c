#include "game/modes.h"

#include "modes/flight/flight.h"

const Vocabulary *const MODE_VOCABULARIES[] = {&FLIGHT_MODE.vocabulary, NULL};
