#include "file-version.h"

#include "path.h"

SkrovFileVersion skrov_file_version_get(const char *path)
{
    if (!path || skrov_path_is_builtin(path))
        return (SkrovFileVersion){0};
    SkrovFileStatus status = skrov_os_get_status(path);
    return (SkrovFileVersion){status.inode, status.size, status.modified_ns};
}

bool skrov_file_version_equal(SkrovFileVersion a, SkrovFileVersion b)
{
    return a.inode == b.inode && a.size == b.size && a.modified_ns == b.modified_ns;
}
