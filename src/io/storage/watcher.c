/* This polls. A GFileMonitor hears nothing of a link's target, of a folder that was replaced or of
 * another machine's writes, and would still need a timer to tell when a change has settled. */
#include "watcher.h"

#include "base/signals.h"

enum {
    POLL_MILLISECONDS = 300
};

typedef struct {
    SkrovFileVersion loaded;    /* the version in use */
    SkrovFileVersion signalled; /* the last version that settled */
    SkrovFileVersion seen;      /* at the last look */
} Watch;

/* What a look at a group of files found. */
typedef struct {
    bool moving, news;
} Reading;

struct _SkrovWatcher {
    GObject parent_instance;
    SkrovDiskState *disk; /* may be NULL */
    char *file_path;      /* likewise */
    Watch file;
    Watch parts[SKROV_N_PARTS];
    GHashTable *sprites; /* path to Watch */
    guint timer;
};

G_DEFINE_FINAL_TYPE(SkrovWatcher, skrov_watcher, G_TYPE_OBJECT)

static void look_at(Watch *watch, const char *path, Reading *look)
{
    SkrovFileVersion now = skrov_file_version_get(path);
    look->moving |= !skrov_file_version_equal(now, watch->seen);
    look->news |= !skrov_file_version_equal(now, watch->signalled) &&
                  !skrov_file_version_equal(now, watch->loaded);
    watch->seen = now;
}

static bool poll_level(SkrovWatcher *self)
{
    if (!self->disk)
        return false;
    g_autoptr(SkrovFileSet) files = skrov_file_set_find_again(self->disk->files);
    Reading look = {0};
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        look_at(&self->parts[part], files->paths[part], &look);
    for (SkrovPart part = 0; !look.moving && part < SKROV_N_PARTS; part++)
        self->parts[part].signalled = self->parts[part].seen;
    return look.news && !look.moving;
}

static void look_at_sprite(gpointer path, gpointer watch, gpointer look)
{
    look_at(watch, path, look);
}

static void settle_sprite(gpointer path, gpointer data, gpointer unused)
{
    Watch *watch = data;
    watch->signalled = watch->seen;
}

static bool poll_sprites(SkrovWatcher *self)
{
    Reading look = {0};
    g_hash_table_foreach(self->sprites, look_at_sprite, &look);
    if (!look.moving)
        g_hash_table_foreach(self->sprites, settle_sprite, NULL);
    return look.news && !look.moving;
}

static bool poll_file(SkrovWatcher *self)
{
    Reading look = {0};
    look_at(&self->file, self->file_path, &look);
    if (!look.moving)
        self->file.signalled = self->file.seen;
    return look.news && !look.moving;
}

void skrov_watcher_poll(SkrovWatcher *self)
{
    /* A handler may close the document that owns the watcher. */
    g_autoptr(SkrovWatcher) held = g_object_ref(self);
    if (poll_level(held))
        g_signal_emit_by_name(held, "level-changed");
    if (poll_sprites(held))
        g_signal_emit_by_name(held, "sprites-changed");
    if (poll_file(held))
        g_signal_emit_by_name(held, "file-changed");
    g_signal_emit_by_name(held, "polled");
}

static gboolean on_timer(gpointer self)
{
    skrov_watcher_poll(self);
    return G_SOURCE_CONTINUE;
}

static Watch watch_from(SkrovFileVersion version)
{
    return (Watch){version, version, version};
}

void skrov_watcher_set_disk_state(SkrovWatcher *self, const SkrovDiskState *disk)
{
    g_clear_pointer(&self->disk, skrov_disk_state_unref);
    self->disk = disk ? skrov_disk_state_ref(disk) : NULL;
    for (SkrovPart part = 0; disk && part < SKROV_N_PARTS; part++)
        self->parts[part] = watch_from(disk->versions[part]);
}

void skrov_watcher_set_file(SkrovWatcher *self, const char *path, SkrovFileVersion version)
{
    if (g_strcmp0(path, self->file_path) != 0) {
        g_free(self->file_path);
        self->file_path = g_strdup(path);
        self->file = watch_from(version);
    }
    self->file.loaded = version;
}

static GHashTable *new_sprite_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void skrov_watcher_set_sprites(SkrovWatcher *self, const GPtrArray *sprites)
{
    g_autoptr(GHashTable) earlier = self->sprites;
    self->sprites = new_sprite_table();
    for (guint i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        const Watch *known = g_hash_table_lookup(earlier, sprite->path);
        Watch watch = known ? *known : watch_from(sprite->version);
        watch.loaded = sprite->version;
        g_hash_table_insert(self->sprites, g_strdup(sprite->path), g_memdup2(&watch, sizeof watch));
    }
}

static void skrov_watcher_finalize(GObject *object)
{
    SkrovWatcher *self = SKROV_WATCHER(object);
    g_source_remove(self->timer);
    g_clear_pointer(&self->disk, skrov_disk_state_unref);
    g_free(self->file_path);
    g_hash_table_unref(self->sprites);
    G_OBJECT_CLASS(skrov_watcher_parent_class)->finalize(object);
}

static void skrov_watcher_class_init(SkrovWatcherClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_watcher_finalize;
    skrov_signal_new(class, "level-changed", G_TYPE_NONE);
    skrov_signal_new(class, "sprites-changed", G_TYPE_NONE);
    skrov_signal_new(class, "file-changed", G_TYPE_NONE);
    skrov_signal_new(class, "polled", G_TYPE_NONE);
}

static void skrov_watcher_init(SkrovWatcher *self)
{
    self->sprites = new_sprite_table();
    self->timer = g_timeout_add(POLL_MILLISECONDS, on_timer, self);
}

SkrovWatcher *skrov_watcher_new(void)
{
    return g_object_new(SKROV_TYPE_WATCHER, NULL);
}
