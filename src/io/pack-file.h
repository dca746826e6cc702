/* NAME.skrov-pack.json: a game's levels in playing order. */
#pragma once

#include "base/error.h"

enum {
    SKROV_MAX_PACK_LEVELS = 1000
};

typedef struct {
    char *title;      /* the file's name if it gives none */
    GPtrArray *names; /* of the levels, as they were typed */
    GPtrArray *paths; /* the files that those stand for, which need not exist */
} SkrovPack;

SkrovPack *skrov_pack_load(const char *path, GError **error);
void skrov_pack_free(SkrovPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPack, skrov_pack_free)
