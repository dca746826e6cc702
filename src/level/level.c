#include "level.h"

#include <string.h>

static SkrovLevel *new_without_tiles(SkrovPoint size, SkrovForm form, const SkrovSettings *settings)
{
    SkrovLevel *level = g_new0(SkrovLevel, 1);
    level->width = size.x;
    level->height = size.y;
    level->form = form;
    level->columns = (size.x + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE;
    level->rows = (size.y + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE;
    level->tiles = g_new0(const SkrovTile *, skrov_level_get_tile_count(level));
    level->terrain = (SkrovTerrain){size.x, size.y, level->columns,
                                    (const SkrovTerrainTile *const *)level->tiles};
    level->settings = settings ? skrov_settings_ref(settings) : skrov_settings_new();
    return level;
}

static SkrovPoint tile_size(const SkrovLevel *level, int32_t column, int32_t row)
{
    return (SkrovPoint){MIN(level->width - column * SKROV_TILE_SIZE, SKROV_TILE_SIZE),
                        MIN(level->height - row * SKROV_TILE_SIZE, SKROV_TILE_SIZE)};
}

SkrovLevel *skrov_level_new(SkrovPoint size, SkrovForm form, SkrovTexel fill)
{
    SkrovLevel *level = new_without_tiles(size, form, NULL);
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new();
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        SkrovPoint part = tile_size(level, i % level->columns, i / level->columns);
        level->tiles[i] = skrov_tile_new_uniform(pool, form, part, fill);
    }
    level->has_spawn = skrov_terrain_find_spawn(&level->terrain, &level->spawn);
    return level;
}

SkrovLevel *skrov_level_new_from_rows(SkrovPoint size, SkrovForm form, SkrovRowsFunc read,
                                      gpointer data, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovLevel) level = new_without_tiles(size, form, NULL);
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new();
    size_t band = (size_t)size.x * SKROV_TILE_SIZE;
    g_autofree SkrovPixel *art = g_new(SkrovPixel, band);
    g_autofree SkrovPixel *mask = form == SKROV_FORM_MASKED ? g_new(SkrovPixel, band) : NULL;

    for (int32_t row = 0; row < level->rows; row++) {
        if (!skrov_progress_report(progress, (float)row / (float)level->rows, error) ||
            !read((SkrovPixel *[]){art, mask}, row * SKROV_TILE_SIZE, tile_size(level, 0, row).y,
                  data, error))
            return NULL;
        for (int32_t column = 0; column < level->columns; column++) {
            size_t x = (size_t)column * SKROV_TILE_SIZE;
            SkrovTileSource source = {
                {art + x, mask ? mask + x : NULL}, size.x, tile_size(level, column, row)};
            level->tiles[row * level->columns + column] = skrov_tile_new(pool, &source);
        }
    }
    level->has_spawn = skrov_terrain_find_spawn(&level->terrain, &level->spawn);
    return g_steal_pointer(&level);
}

typedef struct {
    int32_t width;
    SkrovTexelFunc texel_at;
    gconstpointer data;
} TexelSource;

static bool read_texels(SkrovPixel *const layers[SKROV_N_LAYERS], int32_t top, int32_t count,
                        gpointer data, GError **error)
{
    const TexelSource *source = data;
    size_t i = 0;
    for (int32_t y = top; y < top + count; y++) {
        for (int32_t x = 0; x < source->width; x++, i++) {
            SkrovTexel texel = source->texel_at(x, y, source->data);
            layers[SKROV_LAYER_ART][i] = texel.art;
            if (layers[SKROV_LAYER_MASK])
                layers[SKROV_LAYER_MASK][i] = texel.mask;
        }
    }
    return true;
}

SkrovLevel *skrov_level_new_from_texels(SkrovPoint size, SkrovForm form, SkrovTexelFunc texel_at,
                                        gconstpointer data)
{
    TexelSource source = {size.x, texel_at, data};
    return skrov_level_new_from_rows(size, form, read_texels, &source, NULL, NULL);
}

