/* The link between slow work and whoever waits for it, usually on another thread. */
#pragma once

#include "error.h"

typedef struct {
    GCancellable *cancellable; /* may be NULL */
    _Atomic float fraction;    /* 0 to 1 */
    gint64
        deadline; /* by g_get_monotonic_time(); passing it counts as being cancelled. 0 is none */
} SkrovProgress;

/* `progress` may be NULL, here and wherever one is taken. */
static inline bool skrov_progress_is_cancelled(const SkrovProgress *progress)
{
    return progress && (g_cancellable_is_cancelled(progress->cancellable) ||
                        (progress->deadline && g_get_monotonic_time() > progress->deadline));
}

/* For a part of the work that can be cancelled like the whole, but must not move its fraction. */
static inline SkrovProgress skrov_progress_quiet(const SkrovProgress *progress)
{
    return progress ? (SkrovProgress){progress->cancellable, .deadline = progress->deadline}
                    : (SkrovProgress){0};
}

/* Returns false, with G_IO_ERROR_CANCELLED, when the work should stop. */
static inline bool skrov_progress_check(const SkrovProgress *progress, GError **error)
{
    if (!skrov_progress_is_cancelled(progress))
        return true;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "cancelled");
    return false;
}

/* Says how far the work has come, and fails if it has been cancelled. */
static inline bool skrov_progress_report(SkrovProgress *progress, float fraction, GError **error)
{
    if (progress)
        progress->fraction = fraction;
    return skrov_progress_check(progress, error);
}
