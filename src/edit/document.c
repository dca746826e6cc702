#include "document.h"

#include "base/signals.h"

struct _SkrovDocument {
    GObject parent;
    SkrovLevel *level;
    SkrovHistory *history;
    SkrovEdit *open; /* the transaction, already exchanged with the level */
    gint64 run_ends; /* until when a change to the settings may continue the newest step */

    SkrovDiskState *disk;
    uint64_t saved_state;
    char *title;

    SkrovPixel air;
    bool knows_air;
};

G_DEFINE_FINAL_TYPE(SkrovDocument, skrov_document, G_TYPE_OBJECT)

static guint changed_signal;

static void skrov_document_finalize(GObject *object)
{
    SkrovDocument *self = SKROV_DOCUMENT(object);
    g_clear_pointer(&self->open, skrov_edit_free);
    g_clear_pointer(&self->disk, skrov_disk_state_unref);
    skrov_history_free(self->history);
    skrov_level_free(self->level);
    g_free(self->title);
    G_OBJECT_CLASS(skrov_document_parent_class)->finalize(object);
}

static void skrov_document_class_init(SkrovDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_document_finalize;
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_UINT);
}

static void skrov_document_init(SkrovDocument *self)
{
    self->history = skrov_history_new(SKROV_HISTORY_BUDGET);
    self->air = SKROV_WHITE;
}

static void announce(SkrovDocument *self, SkrovChange change)
{
    if (change)
        g_signal_emit(self, changed_signal, 0, change);
}

SkrovDocument *skrov_document_new(SkrovLevel *level, const char *title)
{
    SkrovDocument *self = g_object_new(SKROV_TYPE_DOCUMENT, NULL);
    self->level = level;
    self->title = g_strdup(title);
    return self;
}

const SkrovLevel *skrov_document_get_level(SkrovDocument *self)
{
    return self->level;
}

SkrovLevel *skrov_document_dup_committed(SkrovDocument *self)
{
    if (self->open)
        skrov_edit_exchange(self->open, &self->level);
    SkrovLevel *copy = skrov_level_copy(self->level);
    if (self->open)
        skrov_edit_exchange(self->open, &self->level);
    return copy;
}

SkrovSnapshot skrov_document_take_snapshot(SkrovDocument *self)
{
    return (SkrovSnapshot){
        .level = skrov_document_dup_committed(self),
        .state = skrov_document_get_state(self),
        .disk = self->disk ? skrov_disk_state_ref(self->disk) : NULL,
    };
}

void skrov_snapshot_clear(SkrovSnapshot *snapshot)
{
    g_clear_pointer(&snapshot->level, skrov_level_free);
    g_clear_pointer(&snapshot->disk, skrov_disk_state_unref);
}

const SkrovDiskState *skrov_document_get_disk_state(SkrovDocument *self)
{
    return self->disk;
}

const char *skrov_document_get_title(SkrovDocument *self)
{
    return self->title;
}

uint64_t skrov_document_get_state(SkrovDocument *self)
{
    return skrov_history_get_state(self->history);
}

bool skrov_document_is_modified(SkrovDocument *self)
{
    return skrov_document_get_state(self) != self->saved_state;
}

void skrov_document_set_disk_state(SkrovDocument *self, const SkrovDiskState *disk, uint64_t state)
{
    g_autoptr(SkrovDiskState) old = self->disk;
    self->disk = disk ? skrov_disk_state_ref(disk) : NULL;
    self->saved_state = state;
    self->run_ends = 0;
    if (disk) {
        g_free(self->title);
        self->title = skrov_printable_basename(disk->path);
    }
    announce(self, SKROV_CHANGE_FILE);
}

static SkrovChange exchange(SkrovDocument *self, SkrovEdit *edit)
{
    SkrovChange change =
        skrov_rect_is_empty(skrov_edit_exchange(edit, &self->level)) ? 0 : SKROV_CHANGE_PIXELS;
    if (edit->settings || edit->level)
        change |= SKROV_CHANGE_SETTINGS;
    if (edit->level) {
        self->knows_air = false;
        if (edit->level->form != self->level->form ||
            !skrov_point_equal(skrov_level_get_size(edit->level),
                               skrov_level_get_size(self->level)))
            change |= SKROV_CHANGE_SHAPE;
    }
    return change;
}

void skrov_document_begin(SkrovDocument *self, const char *label)
{
    skrov_document_cancel(self);
    self->open = skrov_edit_new(label);
    self->open->patch = skrov_patch_new();
}

bool skrov_document_is_editing(SkrovDocument *self)
{
    return self->open != NULL;
}

SkrovRect skrov_document_shade(SkrovDocument *self, const SkrovStencil *stencil,
                               const SkrovShader *shader)
{
    g_autoptr(SkrovPatch) patch = skrov_patch_new_shaded(self->level, stencil, shader);
    SkrovRect changed = skrov_patch_swap(patch, self->level);
    skrov_patch_absorb(self->open->patch, patch);
    if (!skrov_rect_is_empty(changed))
        announce(self, SKROV_CHANGE_PIXELS);
    return changed;
}

SkrovPixel skrov_document_get_air(SkrovDocument *self)
{
    if (!self->knows_air)
        skrov_level_find_air(self->level, &self->air);
    self->knows_air = true;
    return self->air;
}

