/* The flood works on planes, each one angle of one tile: it fills a plane from its seeds, and
 * offers the result to the six planes beside it. */
#include "reach.h"

#include "parallel.h"

#include <string.h>

typedef struct {
    const SkrovPoseMap *map;
    SkrovPoseSet **reached; /* for each tile */
    uint64_t *pending;      /* for each tile, the angles that have new seeds */
    GQueue queue;           /* the tiles that have some */
} Flood;

/* Extends each seed to the whole of its run of free bits. */
static uint64_t fill_row(uint64_t seeds, uint64_t free)
{
    if (seeds == 0 || seeds == free)
        return seeds;
    /* Upward, the carry of an addition does it. */
    seeds |= ((free + seeds) ^ free) & free;
    for (int32_t step = 1; step < 64; step *= 2) {
        seeds |= free & seeds >> step;
        free &= free >> step;
    }
    return seeds;
}

static bool spread_to_row(SkrovPlane *plane, const SkrovPlane *free, size_t from, size_t to)
{
    uint64_t gained = plane->rows[from] & free->rows[to] & ~plane->rows[to];
    if (gained)
        plane->rows[to] |= fill_row(gained, free->rows[to]);
    return gained != 0;
}

static void fill_plane(SkrovPlane *plane, const SkrovPlane *free)
{
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        plane->rows[y] = fill_row(plane->rows[y], free->rows[y]);
    for (bool grew = true; grew;) {
        for (size_t y = 1; y < SKROV_TILE_SIZE; y++)
            spread_to_row(plane, free, y - 1, y);
        grew = false;
        for (size_t y = SKROV_TILE_SIZE - 1; y > 0; y--)
            grew |= spread_to_row(plane, free, y, y - 1);
    }
}

static void offer(Flood *flood, SkrovPoint tile, int32_t angle, const SkrovPlane *seeds)
{
    static const SkrovPlane nothing;
    const SkrovPoseMap *map = flood->map;
    const SkrovPoseSet *free = skrov_pose_map_pick(map, map->tiles, tile);
    if (!free)
        return;
    size_t index = (tile.y - map->grid.y) * map->grid.width + tile.x - map->grid.x;
    SkrovPoseSet **reached = &flood->reached[index];
    if (*reached == free)
        return;

    const SkrovPlane *known = *reached ? &(*reached)->angles[angle] : &nothing;
    SkrovPlane gained;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        gained.rows[y] = seeds->rows[y] & free->angles[angle].rows[y] & ~known->rows[y];
    if (skrov_plane_is_empty(&gained))
        return;

    if (!flood->pending[index])
        g_queue_push_tail(&flood->queue, GSIZE_TO_POINTER(index));
    if (free == map->open) {
        *reached = (SkrovPoseSet *)skrov_pose_set_ref(free);
        flood->pending[index] = UINT64_MAX >> (64 - map->angle_count);
        return;
    }
    if (!*reached)
        *reached = skrov_pose_set_new(map->angle_count);
    skrov_plane_add(&(*reached)->angles[angle], &gained);
    flood->pending[index] |= UINT64_C(1) << angle;
}

static void offer_to_neighbours(Flood *flood, SkrovPoint tile, int32_t angle,
                                const SkrovPlane *plane)
{
    SkrovPlane left;
    SkrovPlane right;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++) {
        left.rows[y] = plane->rows[y] << 63;
        right.rows[y] = plane->rows[y] >> 63;
    }
    offer(flood, (SkrovPoint){tile.x - 1, tile.y}, angle, &left);
    offer(flood, (SkrovPoint){tile.x + 1, tile.y}, angle, &right);
    offer(flood, (SkrovPoint){tile.x, tile.y - 1}, angle,
          &(SkrovPlane){.rows[63] = plane->rows[0]});
    offer(flood, (SkrovPoint){tile.x, tile.y + 1}, angle,
          &(SkrovPlane){.rows[0] = plane->rows[63]});

    int32_t count = flood->map->angle_count;
    offer(flood, tile, (angle + 1) % count, plane);
    offer(flood, tile, (angle + count - 1) % count, plane);
}

static void flood_tile(Flood *flood, size_t index)
{
    const SkrovPoseMap *map = flood->map;
    const SkrovPoseSet *free = map->tiles[index];
    SkrovPoseSet *reached = flood->reached[index];
    uint64_t *pending = &flood->pending[index];
    while (*pending) {
        int32_t angle = __builtin_ctzll(*pending);
        if (reached != free)
            fill_plane(&reached->angles[angle], &free->angles[angle]);
        offer_to_neighbours(flood, skrov_pose_map_locate(map, index), angle,
                            &reached->angles[angle]);
        *pending &= ~(UINT64_C(1) << angle);
    }
}

