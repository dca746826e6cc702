/* The numbered levels in SpaceRace's Content folder, and skrov-export.json, which records those
 * that Skrov has put there. */
#pragma once

#include "base/error.h"
#include "level/pixels/pixel.h"

typedef struct {
    bool exists; /* either of its images */
    /* What the record says, with absolute paths; NULL for a level that is not on record. */
    char *source; /* the level that it came from */
    char *origin; /* the pack that did, or that level again */
    char *checksums[SKROV_N_LAYERS];
} SkrovContentLevel;

typedef struct {
    char *folder, *list_path, *record_path;
    GArray *levels; /* SkrovContentLevel; the first is number 1 */
} SkrovContent;

/* Finding or opening the Content folder starts from that folder, or from one of the two above
 * it. */
char *skrov_content_find_folder(const char *path, GError **error);
SkrovContent *skrov_content_open(const char *path, GError **error);
void skrov_content_free(SkrovContent *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovContent, skrov_content_free)

/* Good until the next call. Any index will do. */
SkrovContentLevel *skrov_content_get(SkrovContent *content, guint index);
void skrov_content_level_clear(SkrovContentLevel *level);
/* In the letter case that it has on the disk, if it is there. */
char *skrov_content_dup_path(const SkrovContent *content, guint index, SkrovLayer layer);
/* Whether an image is there, and is as Skrov wrote it. */
bool skrov_content_has_own_image(SkrovContent *content, guint index, SkrovLayer layer);
char *skrov_content_format_record(const SkrovContent *content);
