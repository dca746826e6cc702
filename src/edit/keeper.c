#include "keeper.h"

#include "level/signals.h"
#include "level/watcher.h"

struct _SkrovKeeper {
    GObject parent;
    SkrovDocument *document;
    SkrovJob *saving;
    SkrovCopier *copier;

    SkrovWatcher *watcher;
    SkrovStored *watched;
    SkrovJob *reloading;
    SkrovStored *newer; /* on disk, and not yet taken */
};

G_DEFINE_FINAL_TYPE(SkrovKeeper, skrov_keeper, G_TYPE_OBJECT)

static guint saved_signal, notice_signal, changed_signal;

static const SkrovLevel *get_level(SkrovKeeper *self)
{
    return skrov_document_get_level(self->document);
}

/* Takes the sentence. */
static void give_notice(SkrovKeeper *self, char *sentence)
{
    g_signal_emit(self, notice_signal, 0, sentence);
    g_free(sentence);
}

static void on_copy_failed(gpointer self, const GError *error)
{
    give_notice(self, g_strdup_printf(_("No recovery copy could be kept. %s"), error->message));
}

SkrovCopier *skrov_keeper_get_copier(SkrovKeeper *self)
{
    return self->copier;
}

/* ---- Changes by other programs ---- */

/* Starting afresh on the same files would report a change that is known already, without end. */
static void watch(SkrovKeeper *self, const SkrovStored *stored)
{
    if (stored == self->watched)
        return;
    g_clear_pointer(&self->watched, skrov_stored_unref);
    self->watched = stored ? skrov_stored_ref(stored) : NULL;
    skrov_watcher_set_stored(self->watcher, stored);
}

static bool has_edits(SkrovKeeper *self)
{
    const SkrovStored *stored = skrov_document_get_stored(self->document);
    return skrov_document_is_editing(self->document) ||
           (skrov_document_is_modified(self->document) &&
            !(stored && stored->level && skrov_level_equal(stored->level, get_level(self))));
}

static void take_newer_level(SkrovKeeper *self)
{
    g_autoptr(SkrovStored) newer = g_steal_pointer(&self->newer);
    const SkrovStored *older = skrov_document_get_stored(self->document);
    SkrovLevel *level = skrov_level_copy(newer->level);
    /* A ship from the command line is in no file, and must outlast a repainted picture. */
    if (!skrov_document_is_modified(self->document) && older->level &&
        skrov_settings_equal(older->level->settings, level->settings))
        skrov_level_set_settings(level, get_level(self)->settings);

    skrov_document_replace(self->document, _("Reload"), level);
    skrov_document_set_stored(self->document, newer, skrov_document_get_state(self->document));
    give_notice(self, g_strdup_printf(_("%s changed on disk and was reloaded"),
                                      skrov_document_get_title(self->document)));
}

