/* What a pilot makes of the ship and of the objects round it. */
#pragma once

#include "fingers.h"
#include "near-objects.h"

/* Its misjudgements, in standard deviations. They drift instead of flickering, so that they cannot
 * be averaged away. */
typedef struct {
    SkrovVector position, velocity;
    float rotation;
} SkrovEyes;

/* Lets so many ticks pass. After a long time nothing is left of the old misjudgements. */
void skrov_eyes_drift(SkrovEyes *eyes, uint32_t ticks, SkrovLuck *luck);

/* The ship as the pilot sees it. */
SkrovBelief skrov_eyes_see(const SkrovEyes *eyes, const SkrovSituation *situation,
                           const SkrovFlight *flight);

typedef struct {
    uint32_t from, to;
    bool is_resting; /* on something, until the engine is lit */
} SkrovStretch;

/* Where the keys that the pilot has decided on will take the ship over a stretch of ticks. */
SkrovBelief skrov_belief_foresee(SkrovBelief ship, const SkrovSituation *situation,
                                 const SkrovFingers *fingers, SkrovStretch stretch);

/* It can keep only a few objects in mind: those in view that it would come nearest to. With
 * `pushes`, it ignores those that are in the way but do no harm. */
void skrov_situation_notice_hazards(SkrovSituation *situation, const SkrovNearObjects *near,
                                    bool pushes);
