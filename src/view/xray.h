// The X-ray: the camera pulled back to show the streaming window at work. From right to left it
// shows the level as text, the spawn edge, objects waiting, the view and the recycle edge; below,
// each pool as a row of slots. A field has no window, and is shown whole.
#pragma once

#include "view/view.h"

// For a level that is played as its text lies, one that is seen from within, and a field.
extern const Xray XRAY_STRIP, XRAY_ROAD, XRAY_FIELD;

void xray_draw(View *view);