SkrovLevel *skrov_level_copy(const SkrovLevel *level)
{
    SkrovLevel *copy = new_without_tiles(skrov_level_get_size(level), level->form, level->settings);
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        copy->tiles[i] = skrov_tile_ref(level->tiles[i]);
    copy->has_spawn = level->has_spawn;
    copy->spawn = level->spawn;
    skrov_level_inherit(copy, level);
    return copy;
}

void skrov_level_free(SkrovLevel *level)
{
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        skrov_tile_unref(level->tiles[i]);
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
        skrov_level_set_png_info(level, layer, NULL);
    skrov_settings_unref(level->settings);
    g_free(level->tiles);
    g_free(level);
}

void skrov_level_set_settings(SkrovLevel *level, const SkrovSettings *settings)
{
    const SkrovSettings *old = level->settings;
    level->settings = skrov_settings_ref(settings);
    skrov_settings_unref(old);
}

void skrov_level_set_png_info(SkrovLevel *level, SkrovLayer layer, const SkrovPngInfo *info)
{
    const SkrovPngInfo *old = level->png_info[layer];
    level->png_info[layer] = info ? skrov_png_info_ref(info) : NULL;
    if (old)
        skrov_png_info_unref(old);
}

void skrov_level_inherit(SkrovLevel *level, const SkrovLevel *parent)
{
    skrov_level_set_settings(level, parent->settings);
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
        skrov_level_set_png_info(level, layer, parent->png_info[layer]);
}

void skrov_level_read_row(const SkrovLevel *level, SkrovLayer layer, int32_t y, SkrovPixel *row)
{
    for (int32_t column = 0; column < level->columns; column++, row += SKROV_TILE_SIZE) {
        const SkrovTile *tile = skrov_level_get_tile(level, column, y >> 6);
        memcpy(row, skrov_tile_get_row(tile, layer, y & 63), tile->size.x * sizeof *row);
    }
}

SkrovCellCounts skrov_level_count_cells(const SkrovLevel *level)
{
    SkrovCellCounts counts = {0};
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTerrainTile *cells = &level->tiles[i]->cells;
        for (size_t y = 0; cells->any && y < SKROV_TILE_SIZE; y++) {
            counts.solid += __builtin_popcountll(cells->solid[y]);
            counts.harmful += __builtin_popcountll(cells->harmful[y]);
            counts.pad += __builtin_popcountll(cells->pad[y]);
            counts.goal += __builtin_popcountll(cells->goal[y]);
            counts.spawn += __builtin_popcountll(cells->spawn[y]);
        }
    }
    return counts;
}

bool skrov_level_has_cell(const SkrovLevel *level, SkrovCell kind)
{
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        if (level->tiles[i]->cells.any & kind)
            return true;
    }
    return false;
}

bool skrov_level_layer_equal(const SkrovLevel *a, const SkrovLevel *b, SkrovLayer layer)
{
    if (a->width != b->width || a->height != b->height || layer > skrov_form_last_layer(a->form) ||
        layer > skrov_form_last_layer(b->form))
        return false;
    for (size_t i = 0; i < skrov_level_get_tile_count(a); i++) {
        if (!skrov_tile_layer_equal(a->tiles[i], b->tiles[i], layer))
            return false;
    }
    return true;
}

bool skrov_level_equal(const SkrovLevel *a, const SkrovLevel *b)
{
    return a->form == b->form && skrov_level_layer_equal(a, b, SKROV_LAYER_ART) &&
           (a->form == SKROV_FORM_SINGLE || skrov_level_layer_equal(a, b, SKROV_LAYER_MASK)) &&
           skrov_settings_equal(a->settings, b->settings);
}

void skrov_level_share_tiles(SkrovLevel *level, const SkrovLevel *old)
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
