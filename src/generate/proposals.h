/* The few local changes that take a level's difficulty nearest to a target. */
#pragma once

#include "tweaks.h"

typedef struct {
    const char *label; /* translated */
    SkrovRect bounds;
    SkrovStencil *changed; /* the terrain, within those */
    SkrovLevel *level;     /* with the change made */
    int32_t before, after; /* as a play-test with the usual seed rates them */
} SkrovProposal;

enum {
    SKROV_USUAL_TARGET = -1
};

typedef struct {
    int32_t target;           /* a difficulty, or SKROV_USUAL_TARGET */
    SkrovShift shift;         /* the usual target lies a clear step this way */
    const SkrovStencil *area; /* outside which no terrain is to change; may be NULL */
} SkrovWish;

/* The difficulty that a wish asks of a level which has `difficulty` now. */
int32_t skrov_wish_get_target(SkrovWish wish, int32_t difficulty);

/* An array of SkrovProposal, the nearest to the target first; it may be empty. If no one change
 * gets there, the first makes several. None brings a new finding. Each moves shapes where it can,
 * and otherwise paints. Fails if the level has no difficulty or has the target's already, or when
 * cancelled. */
GPtrArray *skrov_propose(const SkrovLevel *level, SkrovWish wish, SkrovProgress *progress,
                         GError **error);
