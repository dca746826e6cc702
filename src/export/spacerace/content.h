/* The numbered levels in SpaceRace's Content folder, and skrov-export.json, which records those
 * that Skrov has put there. */
#pragma once

#include "base/error.h"
#include "level/pixel.h"

typedef struct {
    bool exists; /* either of its images */
    /* These are NULL unless it is recorded. The paths are absolute. */
    char *source; /* the level that it came from */
    char *origin; /* the pack that did, or that level again */
    char *checksums[SKROV_N_LAYERS];
} SkrovContentLevel;

typedef struct {
    char *folder, *list_path, *record_path;
    GArray *levels; /* SkrovContentLevel; the first is number 1 */
} SkrovContent;

/* `path` is the Content folder, or one of the two above it. */
SkrovContent *skrov_content_open(const char *path, GError **error);
void skrov_content_free(SkrovContent *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovContent, skrov_content_free)

/* Good until the next call. Any index will do. */
SkrovContentLevel *skrov_content_get(SkrovContent *content, guint index);
void skrov_content_level_clear(SkrovContentLevel *level);
/* In the letter case that it has on the disk, if it is there. */
char *skrov_content_dup_path(const SkrovContent *content, guint index, SkrovLayer layer);
/* An image of the level that is not as Skrov wrote it; NULL if there is none. */
char *skrov_content_find_foreign_image(SkrovContent *content, guint index);
char *skrov_content_format_record(const SkrovContent *content);
