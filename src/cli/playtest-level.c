#include "playtest-level.h"

#include "analysis/assessment.h"
#include "output.h"
#include "work.h"

void skrov_level_playtest_clear(SkrovLevelPlaytest *test)
{
    g_clear_pointer(&test->people, skrov_people_free);
    g_clear_pointer(&test->playtest, skrov_playtest_unref);
}

static bool play(gpointer data, SkrovProgress *progress, GError **error)
{
    SkrovLevelPlaytest *test = data;
    SkrovAssessmentRequest request = {SKROV_ASSESS_FULL_GRADE, .runs = test->runs, test->seed};
    g_autoptr(SkrovAssessment) assessment = test->scene
                                                ? skrov_assessment_new_for_scene(test->scene, NULL)
                                                : skrov_assessment_new(test->level);
    if (!skrov_assessment_run(assessment, request, progress, error))
        return false;
    test->playtest = g_steal_pointer(&assessment->playtest);
    if (!test->recordings)
        return true;
    g_autofree char *name = skrov_dup_recorded_name(test->path);
    test->people = skrov_people_new(test->playtest, test->recordings, name, progress, error);
    return test->people != NULL;
}

static void warn_of_flagged(const SkrovPeople *people)
{
    for (guint i = 0; i < people->recordings->len; i++) {
        SkrovRecordingStatus status = g_array_index(people->statuses, SkrovRecordingStatus, i);
        if (status != SKROV_RECORDING_COUNTS)
            skrov_print_error(_("%s: a flight was left out. %s"),
                              ((const SkrovRecording *)people->recordings->pdata[i])->source,
                              skrov_recording_status_describe(status));
    }
}

bool skrov_level_playtest_run(SkrovLevelPlaytest *test, const char *label, GError **error)
{
    if (!skrov_work_run(label, play, test, error))
        return false;
    if (test->people)
        warn_of_flagged(test->people);
    return true;
}
