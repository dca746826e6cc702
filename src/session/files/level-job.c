#include "level-job.h"
#include "paint/dress/dress.h"
#include "paint/dress/walls.h"
#include "paint/form.h"

typedef struct {
    SkrovDocument *document;
    uint64_t state;
    SkrovLevel *level;
    char *label;
    SkrovLevelChangeFunc change;
    gpointer data;
    GDestroyNotify free_data;
} LevelJob;

static void level_job_free(gpointer data)
{
    LevelJob *job = data;
    g_object_unref(job->document);
    skrov_level_free(job->level);
    g_free(job->label);
    if (job->free_data)
        job->free_data(job->data);
    g_free(job);
}

static SkrovLevel *dress(const SkrovLevel *level, gconstpointer data, SkrovProgress *progress,
                         GError **error)
{
    const SkrovSettings *settings = data;
    return settings->look.theme ? skrov_level_new_dressed(level, settings->look, progress, error)
                                : skrov_level_new_bare(level, progress, error);
}

static gpointer run_level_job(gpointer input, SkrovProgress *progress, GError **error)
{
    const LevelJob *job = input;
    g_autoptr(SkrovLevel) level = job->change(job->level, job->data, progress, error);
    if (!level)
        return NULL;
    /* What has been moved, stretched or repainted no longer has the art that its theme would draw.
     */
    if (job->change != dress)
        skrov_level_redress(level, NULL);
    skrov_level_share_tiles(level, job->level);
    return skrov_progress_report(progress, 1, error) ? g_steal_pointer(&level) : NULL;
}

static void level_job_done(gpointer session, gpointer input, gpointer level, const GError *error)
{
    const LevelJob *job = input;
    if (!level && !skrov_error_is_cancelled(error))
        skrov_session_show_notice(session, "%s", error->message);
    if (!level)
        return;
    if (job->document == skrov_session_get_document(session) &&
        job->state == skrov_document_get_state(job->document))
        skrov_document_replace(job->document, job->label, skrov_level_copy(level));
    else
        skrov_session_show_notice(session, _("The level was edited meanwhile; please try again"));
}

void skrov_session_change_level(SkrovSession *session, const char *label,
                                SkrovLevelChangeFunc change, gpointer data,
                                GDestroyNotify free_data)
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
                      data,
                      free_data};
    skrov_session_run(session, label, &kind, job, session);
}

void skrov_session_dress(SkrovSession *session, SkrovDressing look)
{
    SkrovSettings *holder = skrov_settings_new();
    skrov_settings_set_look(holder, look);
    skrov_session_change_level(session, look.theme ? _("Dress") : _("Remove the look"), dress,
                               holder, (GDestroyNotify)skrov_settings_unref);
}

static SkrovLevel *repaint(const SkrovLevel *level, gconstpointer game, SkrovProgress *progress,
                           GError **error)
{
    return skrov_level_new_for_game(level, game, progress, error);
}

void skrov_session_repaint_for_game(SkrovSession *session, const SkrovGame *game)
{
    skrov_session_change_level(session, _("Choose the game"), repaint, skrov_game_ref(game),
                               (GDestroyNotify)skrov_game_unref);
}

typedef struct {
    char *path;
    SkrovGame *game;
} Rereading;

static void rereading_free(gpointer data)
{
    Rereading *job = data;
    g_free(job->path);
    skrov_game_unref(job->game);
    g_free(job);
}

static gpointer reread(gpointer input, SkrovProgress *progress, GError **error)
{
    const Rereading *job = input;
    return skrov_storage_load_as(job->path, job->game, progress, error);
}

static void take_reread(gpointer session, gpointer input, gpointer result, const GError *error)
{
    const SkrovDiskState *disk = result;
    SkrovDocument *document = skrov_session_get_document(session);
    const SkrovDiskState *old = skrov_document_get_disk_state(document);
    if (!disk && !skrov_error_is_cancelled(error))
        skrov_session_show_notice(session, "%s", error->message);
    if (!disk || !old || !g_str_equal(old->path, ((const Rereading *)input)->path))
        return;
    skrov_document_replace(document, _("Choose the game"), skrov_level_copy(disk->level));
    /* The settings file does not name the game yet. */
    skrov_document_set_disk_state(document, disk, SKROV_NO_STATE);
}

void skrov_session_reread_as_game(SkrovSession *session, const SkrovGame *game)
{
    static const SkrovJobKind kind = {reread, take_reread, rereading_free,
                                      (GDestroyNotify)skrov_disk_state_unref, .is_edit = true};
    Rereading *job = g_new(Rereading, 1);
    *job = (Rereading){
        g_strdup(skrov_document_get_disk_state(skrov_session_get_document(session))->path),
        skrov_game_ref(game)};
    skrov_session_run(session, _("Choose the game"), &kind, job, session);
}
