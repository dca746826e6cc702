/* Where a level is enclosed. Daylight comes from beyond the level's edges, fills all wide air that
 * is joined to them, shines from there in straight lines, and fades as it creeps on round corners.
 *
 * More solid never gives more light. What an edit has changed can therefore be told without the
 * level from before it: the light was between those for the edited pixels all solid and all air. */
#pragma once

#include "level/level.h"
#include "level/pixels/stencil.h"

enum {
    SKROV_DAYLIGHT_BLOCK = 8, /* the side of the squares that it is measured in */
    SKROV_FULL_DAYLIGHT = 10,
    SKROV_DAYLIGHT_BLOCKED = UINT8_MAX, /* the block has something solid in it */
};

typedef struct SkrovDaylight SkrovDaylight;

/* Borrows both. `edited` may be NULL, and is only for skrov_daylight_find_changes(). */
SkrovDaylight *skrov_daylight_new(const SkrovLevel *level, const SkrovStencil *edited);
void skrov_daylight_free(SkrovDaylight *lighting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovDaylight, skrov_daylight_free)

/* A new array with the light of each of these blocks, by rows. */
uint8_t *skrov_daylight_measure(const SkrovDaylight *lighting, SkrovRect blocks);

/* The blocks, other than the edited ones, whose light the edit may have changed. */
SkrovStencil *skrov_daylight_find_changes(const SkrovDaylight *lighting);

bool skrov_level_starts_in_the_dark(const SkrovLevel *level);
