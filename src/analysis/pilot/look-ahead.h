/* A pilot imagines what a gesture would do, if it then kept the tilt and burnt as needed. It goes
 * by its own rough idea of the physics: time passes in a few long steps, the engine can be
 * throttled, and the walls are the sides of its course. */
#pragma once

#include "course.h"

enum {
    SKROV_OPTIONS = 16, /* gestures that it weighs at once */
    SKROV_LOOK_STEPS = 8,
    SKROV_MOST_HAZARDS = 4,
};

typedef enum {
    SKROV_HAND_TURN, /* A and D */
    SKROV_HAND_BURN, /* W, and S in a ship that drifts */
    SKROV_N_HANDS,
} SkrovHand;

typedef struct {
    SkrovVector position, velocity;
    float rotation;
    float spin; /* from a bump, in radians a tick; it lasts until the ship is turned */
} SkrovBelief;

/* An object that is better not touched. */
typedef struct {
    SkrovVector places[SKROV_LOOK_STEPS]; /* at the end of each step */
    float radius;                         /* within which the ship's centre touches it */
    float least_gap;                      /* to a ship that coasts */
} SkrovHazard;

typedef struct {
    const SkrovCourse *course;
    SkrovBelief ship;
    float thrust;  /* as the pilot judges it */
    int32_t point; /* of the course: the nearest */
    /* Where it means to stop, in pixels along the course, and whether a pad will stop it there. */
    float end;
    bool lands;
    /* On a mission it may instead fly on through that place, or keep to it for some time. */
    bool passes, hovers;
    bool waits;                  /* it hovers because it is not safe to go any further */
    float landing_tilt;          /* that it aims at, in radians */
    float landing_range;         /* the tilt that the rules allow, in whole turns */
    float eagerness;             /* from 1; it grows while the pilot gets no further */
    int32_t held[SKROV_N_HANDS]; /* 1 for D or W, -1 for A or S, or 0 */
    float rested[SKROV_N_HANDS]; /* the tick from which each hand can press anew */
    SkrovHazard hazards[SKROV_MOST_HAZARDS];
    int32_t hazard_count;
    bool has_bounced; /* off the goal, so that it knows to come more gently */
} SkrovSituation;

/* In ticks from the situation. */
typedef struct {
    float start;
    float ticks; /* with the sign of the key; 0 for no press */
    float until; /* it leaves the hand's keys alone after the press */
} SkrovPress;

/* Turning, burning, coasting, and turning round to brake are all a matter of which presses. */
typedef struct {
    SkrovPress hands[SKROV_N_HANDS];
} SkrovGesture;

/* When a step ends, as a share of the horizon. The near future is seen in more detail. */
static inline float skrov_look_ahead_get_time(int32_t step)
{
    float share = (float)(step + 1) / SKROV_LOOK_STEPS;
    return share * (0.45F + 0.55F * share);
}

/* Writes what each gesture costs, in ticks: the time to the end, and more for risk and for fuel. */
typedef void SkrovLookAhead(const SkrovSituation *situation,
                            const SkrovGesture gestures[SKROV_OPTIONS], float costs[SKROV_OPTIONS]);

/* They give the same bits. The second is only on x86-64, and needs AVX2. */
SkrovLookAhead skrov_look_ahead_portable, skrov_look_ahead_avx2;
