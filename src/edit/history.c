#include "history.h"

#include "level/shapes/layers.h"

enum {
    PACK_ENTRY_BYTES = 256 /* about what a level's name and path take */
};

struct SkrovHistory {
    GQueue steps[2]; /* by SkrovDirection, the nearest first */
    size_t bytes, budget;
    uint64_t oldest_state, newest_state;
};

SkrovEdit *skrov_edit_new(const char *label)
{
    SkrovEdit *edit = g_new0(SkrovEdit, 1);
    edit->label = g_strdup(label);
    return edit;
}

void skrov_edit_free(SkrovEdit *edit)
{
    g_clear_pointer(&edit->patch, skrov_patch_free);
    g_clear_pointer(&edit->settings, skrov_settings_unref);
    g_clear_pointer(&edit->level, skrov_level_free);
    g_clear_pointer(&edit->pack, skrov_pack_free);
    g_free(edit->label);
    g_free(edit);
}

SkrovRect skrov_edit_exchange(SkrovEdit *edit, SkrovLevel **level)
{
    SkrovLevel *current = *level;
    if (edit->level) {
        *level = edit->level;
        edit->level = current;
        return skrov_level_get_bounds(*level);
    }
    if (edit->settings) {
        g_autoptr(SkrovSettings) incoming = (SkrovSettings *)edit->settings;
        edit->settings = skrov_settings_ref(current->settings);
        skrov_level_set_settings(current, incoming);
    }
    return edit->patch ? skrov_patch_swap(edit->patch, current) : (SkrovRect){0};
}

static size_t count_bytes(const SkrovEdit *edit, const SkrovLevel *level)
{
    const SkrovSettings *settings = edit->level ? edit->level->settings : edit->settings;
    size_t bytes = sizeof *edit + (edit->patch ? skrov_patch_get_bytes(edit->patch) : 0);
    if (edit->pack)
        bytes += (size_t)edit->pack->paths->len * PACK_ENTRY_BYTES;
    if (settings)
        bytes += sizeof *settings + settings->objects->len * sizeof(SkrovLevelObject) +
                 skrov_layers_count_bytes(settings->layers, level->settings->layers);
    for (size_t i = 0; edit->level && i < skrov_level_get_tile_count(edit->level); i++) {
        const SkrovTile *tile = edit->level->tiles[i];
        bool shared = i < skrov_level_get_tile_count(level) && level->tiles[i] == tile;
        bytes += shared || tile->uniform ? sizeof(gpointer) : skrov_tile_get_bytes(tile);
    }
    return bytes;
}

SkrovHistory *skrov_history_new(size_t budget)
{
    SkrovHistory *history = g_new0(SkrovHistory, 1);
    history->budget = budget;
    return history;
}

static void drop_farthest(SkrovHistory *history, SkrovDirection direction)
{
    SkrovEdit *edit = g_queue_pop_tail(&history->steps[direction]);
    if (direction == SKROV_UNDO)
        history->oldest_state = edit->state;
    history->bytes -= edit->bytes;
    skrov_edit_free(edit);
}

void skrov_history_free(SkrovHistory *history)
{
    g_queue_clear_full(&history->steps[SKROV_UNDO], (GDestroyNotify)skrov_edit_free);
    g_queue_clear_full(&history->steps[SKROV_REDO], (GDestroyNotify)skrov_edit_free);
    g_free(history);
}

void skrov_history_push(SkrovHistory *history, SkrovEdit *edit, const SkrovLevel *level)
{
    while (history->steps[SKROV_REDO].length > 0)
        drop_farthest(history, SKROV_REDO);
    edit->state = ++history->newest_state;
    edit->bytes = count_bytes(edit, level);
    history->bytes += edit->bytes;
    g_queue_push_head(&history->steps[SKROV_UNDO], edit);
    while (history->bytes > history->budget && history->steps[SKROV_UNDO].length > 1)
        drop_farthest(history, SKROV_UNDO);
}

void skrov_history_continue(SkrovHistory *history, SkrovEdit *edit)
{
    SkrovEdit *newest = g_queue_peek_head(&history->steps[SKROV_UNDO]);
    newest->state = ++history->newest_state;
    if (newest->patch && edit->patch)
        skrov_patch_absorb(newest->patch, edit->patch);
    skrov_edit_free(edit);
}

SkrovEdit *skrov_history_peek(const SkrovHistory *history, SkrovDirection direction)
{
    const GList *nearest = history->steps[direction].head;
    return nearest ? nearest->data : NULL;
}

SkrovEdit *skrov_history_walk(SkrovHistory *history, SkrovDirection direction)
{
    SkrovEdit *edit = g_queue_pop_head(&history->steps[direction]);
    if (edit)
        g_queue_push_head(&history->steps[direction == SKROV_UNDO ? SKROV_REDO : SKROV_UNDO], edit);
    return edit;
}

uint64_t skrov_history_get_state(const SkrovHistory *history)
{
    const SkrovEdit *newest = skrov_history_peek(history, SKROV_UNDO);
    return newest ? newest->state : history->oldest_state;
}
