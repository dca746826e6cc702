#include "document.h"

#include "base/signals.h"
#include "paint/dress/dress.h"
#include "paint/shapes/draw.h"
#include "paint/shapes/strokes.h"

struct _SkrovDocument {
    GObject parent;
    SkrovLevel *level;
    SkrovHistory *history;
    SkrovEdit *open;      /* the transaction, already exchanged with the level */
    SkrovStencil *stroke; /* of the transaction; or NULL */
    gint64 run_ends;      /* until when a change to the settings may continue the newest step */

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
    g_clear_pointer(&self->stroke, skrov_stencil_free);
    g_clear_pointer(&self->disk, skrov_disk_state_unref);
    skrov_history_free(self->history);
    skrov_level_free(self->level);
    g_free(self->title);
    G_OBJECT_CLASS(skrov_document_parent_class)->finalize(object);
}

static void skrov_document_class_init(SkrovDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_document_finalize;
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_POINTER);
}

static void skrov_document_init(SkrovDocument *self)
{
    self->history = skrov_history_new(SKROV_HISTORY_BUDGET);
    self->air = SKROV_WHITE;
}

static void emit_change(SkrovDocument *self, SkrovChange change)
{
    if (change.what & SKROV_CHANGE_GAME)
        change.area = skrov_level_get_bounds(self->level);
    if (change.what)
        g_signal_emit(self, changed_signal, 0, &change);
}

static void emit_step(SkrovDocument *self, SkrovChange change)
{
    change.what |= SKROV_CHANGE_HISTORY;
    emit_change(self, change);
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
    emit_change(self, (SkrovChange){SKROV_CHANGE_FILE});
}

static SkrovChange exchange(SkrovDocument *self, SkrovEdit *edit)
{
    SkrovRect area = skrov_edit_exchange(edit, &self->level);
    if (edit->level) {
        self->knows_air = false;
        return skrov_change_between_levels(edit->level, self->level);
    }
    SkrovChange change = skrov_change_for_patch(edit->patch, self->level, area);
    if (edit->settings)
        change.what |= skrov_change_between_settings(edit->settings, self->level->settings);
    return change;
}

void skrov_document_begin(SkrovDocument *self, const char *label)
{
    skrov_document_cancel(self);
    g_clear_pointer(&self->stroke, skrov_stencil_free);
    self->open = skrov_edit_new(label);
    self->open->patch = skrov_patch_new();
}

void skrov_document_name_step(SkrovDocument *self, const char *label)
{
    g_free(self->open->label);
    self->open->label = g_strdup(label);
}

bool skrov_document_is_editing(SkrovDocument *self)
{
    return self->open != NULL;
}

bool skrov_document_has_changed_pixels(SkrovDocument *self)
{
    skrov_patch_prune(self->open->patch, self->level);
    return !skrov_patch_is_empty(self->open->patch);
}

static SkrovChange apply_patch(SkrovDocument *self, SkrovPatch *patch)
{
    SkrovRect changed = skrov_patch_swap(patch, self->level);
    skrov_patch_absorb(self->open->patch, patch);
    return skrov_change_for_patch(patch, self->level, changed);
}

SkrovRect skrov_document_shade(SkrovDocument *self, const SkrovStencil *stencil,
                               const SkrovShader *shader)
{
    g_autoptr(SkrovPatch) patch = skrov_patch_new_shaded(self->level, stencil, shader);
    SkrovChange change = apply_patch(self, patch);
    if (skrov_level_is_dressed(self->level) && !skrov_patch_is_empty(patch)) {
        g_autoptr(SkrovPatch) dressing = skrov_patch_new_dressed(self->level, stencil);
        SkrovChange more = apply_patch(self, dressing);
        change = (SkrovChange){change.what | more.what, skrov_rect_union(change.area, more.area)};
    }
    emit_change(self, change);
    return change.area;
}