/* Where every free pose was reached, as in most tiles, the pose map's set can stand for both. */
static const SkrovPoseSet *finish_set(SkrovPoseSet *set, const SkrovPoseSet *free, int32_t angles)
{
    if (!set || set == free)
        return set;
    if (memcmp(set->angles, free->angles, angles * sizeof(SkrovPlane)) == 0) {
        skrov_pose_set_unref(set);
        return skrov_pose_set_ref(free);
    }
    skrov_pose_set_summarise(set, angles);
    return set;
}

static bool flood_from_start(SkrovReach *reach, const SkrovProgress *progress, GError **error)
{
    const SkrovPoseMap *map = reach->poses;
    size_t count = skrov_pose_map_get_tile_count(map);
    g_autofree uint64_t *pending = g_new0(uint64_t, count);
    Flood flood = {map, (SkrovPoseSet **)reach->tiles, pending, G_QUEUE_INIT};

    SkrovPoint start = skrov_pose_map_clamp(map, reach->start.x, reach->start.y);
    SkrovPlane seed = {0};
    seed.rows[start.y & 63] = UINT64_C(1) << (start.x & 63);
    offer(&flood, (SkrovPoint){start.x >> 6, start.y >> 6}, 0, &seed);
    while (flood.queue.length > 0 && !skrov_progress_is_cancelled(progress))
        flood_tile(&flood, GPOINTER_TO_SIZE(g_queue_pop_head(&flood.queue)));
    g_queue_clear(&flood.queue);

    for (size_t i = 0; i < count && !skrov_progress_is_cancelled(progress); i++)
        reach->tiles[i] = finish_set(flood.reached[i], map->tiles[i], map->angle_count);
    return skrov_progress_check(progress, error);
}

/* A way out has to cross the ring of positions round the image. Takes the nearest to the start. */
static void find_exit(SkrovReach *reach)
{
    SkrovRect ring = skrov_rect_grow(skrov_level_get_bounds(reach->poses->scene->level), 1);
    int64_t nearest = INT64_MAX;
    for (int32_t y = ring.y; y < ring.y + ring.height; y++) {
        bool whole_row = y == ring.y || y == ring.y + ring.height - 1;
        for (int32_t x = ring.x; x < ring.x + ring.width; x += whole_row ? 1 : ring.width - 1) {
            int64_t distance = ABS((int64_t)x - reach->start.x) + ABS((int64_t)y - reach->start.y);
            if (distance < nearest && skrov_reach_contains(reach, x, y)) {
                nearest = distance;
                reach->exit = (SkrovPoint){x, y};
            }
        }
    }
    reach->leaves_level = nearest < INT64_MAX;

    /* Unless the ship is outside from the start. */
    if (!reach->leaves_level && !skrov_rect_contains(ring, reach->start.x, reach->start.y)) {
        reach->leaves_level = skrov_reach_contains(reach, reach->start.x, reach->start.y);
        reach->exit = reach->start;
    }
}

SkrovReach *skrov_reach_new_from_poses(const SkrovPoseMap *poses, SkrovProgress *progress,
                                       GError **error)
{
    size_t count = skrov_pose_map_get_tile_count(poses);
    g_autoptr(SkrovReach) reach = g_atomic_rc_box_new0(SkrovReach);
    reach->poses = skrov_pose_map_ref(poses);
    reach->tiles = g_new0(const SkrovPoseSet *, count);
    SkrovVector start = skrov_flight_start(poses->scene->world).position;
    reach->start = (SkrovPoint){(int32_t)start.x, (int32_t)start.y};
    if (!flood_from_start(reach, progress, error))
        return NULL;

    find_exit(reach);
    SkrovPlane landings;
    for (size_t i = 0; i < count && !reach->goal_reachable; i++) {
        if (!skrov_progress_check(progress, error))
            return NULL;
        reach->goal_reachable = skrov_pose_map_find_landings(poses, i, reach->tiles[i], &landings);
    }
    return g_steal_pointer(&reach);
}

SkrovReach *skrov_reach_new(const SkrovScene *scene, const SkrovReach *previous,
                            SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPoseMap) poses =
        skrov_pose_map_new(scene, previous ? previous->poses : NULL, progress, error);
    return poses ? skrov_reach_new_from_poses(poses, progress, error) : NULL;
}

SkrovReach *skrov_reach_ref(const SkrovReach *reach)
{
    return g_atomic_rc_box_acquire((SkrovReach *)reach);
}

static void clear_reach(gpointer data)
{
    SkrovReach *reach = data;
    for (size_t i = 0; i < skrov_pose_map_get_tile_count(reach->poses); i++)
        skrov_pose_set_unref(reach->tiles[i]);
    g_free(reach->tiles);
    skrov_pose_map_unref((SkrovPoseMap *)reach->poses);
}

void skrov_reach_unref(SkrovReach *reach)
{
    g_atomic_rc_box_release_full(reach, clear_reach);
}
