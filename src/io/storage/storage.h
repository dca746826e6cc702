/* Loading and saving a level's files together. */
#pragma once

#include "file-set.h"
#include "io/output/guard.h"
#include "level/level.h"

/* A level's files as they were when last read or written. */
typedef struct {
    SkrovFileSet *files;
    const char *path;            /* of the main one, absolute */
    const SkrovGame *given_game; /* that it was read as, whatever its files say; mostly NULL */
    SkrovFileVersion versions[SKROV_N_PARTS];
    SkrovLevel *level; /* what they held; NULL if that is not known */
    char *notice; /* what the user should know of an earlier save that was cut short; or NULL */
} SkrovDiskState;

/* With the versions of files that do not exist, and no level. */
SkrovDiskState *skrov_disk_state_new(const SkrovFileSet *files);
SkrovDiskState *skrov_disk_state_ref(const SkrovDiskState *disk);
void skrov_disk_state_unref(SkrovDiskState *disk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovDiskState, skrov_disk_state_unref)

void skrov_file_set_get_versions(const SkrovFileSet *files,
                                 SkrovFileVersion versions[SKROV_N_PARTS]);

/* Whether no other program has touched the files since. */
bool skrov_disk_state_is_current(const SkrovDiskState *disk);

/* Loads the level that any of its files belongs to. */
SkrovDiskState *skrov_storage_load(const char *path, SkrovProgress *progress, GError **error);

/* Loads a level as one of this game, or of its own if that is NULL. */
SkrovDiskState *skrov_storage_load_as(const char *path, const SkrovGame *game,
                                      SkrovProgress *progress, GError **error);

/* Loads a level. A picture that is no level in the standard colours is read as one of the first of
 * these SkrovGames whose profile lies above it and fits it. */
SkrovDiskState *skrov_storage_load_guessing(const char *path, const GPtrArray *games,
                                            SkrovProgress *progress, GError **error);

typedef struct {
    const char *path;
    /* What was last read or written, or NULL. If that is the same place, files that would not
     * change are left alone, and a change by another program fails the save. */
    const SkrovDiskState *previous;
    bool overwrite_changes;
    SkrovProgress *progress;
    SkrovOutputGuard *guard; /* may be NULL */
    /* The kind of output that a command saves it as. It is NULL when the designer saves it, and no
     * command will then replace it unasked. */
    const char *kind;
    bool loses_art;     /* see SkrovPartOutput */
    bool write_outside; /* see SKROV_SAVE_WRITES_OUTSIDE */
    bool unpack;        /* an archive becomes a text and loose images */
} SkrovSaveRequest;

/* What a save would do that the designer should agree to first. */
typedef enum {
    SKROV_SAVE_REMOVES_MASK = 1 << 0,
    SKROV_SAVE_LOSES_DEPTH = 1 << 1,      /* a 16-bit file becomes 8-bit */
    SKROV_SAVE_LOSES_CHANGES = 1 << 2,    /* that another program made */
    SKROV_SAVE_REPLACES_OTHER = 1 << 3,   /* a mask or settings file lying at the new place */
    SKROV_SAVE_LOSES_FRAMES = 1 << 4,     /* of an animated PNG, all but the first */
    SKROV_SAVE_LOSES_COMMENTS = 1 << 5,   /* in the settings file */
    SKROV_SAVE_RECYCLES_PALETTE = 1 << 6, /* new colours take the unused entries of a full one */
    SKROV_SAVE_LOSES_PALETTE = 1 << 7,    /* an indexed image gets more than 256 colours */
    SKROV_SAVE_WRITES_OUTSIDE = 1 << 8, /* the level's folder, since a .lev or a profile says so */
    SKROV_SAVE_REMOVES_OLD_TERRAIN = 1 << 9, /* the image that it had in its earlier game */
} SkrovSaveEffects;

/* Fails as the save would, if it would be refused before anything is written. */
bool skrov_storage_check(const SkrovLevel *level, const SkrovSaveRequest *request, GError **error);

SkrovSaveEffects skrov_storage_preview(const SkrovLevel *level, const SkrovSaveRequest *request);

/* What a save would do, as translated sentences. */
GStrv skrov_storage_describe_effects(SkrovSaveEffects effects, const SkrovLevel *level,
                                     const SkrovSaveRequest *request);
/* The paths that the save would write or remove. */
GPtrArray *skrov_storage_list_written(const SkrovLevel *level, const SkrovSaveRequest *request);
/* The files that would suffer one of these effects, as a list for a sentence. */
char *skrov_storage_list_affected(const SkrovLevel *level, const SkrovSaveRequest *request,
                                  SkrovSaveEffects effects);

/* However it ends, the files hold wholly the old level or wholly the new one. */
SkrovDiskState *skrov_storage_save(const SkrovLevel *level, const SkrovSaveRequest *request,
                                   GError **error);
