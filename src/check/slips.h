// Finds rows that were probably miscounted, and leaves alone those that are ragged by design. It
// goes by the text, so a panel and a field are judged alike.
#pragma once

#include "level/level.h"

// Warns of each. The level may be faulty.
void slips_report(const Level *level, Problems *problems);
