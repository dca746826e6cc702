/* Decides whether an output may be written, for every command, exporter and dialog.
 *
 * An output never lands on a file that the work was made from. Files are compared by identity, so
 * no link and no other spelling of a path gets round that. Any other file is replaced only if it is
 * empty, or is on record as an unchanged output of the same kind. The rest are foreign, and need
 * the user's consent. */
#pragma once

#include "io/storage/file-set.h"
#include "level/settings/settings.h"
#include "record.h"

/* What an input is to the work. */
typedef enum {
    SKROV_FILE_ROLE_ART = SKROV_PART_ART,
    SKROV_FILE_ROLE_MASK = SKROV_PART_MASK,
    SKROV_FILE_ROLE_SETTINGS = SKROV_PART_SETTINGS,
    SKROV_FILE_ROLE_THUMBNAIL = SKROV_PART_THUMBNAIL,
    SKROV_FILE_ROLE_OWN_FILE = SKROV_PART_OWN_FILE,
    SKROV_FILE_ROLE_LAYERS = SKROV_PART_LAYERS,
    SKROV_FILE_ROLE_PROFILE,
    SKROV_FILE_ROLE_SPRITE,
    SKROV_FILE_ROLE_REPLAY,
    SKROV_FILE_ROLE_OTHER,
} SkrovFileRole;

typedef struct SkrovOutputGuard SkrovOutputGuard;

SkrovOutputGuard *skrov_output_guard_new(void);
void skrov_output_guard_free(SkrovOutputGuard *guard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovOutputGuard, skrov_output_guard_free)

/* `path` may be NULL. */
void skrov_output_guard_add_file(SkrovOutputGuard *guard, const char *path, SkrovFileRole role);

/* The sprites, the theme's files, and the profile of the game with its ship. */
void skrov_output_guard_add_settings(SkrovOutputGuard *guard, const SkrovSettings *settings);

/* The level's files, the names that would become its files, and the sprites that its settings file
 * names. */
void skrov_output_guard_add_level(SkrovOutputGuard *guard, const SkrovFileSet *files);

/* Consent to one foreign file, or to all of them. It never extends to an input. */
void skrov_output_guard_allow(SkrovOutputGuard *guard, const char *path);
void skrov_output_guard_allow_all(SkrovOutputGuard *guard);

/* Whether one output may be written. Only a replay or a profile may take the place of its like
 * among the inputs. A foreign file fails with SKROV_ERROR_FOREIGN_FILE. */
bool skrov_output_guard_check(SkrovOutputGuard *guard, SkrovOutput output, SkrovFileRole role,
                              GError **error);

/* For several outputs, so that the user hears of all the foreign files at once: begin with the
 * folder whose record they are in, add each file that is to be written or removed, and end. Adding
 * fails for an input, and ending fails with SKROV_ERROR_FOREIGN_FILE. */
void skrov_output_guard_begin(SkrovOutputGuard *guard, const char *folder);
bool skrov_output_guard_add_output(SkrovOutputGuard *guard, SkrovOutput output, SkrovFileRole role,
                                   GError **error);
bool skrov_output_guard_end(const SkrovOutputGuard *guard, GError **error);
/* The paths of the foreign files that have been added since the beginning. */
const GPtrArray *skrov_output_guard_get_foreign(const SkrovOutputGuard *guard);

/* A part of a level, as an output. */
typedef struct {
    const SkrovFileSet *files;
    SkrovPart part;
    const char *kind; /* NULL if the designer saves it, and is asked about what it replaces */
    bool loses_art;   /* that a person made, if it takes the place of the level that was read */
} SkrovPartOutput;

/* Adds a part of a level. Unlike other outputs, a level may take its own place. */
bool skrov_output_guard_add_part(SkrovOutputGuard *guard, SkrovPartOutput output, GError **error);
/* Whether the file is a part of a level that was read, and these are that level's files. */
bool skrov_output_guard_is_in_place(const SkrovOutputGuard *guard, const SkrovFileSet *files,
                                    SkrovPart part);
/* Whether the file has been read. */
bool skrov_output_guard_has_input(const SkrovOutputGuard *guard, const char *path);
