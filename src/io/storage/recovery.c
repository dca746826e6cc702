/* A copy is a folder with a note and plain level images, which can be rescued by hand:
 *
 *     skrov/recovery/XXXXXX/lock  note.ini  level-7.png  level-7_masked.png
 *
 * A level that came from a .lev has that too, as level-7.lev, for its text. One with shapes has
 * level-7.skrov.layers.
 *
 * A write puts new images beside the old ones, and takes effect when the note is replaced. */
#include "recovery.h"

#include "io/formats/format.h"
#include "io/journal/draft.h"
#include "io/journal/lock.h"
#include "io/pictures/picture-file.h"
#include "io/png/writer.h"
#include "io/settings-file.h"
#include "layers-file.h"
#include "recovery-note.h"

#include <errno.h>

#define LOCK_NAME "lock"
#define NOTE_NAME "note.ini"

/* A folder without a note may be one that another Skrov has only just made. */
enum {
    ORPHAN_SECONDS = 3600
};

struct SkrovRecovery {
    SkrovRecoveryNote found; /* never changes */
    GMutex mutex;            /* guards the rest, and the folder's contents */
    char *folder;            /* NULL while there is no copy */
    FILE *lock;
    uint64_t generation;
};

static char *dup_root(void)
{
    return skrov_os_use_slashes(skrov_path_join(g_get_user_state_dir(), "skrov", "recovery"));
}

static char *dup_file(const SkrovRecovery *recovery, const char *name)
{
    return skrov_path_join(recovery->folder, name);
}

static SkrovFileSet *new_image_set(const SkrovRecovery *recovery, uint64_t generation)
{
    g_autofree char *name = g_strdup_printf("level-%" G_GUINT64_FORMAT ".png", generation);
    g_autofree char *path = dup_file(recovery, name);
    return skrov_file_set_new_beside(path);
}

static char *dup_own_file_path(const SkrovRecovery *recovery, uint64_t generation,
                               const SkrovLevelFormat *format)
{
    g_autofree char *name =
        g_strdup_printf("level-%" G_GUINT64_FORMAT "%s", generation, format->ending);
    return dup_file(recovery, name);
}