/* The settings with each sprite as its file now is; NULL if none has changed. */
static SkrovSettings *reload_sprites(const SkrovSettings *old)
{
    SkrovSettings *settings = NULL;
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(old);
    for (size_t i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        if (skrov_stamp_equal(sprite->stamp, skrov_stamp_take(sprite->path)))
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

/* A verdict is about the files, so the sprites follow theirs, after an undo too. Returns whether
 * any of them looks different. */
static bool follow_sprites(SkrovKeeper *self)
{
    g_autoptr(SkrovSettings) old = skrov_settings_ref(get_level(self)->settings);
    g_autoptr(SkrovSettings) settings =
        skrov_document_is_editing(self->document) ? NULL : reload_sprites(old);
    if (settings)
        skrov_document_update_sprites(self->document, settings);
    return settings && !skrov_settings_equal(settings, old);
}

void skrov_keeper_settle_conflict(SkrovKeeper *self, bool reload)
{
    if (reload && self->newer)
        take_newer_level(self);
    g_clear_pointer(&self->newer, skrov_stored_unref);
    g_signal_emit(self, changed_signal, 0);
}

char *skrov_keeper_dup_conflict(SkrovKeeper *self)
{
    if (!self->newer)
        return NULL;
    return g_strdup_printf(_("Another program has changed %s, and you have unsaved edits."),
                           skrov_document_get_title(self->document));
}

static void take_or_ask(SkrovKeeper *self)
{
    if (has_edits(self))
        g_signal_emit(self, changed_signal, 0);
    else
        skrov_keeper_settle_conflict(self, true);
}

static gpointer load(gpointer path, SkrovProgress *progress, GError **error)
{
    return skrov_storage_load(path, progress, error);
}

static void loaded(gpointer owner, gpointer path, gpointer result, const GError *error)
{
    SkrovKeeper *self = owner;
    SkrovStored *newer = result;
    if (!newer) {
        /* With its file gone, the window has the only copy of the level. */
        if (!skrov_file_exists(path))
            skrov_document_set_stored(self->document, skrov_document_get_stored(self->document),
                                      SKROV_NO_STATE);
        give_notice(self, g_strdup_printf(_("Waiting to reload. %s"), error->message));
        return;
    }
    if (newer->notice)
        give_notice(self, g_strdup(newer->notice));
    if (skrov_stored_is_current(newer)) {
        g_clear_pointer(&self->newer, skrov_stored_unref);
        self->newer = skrov_stored_ref(newer);
        take_or_ask(self);
    }
}

static void on_level_changed(SkrovKeeper *self)
{
    static const SkrovJobKind kind = {load, loaded, g_free, (GDestroyNotify)skrov_stored_unref};
    const SkrovStored *stored = skrov_document_get_stored(self->document);
    skrov_job_start(&self->reloading, &kind, g_strdup(stored->path), self);
}

static void on_sprites_changed(SkrovKeeper *self)
{
    if (follow_sprites(self))
        give_notice(self, g_strdup(_("A sprite changed on disk and was reloaded")));
}

/* ---- Saving ---- */

typedef struct {
    SkrovSnapshot snapshot;
    char *path;
    bool overwrite_changes;
} Order;

static void order_free(gpointer data)
{
    Order *order = data;
    skrov_snapshot_clear(&order->snapshot);
    g_free(order->path);
    g_free(order);
}

static gpointer save(gpointer input, SkrovProgress *progress, GError **error)
{
    const Order *order = input;
    SkrovSaveRequest request = {order->path, order->snapshot.stored, order->overwrite_changes,
                                progress};
    return skrov_storage_save(order->snapshot.level, &request, error);
}

static void saved(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    g_autoptr(SkrovKeeper) self = g_object_ref(owner);
    if (result) {
        g_clear_pointer(&self->newer, skrov_stored_unref);
        skrov_document_set_stored(self->document, result, ((Order *)input)->snapshot.state);
    }
    watch(self, skrov_document_get_stored(self->document));
    g_signal_emit(self, changed_signal, 0);
    if (result && ((SkrovStored *)result)->notice)
        give_notice(self, g_strdup(((SkrovStored *)result)->notice));
    g_signal_emit(self, saved_signal, 0, error);
}

void skrov_keeper_save(SkrovKeeper *self, const char *path, bool overwrite_changes)
{
    static const SkrovJobKind kind = {save, saved, order_free, (GDestroyNotify)skrov_stored_unref};
    g_return_if_fail(!self->saving);
    skrov_job_abandon(&self->reloading);
    watch(self, NULL);
    Order *order = g_new(Order, 1);
    *order =
        (Order){skrov_document_take_snapshot(self->document), g_strdup(path), overwrite_changes};
    skrov_job_start(&self->saving, &kind, order, self);
    g_signal_emit(self, changed_signal, 0);
}

SkrovJob *skrov_keeper_get_save(SkrovKeeper *self)
{
    return self->saving;
}

/* ---- The object ---- */

static void on_document_changed(SkrovKeeper *self, SkrovChange change)
{
    if ((change & SKROV_CHANGE_FILE) && !self->saving)
        watch(self, skrov_document_get_stored(self->document));
    if (change & SKROV_CHANGE_HISTORY)
        follow_sprites(self);
    if (!(change & (SKROV_CHANGE_HISTORY | SKROV_CHANGE_FILE | SKROV_CHANGE_SPRITES)))
        return;

    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(get_level(self)->settings);
    skrov_watcher_set_sprites(self->watcher, sprites);
    skrov_copier_follow(self->copier, change);
}

SkrovKeeper *skrov_keeper_new(SkrovDocument *document, SkrovRecovery *recovery)
{
    SkrovKeeper *self = g_object_new(SKROV_TYPE_KEEPER, NULL);
    self->document = g_object_ref(document);
    self->copier = skrov_copier_new(document, recovery, on_copy_failed, self);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self, SKROV_CHANGE_FILE);
    return self;
}

void skrov_keeper_close(SkrovKeeper *self)
{
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->watcher, self);
    skrov_job_abandon(&self->reloading);
    skrov_copier_discard(self->copier);
}

static void skrov_keeper_finalize(GObject *object)
{
    SkrovKeeper *self = SKROV_KEEPER(object);
    skrov_job_abandon(&self->saving);
    skrov_job_abandon(&self->reloading);
    g_clear_pointer(&self->newer, skrov_stored_unref);
    g_clear_pointer(&self->watched, skrov_stored_unref);
    skrov_copier_free(self->copier);
    g_object_unref(self->watcher);
    g_object_unref(self->document);
    G_OBJECT_CLASS(skrov_keeper_parent_class)->finalize(object);
}

static void skrov_keeper_class_init(SkrovKeeperClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_keeper_finalize;
    saved_signal = skrov_signal_new(class, "saved", G_TYPE_ERROR);
    notice_signal = skrov_signal_new(class, "notice", G_TYPE_STRING);
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_NONE);
}

static void skrov_keeper_init(SkrovKeeper *self)
{
    self->watcher = skrov_watcher_new();
    g_signal_connect_object(self->watcher, "level-changed", G_CALLBACK(on_level_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->watcher, "sprites-changed", G_CALLBACK(on_sprites_changed), self,
                            G_CONNECT_SWAPPED);
}
