#include "level-job.h"

typedef struct {
    SkrovDocument *document;
    uint64_t state;
    SkrovLevel *level;
    char *label;
    SkrovLevelChangeFunc change;
    SkrovRect shape;
} LevelJob;

static void level_job_free(gpointer data)
{
    LevelJob *job = data;
    g_object_unref(job->document);
    skrov_level_free(job->level);
    g_free(job->label);
    g_free(job);
}

static gpointer run_level_job(gpointer input, SkrovProgress *progress, GError **error)
{
    const LevelJob *job = input;
    g_autoptr(SkrovLevel) level = job->change(job->level, job->shape);
    skrov_level_share_tiles(level, job->level);
    return skrov_progress_report(progress, 1, error) ? g_steal_pointer(&level) : NULL;
}

static void level_job_done(gpointer session, gpointer input, gpointer level, const GError *error)
{
    const LevelJob *job = input;
    if (!level)
        return;
    if (job->document == skrov_session_get_document(session) &&
        job->state == skrov_document_get_state(job->document))
        skrov_document_replace(job->document, job->label, skrov_level_copy(level));
    else
        skrov_session_show_notice(session, _("The level was edited meanwhile; please try again"));
}

void skrov_session_change_level(SkrovSession *session, const char *label,
                                SkrovLevelChangeFunc change, SkrovRect shape)
{
    static const SkrovJobKind kind = {run_level_job, level_job_done, level_job_free,
                                      (GDestroyNotify)skrov_level_free, .is_edit = true};
    SkrovDocument *document = skrov_session_get_document(session);
    LevelJob *job = g_new(LevelJob, 1);
    *job = (LevelJob){g_object_ref(document),
                      skrov_document_get_state(document),
                      skrov_document_dup_committed(document),
                      g_strdup(label),
                      change,
                      shape};
    skrov_session_run(session, label, &kind, job, session);
}
