#include "review.h"

#include "analysis/checks/fixes.h"

GArray *skrov_session_list_concerns(SkrovSession *session)
{
    SkrovAnalysisStatus status =
        skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session));
    return skrov_concerns_list(
        status.analysis, status.solution,
        skrov_playtest_runner_get_status(skrov_session_get_playtest_runner(session)).playtest);
}

typedef struct {
    SkrovAnalysis *analysis;
    const SkrovCheck *check;
} Fix;

static void fix_free(gpointer data)
{
    skrov_analysis_unref(((Fix *)data)->analysis);
    g_free(data);
}

static gpointer run_fix(gpointer input, SkrovProgress *progress, GError **error)
{
    const Fix *fix = input;
    return skrov_fix_one(fix->analysis, fix->check, progress, error);
}

static void fix_done(gpointer session, gpointer input, gpointer result, const GError *error)
{
    const Fix *fix = input;
    const SkrovAnalysis *fixed = result;
    if (fixed && skrov_level_equal(fix->analysis->scene->level, skrov_session_get_level(session)))
        skrov_document_replace(skrov_session_get_document(session), _(fix->check->fix_label),
                               skrov_level_copy(fixed->scene->level));
    else if (fixed)
        skrov_session_show_notice(session, _("The level was edited meanwhile; please try again"));
}

void skrov_session_fix(SkrovSession *session, const SkrovFinding *finding)
{
    static const SkrovJobKind kind = {run_fix, fix_done, fix_free,
                                      (GDestroyNotify)skrov_analysis_unref, .is_edit = true};
    SkrovAnalysisStatus status =
        skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session));
    if (status.analysis_stale || !skrov_session_may_edit(session) ||
        !skrov_finding_has_fix(finding))
        return;
    Fix *fix = g_new(Fix, 1);
    *fix = (Fix){skrov_analysis_ref(status.analysis), finding->check};
    skrov_session_run(session, _(fix->check->fix_label), &kind, fix, session);
}
