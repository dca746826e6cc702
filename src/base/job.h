/* Slow work on another thread, with progress, that can be walked away from. A job lives in a slot
 * of its owner's, which is NULL while nothing runs. */
#pragma once

#include "progress.h"

typedef struct SkrovJob SkrovJob;

typedef struct {
    /* On a worker thread. Returns NULL with an error. */
    gpointer (*work)(gpointer input, SkrovProgress *progress, GError **error);
    /* On the main thread, with the slot empty again. It borrows the input and the result. */
    void (*done)(gpointer owner, gpointer input, gpointer result, const GError *error);
    GDestroyNotify free_input, free_result;
    bool is_edit; /* its result changes a document, so commands that were given later must wait */
} SkrovJobKind;

/* Takes the input, and abandons what was in the slot. */
void skrov_job_start(SkrovJob **slot, const SkrovJobKind *kind, gpointer input, gpointer owner);

/* Cancels the job, if there is one. `done` will not be called, so the owner may go away. */
void skrov_job_abandon(SkrovJob **slot);

/* Asks the job to stop; `done` is still called. */
void skrov_job_cancel(SkrovJob *job);

float skrov_job_get_fraction(const SkrovJob *job);

static inline bool skrov_error_is_cancelled(const GError *error)
{
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
