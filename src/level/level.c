#include "level.h"

#include "level/game/standard.h"
#include "level/shapes/layers.h"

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
    level->solid_blocks = g_new0(uint64_t, skrov_level_get_tile_count(level));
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

void skrov_level_update_spawn(SkrovLevel *level)
{
    const SkrovSettings *settings = level->settings;
    level->has_spawn = skrov_terrain_find_spawn(&level->terrain, &level->spawn);
    if (settings->has_start && !(settings->game->cells & SKROV_CELL_SPAWN)) {
        int32_t rise = (int32_t)-skrov_start_row(0, settings->ship->height, &settings->rules);
        level->has_spawn = true;
        level->spawn = (SkrovPoint){settings->start.x, settings->start.y + rise};
    }
}

void skrov_level_take_in_tiles(SkrovLevel *level)
{
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        g_assert(level->tiles[i]);
        level->solid_blocks[i] = level->tiles[i]->cells.solid_blocks;
    }
    skrov_level_update_spawn(level);
}

static SkrovLevel *new_filled(SkrovPoint size, SkrovForm form, const SkrovSettings *settings,
                              SkrovTexel fill)
{
    SkrovLevel *level = new_without_tiles(size, form, settings);
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new(skrov_level_get_game(level));
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        SkrovPoint part =
            tile_size(level, (int32_t)i % level->columns, (int32_t)i / level->columns);
        level->tiles[i] = skrov_tile_new_uniform(pool, form, part, fill);
    }
    skrov_level_take_in_tiles(level);
    return level;
}

static SkrovLevel *with_png_info(SkrovLevel *level, const SkrovLevel *model)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
        skrov_level_set_png_info(level, layer, model->png_info[layer]);
    return level;
}

SkrovLevel *skrov_level_new_like(const SkrovLevel *model, SkrovPoint size, SkrovTexel fill)
{
    return with_png_info(new_filled(size, model->form, model->settings, fill), model);
}

SkrovLevel *skrov_level_new_model(const SkrovSettings *settings, SkrovForm form)
{
    return new_filled((SkrovPoint){1, 1}, form, settings, (SkrovTexel){0});
}

static void texels_clear(SkrovTexels *texels)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        g_free(texels->pixels[layer]);
        g_free(texels->indices[layer]);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovTexels, texels_clear)

SkrovLevel *skrov_level_new_from_rows(const SkrovLevelSource *source, SkrovProgress *progress,
                                      GError **error)
{
    g_autoptr(SkrovLevel) level = new_without_tiles(source->size, source->form, source->settings);
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new(skrov_level_get_game(level));
    size_t count = (size_t)level->width * SKROV_TILE_SIZE;
    g_auto(SkrovTexels) band = {0};
    for (SkrovLayer layer = 0; layer <= skrov_form_last_layer(level->form); layer++) {
        band.pixels[layer] = g_new(SkrovPixel, count);
        band.indices[layer] = source->has_indices[layer] ? g_malloc(count) : NULL;
    }

    for (int32_t row = 0; row < level->rows; row++) {
        if (!skrov_progress_report(progress, (float)row / (float)level->rows, error) ||
            !source->read(&band, row * SKROV_TILE_SIZE, tile_size(level, 0, row).y, source->data,
                          error))
            return NULL;
        for (int32_t column = 0; column < level->columns; column++) {
            SkrovTileSource square = {skrov_texels_from(band, (size_t)column * SKROV_TILE_SIZE),
                                      level->width, tile_size(level, column, row)};
            level->tiles[row * level->columns + column] = skrov_tile_new(pool, &square);
        }
    }
    skrov_level_take_in_tiles(level);
    return g_steal_pointer(&level);
}

typedef struct {
    int32_t width;
    SkrovTexelFunc texel_at;
    gconstpointer data;
} TexelSource;

