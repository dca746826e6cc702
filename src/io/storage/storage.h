/* Loading and saving a level's files together. */
#pragma once

#include "file-set.h"
#include "io/output-guard.h"
#include "level/level.h"

/* A level's files as they were when last read or written. */
typedef struct {
    char *path; /* of the art, absolute */
    SkrovFileVersion versions[SKROV_N_PARTS];
    SkrovLevel *level; /* what they held; NULL if that is not known */
    char *notice; /* what the user should know of an earlier save that was cut short; or NULL */
} SkrovDiskState;

/* With the versions of files that do not exist, and no level. */
SkrovDiskState *skrov_disk_state_new(const char *path);
SkrovDiskState *skrov_disk_state_ref(const SkrovDiskState *disk);
void skrov_disk_state_unref(SkrovDiskState *disk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovDiskState, skrov_disk_state_unref)

void skrov_file_set_get_versions(const SkrovFileSet *files,
                                 SkrovFileVersion versions[SKROV_N_PARTS]);

/* Whether no other program has touched the files since. */
bool skrov_disk_state_is_current(const SkrovDiskState *disk);

/* Loads the level that any of its files belongs to. */
SkrovDiskState *skrov_storage_load(const char *path, SkrovProgress *progress, GError **error);

/* Loads one image, whatever its name and neighbours, as a level in the single form. */
SkrovLevel *skrov_storage_load_image(const char *path, SkrovProgress *progress, GError **error);

/* The same for PNG data in memory. `name` is for messages. */
SkrovLevel *skrov_storage_decode_image(GBytes *png, const char *name, GError **error);

typedef struct {
    const char *path;
    /* What was last read or written, or NULL. If that is the same place, files that would not
     * change are left alone, and a change by another program fails the save. */
    const SkrovDiskState *previous;
    bool overwrite_changes;
    SkrovProgress *progress;
    const SkrovOutputGuard *guard; /* may be NULL */
} SkrovSaveRequest;

/* What a save would do that the designer should agree to first. */
typedef enum {
    SKROV_SAVE_REMOVES_MASK = 1 << 0,
    SKROV_SAVE_LOSES_DEPTH = 1 << 1,    /* a 16-bit file becomes 8-bit */
    SKROV_SAVE_LOSES_CHANGES = 1 << 2,  /* that another program made */
    SKROV_SAVE_REPLACES_OTHER = 1 << 3, /* a mask or settings file lying at the new place */
    SKROV_SAVE_LOSES_FRAMES = 1 << 4,   /* of an animated PNG, all but the first */
    SKROV_SAVE_LOSES_COMMENTS = 1 << 5, /* in the settings file */
} SkrovSaveEffects;

/* Fails as the save would, if it would be refused before anything is written. */
bool skrov_storage_check(const SkrovLevel *level, const SkrovSaveRequest *request, GError **error);

SkrovSaveEffects skrov_storage_preview(const SkrovLevel *level, const SkrovSaveRequest *request);

/* However it ends, the files hold wholly the old level or wholly the new one. */
SkrovDiskState *skrov_storage_save(const SkrovLevel *level, const SkrovSaveRequest *request,
                                   GError **error);