SkrovPixel skrov_document_get_air(SkrovDocument *self)
{
    if (skrov_level_is_dressed(self->level))
        return SKROV_SKY;
    if (!self->knows_air)
        skrov_level_find_air(self->level, &self->air);
    self->knows_air = true;
    return self->air;
}

static SkrovRect apply_paint(SkrovDocument *self, const SkrovStencil *stencil, SkrovPaint paint)
{
    paint.level = self->level;
    paint.air = skrov_document_get_air(self);
    SkrovBackdrop by_hand;
    skrov_paint_find_backdrop_by_hand(&paint, stencil, &by_hand);
    SkrovShader shader = skrov_paint_get_shader(&paint);
    return skrov_document_shade(self, stencil, &shader);
}

SkrovRect skrov_document_paint(SkrovDocument *self, const SkrovStencil *stencil, SkrovKind kind)
{
    SkrovBackdrop backdrop = {self->level, skrov_document_get_air(self)};
    return apply_paint(
        self, stencil,
        (SkrovPaint){.kind = kind,
                     .backdrop = skrov_level_is_dressed(self->level) ? NULL : &backdrop});
}

SkrovRect skrov_document_clear(SkrovDocument *self, const SkrovStencil *stencil)
{
    return apply_paint(self, stencil, (SkrovPaint){.kind = SKROV_KIND_AIR});
}

void skrov_document_redraw(SkrovDocument *self, SkrovRedrawFunc func, gpointer data)
{
    g_autoptr(SkrovSettings) old = skrov_settings_ref(self->level->settings);
    if (!self->open->settings)
        self->open->settings = skrov_settings_ref(old);
    g_autoptr(SkrovPatch) undo = skrov_patch_new();
    SkrovRedraw redraw = {undo};
    func(self->level, data, &redraw);
    skrov_patch_absorb(self->open->patch, undo);
    SkrovChange change = skrov_change_for_patch(undo, self->level, redraw.area);
    change.what |= skrov_change_between_settings(old, self->level->settings);
    emit_change(self, change);
}

static void draw_shapes(SkrovLevel *level, gpointer shapes, SkrovRedraw *redraw)
{
    skrov_level_set_shapes(level, shapes, redraw);
}

void skrov_document_set_shapes(SkrovDocument *self, const GPtrArray *shapes)
{
    skrov_document_redraw(self, draw_shapes, (gpointer)shapes);
}

void skrov_document_add_to_stroke(SkrovDocument *self, const SkrovStencil *stencil)
{
    if (!skrov_level_get_layers(self->level))
        return;
    if (!self->stroke)
        self->stroke = skrov_stencil_new(skrov_level_get_size(self->level));
    skrov_stencil_add_shifted(self->stroke, stencil, (SkrovPoint){0, 0});
}

static void pin_stroke(SkrovLevel *level, gpointer stroke, SkrovRedraw *redraw)
{
    skrov_level_pin_stroke(level, stroke);
}

SkrovRect skrov_document_put_spawn(SkrovDocument *self, SkrovPoint spawn)
{
    if (skrov_shapes_find_spawn(self->level->settings->shapes) >= 0) {
        g_autoptr(GPtrArray) shapes = skrov_shapes_copy(self->level->settings->shapes);
        skrov_shapes_drop_spawn(shapes);
        skrov_document_set_shapes(self, shapes);
    }
    SkrovKind kind = skrov_level_find_spawn_kind(self->level);
    if (kind == SKROV_NO_KIND) {
        g_autoptr(SkrovSettings) settings = skrov_level_new_settings_with_start(self->level, spawn);
        skrov_document_set_settings(self, settings);
        return (SkrovRect){0};
    }
    g_autoptr(SkrovStencil) stencil = skrov_level_find_spawns(self->level);
    skrov_stencil_add_point(stencil, spawn.x, spawn.y);
    return apply_paint(self, stencil,
                       (SkrovPaint){.kind = kind, .moves_spawn = true, .spawn = spawn});
}

