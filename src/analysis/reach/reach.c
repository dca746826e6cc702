/* The flood works on planes, each one angle of one tile: it fills a plane from its seeds, and
 * offers the result to the six planes beside it. */
#include "reach.h"

#include "base/parallel.h"

typedef struct {
    const SkrovPoseMap *map;
    /* For each tile and angle. It is one block, so the pages that stay untouched cost nothing. */
    SkrovPlane *planes;
    bool *entered; /* for each tile; an open one is then reached whole, and its planes go unused */
    uint64_t *pending; /* for each tile, the angles that have new seeds */
    GQueue queue;      /* the tiles that have some */
} Flood;

static const SkrovPlane *get_reached(const Flood *flood, size_t index)
{
    const SkrovPoseMap *map = flood->map;
    return map->tiles[index] == map->open ? map->open->angles
                                          : &flood->planes[index * map->angle_count];
}

static void offer(Flood *flood, SkrovPoint tile, int32_t angle, const SkrovPlane *seeds)
{
    const SkrovPoseMap *map = flood->map;
    ptrdiff_t index = skrov_pose_map_find_tile(map, tile);
    const SkrovPoseSet *free = index >= 0 ? map->tiles[index] : NULL;
    if (!free || (free == map->open && flood->entered[index]))
        return;

    static const SkrovPlane nothing;
    SkrovPlane *plane = &flood->planes[index * map->angle_count + angle];
    const SkrovPlane *known = flood->entered[index] ? plane : &nothing;
    SkrovPlane gained;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        gained.rows[y] = seeds->rows[y] & free->angles[angle].rows[y] & ~known->rows[y];
    if (skrov_plane_is_empty(&gained))
        return;

    flood->entered[index] = true;
    if (!flood->pending[index])
        g_queue_push_tail(&flood->queue, GSIZE_TO_POINTER(index));
    if (free == map->open) {
        flood->pending[index] = UINT64_MAX >> (64 - map->angle_count);
    } else {
        skrov_plane_add(plane, &gained);
        flood->pending[index] |= UINT64_C(1) << angle;
    }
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
    uint64_t *pending = &flood->pending[index];
    while (*pending) {
        int32_t angle = __builtin_ctzll(*pending);
        if (free != map->open)
            skrov_plane_flood(&flood->planes[index * map->angle_count + angle],
                              &free->angles[angle]);
        offer_to_neighbours(flood, skrov_pose_map_locate(map, index), angle,
                            &get_reached(flood, index)[angle]);
        *pending &= ~(UINT64_C(1) << angle);
    }
}

static void record_tile(SkrovReach *reach, size_t index, const SkrovPlane *planes)
{
    SkrovReachTile *tile = &reach->tiles[index];
    for (int32_t angle = 0; angle < reach->poses->angle_count; angle++)
        skrov_plane_add(&tile->reached, &planes[angle]);
    skrov_pose_map_find_landings(reach->poses, index, planes, reach->poses->upright,
                                 &tile->landings);
    reach->goal_reachable |= !skrov_plane_is_empty(&tile->landings);
}

static void seed(Flood *flood, int32_t x, int32_t y)
{
    SkrovPoint at = skrov_pose_map_clamp(flood->map, x, y);
    SkrovPlane seeds = {0};
    seeds.rows[at.y & 63] = UINT64_C(1) << (at.x & 63);
    offer(flood, (SkrovPoint){at.x >> 6, at.y >> 6}, 0, &seeds);
}

static bool flood_from_start(SkrovReach *reach, int32_t slack, const SkrovProgress *progress,
                             GError **error)
{
    const SkrovPoseMap *map = reach->poses;
    size_t count = skrov_pose_map_get_tile_count(map);
    g_autofree uint64_t *pending = g_new0(uint64_t, count);
    g_autofree bool *entered = g_new0(bool, count);
    g_autofree SkrovPlane *planes = g_new0(SkrovPlane, count * map->angle_count);
    Flood flood = {map, planes, entered, pending, G_QUEUE_INIT};

    seed(&flood, reach->start.x, reach->start.y);
    reach->start_blocked = flood.queue.length == 0;
    for (int32_t dy = -slack; dy <= slack; dy++) {
        for (int32_t dx = -slack; dx <= slack; dx++)
            seed(&flood, reach->start.x + dx, reach->start.y + dy);
    }
    while (flood.queue.length > 0 && !skrov_progress_is_cancelled(progress))
        flood_tile(&flood, GPOINTER_TO_SIZE(g_queue_pop_head(&flood.queue)));
    g_queue_clear(&flood.queue);

    for (size_t i = 0; i < count && !skrov_progress_is_cancelled(progress); i++) {
        if (entered[i])
            record_tile(reach, i, get_reached(&flood, i));
    }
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

static SkrovReach *new_flooded(const SkrovPoseMap *poses, int32_t slack,
                               const SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovReach) reach = g_atomic_rc_box_new0(SkrovReach);
    reach->poses = skrov_pose_map_ref(poses);
    reach->tiles = g_new0(SkrovReachTile, skrov_pose_map_get_tile_count(poses));
    SkrovVector start = skrov_flight_start(poses->scene->world).position;
    reach->start = (SkrovPoint){(int32_t)start.x, (int32_t)start.y};
    if (!flood_from_start(reach, slack, progress, error))
        return NULL;

    find_exit(reach);
    return g_steal_pointer(&reach);
}

SkrovReach *skrov_reach_new_from_poses(const SkrovPoseMap *poses, SkrovProgress *progress,
                                       GError **error)
{
    return new_flooded(poses, 0, progress, error);
}

SkrovReach *skrov_reach_new_past_blocked_start(const SkrovPoseMap *poses, SkrovProgress *progress,
                                               GError **error)
{
    return new_flooded(poses, 2, progress, error);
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
    g_free(reach->tiles);
    skrov_pose_map_unref((SkrovPoseMap *)reach->poses);
}

void skrov_reach_unref(SkrovReach *reach)
{
    g_atomic_rc_box_release_full(reach, clear_reach);
}

void skrov_reach_get_plane(const SkrovReach *reach, size_t index, int32_t angle, SkrovPlane *plane)
{
    const SkrovPoseSet *free = reach->poses->tiles[index];
    SkrovPlane both = reach->tiles[index].reached;
    for (size_t y = 0; free && y < SKROV_TILE_SIZE; y++)
        both.rows[y] &= free->angles[angle].rows[y];
    *plane = both;
}
