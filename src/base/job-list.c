#include "job-list.h"

typedef struct {
    char *label;
    const SkrovJobKind *kind;
    SkrovJob *job;
} Entry;

struct SkrovJobList {
    GQueue queue; /* Entry, the oldest first */
};

static void entry_free(gpointer data)
{
    Entry *entry = data;
    skrov_job_abandon(&entry->job);
    g_free(entry->label);
    g_free(entry);
}

SkrovJobList *skrov_job_list_new(void)
{
    return g_new0(SkrovJobList, 1);
}

void skrov_job_list_free(SkrovJobList *jobs)
{
    skrov_job_list_abandon(jobs);
    g_free(jobs);
}

void skrov_job_list_start(SkrovJobList *jobs, const char *label, const SkrovJobKind *kind,
                          gpointer input, gpointer owner)
{
    Entry *entry = g_new0(Entry, 1);
    entry->label = g_strdup(label);
    entry->kind = kind;
    skrov_job_start(&entry->job, kind, input, owner);
    g_queue_push_tail(&jobs->queue, entry);
}

SkrovJob *skrov_job_list_get_oldest(SkrovJobList *jobs, const char **label)
{
    for (const Entry *entry; (entry = g_queue_peek_head(&jobs->queue));) {
        if (entry->job) {
            *label = entry->label;
            return entry->job;
        }
        entry_free(g_queue_pop_head(&jobs->queue));
    }
    return NULL;
}

bool skrov_job_list_has_edit(const SkrovJobList *jobs)
{
    for (const GList *link = jobs->queue.head; link; link = link->next) {
        const Entry *entry = link->data;
        if (entry->job && entry->kind->is_edit)
            return true;
    }
    return false;
}

void skrov_job_list_abandon(SkrovJobList *jobs)
{
    g_queue_clear_full(&jobs->queue, entry_free);
}