static bool read_texels(const SkrovTexels *rows, int32_t top, int32_t count, gpointer data,
                        GError **error)
{
    const TexelSource *source = data;
    size_t i = 0;
    for (int32_t y = top; y < top + count; y++) {
        for (int32_t x = 0; x < source->width; x++, i++)
            skrov_texels_set(rows, i, source->texel_at(x, y, source->data));
    }
    return true;
}

static SkrovLevel *new_from_texels(SkrovPoint size, SkrovForm form, const SkrovSettings *settings,
                                   TexelSource texels)
{
    SkrovLevelSource source = {size, form, {true, true}, settings, read_texels, &texels};
    return skrov_level_new_from_rows(&source, NULL, NULL);
}

SkrovLevel *skrov_level_new_from_texels(SkrovPoint size, SkrovForm form, SkrovTexelFunc texel_at,
                                        gconstpointer data)
{
    return new_from_texels(size, form, NULL, (TexelSource){size.x, texel_at, data});
}

SkrovLevel *skrov_level_new_like_from_texels(const SkrovLevel *model, SkrovPoint size,
                                             SkrovTexelFunc texel_at, gconstpointer data)
{
    return with_png_info(
        new_from_texels(size, model->form, model->settings, (TexelSource){size.x, texel_at, data}),
        model);
}

SkrovLevel *skrov_level_copy(const SkrovLevel *level)
{
    SkrovLevel *copy = new_without_tiles(skrov_level_get_size(level), level->form, level->settings);
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        copy->tiles[i] = skrov_tile_ref(level->tiles[i]);
    memcpy(copy->solid_blocks, level->solid_blocks,
           skrov_level_get_tile_count(level) * sizeof *level->solid_blocks);
    copy->has_spawn = level->has_spawn;
    copy->spawn = level->spawn;
    return with_png_info(copy, level);
}

void skrov_level_free(SkrovLevel *level)
{
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        skrov_tile_unref(level->tiles[i]);
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
        skrov_level_set_png_info(level, layer, NULL);
    skrov_settings_unref(level->settings);
    g_free(level->solid_blocks);
    g_free(level->tiles);
    g_free(level);
}

static void reread_tiles(SkrovLevel *level)
{
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new(skrov_level_get_game(level));
    const SkrovPalette *palette =
        skrov_level_get_palette(level, skrov_form_last_layer(level->form));
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTile *old = level->tiles[i];
        level->tiles[i] = skrov_tile_new_reread(pool, old, palette);
        skrov_tile_unref(old);
    }
    skrov_level_take_in_tiles(level);
}

void skrov_level_set_settings(SkrovLevel *level, const SkrovSettings *settings)
{
    const SkrovSettings *old = level->settings;
    level->settings = skrov_settings_ref(settings);
    bool rereads = old->game->meaning != settings->game->meaning;
    if (rereads)
        reread_tiles(level);
    else if (old->has_start || settings->has_start)
        skrov_level_update_spawn(level);
    skrov_settings_unref(old);
}

const SkrovLayers *skrov_level_get_layers(const SkrovLevel *level)
{
    const SkrovLayers *layers = level->settings->layers;
    return layers && layers->form == level->form &&
                   skrov_point_equal(layers->size, skrov_level_get_size(level))
               ? layers
               : NULL;
}

void skrov_level_set_layers(SkrovLevel *level, const GPtrArray *shapes, const SkrovLayers *layers)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_shapes(settings, shapes, layers);
    skrov_level_set_settings(level, settings);
}

void skrov_level_set_png_info(SkrovLevel *level, SkrovLayer layer, const SkrovPngInfo *info)
{
    const SkrovPngInfo *old = level->png_info[layer];
    level->png_info[layer] = info ? skrov_png_info_ref(info) : NULL;
    if (old)
        skrov_png_info_unref(old);
}

const SkrovPalette *skrov_level_get_palette(const SkrovLevel *level, SkrovLayer layer)
{
    const SkrovPngInfo *info = level->png_info[layer];
    return info && info->palette.count > 0 ? &info->palette : NULL;
}

