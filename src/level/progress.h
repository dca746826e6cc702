/* The link between slow work and whoever waits for it, usually on another thread. */
#pragma once

#include "error.h"

typedef struct {
    GCancellable *cancellable; /* may be NULL */
    _Atomic float fraction;    /* 0 to 1 */
} SkrovProgress;

/* `progress` may be NULL, here and wherever one is taken. */
static inline bool skrov_progress_is_cancelled(const SkrovProgress *progress)
{
    return progress && g_cancellable_is_cancelled(progress->cancellable);
}

/* Returns false, with G_IO_ERROR_CANCELLED, when the work should stop. */
static inline bool skrov_progress_report(SkrovProgress *progress, float fraction, GError **error)
{
    if (!progress)
        return true;
    progress->fraction = fraction;
    return !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}
