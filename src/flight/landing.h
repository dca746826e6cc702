/* How near a ship is to landing, and in translated words how a flight went. */
#pragma once

#include "moment.h"

typedef struct {
    float speed;
    /* The fastest approach that one touch of a pad slows to the landing speed. Infinite if the
     * pad stops the ship dead. */
    float speed_limit;
    float tilt; /* degrees clockwise from upright, -180 to 180 */
    float tilt_limit;
    bool slow_enough, upright_enough;
} SkrovLandingGauges;

SkrovLandingGauges skrov_landing_gauges(const SkrovScene *scene, const SkrovFlight *flight);

/* What is left, as every gauge and sentence gives it. A shield of 100 is untouched. */
int skrov_fuel_percent(const SkrovFlight *flight);
int skrov_shield_percent(const SkrovFlight *flight);

/* Like "Landed after 6.2 s with 24 % fuel and 100 % shield left". */
char *skrov_describe_outcome(const SkrovFlight *flight);

/* The outcome, with the door that caused it or the score of a landing. */
char *skrov_describe_end(const SkrovMoment *moment);

/* Like "Not a landing: tilt 14°, limit 10°". NULL unless the tick touched a pad without landing. */
char *skrov_describe_failed_landing(const SkrovMoment *moment);
