/* What the search for the tightest place keeps from one edit to the next. Immutable, and shared
 * between threads. */
#pragma once

#include "passage.h"

typedef struct SkrovPassageMap SkrovPassageMap;

/* `previous` may be NULL or of any level. Fails only when cancelled. */
SkrovPassageMap *skrov_passage_map_new(const SkrovReach *reach, const SkrovPassageMap *previous,
                                       SkrovProgress *progress, GError **error);
SkrovPassageMap *skrov_passage_map_ref(const SkrovPassageMap *map);
void skrov_passage_map_unref(SkrovPassageMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPassageMap, skrov_passage_map_unref)

SkrovPassage skrov_passage_map_get(const SkrovPassageMap *map);