void skrov_document_set_settings(SkrovDocument *self, const SkrovSettings *settings)
{
    if (!self->open->settings)
        self->open->settings = skrov_settings_ref(self->level->settings);
    g_autoptr(SkrovSettings) old = skrov_settings_ref(self->level->settings);
    skrov_level_set_settings(self->level, settings);
    g_autoptr(SkrovPatch) decor = skrov_patch_new_decorated(self->level, &old->decor);
    SkrovChange change = apply_patch(self, decor);
    change.what |= skrov_change_between_settings(old, settings);
    emit_change(self, change);
}

void skrov_document_rewind(SkrovDocument *self)
{
    SkrovChange change = exchange(self, self->open);
    g_clear_pointer(&self->stroke, skrov_stencil_free);
    g_clear_pointer(&self->open->settings, skrov_settings_unref);
    skrov_patch_free(self->open->patch);
    self->open->patch = skrov_patch_new();
    emit_change(self, change);
}

void skrov_document_cancel(SkrovDocument *self)
{
    if (!self->open)
        return;
    SkrovChange change = exchange(self, self->open);
    g_clear_pointer(&self->open, skrov_edit_free);
    emit_step(self, change);
}

static void continue_backdrop_behind_shapes(SkrovDocument *self)
{
    const SkrovSettings *old = self->open->settings;
    if (!old || old->shapes == self->level->settings->shapes ||
        !skrov_level_is_dressed(self->level))
        return;
    g_autoptr(SkrovLevel) before = skrov_document_dup_committed(self);
    g_autoptr(SkrovPatch) patch = skrov_patch_new_continuing_backdrop(self->level, before);
    emit_change(self, apply_patch(self, patch));
}

static void finish(SkrovDocument *self, bool continues)
{
    continue_backdrop_behind_shapes(self);
    g_autoptr(SkrovStencil) stroke = g_steal_pointer(&self->stroke);
    if (stroke && skrov_level_has_shape_under(self->level, stroke))
        skrov_document_redraw(self, pin_stroke, stroke);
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
    emit_step(self, (SkrovChange){0});
}

void skrov_document_commit(SkrovDocument *self)
{
    finish(self, false);
}

void skrov_document_commit_in_run(SkrovDocument *self)
{
    gint64 now = g_get_monotonic_time();
    uint64_t state = skrov_document_get_state(self);
    finish(self, now < self->run_ends &&
                     g_strcmp0(skrov_document_peek(self, SKROV_UNDO), self->open->label) == 0);
    if (state != skrov_document_get_state(self))
        self->run_ends = now + G_TIME_SPAN_SECOND * 2 / 3;
}

void skrov_document_change_settings(SkrovDocument *self, const char *label,
                                    const SkrovSettings *settings)
{
    skrov_document_cancel(self);
    if (skrov_settings_equal(settings, self->level->settings))
        return;
    skrov_document_begin(self, label);
    skrov_document_set_settings(self, settings);
    skrov_document_commit_in_run(self);
}

void skrov_document_continue_run(SkrovDocument *self, bool continues)
{
    self->run_ends = continues && self->run_ends ? g_get_monotonic_time() + G_TIME_SPAN_SECOND : 0;
}

void skrov_document_replace(SkrovDocument *self, const char *label, SkrovLevel *level)
{
    skrov_document_cancel(self);
    self->run_ends = 0;
    skrov_level_share_tiles(level, self->level);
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
    emit_step(self, change);
}

void skrov_document_update_sprites(SkrovDocument *self, const SkrovSettings *settings)
{
    g_return_if_fail(!self->open);
    SkrovChangeFlags what = skrov_change_between_settings(self->level->settings, settings);
    skrov_level_set_settings(self->level, settings);
    emit_change(self, (SkrovChange){what | SKROV_CHANGE_SPRITES});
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
        emit_step(self, exchange(self, edit));
}
