#include "patch.h"

#include <string.h>

typedef struct {
    int32_t index;
    const SkrovTile *tile;
} Entry;

struct SkrovPatch {
    GHashTable *entries; /* a set of Entry, found by index */
};

static void entry_free(gpointer data)
{
    Entry *entry = data;
    skrov_tile_unref(entry->tile);
    g_free(entry);
}

SkrovPatch *skrov_patch_new(void)
{
    SkrovPatch *patch = g_new(SkrovPatch, 1);
    patch->entries = g_hash_table_new_full(g_int_hash, g_int_equal, entry_free, NULL);
    return patch;
}

void skrov_patch_free(SkrovPatch *patch)
{
    g_hash_table_unref(patch->entries);
    g_free(patch);
}

void skrov_patch_take_tile(SkrovPatch *patch, int32_t index, const SkrovTile *tile)
{
    g_hash_table_add(patch->entries, g_memdup2(&(Entry){index, tile}, sizeof(Entry)));
}

static bool covers(const SkrovStencilTile *cover, const SkrovTile *tile)
{
    for (int32_t y = 0; y < tile->size.y; y++) {
        if (cover->rows[y] != skrov_low_bits(tile->size.x))
            return false;
    }
    return true;
}

static inline SkrovTexel apply(const SkrovShader *shader, SkrovTexel old, int32_t x, int32_t y)
{
    SkrovTexel texel = shader->shade(old, x, y, shader->data);
    return shader->sets_indices ? texel : skrov_texel_keep_indices(old, texel);
}

static void shade_row(SkrovTexels row, SkrovPoint start, uint64_t bits, const SkrovShader *shader)
{
    while (bits) {
        int32_t x = __builtin_ctzll(bits);
        int32_t end = skrov_bits_find_run_end(bits, x);
        bits &= ~skrov_low_bits(end);
        if (shader->shade_run) {
            SkrovTexels run = skrov_texels_from(row, x);
            shader->shade_run(&run, (SkrovRect){start.x + x, start.y, end - x, 1}, shader->data);
            continue;
        }
        for (; x < end; x++)
            skrov_texels_set(&row, x,
                             apply(shader, skrov_texels_get(&row, x), start.x + x, start.y));
    }
}

/* NULL if nothing changes. */
static const SkrovTile *shade_tile(const SkrovTile *old, const SkrovStencilTile *cover,
                                   const SkrovShader *shader, SkrovTilePool *pool)
{
    SkrovPoint origin = {cover->column * SKROV_TILE_SIZE, cover->row * SKROV_TILE_SIZE};
    SkrovRect area = {origin.x, origin.y, old->size.x, old->size.y};
    if (covers(cover, old) &&
        ((shader->flat && old->uniform) ||
         (shader->is_flat_within && shader->is_flat_within(area, shader->data)))) {
        SkrovTexel before = skrov_tile_get_texel(old, 0, 0);
        SkrovTexel after = apply(shader, before, origin.x, origin.y);
        return old->uniform && skrov_texel_equal(before, after)
                   ? NULL
                   : skrov_tile_new_uniform(pool, old->form, old->size, after);
    }

    SkrovTileBuffer buffer;
    SkrovTileSource source = skrov_tile_buffer_load(&buffer, old);
    if (!old->has_indices && !shader->sets_indices)
        source.texels.indices[SKROV_LAYER_ART] = source.texels.indices[SKROV_LAYER_MASK] = NULL;
    for (int32_t y = 0; y < old->size.y; y++)
        shade_row(skrov_texels_from(source.texels, y * source.stride),
                  (SkrovPoint){origin.x, origin.y + y}, cover->rows[y], shader);
    return skrov_tile_buffer_equal(&buffer, old) ? NULL : skrov_tile_new(pool, &source);
}

