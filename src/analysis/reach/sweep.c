/* A pixel is swept if the hull, mirrored in its centre and put there, meets a reached position. */
#include "sweep.h"

#include "level/pixels/stencil.h"
#include "pattern.h"

#include <string.h>

enum {
    ANGLE_STEP = 4,
    /* Tiles are swept in blocks, so that they share the planes that have to be made again. */
    BLOCK_SHIFT = 8,
    BLOCK_TILES = 1 << (BLOCK_SHIFT - SKROV_TILE_SHIFT),
};

typedef struct {
    SkrovPlane tiles[BLOCK_TILES][BLOCK_TILES];
} Block;

typedef struct {
    const SkrovReach *reach;
    GPtrArray *mirrored_hulls; /* SkrovPattern */
} Job;

typedef struct {
    const SkrovReach *reach;
    GHashTable *planes; /* by their tile's index */
    size_t layer;       /* the angle, in steps */
} Source;

static const uint64_t *reached_rows(SkrovPoint tile, gconstpointer data)
{
    const Source *source = data;
    if (!skrov_tile_table_get(&source->reach->tiles, tile))
        return NULL;
    gpointer key = GSIZE_TO_POINTER(skrov_tile_grid_index(source->reach->tiles.grid, tile));
    SkrovPlane *planes = g_hash_table_lookup(source->planes, key);
    if (!planes) {
        planes = g_new(SkrovPlane, SKROV_ANGLES / ANGLE_STEP);
        skrov_reach_make_planes(source->reach, tile, ANGLE_STEP, planes);
        g_hash_table_insert(source->planes, key, planes);
    }
    return planes[source->layer].rows;
}

static bool covers_air(const SkrovPlane *swept, const SkrovTile *tile)
{
    uint64_t left = 0;
    for (int32_t y = 0; y < tile->size.y; y++)
        left |= ~(swept->rows[y] | tile->cells.solid[y]);
    return (left & skrov_low_bits(tile->size.x)) == 0;
}

static void sweep_tile(const Job *job, SkrovPoint tile, GHashTable *planes, SkrovPlane *swept)
{
    const SkrovTile *pixels = skrov_level_get_tile(job->reach->poses->scene->level, tile.x, tile.y);
    for (guint i = 0; i < job->mirrored_hulls->len && !covers_air(swept, pixels); i++) {
        const SkrovPattern *hull = job->mirrored_hulls->pdata[i];
        g_auto(SkrovNeighbourhood) neighbourhood = skrov_neighbourhood_read(
            tile, hull->radius, reached_rows, &(Source){job->reach, planes, i});
        SkrovPlane hits;
        skrov_neighbourhood_match(&neighbourhood, hull, &hits);
        skrov_plane_add(swept, &hits);
    }
}

static gconstpointer make_block(SkrovPoint place, gconstpointer data)
{
    const Job *job = data;
    const SkrovLevel *level = job->reach->poses->scene->level;
    g_autoptr(GHashTable) planes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Block *block = g_atomic_rc_box_new0(Block);
    for (int32_t y = 0; y < MIN(BLOCK_TILES, level->rows - place.y * BLOCK_TILES); y++) {
        for (int32_t x = 0; x < MIN(BLOCK_TILES, level->columns - place.x * BLOCK_TILES); x++)
            sweep_tile(job, (SkrovPoint){place.x * BLOCK_TILES + x, place.y * BLOCK_TILES + y},
                       planes, &block->tiles[y][x]);
    }
    return block;
}

static GPtrArray *mirror_hulls(const SkrovPoseMap *map)
{
    const SkrovHull *hull = map->scene->collider;
    g_autofree SkrovPoint *points = g_new(SkrovPoint, skrov_hull_get_count(hull));
    GPtrArray *patterns = g_ptr_array_new_with_free_func(g_free);
    for (int32_t angle = 0; angle < map->angle_count; angle += ANGLE_STEP) {
        size_t count = skrov_hull_rotate(hull, skrov_angle_rotation(angle), points);
        for (size_t i = 0; i < count; i++)
            points[i] = (SkrovPoint){-points[i].x, -points[i].y};
        g_ptr_array_add(patterns, skrov_pattern_new(points, count, skrov_hull_get_radius(hull)));
    }
    return patterns;
}

SkrovSweep *skrov_sweep_new(const SkrovReach *reach, const SkrovSweep *previous,
                            SkrovProgress *progress, GError **error)
{
    const SkrovScene *scene = reach->poses->scene;
    g_autoptr(SkrovSweep) sweep = g_atomic_rc_box_new0(SkrovSweep);
    sweep->reach = skrov_reach_ref(reach);
    g_autofree SkrovTileSet *stale =
        skrov_tile_set_new(skrov_tile_grid_over(skrov_level_get_bounds(scene->level), BLOCK_SHIFT));
    g_autoptr(GPtrArray) hulls = mirror_hulls(reach->poses);
    SkrovTileUpdate update = {make_block, &(Job){reach, hulls}, stale};
    if (previous && skrov_pose_map_is_related(reach->poses, previous->reach->poses)) {
        update.previous = &previous->blocks;
        skrov_tile_set_add_redone(stale, &reach->tiles, &previous->reach->tiles,
                                  skrov_hull_get_radius(scene->collider));
        skrov_tile_set_add_changed(stale, scene->level, previous->reach->poses->scene->level,
                                   SKROV_CELL_SOLID, 0);
    }
    return skrov_tile_table_init(&sweep->blocks, &update, progress, error) ? g_steal_pointer(&sweep)
                                                                           : NULL;
}

SkrovSweep *skrov_sweep_ref(const SkrovSweep *sweep)
{
    return g_atomic_rc_box_acquire((SkrovSweep *)sweep);
}

static void clear_sweep(gpointer data)
{
    SkrovSweep *sweep = data;
    skrov_tile_table_clear(&sweep->blocks);
    skrov_reach_unref((SkrovReach *)sweep->reach);
}

void skrov_sweep_unref(SkrovSweep *sweep)
{
    g_atomic_rc_box_release_full(sweep, clear_sweep);
}

bool skrov_sweep_contains(const SkrovSweep *sweep, int32_t x, int32_t y)
{
    if (!skrov_level_contains(sweep->reach->poses->scene->level, x, y))
        return false;
    const Block *block =
        skrov_tile_table_get(&sweep->blocks, (SkrovPoint){x >> BLOCK_SHIFT, y >> BLOCK_SHIFT});
    SkrovPoint tile = skrov_tile_at((SkrovPoint){x, y});
    return skrov_plane_get(&block->tiles[tile.y % BLOCK_TILES][tile.x % BLOCK_TILES], x, y);
}

void skrov_sweep_list_changes(const SkrovSweep *a, const SkrovSweep *b, int32_t margin,
                              SkrovTileSet *set)
{
    for (size_t i = 0; i < skrov_tile_grid_count(a->blocks.grid); i++) {
        const Block *first = a->blocks.items[i];
        const Block *second = b->blocks.items[i];
        SkrovPoint place = skrov_tile_grid_locate(a->blocks.grid, i);
        for (int32_t j = 0; first != second && j < BLOCK_TILES * BLOCK_TILES; j++) {
            SkrovPoint at = {j % BLOCK_TILES, j / BLOCK_TILES};
            SkrovPoint tile = {place.x * BLOCK_TILES + at.x, place.y * BLOCK_TILES + at.y};
            if (memcmp(&first->tiles[at.y][at.x], &second->tiles[at.y][at.x], sizeof(SkrovPlane)) !=
                0)
                skrov_tile_set_add(set, skrov_rect_grow(skrov_tile_rect(tile), margin));
        }
    }
}
