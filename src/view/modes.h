// The picture of each mode, from the folder of its name.
#pragma once

#include "view/view.h"
#include "view/xray.h"

extern const ModeView FLIGHT_VIEW, HORDE_VIEW, SIEGE_VIEW;
