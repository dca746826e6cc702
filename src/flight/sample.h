/* The little that plots, trails and ghosts need to know of a tick. */
#pragma once

#include "moment.h"

typedef enum {
    SKROV_MARK_CONTACT = 1 << 0,
    SKROV_MARK_DAMAGE = 1 << 1,
    SKROV_MARK_HIT = 1 << 2,     /* the ship overlapped an object */
    SKROV_MARK_STUCK = 1 << 3,   /* it stays in terrain, by more than a pixel */
    SKROV_MARK_THROUGH = 1 << 4, /* it moved across solid, which did not stop it */
    SKROV_MARK_EDIT = 1 << 5,    /* the level was changed after this tick */

    /* The marks that a designer looks for in a flight. */
    SKROV_MARKS_MET = SKROV_MARK_CONTACT | SKROV_MARK_HIT | SKROV_MARK_THROUGH,
} SkrovMarks;

typedef struct {
    SkrovVector position;
    float rotation;
    float speed, fuel, shield;
    SkrovMarks marks;
} SkrovFlightSample;

/* `before` is the ship a tick earlier, or NULL at the start. */
SkrovFlightSample skrov_flight_sample_take(const SkrovMoment *moment, const SkrovFlight *before);
