/* Copies of a flight's moments, from which any other is reached by flying a few ticks.
 *
 * Those that can be flown to again are a cache, which thins out with the distance from the latest
 * addition when it outgrows its budget. Those that follow an edit cannot, and are never evicted. */
#pragma once

#include "moment.h"

typedef struct SkrovCheckpoints SkrovCheckpoints;

/* `budget` is in bytes. */
SkrovCheckpoints *skrov_checkpoints_new(const SkrovMoment *first, size_t budget);

/* Only those that cannot be flown to again. */
SkrovCheckpoints *skrov_checkpoints_copy_edits(const SkrovCheckpoints *checkpoints);

void skrov_checkpoints_free(SkrovCheckpoints *checkpoints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovCheckpoints, skrov_checkpoints_free)

/* Adding a checkpoint copies the moment, and replaces a checkpoint of the same tick. */
void skrov_checkpoints_add(SkrovCheckpoints *checkpoints, const SkrovMoment *moment);
void skrov_checkpoints_add_edit(SkrovCheckpoints *checkpoints, const SkrovMoment *moment);

/* The last one at or before the tick, or else the first of all. */
const SkrovMoment *skrov_checkpoints_find(const SkrovCheckpoints *checkpoints, uint32_t tick);

size_t skrov_checkpoints_count_edits(const SkrovCheckpoints *checkpoints);

void skrov_checkpoints_drop_after(SkrovCheckpoints *checkpoints, uint32_t tick);

/* Dropping takes the oldest checkpoints, so that the first one left lies at or after `tick`, or so
 * that one edit fewer is left. The last one always stays. */
void skrov_checkpoints_drop_before(SkrovCheckpoints *checkpoints, uint32_t tick);
void skrov_checkpoints_drop_oldest_edit(SkrovCheckpoints *checkpoints);
