/* GIO copies attributes too, but leaves out the access control list. */
#include "base/os/files.h"

#include <linux/limits.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACL_ATTRIBUTE "system.posix_acl_access"

/* Only root may give a file away, but anyone can keep a group that they are in. */
static bool copy_owner(const struct stat *old, int descriptor)
{
    return fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
           fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
}

static bool copy_attribute(const char *path, int descriptor, const char *name)
{
    g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
    ssize_t size = getxattr(path, name, value, XATTR_SIZE_MAX);
    return size >= 0 && fsetxattr(descriptor, name, value, size, 0) == 0;
}

bool skrov_os_copy_permissions(const char *path, FILE *file)
{
    int descriptor = fileno(file);
    struct stat old;
    if (stat(path, &old) != 0)
        return true;
    copy_owner(&old, descriptor);

    /* The folder may have handed down a list that the old file does not have. */
    fremovexattr(descriptor, ACL_ATTRIBUTE);
    g_autofree char *names = g_malloc(XATTR_LIST_MAX);
    ssize_t size = listxattr(path, names, XATTR_LIST_MAX);
    for (ssize_t at = 0; at < size; at += (ssize_t)strlen(names + at) + 1) {
        /* With a list, the mode's group bits are its upper limit, and alone they would grant it. */
        if (!copy_attribute(path, descriptor, names + at) && g_str_equal(names + at, ACL_ATTRIBUTE))
            return false;
    }
    /* A file system without modes refuses this, and loses nothing by it. */
    fchmod(descriptor, old.st_mode & 07777);
    return true;
}
