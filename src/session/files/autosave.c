#include "autosave.h"

#include "base/job.h"

enum {
    RECOVERY_SECONDS = 5
};

struct SkrovAutosave {
    SkrovDocument *document;
    SkrovRecovery *recovery;
    SkrovCopyFailedFunc failed;
    gpointer owner;

    SkrovJob *writing;
    guint timer;
    uint64_t copied_state;
};

typedef struct {
    SkrovSnapshot snapshot;
    char *title;
    SkrovRecovery *recovery;
} Copy;

static Copy *copy_new(const SkrovAutosave *autosave)
{
    Copy *copy = g_new(Copy, 1);
    *copy = (Copy){skrov_document_take_snapshot(autosave->document),
                   g_strdup(skrov_document_get_title(autosave->document)),
                   skrov_recovery_ref(autosave->recovery)};
    return copy;
}

static void copy_free(gpointer data)
{
    Copy *copy = data;
    skrov_snapshot_clear(&copy->snapshot);
    skrov_recovery_unref(copy->recovery);
    g_free(copy->title);
    g_free(copy);
}

static gpointer write_copy(gpointer input, SkrovProgress *progress, GError **error)
{
    Copy *copy = input;
    bool written = skrov_recovery_write(copy->recovery, copy->snapshot.level, copy->title,
                                        copy->snapshot.disk, progress, error);
    return written ? copy : NULL;
}

static void copy_written(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovAutosave *autosave = owner;
    /* A failure is tried again after the next edit, and not every few seconds. */
    autosave->copied_state = ((Copy *)input)->snapshot.state;
    if (error)
        autosave->failed(autosave->owner, error);
}

static gboolean update_copy(gpointer data)
{
    static const SkrovJobKind kind = {write_copy, copy_written, copy_free};
    SkrovAutosave *autosave = data;
    if (!autosave->writing &&
        autosave->copied_state != skrov_document_get_state(autosave->document)) {
        skrov_job_start(&autosave->writing, &kind, copy_new(autosave), autosave);
    }
    return G_SOURCE_CONTINUE;
}

static void stop(SkrovAutosave *autosave)
{
    g_clear_handle_id(&autosave->timer, g_source_remove);
    skrov_job_abandon(&autosave->writing);
}

SkrovAutosave *skrov_autosave_new(SkrovDocument *document, SkrovRecovery *recovery,
                                  SkrovCopyFailedFunc failed, gpointer owner)
{
    SkrovAutosave *autosave = g_new(SkrovAutosave, 1);
    *autosave = (SkrovAutosave){
        .document = g_object_ref(document),
        .recovery = recovery ? skrov_recovery_ref(recovery) : skrov_recovery_new(),
        .failed = failed,
        .owner = owner,
        .copied_state = SKROV_NO_STATE,
    };
    return autosave;
}

void skrov_autosave_free(SkrovAutosave *autosave)
{
    stop(autosave);
    skrov_recovery_unref(autosave->recovery);
    g_object_unref(autosave->document);
    g_free(autosave);
}

void skrov_autosave_follow(SkrovAutosave *autosave, const SkrovChange *change)
{
    if (change->what & SKROV_CHANGE_FILE)
        autosave->copied_state = SKROV_NO_STATE;
    if (!skrov_document_is_modified(autosave->document))
        skrov_autosave_discard(autosave);
    else if (!autosave->timer)
        autosave->timer = g_timeout_add_seconds(RECOVERY_SECONDS, update_copy, autosave);
}

bool skrov_autosave_write_now(SkrovAutosave *autosave, GError **error)
{
    if (!skrov_document_is_modified(autosave->document))
        return true;
    stop(autosave);
    Copy *copy = copy_new(autosave);
    bool written = write_copy(copy, NULL, error) != NULL;
    copy_free(copy);
    return written;
}

void skrov_autosave_discard(SkrovAutosave *autosave)
{
    stop(autosave);
    skrov_recovery_discard(autosave->recovery);
    autosave->copied_state = SKROV_NO_STATE;
}
