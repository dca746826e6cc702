#pragma once

#include "progress.h"

typedef struct {
    void (*run)(size_t index, gpointer data);
    gpointer data;
    size_t count;
    size_t grain; /* fewer calls than this are not worth a thread */
} SkrovLoop;

/* Runs every index once, in any order and on all cores. Fails if cancelled. */
bool skrov_loop_run(const SkrovLoop *loop, SkrovProgress *progress, GError **error);

/* One for each core, unless the environment variable SKROV_THREADS gives another number. */
uint32_t skrov_count_threads(void);
