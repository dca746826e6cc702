#include "file-sync.h"

#include "base/signals.h"
#include "io/pictures/sprite-file.h"
#include "io/profile/game-file.h"
#include "io/storage/watcher.h"

struct _SkrovFileSync {
    GObject parent;
    SkrovDocument *document;
    SkrovJob *saving;
    bool has_failed_to_save; /* the last time, which may have left the files half new */
    SkrovAutosave *autosave;

    SkrovWatcher *watcher;
    SkrovDiskState *watched;
    SkrovSprite *ship_beside; /* may be NULL */
    SkrovJob *reloading;
    SkrovDiskState *newer; /* on disk, and not yet taken */
};

G_DEFINE_FINAL_TYPE(SkrovFileSync, skrov_file_sync, G_TYPE_OBJECT)

static guint saved_signal, notice_signal, changed_signal;

static const SkrovLevel *get_level(SkrovFileSync *self)
{
    return skrov_document_get_level(self->document);
}

/* Takes the sentence. */
static void emit_notice(SkrovFileSync *self, char *sentence)
{
    g_signal_emit(self, notice_signal, 0, sentence);
    g_free(sentence);
}

static void on_copy_failed(gpointer self, const GError *error)
{
    emit_notice(self, g_strdup_printf(_("No recovery copy could be kept. %s"), error->message));
}

SkrovAutosave *skrov_file_sync_get_autosave(SkrovFileSync *self)
{
    return self->autosave;
}

/* ---- Changes by other programs ---- */

/* Starting afresh on the same files would report a change that is known already, without end. */
static void watch(SkrovFileSync *self, const SkrovDiskState *disk)
{
    if (disk == self->watched)
        return;
    g_clear_pointer(&self->watched, skrov_disk_state_unref);
    self->watched = disk ? skrov_disk_state_ref(disk) : NULL;
    skrov_watcher_set_disk_state(self->watcher, disk);
}

static bool has_edits(SkrovFileSync *self)
{
    const SkrovDiskState *disk = skrov_document_get_disk_state(self->document);
    return skrov_document_is_editing(self->document) ||
           (skrov_document_is_modified(self->document) &&
            !(disk && disk->level && skrov_level_equal(disk->level, get_level(self))));
}

static void take_newer_level(SkrovFileSync *self)
{
    g_autoptr(SkrovDiskState) newer = g_steal_pointer(&self->newer);
    const SkrovDiskState *older = skrov_document_get_disk_state(self->document);
    SkrovLevel *level = skrov_level_copy(newer->level);
    /* A ship from the command line is in no file, and must outlast a repainted picture. */
    if (!skrov_document_is_modified(self->document) && older->level &&
        skrov_settings_equal(older->level->settings, level->settings))
        skrov_level_set_settings(level, get_level(self)->settings);

    skrov_document_replace(self->document, _("Reload"), level);
    skrov_document_set_disk_state(self->document, newer, skrov_document_get_state(self->document));
    emit_notice(self, g_strdup_printf(_("%s changed on disk and was reloaded"),
                                      skrov_document_get_title(self->document)));
}

/* The settings with each sprite as its file now is; NULL if none has changed. */
static SkrovSettings *reload_sprites(const SkrovSettings *old)
{
    SkrovSettings *settings = NULL;
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(old);
    for (size_t i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        if (skrov_file_version_equal(sprite->version, skrov_file_version_get(sprite->path)))
            continue;
        settings = settings ? settings : skrov_settings_copy(old);
        g_autoptr(SkrovSprite) fresh = skrov_sprite_load_or_stand_in(
            sprite->path, sprite == old->ship ? SKROV_DEFAULT_SHIP : SKROV_PLACEHOLDER_SPRITE);
        if (sprite == old->ship)
            skrov_settings_set_ship(settings, fresh);
        for (size_t j = 0; j < settings->objects->len; j++) {
            SkrovLevelObject *object = skrov_settings_get_object(settings, j);
            if (object->sprite == sprite)
                skrov_level_object_set_sprite(object, fresh);
        }
    }
    return settings;
}

/* A level that is saved in another folder has another ship beside it, if any. */
static void follow_ship_beside(SkrovFileSync *self, bool has_moved)
{
    const SkrovDiskState *disk = skrov_document_get_disk_state(self->document);
    const SkrovSettings *old = get_level(self)->settings;
    if (has_moved) {
        g_clear_pointer(&self->ship_beside, skrov_sprite_unref);
        self->ship_beside =
            disk ? skrov_sprite_load_ship_beside(disk->files->paths[SKROV_PART_SETTINGS]) : NULL;
    }
    const SkrovSprite *ship = self->ship_beside;
    if (skrov_document_is_editing(self->document) ||
        (ship && old->ship_beside ? skrov_sprite_equal(ship, old->ship_beside)
                                  : ship == old->ship_beside))
        return;
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(old);
    skrov_settings_set_ship_beside(settings, ship);
    skrov_document_update_sprites(self->document, settings);
}

