/* What is done for a pack that writes the files of levels. Any thread may do it. */
#pragma once

#include "generate/order-list.h"
#include "io/pack-file.h"

/* What is NULL, or negative, stays as each level has it. */
typedef struct {
    GPtrArray *levels; /* their paths */
    SkrovGame *game;
    SkrovSprite *ship;
    int32_t preset;
    SkrovTheme *theme;
    char *title; /* an empty one removes the title */
} SkrovLevelsChange;

/* A change that has no levels yet, and changes nothing. */
SkrovLevelsChange *skrov_levels_change_new(void);
void skrov_levels_change_free(SkrovLevelsChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovLevelsChange, skrov_levels_change_free)

typedef struct {
    GPtrArray *files;   /* the paths that are written or removed */
    GPtrArray *remarks; /* translated, each once: what is lost, and which levels are left out */
} SkrovChangeReport;

void skrov_change_report_free(SkrovChangeReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovChangeReport, skrov_change_report_free)

/* A level that cannot be changed does not stop the others. Cancelling stops after a whole level. */
SkrovChangeReport *skrov_levels_change_preview(const SkrovLevelsChange *change,
                                               SkrovProgress *progress);
/* Its remarks are only of the levels that were left out. */
SkrovChangeReport *skrov_levels_change_apply(const SkrovLevelsChange *change,
                                             SkrovProgress *progress);

/* Saves a level with its proof beside a pack, under the first numbered name that no file has.
 * Returns its path. */
char *skrov_save_generated(const SkrovGenerated *generated, const char *pack_path, GError **error);
