/* The legs by which a pilot flies an itinerary. */
#pragma once

#include "leg.h"

/* A SkrovLeg for each stage; NULL if one has no way. `wariness` is that of skrov_chart_new_costs().
 */
GPtrArray *skrov_stages_plan_legs(const SkrovChart *chart, const SkrovItinerary *itinerary,
                                  float wariness, const SkrovProgress *progress);
