// The searches over a course. Each tries every bat that there could be, so "no" is a proof.
#pragma once

#include "check/flight/plane.h"
#include "check/solver.h"

enum { TO_THE_END = INT32_MAX };

typedef struct {
    Moves *moves;
    Plane planes[4];
    double deadline; // 0 for none
    bool stopped;    // by the deadline, the course's length or Ctrl-C; results then mean nothing
} Search;

Search *search_new(double deadline);
void search_free(Search *search);

// Shows progress now and then. False once the search has been stopped.
bool search_may_go_on(Search *search, const char *what, int64_t done, int64_t total);

// Carries the bats of `plane` through the beats from `from` up to `to`, which may be TO_THE_END,
// extending the course as it goes. If they are all hit, gives false and what hit them.
bool search_forward(Search *search, Course *course, Plane *plane, int32_t from, int32_t to,
                    Point *obstacle);

// The same for one bat, from the course's first beat.
bool search_from(Search *search, Course *course, Bat bat, int32_t to, Point *obstacle);

// For a course that can be flown: fills in the strides of a flight that takes the most prizes, and
// marks in `reachable` each prize that some unhit flight takes.
void search_best_flight(Search *search, const Course *course, Stride *strides, bool *reachable);

// For a course that can be flown: the longest wait between changes of the button with which it
// still can, and what stops a player who waits one tick longer.
int32_t search_slack(Search *search, const Course *course, Point *obstacle);
