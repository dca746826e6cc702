/* Keeps an output from landing on a file that the work was made from. Files are compared by
 * identity, so no link and no other spelling of a path gets round it. */
#pragma once

#include "io/storage/file-set.h"
#include "level/settings.h"

typedef enum {
    SKROV_ROLE_ART = SKROV_PART_ART,
    SKROV_ROLE_MASK = SKROV_PART_MASK,
    SKROV_ROLE_SETTINGS = SKROV_PART_SETTINGS,
    SKROV_ROLE_THUMBNAIL = SKROV_PART_THUMBNAIL,
    SKROV_ROLE_LEV = SKROV_PART_LEV,
    SKROV_ROLE_PROFILE,
    SKROV_ROLE_SPRITE,
    SKROV_ROLE_REPLAY,
    SKROV_ROLE_OTHER,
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

/* For an output of one file. Only a replay or a profile may take the place of its like. */
bool skrov_output_guard_check(const SkrovOutputGuard *guard, const char *path, SkrovFileRole role,
                              GError **error);

/* For a part of a level that is about to be replaced or removed. A level may take its own place. */
bool skrov_output_guard_check_part(const SkrovOutputGuard *guard, const SkrovFileSet *files,
                                   SkrovPart part, GError **error);
