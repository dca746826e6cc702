/* Checking, proving and rating a level, for the window, the commands, the exports and the generator
 * alike. An assessment starts empty, and each run adds the parts that it asks for. */
#pragma once

#include "analysis.h"
#include "autopilot/autopilot.h"
#include "flight/track.h"
#include "playtest/playtest.h"

typedef enum {
    SKROV_ASSESS_CHECKS = 1 << 0,
    SKROV_ASSESS_PROOF = 1 << 1,
    SKROV_ASSESS_QUICK_GRADE = 1 << 2, /* for searches, which must judge many levels */
    SKROV_ASSESS_FULL_GRADE = 1 << 3,
} SkrovAssessmentParts;

/* A difficulty from about a tenth of the tries of a full grade. */
typedef struct {
    /* It goes on below 0 and above 100, where levels still differ in how often the clumsiest or the
     * best pilot lands. With an aim, it says only on which side of that the level lies, and is the
     * aim itself if it is too close to tell. */
    float difficulty;
} SkrovQuickGrade;

typedef struct {
    SkrovScene *scene;
    SkrovReach *reach;       /* comes with the checks and with either grade */
    SkrovAnalysis *analysis; /* the checks */
    SkrovSolution *solution; /* the proof, or else the best try */
    SkrovTrack *route;       /* that the solution flies */
    SkrovQuickGrade quick;
    SkrovPlaytest *playtest; /* the full grade */
} SkrovAssessment;

typedef struct {
    SkrovAssessmentParts parts;
    const SkrovAnalysis
        *earlier; /* of a similar level, to take over what has not changed; or NULL */
    SkrovAutopilotRequest
        search; /* for the proof; its scene, reach map and progress are filled in */
    /* For a grade. With no runs, they are SKROV_PLAYTEST_RUNS and SKROV_PLAYTEST_SEED. */
    uint32_t runs, seed;
    bool has_aim; /* for the quick grade */
    int32_t aim;
} SkrovAssessmentRequest;

SkrovAssessment *skrov_assessment_new(const SkrovLevel *level);
/* Of a scene that has been made already, with its checks if `analysis` is not NULL. */
SkrovAssessment *skrov_assessment_new_for_scene(const SkrovScene *scene,
                                                const SkrovAnalysis *analysis);
void skrov_assessment_free(SkrovAssessment *assessment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovAssessment, skrov_assessment_free)

/* Adds parts that the assessment does not have yet. Fails only when cancelled. */
bool skrov_assessment_run(SkrovAssessment *assessment, SkrovAssessmentRequest request,
                          SkrovProgress *progress, GError **error);

/* A new assessment of a level, after one run. NULL when cancelled. */
SkrovAssessment *skrov_assess(const SkrovLevel *level, SkrovAssessmentRequest request,
                              SkrovProgress *progress, GError **error);

/* Why there is no landing to search for, which says more than the autopilot would; or NULL. */
char *skrov_analysis_dup_blocker(const SkrovAnalysis *analysis);
