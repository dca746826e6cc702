/* All that can be said about a level without flying it. Immutable, and shared between threads. */
#pragma once

#include "analysis/checks/check.h"
#include "analysis/pixel-cache.h"
#include "analysis/reach/passage-map.h"
#include "analysis/reach/reach.h"
#include "analysis/reach/sweep.h"

struct SkrovAnalysis {
    const SkrovScene *scene;

    const SkrovReach *reach;
    const SkrovSweep *sweep;
    /* The tightest place on the way to the goal or, if the goal is cut off, the gap that comes
     * closest to letting the ship through. */
    SkrovPassage passage;
    const SkrovPassageMap *passage_map;
    SkrovPixelCache *cache; /* for the checks */

    GPtrArray *findings; /* SkrovFinding, at most one for each check, the gravest first */
};

/* Takes over from `previous`, which may be NULL or of any level, what has not changed since. Fails
 * only when cancelled. */
SkrovAnalysis *skrov_analysis_new(const SkrovScene *scene, const SkrovAnalysis *previous,
                                  SkrovProgress *progress, GError **error);
SkrovAnalysis *skrov_analysis_ref(const SkrovAnalysis *analysis);
void skrov_analysis_unref(SkrovAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovAnalysis, skrov_analysis_unref)

/* NULL if the check with this id found nothing. */
const SkrovFinding *skrov_analysis_find(const SkrovAnalysis *analysis, const char *id);
size_t skrov_analysis_count(const SkrovAnalysis *analysis, SkrovSeverity severity);

/* The message of one check, without the rest of an analysis; NULL if it finds nothing, or needs the
 * reach map. */
char *skrov_check_describe_alone(const SkrovCheck *check, const SkrovLevel *level);
/* The message of the check looks-solid, without the rest of an analysis; NULL if it finds
 * nothing. */
char *skrov_analysis_describe_false_walls(const SkrovScene *scene);
