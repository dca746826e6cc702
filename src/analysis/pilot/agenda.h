/* Where a pilot is in its way, and what a mission asks of it there: to fly through an objective,
 * to come round again after a miss, to wait for a door, or to go back to its switch. */
#pragma once

#include "run.h"
#include "timing.h"

/* Start from zeros, with the courses. */
typedef struct {
    const GPtrArray *courses;
    guint leg;
    uint32_t since;  /* the flight's ticks when that leg began */
    bool has_missed; /* its objective */
    SkrovTiming timing;
    const SkrovCrossing *late_for; /* the door for whose switch it is going back, or NULL */
    uint32_t returns;              /* how often it has gone back to a switch */
} SkrovAgenda;

/* Puts the situation at the start of the next leg. */
void skrov_agenda_go_on(SkrovAgenda *agenda, SkrovSituation *situation, uint32_t now);

/* Changes the leg if the mission calls for it, and returns whether it did. */
bool skrov_agenda_choose_leg(SkrovAgenda *agenda, SkrovSituation *situation, SkrovGlance glance);

/* Changes where the situation ends, if the mission calls for it. Returns whether the pilot has a
 * reason for getting no further. */
bool skrov_agenda_choose_end(SkrovAgenda *agenda, SkrovSituation *situation, SkrovGlance glance);

/* Whether it has gone back to a switch too often to try again. */
bool skrov_agenda_is_hopeless(const SkrovAgenda *agenda);

/* Blames a try that was given up on the door or the objective that held it up, if one did. */
void skrov_agenda_explain(const SkrovAgenda *agenda, const SkrovSituation *situation,
                          SkrovMishap *mishap);