SkrovPatch *skrov_patch_new_shaded(const SkrovLevel *level, const SkrovStencil *stencil,
                                   const SkrovShader *shader)
{
    g_assert(skrov_point_equal(skrov_stencil_get_size(stencil), skrov_level_get_size(level)));
    SkrovPatch *patch = skrov_patch_new();
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new(skrov_level_get_game(level));
    for (size_t i = 0; i < skrov_stencil_get_tile_count(stencil); i++) {
        const SkrovStencilTile *cover = skrov_stencil_get_tile(stencil, i);
        int32_t index = cover->row * level->columns + cover->column;
        const SkrovTile *tile = shade_tile(level->tiles[index], cover, shader, pool);
        if (tile)
            skrov_patch_take_tile(patch, index, tile);
    }
    return patch;
}

bool skrov_patch_changes_cells(const SkrovPatch *patch, const SkrovLevel *level)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, patch->entries);
    for (Entry *entry; g_hash_table_iter_next(&iter, (gpointer *)&entry, NULL);) {
        const SkrovTile *tile = level->tiles[entry->index];
        if (!skrov_level_terrain_equal(level, entry->tile, tile))
            return true;
    }
    return false;
}

/* The game's profile may have changed since an undo step was made. Takes the tile. */
static const SkrovTile *bring_up_to_date(const SkrovTile *tile, const SkrovLevel *level)
{
    const SkrovGame *game = skrov_level_get_game(level);
    if (tile->meaning == game->meaning)
        return tile;
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new(game);
    const SkrovTile *reread = skrov_tile_new_reread(
        pool, tile, skrov_level_get_palette(level, skrov_form_last_layer(level->form)));
    skrov_tile_unref(tile);
    return reread;
}

SkrovRect skrov_patch_swap(SkrovPatch *patch, SkrovLevel *level)
{
    SkrovRect changed = {0};
    bool spawn_may_move = false;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, patch->entries);
    for (Entry *entry; g_hash_table_iter_next(&iter, (gpointer *)&entry, NULL);) {
        const SkrovTile *incoming = bring_up_to_date(entry->tile, level);
        entry->tile = level->tiles[entry->index];
        level->tiles[entry->index] = incoming;
        level->solid_blocks[entry->index] = incoming->cells.solid_blocks;

        spawn_may_move |= memcmp(incoming->cells.spawn, entry->tile->cells.spawn,
                                 sizeof incoming->cells.spawn) != 0;
        SkrovRect area = {entry->index % level->columns * SKROV_TILE_SIZE,
                          entry->index / level->columns * SKROV_TILE_SIZE, incoming->size.x,
                          incoming->size.y};
        changed = skrov_rect_union(changed, area);
    }
    if (spawn_may_move)
        skrov_level_update_spawn(level);
    return changed;
}

void skrov_patch_absorb(SkrovPatch *patch, const SkrovPatch *later)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, later->entries);
    for (Entry *entry; g_hash_table_iter_next(&iter, (gpointer *)&entry, NULL);) {
        if (!g_hash_table_contains(patch->entries, entry))
            skrov_patch_take_tile(patch, entry->index, skrov_tile_ref(entry->tile));
    }
}

static gboolean changes_nothing(gpointer key, gpointer value, gpointer data)
{
    const Entry *entry = key;
    const SkrovLevel *level = data;
    return skrov_tile_equal(entry->tile, level->tiles[entry->index]);
}

void skrov_patch_prune(SkrovPatch *patch, const SkrovLevel *level)
{
    g_hash_table_foreach_remove(patch->entries, changes_nothing, (gpointer)level);
}

bool skrov_patch_is_empty(const SkrovPatch *patch)
{
    return g_hash_table_size(patch->entries) == 0;
}

size_t skrov_patch_get_bytes(const SkrovPatch *patch)
{
    size_t bytes = 0;
    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, patch->entries);
    for (Entry *entry; g_hash_table_iter_next(&iter, (gpointer *)&entry, NULL);) {
        bytes += 4 * sizeof *entry; /* with the table's and the allocator's share */
        if (g_hash_table_add(counted, (gpointer)entry->tile))
            bytes += skrov_tile_get_bytes(entry->tile);
    }
    return bytes;
}

void skrov_level_shade(SkrovLevel *level, const SkrovStencil *stencil, const SkrovShader *shader)
{
    g_autoptr(SkrovPatch) patch = skrov_patch_new_shaded(level, stencil, shader);
    skrov_patch_swap(patch, level);
}
