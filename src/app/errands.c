#include "errands.h"

typedef struct {
    char *label;
    SkrovJob *job;
} Errand;

struct SkrovErrands {
    GQueue queue; /* Errand, the oldest first */
};

static void errand_free(gpointer data)
{
    Errand *errand = data;
    skrov_job_abandon(&errand->job);
    g_free(errand->label);
    g_free(errand);
}

SkrovErrands *skrov_errands_new(void)
{
    return g_new0(SkrovErrands, 1);
}

void skrov_errands_free(SkrovErrands *errands)
{
    skrov_errands_abandon(errands);
    g_free(errands);
}

void skrov_errands_start(SkrovErrands *errands, const char *label, const SkrovJobKind *kind,
                         gpointer input, gpointer owner)
{
    Errand *errand = g_new0(Errand, 1);
    errand->label = g_strdup(label);
    skrov_job_start(&errand->job, kind, input, owner);
    g_queue_push_tail(&errands->queue, errand);
}

SkrovJob *skrov_errands_get_oldest(SkrovErrands *errands, const char **label)
{
    for (const Errand *errand; (errand = g_queue_peek_head(&errands->queue));) {
        if (errand->job) {
            *label = errand->label;
            return errand->job;
        }
        errand_free(g_queue_pop_head(&errands->queue));
    }
    return NULL;
}

void skrov_errands_abandon(SkrovErrands *errands)
{
    g_queue_clear_full(&errands->queue, errand_free);
}