/* A verdict is about the files, so the sprites follow theirs, after an undo too. Returns whether
 * any of them looks different. */
static bool follow_sprites(SkrovFileSync *self)
{
    g_autoptr(SkrovSettings) old = skrov_settings_ref(get_level(self)->settings);
    g_autoptr(SkrovSettings) settings =
        skrov_document_is_editing(self->document) ? NULL : reload_sprites(old);
    if (settings)
        skrov_document_update_sprites(self->document, settings);
    return settings && !skrov_settings_equal(settings, old);
}

void skrov_file_sync_resolve_conflict(SkrovFileSync *self, bool reload)
{
    if (reload && self->newer)
        take_newer_level(self);
    g_clear_pointer(&self->newer, skrov_disk_state_unref);
    g_signal_emit(self, changed_signal, 0);
}

char *skrov_file_sync_dup_conflict(SkrovFileSync *self)
{
    if (!self->newer)
        return NULL;
    return g_strdup_printf(self->has_failed_to_save
                               ? _("%s has changed on the disk, perhaps by the save that failed, "
                                   "and you have unsaved edits.")
                               : _("Another program has changed %s, and you have unsaved edits."),
                           skrov_document_get_title(self->document));
}

static void take_or_ask(SkrovFileSync *self)
{
    if (has_edits(self))
        g_signal_emit(self, changed_signal, 0);
    else
        skrov_file_sync_resolve_conflict(self, true);
}

static gpointer load(gpointer input, SkrovProgress *progress, GError **error)
{
    const SkrovDiskState *disk = input;
    g_autoptr(SkrovGame) game =
        disk->given_game ? skrov_game_load(disk->given_game->id, error) : NULL;
    return game || !disk->given_game ? skrov_storage_load_as(disk->path, game, progress, error)
                                     : NULL;
}

static void loaded(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    const SkrovDiskState *older = input;
    SkrovFileSync *self = owner;
    SkrovDiskState *newer = result;
    if (!newer) {
        /* With its file gone, the window has the only copy of the level. */
        if (!skrov_file_exists(older->path))
            skrov_document_set_disk_state(
                self->document, skrov_document_get_disk_state(self->document), SKROV_NO_STATE);
        emit_notice(self,
                    g_strdup_printf(_("The level changed on disk, but cannot be reloaded yet. %s"),
                                    error->message));
        return;
    }
    if (newer->notice)
        emit_notice(self, g_strdup(newer->notice));
    if (skrov_disk_state_is_current(newer)) {
        g_clear_pointer(&self->newer, skrov_disk_state_unref);
        self->newer = skrov_disk_state_ref(newer);
        take_or_ask(self);
    }
}

static void on_level_changed(SkrovFileSync *self)
{
    static const SkrovJobKind kind = {load, loaded, (GDestroyNotify)skrov_disk_state_unref,
                                      (GDestroyNotify)skrov_disk_state_unref};
    const SkrovDiskState *disk = skrov_document_get_disk_state(self->document);
    skrov_job_start(&self->reloading, &kind, skrov_disk_state_ref(disk), self);
}

/* As with sprites, the game follows its profile, after an undo too. While that cannot be read, the
 * last good one stays. Returns a sentence if anything came of it. */
static char *follow_profile(SkrovFileSync *self)
{
    const SkrovGame *old = skrov_level_get_game(get_level(self));
    if (old->built_in || skrov_document_is_editing(self->document) ||
        skrov_file_version_equal(old->version, skrov_file_version_get(old->id)))
        return NULL;
    g_autoptr(SkrovGame) game = skrov_game_load_or_stand_in(old->id);
    if (game->problem)
        return g_strdup_printf(_("The game’s profile changed on disk, but cannot be used. %s"),
                               game->problem);
    if (!skrov_games_store_alike(old, game) && skrov_document_get_disk_state(self->document))
        return NULL;
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_level(self)->settings);
    skrov_settings_set_game(settings, game);
    skrov_document_update_sprites(self->document, settings);
    return g_strdup_printf(_("The profile of %s changed on disk and was reloaded"), game->name);
}

static void on_profile_changed(SkrovFileSync *self)
{
    char *sentence = follow_profile(self);
    const SkrovGame *game = skrov_level_get_game(get_level(self));
    if (sentence)
        emit_notice(self, sentence);
    /* The level is now made of other files. */
    else if (skrov_document_get_disk_state(self->document) && !self->saving &&
             !skrov_file_version_equal(game->version, skrov_file_version_get(game->id)))
        on_level_changed(self);
}

static void on_sprites_changed(SkrovFileSync *self)
{
    if (!follow_sprites(self))
        return;
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(get_level(self)->settings);
    for (guint i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        if (sprite->problem) {
            emit_notice(self, g_strdup(sprite->problem));
            return;
        }
    }
    emit_notice(self,
                g_strdup(_("A sprite changed on disk and was reloaded. Undo does not affect it.")));
}

/* ---- Saving ---- */

typedef struct {
    SkrovSnapshot snapshot;
    char *path;
    SkrovSaveRequest request;
} SaveInput;

