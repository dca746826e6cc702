#include "selection.h"

#include "paint/import/mapping.h"
#include "paint/shapes/draw.h"

/* Beyond this, putting the pixels down at each step of a drag would take longer than a frame. */
enum {
    MOST_LIVE_TILES = 256
};

struct SkrovSelection {
    SkrovDocument *document;
    gulong handler;
    SkrovWatchFunc changed;
    gpointer owner;
    SkrovStencil *stencil;

    SkrovClip *floating;
    SkrovLevel *beneath;  /* the level without the floating pixels */
    SkrovStencil *source; /* where they were lifted from, until they have first been put down */
    SkrovPoint corner;    /* where they are, as last committed */
    SkrovPoint moved;     /* and where during a move */
    bool in_level;        /* false for a paste that has not been put down yet */
    bool moving;          /* the open transaction is a move */
    bool busy;            /* the document is changing on the selection's behalf */
};

static void drop_floating(SkrovSelection *selection)
{
    selection->moving = false;
    g_clear_pointer(&selection->floating, skrov_clip_unref);
    g_clear_pointer(&selection->beneath, skrov_level_free);
    g_clear_pointer(&selection->source, skrov_stencil_free);
}

static void select_stencil(SkrovSelection *selection, SkrovStencil *stencil)
{
    g_clear_pointer(&selection->stencil, skrov_stencil_free);
    selection->stencil = stencil;
    selection->changed(selection->owner);
}

static const SkrovLevel *get_level(const SkrovSelection *selection)
{
    return skrov_document_get_level(selection->document);
}

static SkrovStencil *new_placed(const SkrovSelection *selection, const SkrovClip *clip,
                                SkrovPoint corner)
{
    SkrovStencil *placed = skrov_stencil_new(skrov_level_get_size(get_level(selection)));
    skrov_stencil_add_shifted(placed, clip->shape, corner);
    return placed;
}

void skrov_selection_set(SkrovSelection *selection, SkrovStencil *stencil)
{
    if (selection->moving)
        skrov_document_cancel(selection->document);
    drop_floating(selection);
    if (stencil && skrov_stencil_count(stencil) == 0)
        g_clear_pointer(&stencil, skrov_stencil_free);
    select_stencil(selection, stencil);
}

/* After an undo, an outline left where the pixels were moved to would select the wrong ones. */
static void on_document_changed(SkrovSelection *selection, const SkrovChange *change)
{
    if (selection->busy)
        return;
    bool undone = !skrov_document_is_editing(selection->document);
    bool has_objects = selection->floating && selection->floating->objects->indices->len > 0;
    bool is_stale = change->what & (SKROV_CHANGE_PIXELS | (has_objects ? SKROV_CHANGE_OBJECTS : 0));
    if (selection->floating && selection->moving && undone) {
        selection->moving = false;
        select_stencil(selection, new_placed(selection, selection->floating, selection->corner));
    } else if ((change->what & (SKROV_CHANGE_SIZE | SKROV_CHANGE_GAME)) ||
               (selection->floating && undone && is_stale)) {
        skrov_selection_set(selection, NULL);
    } else if (is_stale) {
        drop_floating(selection);
    }
}

SkrovSelection *skrov_selection_new(SkrovDocument *document, SkrovWatchFunc changed, gpointer owner)
{
    SkrovSelection *selection = g_new0(SkrovSelection, 1);
    selection->document = g_object_ref(document);
    selection->changed = changed;
    selection->owner = owner;
    selection->handler =
        g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), selection);
    return selection;
}

void skrov_selection_free(SkrovSelection *selection)
{
    drop_floating(selection);
    g_clear_pointer(&selection->stencil, skrov_stencil_free);
    g_signal_handler_disconnect(selection->document, selection->handler);
    g_object_unref(selection->document);
    g_free(selection);
}

const SkrovStencil *skrov_selection_get(const SkrovSelection *selection)
{
    return selection->stencil;
}