/* The copy of the level's own file, with its format; NULL if there is none. */
static char *find_own_file(const SkrovRecovery *recovery, uint64_t generation,
                           const SkrovOwnFile **own_file)
{
    for (SkrovLayout layout = 0; layout < SKROV_N_LAYOUTS; layout++) {
        *own_file = skrov_level_formats[layout]->own_file;
        g_autofree char *path =
            *own_file ? dup_own_file_path(recovery, generation, skrov_level_formats[layout]) : NULL;
        if (skrov_file_exists(path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

SkrovRecovery *skrov_recovery_new(void)
{
    SkrovRecovery *recovery = g_atomic_rc_box_new0(SkrovRecovery);
    g_mutex_init(&recovery->mutex);
    return recovery;
}

SkrovRecovery *skrov_recovery_ref(SkrovRecovery *recovery)
{
    return g_atomic_rc_box_acquire(recovery);
}

static void unlock_copy(SkrovRecovery *recovery)
{
    if (recovery->lock)
        (void)fclose(g_steal_pointer(&recovery->lock));
    g_clear_pointer(&recovery->folder, g_free);
}

static void clear_recovery(gpointer data)
{
    SkrovRecovery *recovery = data;
    unlock_copy(recovery);
    skrov_recovery_note_clear(&recovery->found);
    g_mutex_clear(&recovery->mutex);
}

void skrov_recovery_unref(SkrovRecovery *recovery)
{
    g_atomic_rc_box_release_full(recovery, clear_recovery);
}

const char *skrov_recovery_get_title(const SkrovRecovery *recovery)
{
    return recovery->found.title;
}

const char *skrov_recovery_get_path(const SkrovRecovery *recovery)
{
    return recovery->found.path;
}

int64_t skrov_recovery_get_time(const SkrovRecovery *recovery)
{
    return recovery->found.time;
}

/* Where there are no locks, work goes on. */
static bool take_lock(SkrovRecovery *recovery)
{
    g_autofree char *path = dup_file(recovery, LOCK_NAME);
    recovery->lock = skrov_os_open(path, SKROV_OPEN_APPEND);
    return recovery->lock &&
           skrov_os_lock_file(recovery->lock, SKROV_LOCK_EXCLUSIVE) != SKROV_LOCK_BUSY;
}

/* `kept` holds whole paths. */
static void remove_files(const SkrovRecovery *recovery, const char *const *kept)
{
    g_autoptr(SkrovListing) listing = skrov_listing_new(recovery->folder);
    for (const char *name; (name = skrov_listing_next(listing));) {
        g_autofree char *path = dup_file(recovery, name);
        if (!g_strv_contains(kept, path))
            skrov_os_remove(path);
    }
}

/* Removes earlier images, and whatever a failed or killed write left. */
static void remove_leftovers(const SkrovRecovery *recovery)
{
    g_autoptr(SkrovFileSet) images = new_image_set(recovery, recovery->generation);
    g_autofree char *note = dup_file(recovery, NOTE_NAME);
    g_autofree char *lock = dup_file(recovery, LOCK_NAME);
    const SkrovOwnFile *own_file;
    g_autofree char *own = find_own_file(recovery, recovery->generation, &own_file);
    remove_files(recovery,
                 (const char *[]){note, lock, own ? own : note, images->paths[SKROV_PART_ART],
                                  images->paths[SKROV_PART_MASK], images->paths[SKROV_PART_LAYERS],
                                  NULL});
}

void skrov_recovery_discard(SkrovRecovery *recovery)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recovery->mutex);
    if (!recovery->folder)
        return;
    /* The note goes first, so that half a copy is never offered. */
    g_autofree char *note = dup_file(recovery, NOTE_NAME);
    skrov_os_remove(note);
    remove_files(recovery, (const char *[]){NULL});
    /* On Windows the lock's file is there for as long as it is open. */
    g_autofree char *folder = g_steal_pointer(&recovery->folder);
    unlock_copy(recovery);
    skrov_os_remove_folder(folder);
}

/* ---- Listing ---- */

static SkrovRecovery *claim(const char *root, const char *name)
{
    g_autoptr(SkrovRecovery) recovery = skrov_recovery_new();
    recovery->folder = skrov_path_join(root, name);
    g_autofree char *note = dup_file(recovery, NOTE_NAME);
    if (!skrov_file_exists(note)) {
        int64_t made = (int64_t)(skrov_file_version_get(recovery->folder).modified_ns / 1000);
        bool orphan = g_get_real_time() - made > (int64_t)ORPHAN_SECONDS * G_USEC_PER_SEC &&
                      !skrov_path_is_link(recovery->folder);
        if (orphan && take_lock(recovery) && !skrov_file_exists(note))
            skrov_recovery_discard(recovery);
        return NULL;
    }
    /* One that cannot be read is left for the Skrov that can. */
    if (!take_lock(recovery) || !skrov_recovery_note_read(&recovery->found, note, NULL))
        return NULL;
    recovery->generation = recovery->found.generation;
    return g_steal_pointer(&recovery);
}

static int compare_newest_first(gconstpointer first, gconstpointer second)
{
    int64_t a = skrov_recovery_get_time(*(SkrovRecovery *const *)first);
    int64_t b = skrov_recovery_get_time(*(SkrovRecovery *const *)second);
    return (a < b) - (a > b);
}

GPtrArray *skrov_recovery_list(void)
{
    GPtrArray *copies = g_ptr_array_new_with_free_func((GDestroyNotify)skrov_recovery_unref);
    g_autofree char *root = dup_root();
    g_autoptr(SkrovListing) listing = skrov_listing_new(root);
    for (const char *name; (name = skrov_listing_next(listing));) {
        SkrovRecovery *recovery = claim(root, name);
        if (recovery)
            g_ptr_array_add(copies, recovery);
    }
    g_ptr_array_sort(copies, compare_newest_first);
    return copies;
}

/* ---- Writing ---- */

static bool ensure_folder(SkrovRecovery *recovery, GError **error)
{
    if (recovery->folder && skrov_file_exists(recovery->folder))
        return true;
    unlock_copy(recovery);
    g_autofree char *root = dup_root();
    recovery->folder = skrov_path_join(root, "XXXXXX");
    if (!skrov_os_make_folders(root, 0700) || !g_mkdtemp(recovery->folder) ||
        !take_lock(recovery)) {
        int number = errno;
        unlock_copy(recovery);
        return skrov_fail_errno(error, root, _("cannot write"), number);
    }
    skrov_file_sync_folder(recovery->folder);
    return true;
}

/* Sprites are named relative to the settings file, and JSON can hold only UTF-8. Beside the level
 * or a sprite, the folders above them stay out of those names, whatever their encoding. */
static char *choose_settings_path(const SkrovSettings *settings, const SkrovDiskState *disk)
{
    if (disk && skrov_settings_check_paths(settings, disk->path, NULL))
        return g_strdup(disk->path);
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    for (guint i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        if (!g_utf8_validate(sprite->path, -1, NULL))
            return g_strdup(sprite->path);
    }
    return skrov_path_absolute("/settings");
}

static bool write_images(const SkrovRecovery *recovery, const SkrovLevel *level,
                         uint64_t generation, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovFileSet) images = new_image_set(recovery, generation);
    for (SkrovLayer layer = 0; layer <= skrov_form_last_layer(level->form); layer++) {
        SkrovPngJob job = {level, layer, progress};
        if (!skrov_file_replace(images->paths[layer], skrov_png_write, &job, error))
            return false;
    }
    g_autoptr(GBytes) layers =
        skrov_level_get_layers(level) ? skrov_layers_file_format(level) : NULL;
    if (layers &&
        !skrov_file_replace(images->paths[SKROV_PART_LAYERS], skrov_write_bytes, layers, error))
        return false;
    if (!skrov_level_get_game(level)->own_file)
        return true;
    const SkrovLevelFormat *format = skrov_game_get_format(skrov_level_get_game(level));
    g_autofree char *path = dup_own_file_path(recovery, generation, format);
    g_autoptr(GBytes) bytes = format->own_file->format_copy(level);
    return skrov_file_replace(path, skrov_write_bytes, bytes, error);
}

bool skrov_recovery_write(SkrovRecovery *recovery, const SkrovLevel *level, const char *title,
                          const SkrovDiskState *disk, SkrovProgress *progress, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recovery->mutex);
    g_auto(SkrovRecoveryNote) note = {
        .title = g_utf8_make_valid(title, -1),
        .path = disk ? g_strdup(disk->path) : NULL,
        .time = g_get_real_time() / G_USEC_PER_SEC,
        .generation = recovery->generation + 1,
        .settings_path = choose_settings_path(level->settings, disk),
    };
    for (SkrovPart part = 0; disk && part < SKROV_N_PARTS; part++)
        note.versions[part] = disk->versions[part];
    if (!skrov_progress_report(progress, 0, error) ||
        !skrov_settings_check_paths(level->settings, note.settings_path, error) ||
        !ensure_folder(recovery, error))
        return false;
    note.settings = skrov_settings_format(level->settings, note.settings_path);

    /* A killed write may have left a mask under the name that this one is about to use. */
    remove_leftovers(recovery);
    g_autofree char *note_path = dup_file(recovery, NOTE_NAME);
    bool written = write_images(recovery, level, note.generation, progress, error) &&
                   skrov_recovery_note_write(&note, note_path, error);
    if (written)
        recovery->generation = note.generation;
    remove_leftovers(recovery);
    return written;
}

