/* LDAT, the archive in which a Luola level may hold its text and its images. */
#pragma once

#include "base/error.h"

enum {
    SKROV_MAX_ARCHIVE_BYTES = 256 << 20
};

typedef struct {
    GBytes *id; /* as it is stored */
    uint16_t level;
    GBytes *data;
} SkrovArchiveItem;

bool skrov_is_archive(GBytes *bytes_or_null);

/* An array of SkrovArchiveItem. `path` is for messages. */
GArray *skrov_archive_parse(GBytes *bytes, const char *path, GError **error);
GBytes *skrov_archive_format(const GArray *items);

/* The items of the archive's first level. One that it lacks is NULL, and setting NULL removes
 * one. */
GBytes *skrov_archive_get(const GArray *items, const char *id);
void skrov_archive_set(GArray *items, const char *id, GBytes *data_or_null);