bool skrov_level_is_read_by_index(const SkrovLevel *level, SkrovLayer layer)
{
    return skrov_level_get_game(level)->reading == SKROV_READ_INDEX &&
           layer == skrov_form_last_layer(level->form);
}

bool skrov_level_lacks_palette(const SkrovLevel *level)
{
    SkrovLayer layer = skrov_form_last_layer(level->form);
    return skrov_level_is_read_by_index(level, layer) && level->png_info[layer] &&
           !skrov_level_get_palette(level, layer);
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

SkrovKind skrov_level_classify(const SkrovLevel *level, SkrovTexel texel)
{
    SkrovKind kind = skrov_game_get_kind(skrov_level_get_game(level), level->form, texel);
    return kind == SKROV_KIND_SOLID && skrov_level_has_rims(level) &&
                   skrov_texel_is_wall_inside(texel)
               ? SKROV_KIND_WALL
               : kind;
}

static void count_standard_kinds(const SkrovTile *tile, uint64_t counts[SKROV_MAX_KINDS])
{
    const SkrovTerrainTile *cells = &tile->cells;
    for (int32_t y = 0; y < tile->size.y; y++) {
        uint64_t solid = cells->solid[y] & ~cells->spawn[y];
        uint64_t rock = solid & ~cells->pad[y];
        counts[SKROV_KIND_AIR] += tile->size.x - __builtin_popcountll(solid | cells->spawn[y]);
        counts[SKROV_KIND_WALL] += __builtin_popcountll(rock & cells->harmful[y]);
        counts[SKROV_KIND_SOLID] += __builtin_popcountll(rock & ~cells->harmful[y]);
        counts[SKROV_KIND_PAD] += __builtin_popcountll(cells->pad[y] & ~cells->goal[y]);
        counts[SKROV_KIND_GOAL] += __builtin_popcountll(cells->goal[y]);
        counts[SKROV_KIND_SPAWN] += __builtin_popcountll(cells->spawn[y]);
    }
}

static void count_kinds(const SkrovTile *tile, const SkrovGame *game,
                        uint64_t counts[SKROV_MAX_KINDS])
{
    int32_t step = tile->uniform ? tile->size.y : 1;
    for (int32_t y = 0; y < tile->size.y; y += step) {
        for (int32_t x = 0, end; x < tile->size.x; x = end) {
            end = skrov_tile_find_run_end(tile, skrov_form_last_layer(tile->form), x, y);
            counts[skrov_game_get_kind(game, tile->form, skrov_tile_get_texel(tile, x, y))] +=
                (uint64_t)(end - x) * step;
        }
    }
}

void skrov_level_count_kinds(const SkrovLevel *level, uint64_t counts[SKROV_MAX_KINDS])
{
    memset(counts, 0, SKROV_MAX_KINDS * sizeof *counts);
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        if (skrov_level_is_standard(level))
            count_standard_kinds(level->tiles[i], counts);
        else
            count_kinds(level->tiles[i], skrov_level_get_game(level), counts);
    }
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

bool skrov_level_terrain_equal(const SkrovLevel *level, const SkrovTile *a, const SkrovTile *b)
{
    /* Two kinds of a profile may have the same cell, as water and air do. */
    return skrov_tile_cells_equal(a, b) &&
           (skrov_level_is_standard(level) ||
            skrov_tile_layer_equal(a, b, skrov_form_last_layer(level->form)));
}

bool skrov_level_equal(const SkrovLevel *a, const SkrovLevel *b)
{
    return a->form == b->form && skrov_level_layer_equal(a, b, SKROV_LAYER_ART) &&
           (a->form == SKROV_FORM_SINGLE || skrov_level_layer_equal(a, b, SKROV_LAYER_MASK)) &&
           skrov_level_lacks_palette(a) == skrov_level_lacks_palette(b) &&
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
