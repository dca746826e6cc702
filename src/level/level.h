/* A level in either form: tiles of pixels, the settings, and what its PNG files carried.
 *
 * Only the owner of a level changes it, and only through patches (patch.h) and
 * skrov_level_set_settings(). Everyone else, and every other thread, works on a copy. */
#pragma once

#include "base/progress.h"
#include "base/rect.h"
#include "physics/start.h"
#include "png-info.h"
#include "settings.h"
#include "tile.h"

typedef struct {
    int32_t width, height;
    SkrovForm form;
    int32_t columns, rows;
    const SkrovTile **tiles; /* by rows */
    SkrovTerrain terrain;    /* the same tiles, for the physics */
    bool has_spawn;
    SkrovPoint spawn;
    const SkrovSettings *settings;
    const SkrovPngInfo *png_info[SKROV_N_LAYERS]; /* NULL for a layer that came from no file */
} SkrovLevel;

typedef struct {
    uint64_t solid, harmful, pad, goal, spawn; /* `pad` includes the goal */
} SkrovCellCounts;

/* Fills `count` rows from `y` on, each of the level's width, in each layer of the level's form. */
typedef bool (*SkrovRowsFunc)(SkrovPixel *const layers[SKROV_N_LAYERS], int32_t y, int32_t count,
                              gpointer data, GError **error);

typedef SkrovTexel (*SkrovTexelFunc)(int32_t x, int32_t y, gconstpointer data);

/* New levels have the default settings. */
SkrovLevel *skrov_level_new(SkrovPoint size, SkrovForm form, SkrovTexel fill);
SkrovLevel *skrov_level_new_from_rows(SkrovPoint size, SkrovForm form, SkrovRowsFunc read,
                                      gpointer data, SkrovProgress *progress, GError **error);
SkrovLevel *skrov_level_new_from_texels(SkrovPoint size, SkrovForm form, SkrovTexelFunc texel_at,
                                        gconstpointer data);

/* A snapshot that shares every tile. */
SkrovLevel *skrov_level_copy(const SkrovLevel *level);
void skrov_level_free(SkrovLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovLevel, skrov_level_free)

void skrov_level_set_settings(SkrovLevel *level, const SkrovSettings *settings);
void skrov_level_set_png_info(SkrovLevel *level, SkrovLayer layer, const SkrovPngInfo *info);

/* Takes the settings and the PNG chunks of the level that this one was made from. */
void skrov_level_inherit(SkrovLevel *level, const SkrovLevel *parent);

/* Takes the tile of `old` wherever that has the same pixels. An undo step between the two then
 * costs only what differs, and so does an analysis, and comparing them is quick. */
void skrov_level_share_tiles(SkrovLevel *level, const SkrovLevel *old);

void skrov_level_read_row(const SkrovLevel *level, SkrovLayer layer, int32_t y, SkrovPixel *row);
SkrovCellCounts skrov_level_count_cells(const SkrovLevel *level);
bool skrov_level_has_cell(const SkrovLevel *level, SkrovCell kind);

/* Whether both levels have the layer, with the same pixels. */
bool skrov_level_layer_equal(const SkrovLevel *a, const SkrovLevel *b, SkrovLayer layer);

/* The same form, pixels and settings. */
bool skrov_level_equal(const SkrovLevel *a, const SkrovLevel *b);

static inline SkrovPoint skrov_level_get_size(const SkrovLevel *level)
{
    return (SkrovPoint){level->width, level->height};
}

/* Where the ship's centre starts. */
static inline SkrovPoint skrov_level_get_start(const SkrovLevel *level)
{
    const SkrovSettings *settings = level->settings;
    return (SkrovPoint){
        level->spawn.x,
        (int32_t)skrov_start_row(level->spawn.y, settings->ship->height, &settings->rules)};
}

static inline SkrovRect skrov_level_get_bounds(const SkrovLevel *level)
{
    return (SkrovRect){0, 0, level->width, level->height};
}

static inline bool skrov_level_contains(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_rect_contains(skrov_level_get_bounds(level), x, y);
}

static inline size_t skrov_level_get_tile_count(const SkrovLevel *level)
{
    return (size_t)level->columns * level->rows;
}

static inline const SkrovTile *skrov_level_get_tile(const SkrovLevel *level, int32_t column,
                                                    int32_t row)
{
    return level->tiles[row * level->columns + column];
}

/* (x, y) must be inside the level. */
static inline SkrovTexel skrov_level_get_texel(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_tile_get_texel(skrov_level_get_tile(level, x >> 6, y >> 6), x & 63, y & 63);
}

static inline SkrovCell skrov_level_get_cell(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_terrain_cell(&level->terrain, x, y);
}

static inline bool skrov_level_is_solid(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_level_get_cell(level, x, y) & SKROV_CELL_SOLID;
}
