#include "file-version.h"

#include "path.h"

#include <sys/stat.h>

SkrovFileVersion skrov_file_version_get(const char *path)
{
    struct stat status;
    if (!path || skrov_path_is_builtin(path) || stat(path, &status) != 0)
        return (SkrovFileVersion){0};
    return (SkrovFileVersion){status.st_ino, status.st_size,
                              (uint64_t)status.st_mtim.tv_sec * 1000000000 +
                                  status.st_mtim.tv_nsec};
}

bool skrov_file_version_equal(SkrovFileVersion a, SkrovFileVersion b)
{
    return a.inode == b.inode && a.size == b.size && a.modified_ns == b.modified_ns;
}
