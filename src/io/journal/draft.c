#include "draft.h"

#include "lock.h"
#include "permissions.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

struct SkrovDraft {
    char *target; /* with its links followed */
    char *path;   /* of the draft itself */
    char *shown_path;
    FILE *file; /* holds the lock */
    bool disposable;
};

static bool fail_to_write(GError **error, const char *path)
{
    int number = errno;
    return skrov_fail_errno(error, path, _("cannot write"), number);
}

bool skrov_write_text(FILE *file, const char *path, gconstpointer text, GError **error)
{
    return fputs(text, file) >= 0 || fail_to_write(error, path);
}

bool skrov_write_bytes(FILE *file, const char *path, gconstpointer bytes, GError **error)
{
    size_t size = 0;
    gconstpointer data = g_bytes_get_data((GBytes *)bytes, &size);
    return size == 0 || fwrite(data, size, 1, file) == 1 || fail_to_write(error, path);
}

/* The cause of a write that failed a while ago has been overwritten, so one more is tried. */
static bool check_stream(FILE *file, const char *path, GError **error)
{
    bool has_failed = ferror(file);
    errno = EIO;
    if (has_failed)
        (void)fputc('\n', file);
    return (fflush(file) == 0 && !has_failed) || fail_to_write(error, path);
}

static bool write_and_flush(FILE *file, const char *path, SkrovWriteFunc write, gconstpointer data,
                            GError **error)
{
    return write(file, path, data, error) && check_stream(file, path, error);
}

GBytes *skrov_write_to_memory(SkrovWriteFunc write, gconstpointer data, const char *path,
                              GError **error)
{
    char *contents = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&contents, &size);
    bool written =
        file ? write_and_flush(file, path, write, data, error) : fail_to_write(error, path);
    if (file)
        (void)fclose(file);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(contents, size, free, contents);
    return written ? g_steal_pointer(&bytes) : NULL;
}

char *skrov_draft_path(const char *path)
{
    g_autofree char *target = skrov_path_follow_links(path);
    return skrov_path_hidden_sibling(target, ".skrov-new");
}

