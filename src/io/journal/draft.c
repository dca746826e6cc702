#include "draft.h"

#include "lock.h"

#include <errno.h>

struct SkrovDraft {
    char *target; /* with its links followed */
    char *path;   /* of the draft itself */
    char *shown_path;
    FILE *file; /* holds the lock; NULL once the draft is published */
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
    SkrovMemoryFile memory;
    if (!skrov_memory_file_open(&memory)) {
        fail_to_write(error, path);
        return NULL;
    }
    bool written = write_and_flush(memory.file, path, write, data, error);
    g_autoptr(GBytes) bytes = skrov_memory_file_close(&memory);
    return written && (bytes || fail_to_write(error, path)) ? g_steal_pointer(&bytes) : NULL;
}

char *skrov_draft_path(const char *path)
{
    g_autofree char *target = skrov_path_follow_links(path);
    return skrov_path_hidden_sibling(target, ".skrov-new");
}

/* Removes a draft that is known to have no writer, and with `in_doubt` one that cannot be told.
 * False, with errno set, only if the removal itself fails. */
static bool remove_unless_locked(const char *draft, bool in_doubt)
{
    FILE *file = skrov_os_open(draft, SKROV_OPEN_PROBE);
    if (!file)
        return errno == ENOENT || !in_doubt || skrov_os_remove(draft);
    SkrovLockResult lock = skrov_os_lock_file(file, SKROV_LOCK_EXCLUSIVE);
    bool abandoned = lock == SKROV_LOCK_TAKEN || (lock == SKROV_LOCK_UNSUPPORTED && in_doubt);
    /* A lock counts only if the name has not gone to another file while it was being taken. */
    bool failed = abandoned && skrov_os_has_name(file, draft) && !skrov_os_remove(draft);
    int number = errno;
    (void)fclose(file);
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
        g_autoptr(FILE) file = skrov_os_open(draft->path, SKROV_OPEN_NEW);
        if (!file && (errno != EEXIST || !remove_unless_locked(draft->path, true)))
            return fail_to_write(error, draft->shown_path);
        if (file && skrov_os_lock_file(file, SKROV_LOCK_EXCLUSIVE) != SKROV_LOCK_BUSY &&
            skrov_os_has_name(file, draft->path)) {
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
    return skrov_os_may_replace(path) || fail_to_write(error, path);
}

SkrovDraft *skrov_draft_new(const char *path, const char *shown_path, SkrovProgress *progress,
                            GError **error)
{
    g_autoptr(SkrovDraft) draft = g_new(SkrovDraft, 1);
    *draft =
        (SkrovDraft){skrov_path_follow_links(path), skrov_draft_path(path), g_strdup(shown_path)};
    if (!create_and_lock(draft, progress, error))
        return NULL;
    if (!skrov_os_copy_permissions(path, draft->file)) {
        fail_to_write(error, shown_path);
        return NULL;
    }
    return g_steal_pointer(&draft);
}

void skrov_draft_free(SkrovDraft *draft)
{
    if (draft->disposable && skrov_os_has_name(draft->file, draft->path))
        skrov_os_remove(draft->path);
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
           (skrov_os_sync_file(draft->file) || fail_to_write(error, draft->shown_path));
}

static bool move_into_place(const char *draft, const char *target, const char *shown_path,
                            GError **error)
{
    if (!skrov_os_rename(draft, target))
        return fail_to_write(error, shown_path);
    skrov_file_sync_folder(target);
    return true;
}

bool skrov_draft_check_present(const SkrovDraft *draft, GError **error)
{
    return skrov_os_has_name(draft->file, draft->path) ||
           skrov_fail(
               error, SKROV_ERROR_IO, draft->shown_path,
               _("cannot write: another program removed the new version before it was in place"));
}

bool skrov_draft_publish(SkrovDraft *draft, GError **error)
{
    if (!skrov_draft_check_present(draft, error) ||
        !move_into_place(draft->path, draft->target, draft->shown_path, error))
        return false;
    /* On Windows it would otherwise be in the way of whoever wants it next. */
    draft->disposable = false;
    (void)fclose(g_steal_pointer(&draft->file));
    return true;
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
    if (skrov_os_rename(draft, name)) {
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
        g_autoptr(FILE) stream = skrov_os_open(path, SKROV_OPEN_APPEND);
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
    if (!skrov_os_remove(path) && errno != ENOENT) {
        int number = errno;
        return skrov_fail_errno(error, path, _("cannot remove"), number);
    }
    skrov_file_sync_folder(path);
    return true;
}

void skrov_file_sync_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    skrov_os_sync_folder(folder);
}
