/* A level in either form: tiles of pixels, the settings, and what its PNG files carried.
 *
 * Only the owner of a level changes it, and only through patches (patch.h) and
 * skrov_level_set_settings(). Everyone else, and every other thread, works on a copy. */
#pragma once

#include "base/progress.h"
#include "base/rect.h"
#include "level/pixels/png-info.h"
#include "level/pixels/tile.h"
#include "level/settings/settings.h"
#include "physics/start.h"

typedef struct {
    int32_t width, height;
    SkrovForm form;
    int32_t columns, rows;
    const SkrovTile **tiles; /* by rows */
    uint64_t
        *solid_blocks;    /* that of each tile, for going through them all without touching them */
    SkrovTerrain terrain; /* the tiles as the physics sees them */
    bool has_spawn;       /* or, in a game that has no spawn, a start in its settings */
    SkrovPoint spawn;
    const SkrovSettings *settings;
    const SkrovPngInfo *png_info[SKROV_N_LAYERS]; /* NULL for a layer that came from no file */
} SkrovLevel;

typedef struct {
    uint64_t solid, harmful, pad, goal, spawn; /* `pad` includes the goal */
} SkrovCellCounts;

/* Fills `count` rows from `y` on, each of the level's width. */
typedef bool (*SkrovRowsFunc)(const SkrovTexels *rows, int32_t y, int32_t count, gpointer data,
                              GError **error);

/* Where the texels of a new level come from. */
typedef struct {
    SkrovPoint size;
    SkrovForm form;
    bool has_indices[SKROV_N_LAYERS];
    const SkrovSettings *settings; /* NULL for the default ones */
    SkrovRowsFunc read;
    gpointer data;
} SkrovLevelSource;

typedef SkrovTexel (*SkrovTexelFunc)(int32_t x, int32_t y, gconstpointer data);

SkrovLevel *skrov_level_new_from_rows(const SkrovLevelSource *source, SkrovProgress *progress,
                                      GError **error);

/* A level with the default settings, whose pixels come from a function. */
SkrovLevel *skrov_level_new_from_texels(SkrovPoint size, SkrovForm form, SkrovTexelFunc texel_at,
                                        gconstpointer data);

/* A level made like `model` has its form, its settings and its PNG chunks. */
SkrovLevel *skrov_level_new_like(const SkrovLevel *model, SkrovPoint size, SkrovTexel fill);
SkrovLevel *skrov_level_new_like_from_texels(const SkrovLevel *model, SkrovPoint size,
                                             SkrovTexelFunc texel_at, gconstpointer data);

/* A level of one pixel, to be the model of others. `settings` may be NULL for the default ones. */
SkrovLevel *skrov_level_new_model(const SkrovSettings *settings, SkrovForm form);

/* A snapshot that shares every tile. */
SkrovLevel *skrov_level_copy(const SkrovLevel *level);
void skrov_level_free(SkrovLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovLevel, skrov_level_free)

/* If their game gives the pixels another meaning, all cells are read anew. */
void skrov_level_set_settings(SkrovLevel *level, const SkrovSettings *settings);
void skrov_level_set_png_info(SkrovLevel *level, SkrovLayer layer, const SkrovPngInfo *info);

/* NULL unless its settings have layers that fit it. */
const SkrovLayers *skrov_level_get_layers(const SkrovLevel *level);

/* Gives it these shapes and layers without drawing anything. Both may be NULL. */
void skrov_level_set_layers(SkrovLevel *level, const GPtrArray *shapes, const SkrovLayers *layers);

/* For those who put in tiles themselves: brings all that follows from them up to date. */
void skrov_level_take_in_tiles(SkrovLevel *level);
void skrov_level_update_spawn(SkrovLevel *level);

/* The palette of a layer's file; NULL unless it was indexed. */
const SkrovPalette *skrov_level_get_palette(const SkrovLevel *level, SkrovLayer layer);

/* Whether the game goes by the indices of this layer. */
bool skrov_level_is_read_by_index(const SkrovLevel *level, SkrovLayer layer);

/* Whether the game goes by indices, and the terrain image came from a file that has none. */
bool skrov_level_lacks_palette(const SkrovLevel *level);

/* Takes the tile of `old` wherever that has the same pixels. An undo step between the two then
 * costs only what differs, and so does an analysis, and comparing them is quick. */
void skrov_level_share_tiles(SkrovLevel *level, const SkrovLevel *old);

void skrov_level_read_row(const SkrovLevel *level, SkrovLayer layer, int32_t y, SkrovPixel *row);
SkrovCellCounts skrov_level_count_cells(const SkrovLevel *level);

/* As the designer means it, so that all of a dressed wall is wall. */
SkrovKind skrov_level_classify(const SkrovLevel *level, SkrovTexel texel);

/* Fills in the number of pixels of each kind, as the game sees them. */
void skrov_level_count_kinds(const SkrovLevel *level, uint64_t counts[SKROV_MAX_KINDS]);
bool skrov_level_has_cell(const SkrovLevel *level, SkrovCell kind);

/* Whether both levels have the layer, with the same pixels. */
bool skrov_level_layer_equal(const SkrovLevel *a, const SkrovLevel *b, SkrovLayer layer);

/* Whether the level's game sees the same in two tiles of one size. */
bool skrov_level_terrain_equal(const SkrovLevel *level, const SkrovTile *a, const SkrovTile *b);

/* Whether two levels have the same form, pixels and settings. */
bool skrov_level_equal(const SkrovLevel *a, const SkrovLevel *b);

static inline const SkrovGame *skrov_level_get_game(const SkrovLevel *level)
{
    return level->settings->game;
}

static inline bool skrov_level_is_standard(const SkrovLevel *level)
{
    return skrov_game_is_standard(skrov_level_get_game(level));
}

static inline bool skrov_level_is_dressed(const SkrovLevel *level)
{
    return level->settings->look.theme &&
           skrov_game_has_free_art(skrov_level_get_game(level), level->form);
}

/* Whether its walls are dressed, and so have insides that the game takes for harmless. */
static inline bool skrov_level_has_rims(const SkrovLevel *level)
{
    return skrov_level_is_dressed(level) && skrov_level_is_standard(level) &&
           level->form == SKROV_FORM_MASKED;
}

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

static inline SkrovKind skrov_level_get_kind(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_level_classify(level, skrov_level_get_texel(level, x, y));
}

static inline SkrovCell skrov_level_get_cell(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_terrain_cell(&level->terrain, x, y);
}

static inline bool skrov_level_is_solid(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_level_get_cell(level, x, y) & SKROV_CELL_SOLID;
}
