#include "draft.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static char *draft_path(const char *path)
{
    g_autofree char *target = skrov_path_follow_links(path);
    return skrov_path_hidden_sibling(target, ".skrov-new");
}

static bool fail_to_write(GError **error, const char *path)
{
    int number = errno;
    return skrov_fail_errno(error, path, _("cannot write"), number);
}

bool skrov_write_text(FILE *file, const char *path, gconstpointer text, GError **error)
{
    return fputs(text, file) >= 0 || fail_to_write(error, path);
}

static bool write_and_flush(FILE *file, const char *path, SkrovWriteFunc write, gconstpointer data,
                            GError **error)
{
    return write(file, path, data, error) &&
           ((fflush(file) == 0 && !ferror(file)) || fail_to_write(error, path));
}

static bool inherit_permissions(FILE *draft, const struct stat *old)
{
    /* Only root may give a file away, but anyone can keep a group that they are in. A file system
     * without permissions refuses all of this, and loses nothing by it. */
    bool owned = fchown(fileno(draft), old->st_uid, old->st_gid) == 0 ||
                 fchown(fileno(draft), (uid_t)-1, old->st_gid) == 0;
    return fchmod(fileno(draft), old->st_mode & 07777) == 0 && owned;
}

bool skrov_draft_write(const char *path, SkrovWriteFunc write, gconstpointer data, GError **error)
{
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode))
        return skrov_fail(error, SKROV_ERROR_IO, path, _("cannot write: it is not a plain file"));
    /* A rename would replace even a file that its owner has made read-only. */
    if (replaces && access(path, W_OK) != 0)
        return fail_to_write(error, path);

    g_autofree char *draft = draft_path(path);
    unlink(draft);
    g_autoptr(FILE) file = fopen(draft, "wbxe");
    if (!file)
        return fail_to_write(error, path);
    if (replaces)
        inherit_permissions(file, &old);

    bool complete = write_and_flush(file, path, write, data, error) &&
                    (fsync(fileno(file)) == 0 || fail_to_write(error, path));
    if (!complete)
        unlink(draft);
    return complete;
}

bool skrov_draft_publish(const char *path, GError **error)
{
    g_autofree char *target = skrov_path_follow_links(path);
    g_autofree char *draft = draft_path(path);
    if (rename(draft, target) != 0 && errno != ENOENT)
        return fail_to_write(error, path);
    skrov_file_sync_folder(target);
    return true;
}

void skrov_draft_discard(const char *path)
{
    g_autofree char *draft = draft_path(path);
    unlink(draft);
}

SkrovStamp skrov_draft_take_stamp(const char *path)
{
    g_autofree char *draft = draft_path(path);
    return skrov_stamp_take(draft);
}

bool skrov_file_replace(const char *path, SkrovWriteFunc write, gconstpointer data, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_autoptr(FILE) stream = fopen(path, "wbe");
        return stream ? write_and_flush(stream, path, write, data, error)
                      : fail_to_write(error, path);
    }
    bool replaced = skrov_draft_write(path, write, data, error) && skrov_draft_publish(path, error);
    if (!replaced)
        skrov_draft_discard(path);
    return replaced;
}

void skrov_file_sync_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}
