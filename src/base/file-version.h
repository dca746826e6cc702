#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Tells one version of a file from the next without reading it. All zero if there is no file. */
typedef struct {
    uint64_t inode, size, modified_ns;
} SkrovFileVersion;

SkrovFileVersion skrov_file_version_get(const char *path);
bool skrov_file_version_equal(SkrovFileVersion a, SkrovFileVersion b);
