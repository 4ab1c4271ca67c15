// The X-ray: the camera pulled back to show the streaming window at work. From right to left it
// shows the level as text, the spawn edge, objects waiting, the view and the recycle edge; below,
// each pool as a row of slots.
#pragma once

#include "view/view.h"

void xray_draw(View *view);
