#pragma once

#include "level/progress.h"

typedef struct {
    void (*run)(size_t index, gpointer data);
    gpointer data;
    size_t count;
    size_t grain; /* fewer calls than this are not worth a thread */
} SkrovLoop;

/* Runs every index once, in any order and on all cores. Fails if cancelled. */
bool skrov_loop_run(const SkrovLoop *loop, SkrovProgress *progress, GError **error);

/* For code that only looks for cancellation: false, with G_IO_ERROR_CANCELLED, after it. */
static inline bool skrov_progress_check(const SkrovProgress *progress, GError **error)
{
    return !progress || !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}
