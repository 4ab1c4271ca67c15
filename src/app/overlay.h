// What is laid over every screen: the last one as it fades away, brightness, and messages.
#pragma once

#include "view/canvas.h"

// Starts zeroed.
typedef struct {
    SDL_Texture *leaving; // the last frame of the screen before, until it has faded
    float arrived;        // from 0 to 1 as a screen comes in
    Phrase message;
    Severity severity;
    double message_until;
} Overlay;

// Keeps what has just been drawn, to fade it into the next screen.
void overlay_leave_screen(Overlay *overlay, const Canvas *canvas);
void overlay_draw_fade(Overlay *overlay, const Canvas *canvas, double seconds);

// `percent` is 100 for no change.
void overlay_draw_brightness(const Canvas *canvas, int32_t percent);

// Shows the first of the problems for a while. A player in a window may have no terminal to read.
void overlay_draw_message(Overlay *overlay, Canvas *canvas, const Problems *problems, double now);

// Where a controller points.
void overlay_draw_pointer(Canvas *canvas, SDL_FPoint shares);

void overlay_free(Overlay *overlay);

// As `file:line: cause`, with no folder.
Phrase overlay_describe(const Problem *problem);
