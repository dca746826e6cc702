/* The search for keys that land on the goal under the level's rules, with its objects. */
#pragma once

#include "analysis/reach/objectives.h"
#include "io/flights/replay.h"

enum {
    SKROV_AUTOPILOT_SECONDS = 10,
    SKROV_MIN_HOLD = 6, /* ticks between changes of the keys, so that a person could fly them */
};

typedef enum {
    SKROV_PREFER_SAFETY, /* the least damage, then time */
    SKROV_PREFER_TIME,
    SKROV_PREFER_FUEL,
    SKROV_PREFER_GENTLE, /* see playtest/gentle.h; no other landing will do */
} SkrovPreference;

typedef enum {
    SKROV_VERDICT_LANDED,    /* proved by replaying the keys */
    SKROV_VERDICT_NO_ROUTE,  /* the reach map has no way clear of terrain */
    SKROV_VERDICT_NOT_FOUND, /* the budget ran out, which proves nothing */
} SkrovVerdict;

/* What stopped a try. */
typedef enum {
    SKROV_OBSTACLE_NONE,
    SKROV_OBSTACLE_TERRAIN, /* it found no way onward */
    SKROV_OBSTACLE_SHIELD,
    SKROV_OBSTACLE_FUEL,
    SKROV_OBSTACLE_TIME_LIMIT,
    SKROV_OBSTACLE_TOUCHDOWN, /* it got to the goal, but too fast or too tilted */
    SKROV_OBSTACLE_BUDGET,    /* it was still under way */
    SKROV_OBSTACLE_TOUCH,     /* it got to an objective, but could not make it count */
    SKROV_OBSTACLE_DOOR,
    SKROV_OBSTACLE_PATROL,
} SkrovObstacle;

/* Immutable, and shared between threads. */
typedef struct {
    const SkrovScene *scene;
    SkrovVerdict verdict;
    SkrovReplay *keys;  /* the landing or the best try; empty if there is no route */
    SkrovFlight flight; /* after the last of the keys */
    /* The keys land only as the first flight of a sitting. The game carries its last contact into
     * later ones, and the autopilot's own landings hold there too. */
    bool first_flight_only;
    bool only_gentle; /* no other kind of landing was looked for */
    /* Of the best try: how much of the way it made, from 0 to 1, where that was, and why no more.
     */
    float fraction;
    SkrovPoint furthest;
    SkrovObstacle obstacle;
    int32_t blocker; /* the door or the patrol, if that is the obstacle */

    SkrovCutOff objective; /* that the best try was making for, or that there is no route to */
} SkrovSolution;

typedef struct {
    const SkrovScene *scene;
    const SkrovReach *reach; /* the scene's, or NULL to have it made if the level allows */
    SkrovPreference preference;
    double seconds;               /* the reach map included; 0 is SKROV_AUTOPILOT_SECONDS */
    bool first;                   /* stop at the first landing, which is the same on every run */
    const SkrovReplay *try_first; /* may be NULL; if it lands, it outranks the reach map */
    bool afresh; /* search as if without those keys, and then take the better landing */
    SkrovProgress *progress;
    /* May be NULL. Hears of each better landing, on the thread that called. */
    void (*improved)(const SkrovSolution *solution, gpointer data);
    gpointer data;
} SkrovAutopilotRequest;

/* Fails only when cancelled. */
SkrovSolution *skrov_autopilot_solve(const SkrovAutopilotRequest *request, GError **error);

SkrovSolution *skrov_solution_ref(const SkrovSolution *solution);
void skrov_solution_unref(SkrovSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSolution, skrov_solution_unref)

/* One translated sentence that names the ship, like "Beatable by skiff in 6.2 s, using 24 % of the
 * fuel". */
char *skrov_solution_describe(const SkrovSolution *solution, const SkrovScene *scene);

/* "landed", "no-route" or "not-found". */
const char *skrov_verdict_name(SkrovVerdict verdict);

/* "none", "terrain", "shield", "fuel", "time-limit", "touchdown", "budget", "touch", "door" or
 * "patrol". */
const char *skrov_obstacle_name(SkrovObstacle obstacle);

/* A translated sentence about the try, such as "It ran out of fuel." */
char *skrov_solution_describe_obstacle(const SkrovSolution *solution);