static void lift(SkrovSelection *selection)
{
    if (selection->floating)
        return;
    SkrovRect bounds = skrov_stencil_get_bounds(selection->stencil);
    selection->floating = skrov_clip_new(get_level(selection), selection->stencil);
    selection->beneath = skrov_level_copy(get_level(selection));
    SkrovPaint air = {get_level(selection), SKROV_KIND_AIR,
                      skrov_document_get_air(selection->document)};
    SkrovBackdrop by_hand;
    skrov_paint_find_backdrop_by_hand(&air, selection->stencil, &by_hand);
    SkrovShader shader = skrov_paint_get_shader(&air);
    skrov_level_shade(selection->beneath, selection->stencil, &shader);
    selection->source = skrov_stencil_copy(selection->stencil);
    selection->corner = (SkrovPoint){bounds.x, bounds.y};
    selection->in_level = true;
}

/* Air that the theme drew is no art to carry, and leaves a backdrop that was painted by hand. */
static SkrovTexel copy_dressed(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovMapping *mapping = data;
    SkrovTexel texel = skrov_level_get_texel(mapping->source, x - mapping->to.x, y - mapping->to.y);
    return old.indices[SKROV_LAYER_ART] == SKROV_BY_HAND &&
                   texel.indices[SKROV_LAYER_ART] != SKROV_BY_HAND &&
                   skrov_level_classify(mapping->source, texel) == SKROV_KIND_AIR &&
                   skrov_level_classify(mapping->source, old) == SKROV_KIND_AIR
               ? old
               : texel;
}

static void copy_in(SkrovSelection *selection, const SkrovStencil *area, const SkrovLevel *source,
                    SkrovPoint corner)
{
    SkrovMapping mapping = skrov_mapping_at(source, corner);
    bool keeps_backdrop =
        source != selection->beneath && skrov_level_is_dressed(get_level(selection));
    SkrovShader shader = keeps_backdrop
                             ? (SkrovShader){copy_dressed, &mapping, .sets_indices = true}
                             : skrov_mapping_get_shader(&mapping);
    skrov_document_shade(selection->document, area, &shader);
}

/* Within a transaction: takes the floating pixels up, and puts `clip` down. */
static void place_floating(SkrovSelection *selection, const SkrovClip *clip, SkrovPoint corner)
{
    SkrovStencil *placed = new_placed(selection, clip, corner);
    selection->busy = true;
    skrov_document_rewind(selection->document);
    if (selection->in_level) {
        g_autoptr(SkrovStencil) left =
            new_placed(selection, selection->floating, selection->corner);
        skrov_stencil_subtract(left, placed);
        copy_in(selection, left, selection->beneath, (SkrovPoint){0, 0});
    }
    copy_in(selection, placed, clip->pixels, corner);
    /* The spawn is one pixel, and too easily buried unnoticed. */
    g_autoptr(SkrovStencil) spawns = skrov_level_find_spawns(selection->beneath);
    skrov_document_paint(selection->document, spawns,
                         skrov_level_find_spawn_kind(selection->beneath));
    if (clip->objects->indices->len > 0) {
        g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_level(selection)->settings);
        skrov_object_group_put(clip->objects, settings, corner);
        skrov_document_set_settings(selection->document, settings);
    }
    selection->busy = false;
    select_stencil(selection, placed);
    selection->moved = corner;
}

void skrov_selection_begin_move(SkrovSelection *selection)
{
    skrov_document_cancel(selection->document);
    if (!selection->stencil)
        return;
    skrov_document_begin(selection->document, _("Move selection"));
    lift(selection);
    selection->moved = selection->corner;
    selection->moving = true;
}

bool skrov_selection_is_moving(const SkrovSelection *selection)
{
    return selection->moving;
}

static bool is_carrying(const SkrovSelection *selection)
{
    return selection->moving &&
           skrov_stencil_get_tile_count(selection->floating->shape) > MOST_LIVE_TILES;
}

bool skrov_selection_get_carried(const SkrovSelection *selection, SkrovCarried *carried)
{
    *carried = (SkrovCarried){selection->beneath, selection->floating, selection->moved};
    return is_carrying(selection);
}

void skrov_selection_update_move(SkrovSelection *selection, SkrovPoint offset)
{
    SkrovPoint corner = {selection->corner.x + offset.x, selection->corner.y + offset.y};
    if (is_carrying(selection)) {
        selection->moved = corner;
        selection->changed(selection->owner);
    } else if (selection->moving && !skrov_point_equal(corner, selection->moved)) {
        place_floating(selection, selection->floating, corner);
    }
}

/* Shapes whose pixels have all gone would otherwise stay behind, unseen. */
static void flatten(SkrovLevel *level, gpointer area, SkrovRedraw *redraw)
{
    skrov_level_flatten_within(level, area, redraw);
}

