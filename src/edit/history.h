/* Undo and redo, for levels and packs. A step holds what the document does not have at the moment,
 * and is its own inverse: exchanging it with the document undoes it, and exchanging it again redoes
 * it. */
#pragma once

#include "io/pack-file.h"
#include "level/pixels/patch.h"

typedef struct {
    char *label;
    SkrovPatch *patch;             /* may be NULL */
    const SkrovSettings *settings; /* NULL if they stay */
    SkrovLevel *level;             /* instead of those two, if the size or the form changes */
    SkrovPack *pack;               /* instead of all those, in the history of a pack */
    uint64_t state;                /* names the version of the level that the step leads to */
    size_t bytes;
} SkrovEdit;

typedef struct SkrovHistory SkrovHistory;

SkrovEdit *skrov_edit_new(const char *label);
void skrov_edit_free(SkrovEdit *edit);

/* Returns a rectangle that covers the pixels that changed. */
SkrovRect skrov_edit_exchange(SkrovEdit *edit, SkrovLevel **level);

/* The oldest steps are forgotten beyond `budget` bytes, but never the newest. */
SkrovHistory *skrov_history_new(size_t budget);
void skrov_history_free(SkrovHistory *history);

/* Takes an edit that has been made to `level`, or to a pack if that is NULL. It drops what could be
 * redone. */
void skrov_history_push(SkrovHistory *history, SkrovEdit *edit, const SkrovLevel *level);

/* Takes an edit of the settings alone, and counts it as a part of the newest step. */
void skrov_history_continue(SkrovHistory *history, SkrovEdit *edit);

typedef enum {
    SKROV_UNDO,
    SKROV_REDO,
} SkrovDirection;

/* The next step that way, or NULL. Walking also moves past it; the caller then exchanges it. */
SkrovEdit *skrov_history_peek(const SkrovHistory *history, SkrovDirection direction);
SkrovEdit *skrov_history_walk(SkrovHistory *history, SkrovDirection direction);

/* A number that is the same whenever the level is at the same place in its history. */
uint64_t skrov_history_get_state(const SkrovHistory *history);
