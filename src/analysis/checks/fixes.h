/* Applying the checks' fixes until nothing is left to fix. */
#pragma once

#include "analysis/analysis.h"

typedef struct {
    SkrovAnalysis *analysis; /* of the fixed level, which its scene holds */
    GPtrArray *applied;      /* SkrovCheck, each once */
    GPtrArray *withheld;     /* those whose fix would have made the level unbeatable */
} SkrovFixes;

/* Applies every fix that does no harm and is no guess. Fails only when cancelled. */
SkrovFixes *skrov_fix_all(const SkrovAnalysis *analysis, SkrovProgress *progress, GError **error);
void skrov_fixes_free(SkrovFixes *fixes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovFixes, skrov_fixes_free)

/* Applies one check's fix for as long as it uncovers more of the same, whatever that does to the
 * level. Returns the analysis of the result. Fails only when cancelled. */
SkrovAnalysis *skrov_fix_one(const SkrovAnalysis *analysis, const SkrovCheck *check,
                             SkrovProgress *progress, GError **error);