/* ---- Loading ---- */

/* Files that are as they were are read, so that a save can leave the unedited ones alone. */
static SkrovDiskState *recall_disk_state(const SkrovRecoveryNote *note, SkrovProgress *progress)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(note->path);
    SkrovDiskState *disk = skrov_disk_state_new(files);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        disk->versions[part] = note->versions[part];
    g_autoptr(SkrovDiskState) on_disk =
        skrov_disk_state_is_current(disk) ? skrov_storage_load(note->path, progress, NULL) : NULL;
    if (on_disk && skrov_disk_state_is_current(disk))
        disk->level = g_steal_pointer(&on_disk->level);
    return disk;
}

static SkrovSettings *recall_settings(const SkrovRecovery *recovery, const SkrovRecoveryNote *note,
                                      GError **error)
{
    const SkrovOwnFile *own_file;
    g_autofree char *path = find_own_file(recovery, note->generation, &own_file);
    g_autoptr(SkrovGame) game =
        path ? own_file->load_copy(path, note->path ? note->path : path, error) : NULL;
    if (path && !game)
        return NULL;
    SkrovSettings *settings =
        note->settings
            ? skrov_settings_parse_for_game(note->settings, note->settings_path, game, error)
            : skrov_settings_new();
    if (settings && note->path)
        skrov_settings_look_for_ship(settings, note->path);
    return settings;
}

SkrovLevel *skrov_recovery_load(SkrovRecovery *recovery, SkrovDiskState **disk,
                                SkrovProgress *progress, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recovery->mutex);
    *disk = NULL;
    if (!recovery->folder) {
        skrov_fail(error, SKROV_ERROR_IO, NULL, _("the recovery copy has been discarded"));
        return NULL;
    }
    g_autofree char *note_path = dup_file(recovery, NOTE_NAME);
    g_auto(SkrovRecoveryNote) note = {0};
    if (!skrov_recovery_note_read(&note, note_path, error))
        return NULL;

    g_autoptr(SkrovSettings) settings = recall_settings(recovery, &note, error);
    g_autoptr(SkrovFileSet) images = new_image_set(recovery, note.generation);
    const char *mask = images->paths[SKROV_PART_MASK];
    SkrovLevel *level = settings ? skrov_png_load_pair(images->paths[SKROV_PART_ART],
                                                       skrov_file_exists(mask) ? mask : NULL,
                                                       settings, progress, error)
                                 : NULL;
    if (level && settings->game->own_file)
        skrov_game_get_format(settings->game)->own_file->complete(level);
    /* Even without them, the pixels are worth recovering. */
    g_autoptr(GBytes) layers =
        level ? skrov_layers_file_read(images->paths[SKROV_PART_LAYERS], NULL) : NULL;
    if (layers)
        skrov_layers_file_parse(level, layers, NULL, NULL);
    if (level && note.path)
        *disk = recall_disk_state(&note, progress);
    return level;
}
