// The list of modes.
#pragma once

#include "modes/world.h"

// Ends with NULL. The first is the default.
extern const Vocabulary *const MODE_VOCABULARIES[];
