/* NAME.skrov-pack.json: a game's levels in playing order. */
#pragma once

#include "io/storage/storage.h"

#define SKROV_PACK_ENDING ".skrov-pack.json"
#define SKROV_SAMPLE_PACK SKROV_BUILTIN_PREFIX "tour" SKROV_PACK_ENDING

enum {
    SKROV_MAX_PACK_LEVELS = 1000
};

typedef struct {
    char *path;       /* absolute */
    char *title;      /* the file's name if it gives none */
    GPtrArray *names; /* of the levels, as they were typed */
    GPtrArray *paths; /* the files that those stand for, which need not exist */

    /* The version of the file as it was last read or written. */
    SkrovFileVersion version;
    char *unknown; /* the keys that this version does not know, as JSON in a GRefString; or NULL */
    bool has_comments;
} SkrovPack;

static inline bool skrov_path_is_pack(const char *path)
{
    return skrov_path_ends_with(path, SKROV_PACK_ENDING);
}

/* With no levels, and not yet written. */
SkrovPack *skrov_pack_new(const char *path);
SkrovPack *skrov_pack_load(const char *path, GError **error);
SkrovPack *skrov_pack_copy(const SkrovPack *pack);
void skrov_pack_free(SkrovPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPack, skrov_pack_free)

/* Fails if the pack is full, or if the file's name is not text that JSON can hold. */
bool skrov_pack_append(SkrovPack *pack, const char *level, GError **error);
/* Drops the comments. Fails if another program has changed the file since. */
bool skrov_pack_save(SkrovPack *pack, GError **error);
char *skrov_pack_format(const SkrovPack *pack);

/* The file's name without its folder and its ending. */
char *skrov_pack_dup_stem(const char *path);
/* Refuses a pipe, which would hold up all the other levels. */
bool skrov_pack_check_level(const char *path, GError **error);
/* That, and then skrov_storage_load_as(). */
SkrovDiskState *skrov_pack_load_level(const char *path, const SkrovGame *game,
                                      SkrovProgress *progress, GError **error);
