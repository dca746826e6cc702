/* A pixel is swept if the hull, mirrored in its centre and put there, meets a reached position. */
#include "sweep.h"

#include "base/parallel.h"
#include "level/stencil.h"

enum {
    ANGLE_STEP = 4,
    TILES_PER_THREAD = 8,
};

typedef struct {
    const SkrovReach *reach;
    SkrovSweep *sweep;
    GPtrArray *mirrored_hulls; /* SkrovPattern */
} Job;

typedef struct {
    const SkrovReach *reach;
    int32_t angle;
    SkrovPlane *scratch;
} Layer;

static const uint64_t *reached_rows(SkrovPoint tile, gconstpointer data)
{
    const Layer *layer = data;
    ptrdiff_t index = skrov_pose_map_find_tile(layer->reach->poses, tile);
    if (index < 0)
        return NULL;
    skrov_reach_get_plane(layer->reach, index, layer->angle, layer->scratch);
    return layer->scratch->rows;
}

static bool covers_air(const SkrovPlane *swept, const SkrovTile *tile)
{
    uint64_t left = 0;
    for (int32_t y = 0; y < tile->size.y; y++)
        left |= ~(swept->rows[y] | tile->cells.solid[y]);
    return (left & skrov_low_bits(tile->size.x)) == 0;
}

static void sweep_tile(size_t index, gpointer data)
{
    const Job *job = data;
    const SkrovLevel *level = job->reach->poses->scene->level;
    SkrovPoint tile = {(int32_t)index % level->columns, (int32_t)index / level->columns};
    SkrovPlane *swept = &job->sweep->tiles[index];
    for (guint i = 0; i < job->mirrored_hulls->len && !covers_air(swept, level->tiles[index]);
         i++) {
        const SkrovPattern *hull = job->mirrored_hulls->pdata[i];
        SkrovPlane scratch;
        Layer layer = {job->reach, (int32_t)i * ANGLE_STEP, &scratch};
        g_auto(SkrovNeighbourhood) neighbourhood =
            skrov_neighbourhood_read(tile, hull->radius, reached_rows, &layer);
        SkrovPlane hits;
        skrov_neighbourhood_match(&neighbourhood, hull, &hits);
        skrov_plane_add(swept, &hits);
    }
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

SkrovSweep *skrov_sweep_new(const SkrovReach *reach, SkrovProgress *progress, GError **error)
{
    const SkrovLevel *level = reach->poses->scene->level;
    size_t count = skrov_level_get_tile_count(level);
    g_autoptr(SkrovSweep) sweep =
        g_atomic_rc_box_alloc0(sizeof *sweep + count * sizeof *sweep->tiles);
    sweep->bounds = skrov_level_get_bounds(level);
    sweep->columns = level->columns;

    g_autoptr(GPtrArray) hulls = mirror_hulls(reach->poses);
    SkrovLoop loop = {sweep_tile, &(Job){reach, sweep, hulls}, count, TILES_PER_THREAD};
    return skrov_loop_run(&loop, progress, error) ? g_steal_pointer(&sweep) : NULL;
}

SkrovSweep *skrov_sweep_ref(const SkrovSweep *sweep)
{
    return g_atomic_rc_box_acquire((SkrovSweep *)sweep);
}

void skrov_sweep_unref(const SkrovSweep *sweep)
{
    g_atomic_rc_box_release((SkrovSweep *)sweep);
}
