#include "game/modes.h"

#include "modes/flight/flight.h"
#include "modes/horde/horde.h"
#include "modes/siege/siege.h"

const Vocabulary *const MODE_VOCABULARIES[] = {&FLIGHT_MODE.vocabulary, &HORDE_MODE.vocabulary,
                                               &SIEGE_MODE.vocabulary, NULL};
