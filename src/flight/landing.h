/* How near a ship is to landing, and in translated words how a flight went. */
#pragma once

#include "moment.h"
#include "portable/touchdown.h"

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
