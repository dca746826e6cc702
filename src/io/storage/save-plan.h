/* What a save is to do to each file. */
#pragma once

#include "io/formats/format.h"
#include "io/journal/journal-file.h"
#include "storage.h"

struct SkrovSavePlan {
    const SkrovLevel *level;
    const SkrovSaveRequest *request;
    SkrovFileSet *files;
    const SkrovDiskState *previous; /* NULL unless the save goes to the same place */
    gpointer own_file;              /* as it is to be, in the format's own type; mostly NULL */
    bool packs_images;              /* into that file */
    SkrovStep steps[SKROV_N_PARTS];
    /* The level that is there now, if it is another game's and its terrain image is to go. */
    SkrovFileSet *superseded;
};

/* Chooses the files. */
void skrov_save_plan_init(SkrovSavePlan *plan, const SkrovLevel *level,
                          const SkrovSaveRequest *request);
void skrov_save_plan_clear(SkrovSavePlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovSavePlan, skrov_save_plan_clear)

/* Goes by what is on the disk now. */
void skrov_save_plan_choose_steps(SkrovSavePlan *plan);

/* The checks that refuse a save. The name can be checked before the steps are chosen. */
bool skrov_save_plan_check_name(const SkrovSavePlan *plan, GError **error);
bool skrov_save_plan_check_steps(const SkrovSavePlan *plan, GError **error);

/* A file that another program has changed since it was last read or written; or NULL. */
const char *skrov_save_plan_find_outside_change(const SkrovSavePlan *plan);

/* Whether the file in a part's place was a part of the level before. */
bool skrov_save_plan_knows_part(const SkrovSavePlan *plan, SkrovPart part);

/* Whether `disk` was read or written with this layer as it is now. */
bool skrov_disk_state_has_layer(const SkrovDiskState *disk, const SkrovLevel *level,
                                SkrovLayer layer);

/* NULL if no file is needed. */
char *skrov_save_plan_format_settings(const SkrovSavePlan *plan, const SkrovSettings *settings);

/* The format's functions for the plan's own file; NULL if it has none. */
static inline const SkrovOwnFile *skrov_save_plan_get_own_file(const SkrovSavePlan *plan)
{
    return plan->own_file ? skrov_file_set_get_format(plan->files)->own_file : NULL;
}
