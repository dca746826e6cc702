/* What a save is to do to each file. */
#pragma once

#include "io/luola/lev.h"
#include "journal-file.h"
#include "storage.h"

typedef struct {
    const SkrovLevel *level;
    const SkrovSaveRequest *request;
    SkrovFileSet *files;
    const SkrovDiskState *previous; /* NULL unless the save goes to the same place */
    SkrovLev *lev;                  /* as it is to be, but for an archive's images; or NULL */
    SkrovStep steps[SKROV_N_PARTS];
} SkrovSavePlan;

/* Chooses the files. */
void skrov_save_plan_init(SkrovSavePlan *plan, const SkrovLevel *level,
                          const SkrovSaveRequest *request);
void skrov_save_plan_clear(SkrovSavePlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovSavePlan, skrov_save_plan_clear)

/* Goes by what is on the disk now. */
void skrov_save_plan_choose_steps(SkrovSavePlan *plan);

/* The first needs no steps. */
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

/* ---- For a .lev ---- */

/* Sets `lev`, and `files` with the images that it is to name. */
void skrov_save_plan_name_images(SkrovSavePlan *plan);

/* Whether the .lev is on the disk as it is to be. */
bool skrov_save_plan_has_lev(const SkrovSavePlan *plan);

/* Fails if unpacking would lose something. */
bool skrov_save_plan_check_unpacking(const SkrovSavePlan *plan, GError **error);

/* The whole file, with the images of an archive. */
GBytes *skrov_save_plan_format_lev(const SkrovSavePlan *plan, GError **error);
