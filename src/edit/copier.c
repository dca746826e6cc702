#include "copier.h"

#include "level/job.h"

enum {
    RECOVERY_SECONDS = 5
};

struct SkrovCopier {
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

static Copy *copy_new(const SkrovCopier *copier)
{
    Copy *copy = g_new(Copy, 1);
    *copy = (Copy){skrov_document_take_snapshot(copier->document),
                   g_strdup(skrov_document_get_title(copier->document)),
                   skrov_recovery_ref(copier->recovery)};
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
                                        copy->snapshot.stored, progress, error);
    return written ? copy : NULL;
}

static void copy_written(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovCopier *copier = owner;
    /* A failure is tried again after the next edit, and not every few seconds. */
    copier->copied_state = ((Copy *)input)->snapshot.state;
    if (error)
        copier->failed(copier->owner, error);
}

static gboolean update_copy(gpointer data)
{
    static const SkrovJobKind kind = {write_copy, copy_written, copy_free};
    SkrovCopier *copier = data;
    if (!copier->writing && copier->copied_state != skrov_document_get_state(copier->document)) {
        skrov_job_start(&copier->writing, &kind, copy_new(copier), copier);
    }
    return G_SOURCE_CONTINUE;
}

static void stop(SkrovCopier *copier)
{
    g_clear_handle_id(&copier->timer, g_source_remove);
    skrov_job_abandon(&copier->writing);
}

SkrovCopier *skrov_copier_new(SkrovDocument *document, SkrovRecovery *recovery,
                              SkrovCopyFailedFunc failed, gpointer owner)
{
    SkrovCopier *copier = g_new(SkrovCopier, 1);
    *copier = (SkrovCopier){
        .document = g_object_ref(document),
        .recovery = recovery ? skrov_recovery_ref(recovery) : skrov_recovery_new(),
        .failed = failed,
        .owner = owner,
        .copied_state = SKROV_NO_STATE,
    };
    return copier;
}

void skrov_copier_free(SkrovCopier *copier)
{
    stop(copier);
    skrov_recovery_unref(copier->recovery);
    g_object_unref(copier->document);
    g_free(copier);
}

void skrov_copier_follow(SkrovCopier *copier, SkrovChange change)
{
    if (change & SKROV_CHANGE_FILE)
        copier->copied_state = SKROV_NO_STATE;
    if (!skrov_document_is_modified(copier->document))
        skrov_copier_discard(copier);
    else if (!copier->timer)
        copier->timer = g_timeout_add_seconds(RECOVERY_SECONDS, update_copy, copier);
}

bool skrov_copier_write_now(SkrovCopier *copier, GError **error)
{
    if (!skrov_document_is_modified(copier->document))
        return true;
    stop(copier);
    Copy *copy = copy_new(copier);
    bool written = write_copy(copy, NULL, error) != NULL;
    copy_free(copy);
    return written;
}

void skrov_copier_discard(SkrovCopier *copier)
{
    stop(copier);
    skrov_recovery_discard(copier->recovery);
    copier->copied_state = SKROV_NO_STATE;
}

bool skrov_copier_is_writing(const SkrovCopier *copier)
{
    return copier->writing != NULL;
}