static void save_input_free(gpointer data)
{
    SaveInput *save = data;
    skrov_snapshot_clear(&save->snapshot);
    g_free(save->path);
    g_free(save);
}

static gpointer run_save(gpointer input, SkrovProgress *progress, GError **error)
{
    const SaveInput *save = input;
    SkrovSaveRequest request = save->request;
    request.path = save->path;
    request.previous = save->snapshot.disk;
    request.progress = progress;
    return skrov_storage_save(save->snapshot.level, &request, error);
}

static void saved(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    g_autoptr(SkrovFileSync) self = g_object_ref(owner);
    self->has_failed_to_save = !result;
    if (result) {
        g_clear_pointer(&self->newer, skrov_disk_state_unref);
        skrov_document_set_disk_state(self->document, result, ((SaveInput *)input)->snapshot.state);
    }
    watch(self, skrov_document_get_disk_state(self->document));
    g_signal_emit(self, changed_signal, 0);
    if (result && ((SkrovDiskState *)result)->notice)
        emit_notice(self, g_strdup(((SkrovDiskState *)result)->notice));
    g_signal_emit(self, saved_signal, 0, error);
}

void skrov_file_sync_save(SkrovFileSync *self, SkrovSaveRequest request)
{
    static const SkrovJobKind kind = {run_save, saved, save_input_free,
                                      (GDestroyNotify)skrov_disk_state_unref};
    g_return_if_fail(!self->saving);
    skrov_job_abandon(&self->reloading);
    watch(self, NULL);
    SaveInput *save = g_new(SaveInput, 1);
    *save =
        (SaveInput){skrov_document_take_snapshot(self->document), g_strdup(request.path), request};
    save->request.guard = NULL;
    skrov_job_start(&self->saving, &kind, save, self);
    g_signal_emit(self, changed_signal, 0);
}

SkrovJob *skrov_file_sync_get_save(SkrovFileSync *self)
{
    return self->saving;
}

/* ---- The object ---- */

static void on_document_changed(SkrovFileSync *self, const SkrovChange *change)
{
    if ((change->what & SKROV_CHANGE_FILE) && !self->saving)
        watch(self, skrov_document_get_disk_state(self->document));
    if (change->what & SKROV_CHANGE_HISTORY) {
        follow_sprites(self);
        g_free(follow_profile(self));
    }
    if (change->what & (SKROV_CHANGE_HISTORY | SKROV_CHANGE_FILE))
        follow_ship_beside(self, change->what & SKROV_CHANGE_FILE);
    if (!(change->what & (SKROV_CHANGE_HISTORY | SKROV_CHANGE_FILE | SKROV_CHANGE_SPRITES)))
        return;

    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(get_level(self)->settings);
    skrov_watcher_set_sprites(self->watcher, sprites);
    const SkrovGame *game = skrov_level_get_game(get_level(self));
    skrov_watcher_set_file(self->watcher, game->built_in ? NULL : game->id, game->version);
    skrov_autosave_follow(self->autosave, change);
}

SkrovFileSync *skrov_file_sync_new(SkrovDocument *document, SkrovRecovery *recovery)
{
    SkrovFileSync *self = g_object_new(SKROV_TYPE_FILE_SYNC, NULL);
    self->document = g_object_ref(document);
    self->autosave = skrov_autosave_new(document, recovery, on_copy_failed, self);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self, &(SkrovChange){SKROV_CHANGE_FILE});
    return self;
}

void skrov_file_sync_close(SkrovFileSync *self)
{
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->watcher, self);
    skrov_job_abandon(&self->reloading);
    skrov_autosave_discard(self->autosave);
}

static void skrov_file_sync_finalize(GObject *object)
{
    SkrovFileSync *self = SKROV_FILE_SYNC(object);
    skrov_job_abandon(&self->saving);
    skrov_job_abandon(&self->reloading);
    g_clear_pointer(&self->newer, skrov_disk_state_unref);
    g_clear_pointer(&self->watched, skrov_disk_state_unref);
    g_clear_pointer(&self->ship_beside, skrov_sprite_unref);
    skrov_autosave_free(self->autosave);
    g_object_unref(self->watcher);
    g_object_unref(self->document);
    G_OBJECT_CLASS(skrov_file_sync_parent_class)->finalize(object);
}

static void skrov_file_sync_class_init(SkrovFileSyncClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_file_sync_finalize;
    saved_signal = skrov_signal_new(class, "saved", G_TYPE_ERROR);
    notice_signal = skrov_signal_new(class, "notice", G_TYPE_STRING);
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_NONE);
}

static void skrov_file_sync_init(SkrovFileSync *self)
{
    self->watcher = skrov_watcher_new();
    g_signal_connect_object(self->watcher, "level-changed", G_CALLBACK(on_level_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->watcher, "file-changed", G_CALLBACK(on_profile_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->watcher, "sprites-changed", G_CALLBACK(on_sprites_changed), self,
                            G_CONNECT_SWAPPED);
}