static void commit(SkrovSelection *selection)
{
    if (selection->source && skrov_document_has_changed_pixels(selection->document)) {
        g_autoptr(SkrovStencil) source = g_steal_pointer(&selection->source);
        skrov_document_redraw(selection->document, flatten, source);
    }
    selection->moving = false;
    selection->corner = selection->moved;
    selection->in_level = true;
    if (skrov_stencil_count(selection->stencil) == 0)
        skrov_selection_set(selection, NULL);
    skrov_document_commit(selection->document);
}

void skrov_selection_end_move(SkrovSelection *selection)
{
    if (is_carrying(selection) && !skrov_point_equal(selection->moved, selection->corner))
        place_floating(selection, selection->floating, selection->moved);
    if (selection->moving)
        commit(selection);
}

void skrov_selection_nudge(SkrovSelection *selection, SkrovPoint offset)
{
    if (!selection->stencil)
        return;
    skrov_selection_begin_move(selection);
    skrov_selection_update_move(selection, offset);
    skrov_selection_end_move(selection);
}

/* False if nothing is selected once the gesture under way, if any, has been cancelled. */
static bool prepare(SkrovSelection *selection)
{
    if (selection->stencil)
        skrov_document_cancel(selection->document);
    return selection->stencil != NULL;
}

void skrov_selection_transform(SkrovSelection *selection, SkrovTransform transform)
{
    if (!prepare(selection))
        return;
    bool flips = transform == SKROV_FLIP_LEFT_RIGHT || transform == SKROV_FLIP_TOP_BOTTOM;
    skrov_document_begin(selection->document, flips ? _("Flip selection") : _("Turn selection"));
    lift(selection);
    SkrovClip *clip = skrov_clip_new_transformed(selection->floating, transform);
    const SkrovLevel *old = selection->floating->pixels;
    place_floating(selection, clip,
                   (SkrovPoint){selection->corner.x + (old->width - clip->pixels->width) / 2,
                                selection->corner.y + (old->height - clip->pixels->height) / 2});
    skrov_clip_unref(selection->floating);
    selection->floating = clip;
    commit(selection);
}

static void delete_objects(SkrovSelection *selection)
{
    const SkrovLevel *level = get_level(selection);
    g_autoptr(SkrovObjectGroup) objects =
        selection->floating ? skrov_object_group_ref(selection->floating->objects)
                            : skrov_object_group_new_within(level, selection->stencil);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_object_group_remove(objects, settings);
    skrov_document_set_settings(selection->document, settings);
}

void skrov_selection_fill(SkrovSelection *selection, SkrovKind swatch)
{
    const SkrovLevel *level = get_level(selection);
    const SkrovGame *game = skrov_level_get_game(level);
    if (!skrov_game_can_paint(game, level->form, swatch) ||
        (game->kinds[swatch].cell & SKROV_CELL_SPAWN) || !prepare(selection))
        return;
    skrov_document_begin(selection->document,
                         swatch == SKROV_KIND_AIR ? _("Delete selection") : _("Fill selection"));
    if (swatch == SKROV_KIND_AIR) {
        delete_objects(selection);
        skrov_document_clear(selection->document, selection->stencil);
        skrov_document_redraw(selection->document, flatten, selection->stencil);
    } else {
        skrov_document_paint(selection->document, selection->stencil, swatch);
    }
    skrov_document_commit(selection->document);
}

static int32_t place(int32_t centre, int32_t length, int32_t room)
{
    return CLAMP(centre - length / 2, 0, MAX(room - length, 0));
}

bool skrov_selection_paste(SkrovSelection *selection, const SkrovClip *clip, SkrovPoint centre,
                           GError **error)
{
    skrov_document_cancel(selection->document);
    const SkrovLevel *level = get_level(selection);
    SkrovClip *fitted = skrov_clip_new_for_level(clip, level, error);
    if (!fitted)
        return false;
    skrov_document_begin(selection->document, _("Paste"));
    drop_floating(selection);
    selection->floating = fitted;
    selection->beneath = skrov_level_copy(level);
    selection->in_level = false;
    place_floating(selection, selection->floating,
                   (SkrovPoint){place(centre.x, clip->pixels->width, level->width),
                                place(centre.y, clip->pixels->height, level->height)});
    commit(selection);
    return true;
}
