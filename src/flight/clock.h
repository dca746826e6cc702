/* Turns the times of frames into ticks, 60 a second whatever the frame rate. */
#pragma once

#include <stdint.h>

enum {
    /* After a longer stall the flight loses time, instead of racing ahead unsteered. */
    SKROV_CLOCK_MAX_TICKS = 15
};

typedef struct {
    double rate;  /* 1 is real time and 0.25 slow motion; it may be changed at any time */
    int64_t time; /* of the last frame, in microseconds */
    double owed;  /* the part of a tick that has passed since the last whole one, 0 to 1 */
} SkrovClock;

/* Start a new clock after a pause. */
SkrovClock skrov_clock_start(int64_t now, double rate);

/* The number of ticks that have fallen due since the last call. */
uint32_t skrov_clock_advance(SkrovClock *clock, int64_t now);