/* A lock counts only if the name has not gone to another file while it was being taken. */
static bool has_name(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && lstat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* Removes a draft that is known to have no writer, and with `in_doubt` one that cannot be told.
 * False, with errno set, only if the removal itself fails. */
static bool remove_unless_locked(const char *draft, bool in_doubt)
{
    int descriptor = open(draft, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT || !in_doubt || unlink(draft) == 0;
    SkrovLockResult lock = skrov_lock_try(descriptor, SKROV_LOCK_EXCLUSIVE);
    bool abandoned = lock == SKROV_LOCK_TAKEN || (lock == SKROV_LOCK_UNSUPPORTED && in_doubt);
    bool failed = abandoned && has_name(descriptor, draft) && unlink(draft) != 0;
    int number = errno;
    close(descriptor);
    errno = number;
    return !failed;
}

void skrov_draft_remove_abandoned(const char *path)
{
    g_autofree char *draft = skrov_draft_path(path);
    remove_unless_locked(draft, false);
}

static bool create_and_lock(SkrovDraft *draft, SkrovProgress *progress, GError **error)
{
    gint64 since = g_get_monotonic_time();
    do {
        g_autoptr(FILE) file = fopen(draft->path, "wbxe");
        if (!file && (errno != EEXIST || !remove_unless_locked(draft->path, true)))
            return fail_to_write(error, draft->shown_path);
        if (file && skrov_lock_try(fileno(file), SKROV_LOCK_EXCLUSIVE) != SKROV_LOCK_BUSY &&
            has_name(fileno(file), draft->path)) {
            draft->file = g_steal_pointer(&file);
            draft->disposable = true;
            return true;
        }
    } while (skrov_lock_pause(since, draft->shown_path, progress, error));
    return false;
}

bool skrov_file_check_replaceable(const char *path, GError **error)
{
    if (skrov_file_is_special(path))
        return skrov_fail(error, SKROV_ERROR_IO, path, _("cannot write: it is not a plain file"));
    /* A rename would replace even a file that its owner has made read-only. */
    return access(path, W_OK) == 0 || errno == ENOENT || fail_to_write(error, path);
}

SkrovDraft *skrov_draft_new(const char *path, const char *shown_path, SkrovProgress *progress,
                            GError **error)
{
    g_autoptr(SkrovDraft) draft = g_new(SkrovDraft, 1);
    *draft =
        (SkrovDraft){skrov_path_follow_links(path), skrov_draft_path(path), g_strdup(shown_path)};
    if (!create_and_lock(draft, progress, error))
        return NULL;
    if (!skrov_permissions_copy(path, fileno(draft->file))) {
        fail_to_write(error, shown_path);
        return NULL;
    }
    return g_steal_pointer(&draft);
}

void skrov_draft_free(SkrovDraft *draft)
{
    if (draft->disposable && has_name(fileno(draft->file), draft->path))
        unlink(draft->path);
    if (draft->file)
        (void)fclose(draft->file);
    g_free(draft->target);
    g_free(draft->path);
    g_free(draft->shown_path);
    g_free(draft);
}

bool skrov_draft_write(SkrovDraft *draft, SkrovWriteFunc write, gconstpointer data, GError **error)
{
    return write_and_flush(draft->file, draft->shown_path, write, data, error) &&
           (fsync(fileno(draft->file)) == 0 || fail_to_write(error, draft->shown_path));
}

static bool move_into_place(const char *draft, const char *target, const char *shown_path,
                            GError **error)
{
    if (rename(draft, target) != 0)
        return fail_to_write(error, shown_path);
    skrov_file_sync_folder(target);
    return true;
}

bool skrov_draft_check_present(const SkrovDraft *draft, GError **error)
{
    return has_name(fileno(draft->file), draft->path) ||
           skrov_fail(
               error, SKROV_ERROR_IO, draft->shown_path,
               _("cannot write: another program removed the new version before it was in place"));
}

bool skrov_draft_publish(SkrovDraft *draft, GError **error)
{
    return skrov_draft_check_present(draft, error) &&
           move_into_place(draft->path, draft->target, draft->shown_path, error);
}

bool skrov_draft_publish_abandoned(const char *path, GError **error)
{
    g_autofree char *target = skrov_path_follow_links(path);
    g_autofree char *draft = skrov_draft_path(path);
    return move_into_place(draft, target, path, error);
}

static char *choose_rescue_name(const char *path)
{
    const size_t longest_stem = 230;
    g_autofree char *target = skrov_path_follow_links(path);
    const char *slash = strrchr(target, '/');
    g_autofree char *stem = g_strndup(target, (slash ? slash + 1 - target : 0) + longest_stem);
    char *name = g_strconcat(stem, ".unsaved", NULL);
    for (uint32_t number = 2; skrov_file_exists(name); number++) {
        g_free(name);
        name = g_strdup_printf("%s.unsaved-%u", stem, number);
    }
    return name;
}

bool skrov_draft_rescue(const char *path, GStrvBuilder *names, GError **error)
{
    g_autofree char *draft = skrov_draft_path(path);
    g_autofree char *name = choose_rescue_name(path);
    if (rename(draft, name) == 0) {
        g_strv_builder_add(names, name);
        return true;
    }
    return errno == ENOENT || fail_to_write(error, name);
}

void skrov_draft_keep(SkrovDraft *draft)
{
    draft->disposable = false;
}

bool skrov_file_replace(const char *path, SkrovWriteFunc write, gconstpointer data, GError **error)
{
    if (skrov_file_is_own_stream(path) || skrov_file_is_special(path)) {
        g_autoptr(FILE) stream = fopen(path, "abe");
        return stream ? write_and_flush(stream, path, write, data, error)
                      : fail_to_write(error, path);
    }
    if (!skrov_file_check_replaceable(path, error))
        return false;
    g_autoptr(SkrovDraft) draft = skrov_draft_new(path, path, NULL, error);
    return draft && skrov_draft_write(draft, write, data, error) &&
           skrov_draft_publish(draft, error);
}

bool skrov_file_remove(const char *path, GError **error)
{
    if (unlink(path) != 0 && errno != ENOENT) {
        int number = errno;
        return skrov_fail_errno(error, path, _("cannot remove"), number);
    }
    skrov_file_sync_folder(path);
    return true;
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
