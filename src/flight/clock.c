#include "clock.h"

#include "physics/skrov-physics.h"

#include <glib.h>
#include <math.h>

SkrovClock skrov_clock_start(int64_t now, double rate)
{
    /* Starting from nothing would put every frame of a 60 Hz display on the very edge of a tick,
     * where a microsecond of jitter gives one frame none and the next two. */
    return (SkrovClock){.rate = rate, .time = now, .owed = 0.5};
}

uint32_t skrov_clock_advance(SkrovClock *clock, int64_t now)
{
    double seconds = (double)MAX(now - clock->time, 0) / G_USEC_PER_SEC;
    double due = 0;
    clock->owed = modf(clock->owed + seconds * SKROV_TICKS_PER_SECOND * clock->rate, &due);
    clock->time = now;
    return (uint32_t)MIN(due, SKROV_CLOCK_MAX_TICKS);
}
