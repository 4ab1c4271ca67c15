// The verifier's watch on the streaming window: it holds a streamed game, at every tick, against
// the same level loaded whole.
//
// What counts as seen is what the mode draws, not the reach that a kind declares, so a wrong reach
// is caught like any other fault.
#pragma once

#include "check/fault.h"
#include "check/reference.h"

typedef struct {
    const Game *game;
    Fault *fault;
    Reference *reference;
    bool jumped; // the window is being filled afresh, so objects may appear anywhere in it
} WindowWatch;

// Of the fault's game, which has not yet started.
WindowWatch *window_watch_new(Fault *fault);
void window_watch_free(WindowWatch *watch);

// Plays the level loaded whole one tick on, just before the game does the same.
void window_watch_expect(WindowWatch *watch, Command command);

void window_watch_notice(WindowWatch *watch, const Notice *notice);

// After the start and after each step.
void window_watch_check(WindowWatch *watch);