static SkrovRect apply_paint(SkrovDocument *self, const SkrovStencil *stencil, SkrovPaint paint)
{
    paint.level = self->level;
    paint.air = skrov_document_get_air(self);
    SkrovShader shader = skrov_paint_get_shader(&paint);
    return skrov_document_shade(self, stencil, &shader);
}

SkrovRect skrov_document_paint(SkrovDocument *self, const SkrovStencil *stencil, SkrovSwatch swatch)
{
    SkrovBackdrop backdrop = {self->level, skrov_document_get_air(self)};
    return apply_paint(self, stencil, (SkrovPaint){.swatch = swatch, .spawn = {-1, -1}, &backdrop});
}

SkrovRect skrov_document_clear(SkrovDocument *self, const SkrovStencil *stencil)
{
    return apply_paint(self, stencil, (SkrovPaint){.swatch = SKROV_SWATCH_AIR});
}

SkrovRect skrov_document_put_spawn(SkrovDocument *self, SkrovPoint spawn)
{
    g_autoptr(SkrovStencil) stencil = skrov_level_find_spawns(self->level);
    skrov_stencil_add_point(stencil, spawn.x, spawn.y);
    return apply_paint(self, stencil, (SkrovPaint){.swatch = SKROV_SWATCH_SPAWN, .spawn = spawn});
}

void skrov_document_set_settings(SkrovDocument *self, const SkrovSettings *settings)
{
    if (!self->open->settings)
        self->open->settings = skrov_settings_ref(self->level->settings);
    skrov_level_set_settings(self->level, settings);
    announce(self, SKROV_CHANGE_SETTINGS);
}

void skrov_document_rewind(SkrovDocument *self)
{
    SkrovChange change = exchange(self, self->open);
    g_clear_pointer(&self->open->settings, skrov_settings_unref);
    skrov_patch_free(self->open->patch);
    self->open->patch = skrov_patch_new();
    announce(self, change);
}

void skrov_document_cancel(SkrovDocument *self)
{
    if (!self->open)
        return;
    SkrovChange change = exchange(self, self->open);
    g_clear_pointer(&self->open, skrov_edit_free);
    announce(self, change | SKROV_CHANGE_HISTORY);
}

static void finish(SkrovDocument *self, bool continues)
{
    SkrovEdit *edit = g_steal_pointer(&self->open);
    skrov_patch_prune(edit->patch, self->level);
    if (edit->settings && skrov_settings_equal(edit->settings, self->level->settings))
        g_clear_pointer(&edit->settings, skrov_settings_unref);

    self->run_ends = 0;
    if (skrov_patch_is_empty(edit->patch) && !edit->settings)
        skrov_edit_free(edit);
    else if (continues)
        skrov_history_continue(self->history, edit);
    else
        skrov_history_push(self->history, edit, self->level);
    announce(self, SKROV_CHANGE_HISTORY);
}

void skrov_document_commit(SkrovDocument *self)
{
    finish(self, false);
}

void skrov_document_change_settings(SkrovDocument *self, const char *label,
                                    const SkrovSettings *settings)
{
    skrov_document_cancel(self);
    if (skrov_settings_equal(settings, self->level->settings))
        return;
    gint64 now = g_get_monotonic_time();
    bool continues =
        now < self->run_ends && g_strcmp0(skrov_document_peek(self, SKROV_UNDO), label) == 0;
    skrov_document_begin(self, label);
    skrov_document_set_settings(self, settings);
    finish(self, continues);
    self->run_ends = now + G_TIME_SPAN_SECOND * 2 / 3;
}

/* Keeps the old tile wherever the new level has the same pixels, so that the step costs only what
 * differs, and so does the analysis that follows. */
static void share_tiles(SkrovLevel *level, const SkrovLevel *old)
{
    if (level->form != old->form ||
        !skrov_point_equal(skrov_level_get_size(level), skrov_level_get_size(old)))
        return;
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTile *tile = level->tiles[i];
        if (skrov_tile_equal(tile, old->tiles[i])) {
            level->tiles[i] = skrov_tile_ref(old->tiles[i]);
            skrov_tile_unref(tile);
        }
    }
}

void skrov_document_replace(SkrovDocument *self, const char *label, SkrovLevel *level)
{
    skrov_document_cancel(self);
    self->run_ends = 0;
    share_tiles(level, self->level);
    bool same = skrov_level_equal(level, self->level);
    SkrovEdit *edit = skrov_edit_new(label);
    edit->level = level;
    /* Even with the same pixels, the new level may carry other PNG chunks. */
    SkrovChange change = exchange(self, edit);
    if (same) {
        skrov_edit_free(edit);
        return;
    }
    skrov_history_push(self->history, edit, self->level);
    announce(self, change | SKROV_CHANGE_HISTORY);
}

void skrov_document_update_sprites(SkrovDocument *self, const SkrovSettings *settings)
{
    g_return_if_fail(!self->open);
    skrov_level_set_settings(self->level, settings);
    announce(self, SKROV_CHANGE_SETTINGS | SKROV_CHANGE_SPRITES);
}

const char *skrov_document_peek(SkrovDocument *self, SkrovDirection direction)
{
    const SkrovEdit *edit = skrov_history_peek(self->history, direction);
    return edit ? edit->label : NULL;
}

void skrov_document_walk(SkrovDocument *self, SkrovDirection direction)
{
    skrov_document_cancel(self);
    self->run_ends = 0;
    SkrovEdit *edit = skrov_history_walk(self->history, direction);
    if (edit)
        announce(self, exchange(self, edit) | SKROV_CHANGE_HISTORY);
}
