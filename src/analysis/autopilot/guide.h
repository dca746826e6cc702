/* Judges the flights of one try along its whole itinerary, with a heuristic for each stage. */
#pragma once

#include "beam.h"
#include "heuristic.h"

typedef struct SkrovGuide SkrovGuide;

/* For flights that have come to a stage, or further. Borrows the plan. */
SkrovGuide *skrov_guide_new(const SkrovBeamPlan *plan, uint32_t first_stage);
void skrov_guide_free(SkrovGuide *guide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovGuide, skrov_guide_free)

/* `object` is the state of the stage's object, or NULL. */
SkrovEstimate skrov_guide_estimate(SkrovGuide *guide, uint32_t stage, const SkrovFlight *flight,
                                   const SkrovObjectState *object);

/* What to add to a score at one stage to compare it with those at a later one, or the same. Both
 * have been estimated at. */
float skrov_guide_get_handicap(const SkrovGuide *guide, uint32_t stage, uint32_t later);

/* Frees what it has for the stages before one. */
void skrov_guide_leave_behind(SkrovGuide *guide, uint32_t stage);

/* How much of the whole way is behind a flight with this estimate, from 0 to 1. */
float skrov_guide_measure_progress(const SkrovGuide *guide, SkrovEstimate estimate);
