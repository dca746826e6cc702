#include "pose-map.h"

#include "base/parallel.h"
#include "level/stencil.h"

#include <string.h>

enum {
    TILES_PER_THREAD = 8
};

float skrov_angle_rotation(int32_t angle)
{
    return skrov_radians(angle * 360.0 / SKROV_ANGLES);
}

static size_t pose_set_bytes(int32_t angle_count)
{
    return sizeof(SkrovPoseSet) + angle_count * sizeof(SkrovPlane);
}

static const SkrovPoseSet *ref_set(const SkrovPoseSet *set)
{
    return set ? g_atomic_rc_box_acquire((SkrovPoseSet *)set) : NULL;
}

static void unref_set(gpointer set)
{
    if (set)
        g_atomic_rc_box_release(set);
}

static const SkrovTerrainTile *cells_with(const SkrovLevel *level, SkrovPoint tile, SkrovCell kind)
{
    if (!skrov_rect_contains((SkrovRect){0, 0, level->columns, level->rows}, tile.x, tile.y))
        return NULL;
    const SkrovTerrainTile *cells = &skrov_level_get_tile(level, tile.x, tile.y)->cells;
    return cells->any & kind ? cells : NULL;
}

typedef struct {
    const SkrovScene *scene;
    SkrovPlane *walled; /* room for a tile that the level's edge runs through */
} Walls;

static const uint64_t *solid_rows(SkrovPoint tile, gconstpointer data)
{
    const Walls *walls = data;
    const SkrovLevel *level = walls->scene->level;
    const SkrovTerrainTile *cells = cells_with(level, tile, SKROV_CELL_SOLID);
    if (walls->scene->rules->edge == SKROV_EDGE_OPEN)
        return cells ? cells->solid : NULL;
    bool is_inside =
        skrov_rect_contains((SkrovRect){0, 0, level->columns, level->rows}, tile.x, tile.y);
    SkrovPoint size =
        is_inside ? skrov_level_get_tile(level, tile.x, tile.y)->size : (SkrovPoint){0, 0};
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++)
        walls->walled->rows[y] =
            y < size.y ? ~skrov_low_bits(size.x) | (cells ? cells->solid[y] : 0) : UINT64_MAX;
    return walls->walled->rows;
}

static const uint64_t *goal_rows(SkrovPoint tile, gconstpointer level)
{
    const SkrovTerrainTile *cells = cells_with(level, tile, SKROV_CELL_GOAL);
    return cells ? cells->goal : NULL;
}

static void add_angle(SkrovPlane *restrict free, SkrovPlane *restrict some,
                      SkrovPlane *restrict every, const SkrovPlane *restrict blocked)
{
#pragma GCC unroll 4
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++) {
        free->rows[y] = ~blocked->rows[y];
        some->rows[y] |= free->rows[y];
        every->rows[y] &= free->rows[y];
    }
}

static const SkrovPoseSet *find_free_poses(const SkrovPoseMap *map, SkrovPoint tile)
{
    SkrovPlane walled;
    const SkrovScene *scene = map->scene;
    g_auto(SkrovNeighbourhood) neighbourhood = skrov_neighbourhood_read(
        tile, skrov_hull_get_radius(scene->collider), solid_rows, &(Walls){scene, &walled});
    if (!neighbourhood.words)
        return neighbourhood.whole == SKROV_BAND_FULL ? NULL : ref_set(map->open);

    SkrovPoseSet *set = g_atomic_rc_box_alloc(pose_set_bytes(map->angle_count));
    SkrovPlane some = {0};
    SkrovPlane every = map->open->at_every_angle;
    for (int32_t angle = 0; angle < map->angle_count; angle++) {
        SkrovPlane blocked;
        skrov_neighbourhood_match(&neighbourhood, map->hulls->pdata[angle], &blocked);
        add_angle(&set->angles[angle], &some, &every, &blocked);
    }
    set->at_some_angle = some;
    set->at_every_angle = every;
    if (!skrov_plane_is_empty(&set->at_some_angle))
        return set;
    unref_set(set);
    return NULL;
}

/* The pixels that are solid in one tile and not in the other. */
static SkrovRect bound_difference(const SkrovTerrainTile *a, const SkrovTerrainTile *b)
{
    SkrovRect bounds = {0};
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
        uint64_t bits = a->solid[y] ^ b->solid[y];
        if (bits) {
            SkrovPoint first = {__builtin_ctzll(bits), y};
            SkrovPoint last = {63 - __builtin_clzll(bits), y};
            bounds = skrov_rect_union(bounds, skrov_rect_between(first, last));
        }
    }
    return bounds;
}

/* Flags the tiles in which some hull could touch a changed pixel. */
static void mark_stale(const SkrovPoseMap *map, const SkrovLevel *before, bool *stale)
{
    const SkrovLevel *level = map->scene->level;
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        if (level->tiles[i] == before->tiles[i])
            continue;
        SkrovRect changed = bound_difference(&level->tiles[i]->cells, &before->tiles[i]->cells);
        if (skrov_rect_is_empty(changed))
            continue;
        changed.x += i % level->columns * SKROV_TILE_SIZE;
        changed.y += i / level->columns * SKROV_TILE_SIZE;
        SkrovRect near = skrov_tiles_under(
            skrov_rect_grow(changed, skrov_hull_get_radius(map->scene->collider)));
        for (int32_t row = near.y; row < near.y + near.height; row++)
            memset(&stale[(row - map->grid.y) * map->grid.width + near.x - map->grid.x], true,
                   near.width);
    }
}

static bool can_build_on(const SkrovPoseMap *map, const SkrovPoseMap *previous)
{
    if (!previous)
        return false;
    const SkrovLevel *level = map->scene->level;
    const SkrovLevel *before = previous->scene->level;
    return map->angle_count == previous->angle_count &&
           map->scene->rules->edge == previous->scene->rules->edge &&
           map->scene->rules->collider == previous->scene->rules->collider &&
           skrov_point_equal(skrov_level_get_size(level), skrov_level_get_size(before)) &&
           skrov_sprite_equal(level->settings->ship, before->settings->ship);
}

/* Takes what still holds, and lists the tiles that are left to do. */
static void build_on(SkrovPoseMap *map, const SkrovPoseMap *previous, GArray *work)
{
    map->open = ref_set(previous->open);
    map->hulls = g_ptr_array_ref(previous->hulls);
    size_t count = skrov_pose_map_get_tile_count(map);
    g_autofree bool *stale = g_new0(bool, count);
    mark_stale(map, previous->scene->level, stale);

    size_t width = map->grid.width;
    for (size_t first = 0; first < count; first += width) {
        if (!memchr(&stale[first], true, width)) {
            map->bands[first / width] = g_ptr_array_ref(previous->bands[first / width]);
            memcpy(&map->tiles[first], &previous->tiles[first], width * sizeof *map->tiles);
            continue;
        }
        for (size_t i = first; i < first + width; i++) {
            if (stale[i])
                g_array_append_val(work, i);
            else
                map->tiles[i] = ref_set(previous->tiles[i]);
        }
    }
}

/* Hands the references in the new rows to bands. */
static void bind_rows(SkrovPoseMap *map)
{
    for (int32_t row = 0; row < map->grid.height; row++) {
        if (map->bands[row])
            continue;
        map->bands[row] = g_ptr_array_new_full(map->grid.width, unref_set);
        for (int32_t column = 0; column < map->grid.width; column++)
            g_ptr_array_add(map->bands[row], (gpointer)map->tiles[row * map->grid.width + column]);
    }
}

static void start_afresh(SkrovPoseMap *map, GArray *work, const SkrovProgress *progress)
{
    SkrovPoseSet *open = g_atomic_rc_box_alloc(pose_set_bytes(map->angle_count));
    memset(open, 0xFF, pose_set_bytes(map->angle_count));
    map->open = open;

    const SkrovHull *hull = map->scene->collider;
    g_autofree SkrovPoint *points = g_new(SkrovPoint, skrov_hull_get_count(hull));
    map->hulls = g_ptr_array_new_with_free_func(g_free);
    for (int32_t i = 0; i < map->angle_count && !skrov_progress_is_cancelled(progress); i++) {
        size_t count = skrov_hull_rotate(hull, skrov_angle_rotation(i), points);
        g_ptr_array_add(map->hulls, skrov_pattern_new(points, count, skrov_hull_get_radius(hull)));
    }

    for (size_t i = 0; i < skrov_pose_map_get_tile_count(map); i++)
        g_array_append_val(work, i);
}

typedef struct {
    SkrovPoseMap *map;
    const GArray *work;
} Build;

static void build_tile(size_t item, gpointer data)
{
    const Build *build = data;
    size_t index = g_array_index(build->work, size_t, item);
    build->map->tiles[index] =
        find_free_poses(build->map, skrov_pose_map_locate(build->map, index));
}

static bool fail_too_large(const SkrovLevel *level, SkrovRect grid, GError **error)
{
    double million_per_tile = SKROV_TILE_PIXELS / 1e6;
    return skrov_fail(error, SKROV_ERROR_TOO_LARGE, NULL,
                      _("%d×%d is too large for a reach map: with a margin for the ship it has "
                        "%.1f million positions, and the limit is %.1f million"),
                      level->width, level->height, grid.width * grid.height * million_per_tile,
                      SKROV_POSE_MAP_MAX_TILES * million_per_tile);
}

SkrovPoseMap *skrov_pose_map_new(const SkrovScene *scene, const SkrovPoseMap *previous,
                                 SkrovProgress *progress, GError **error)
{
    int32_t margin = skrov_hull_get_radius(scene->collider) + 2;
    SkrovRect grid =
        skrov_tiles_under(skrov_rect_grow(skrov_level_get_bounds(scene->level), margin));
    if (grid.width * grid.height > SKROV_POSE_MAP_MAX_TILES) {
        fail_too_large(scene->level, grid, error);
        return NULL;
    }

    g_autoptr(SkrovPoseMap) map = g_atomic_rc_box_new0(SkrovPoseMap);
    map->scene = skrov_scene_ref(scene);
    map->grid = grid;
    map->tiles = g_new0(const SkrovPoseSet *, skrov_pose_map_get_tile_count(map));
    map->bands = g_new0(GPtrArray *, grid.height);
    map->angle_count = scene->rules->steering == SKROV_STEERING_DRIFT ? 1 : SKROV_ANGLES;
    for (int32_t angle = 0; angle < map->angle_count; angle++) {
        if (skrov_world_allows_tilt(scene->world, skrov_angle_rotation(angle)))
            map->upright |= UINT64_C(1) << angle;
    }

    g_autoptr(GArray) work = g_array_new(FALSE, FALSE, sizeof(size_t));
    if (can_build_on(map, previous))
        build_on(map, previous, work);
    else
        start_afresh(map, work, progress);
    map->redone = work->len;

    SkrovLoop loop = {build_tile, &(Build){map, work}, work->len, TILES_PER_THREAD};
    bool complete = skrov_loop_run(&loop, progress, error);
    bind_rows(map);
    return complete ? g_steal_pointer(&map) : NULL;
}

SkrovPoseMap *skrov_pose_map_ref(const SkrovPoseMap *map)
{
    return g_atomic_rc_box_acquire((SkrovPoseMap *)map);
}

static void clear_pose_map(gpointer data)
{
    SkrovPoseMap *map = data;
    for (int32_t row = 0; row < map->grid.height; row++)
        g_ptr_array_unref(map->bands[row]);
    g_free(map->bands);
    g_free(map->tiles);
    unref_set((gpointer)map->open);
    g_ptr_array_unref(map->hulls);
    skrov_scene_unref((SkrovScene *)map->scene);
}

void skrov_pose_map_unref(SkrovPoseMap *map)
{
    g_atomic_rc_box_release_full(map, clear_pose_map);
}

uint64_t skrov_pose_map_count_blocked(const SkrovPoseMap *map)
{
    const SkrovLevel *level = map->scene->level;
    uint64_t blocked = 0;
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        SkrovPoint size = level->tiles[i]->size;
        SkrovPoint tile = {i % level->columns, i / level->columns};
        const SkrovPoseSet *set = map->tiles[skrov_pose_map_find_tile(map, tile)];
        uint64_t inside = skrov_low_bits(size.x);
        for (int32_t angle = 0; set != map->open && angle < map->angle_count; angle++) {
            for (int32_t y = 0; y < size.y; y++)
                blocked +=
                    __builtin_popcountll(set ? inside & ~set->angles[angle].rows[y] : inside);
        }
    }
    return blocked;
}

/* The hull, moved by one pixel each way. */
static SkrovPattern *new_nudged_hull(const SkrovHull *hull, int32_t angle)
{
    g_autofree SkrovPoint *points = g_new(SkrovPoint, 4 * skrov_hull_get_count(hull));
    size_t count = skrov_hull_rotate(hull, skrov_angle_rotation(angle), points);
    for (size_t i = 0; i < count; i++) {
        SkrovPoint point = points[i];
        points[i] = (SkrovPoint){point.x - 1, point.y};
        points[count + i] = (SkrovPoint){point.x + 1, point.y};
        points[2 * count + i] = (SkrovPoint){point.x, point.y - 1};
        points[3 * count + i] = (SkrovPoint){point.x, point.y + 1};
    }
    return skrov_pattern_new(points, 4 * count, skrov_hull_get_radius(hull) + 1);
}

void skrov_pose_map_find_landings(const SkrovPoseMap *map, size_t index, const SkrovPlane *poses,
                                  uint64_t angles, SkrovPlane *landings)
{
    *landings = (SkrovPlane){0};
    const SkrovScene *scene = map->scene;
    g_auto(SkrovNeighbourhood) neighbourhood = skrov_neighbourhood_read(
        skrov_pose_map_locate(map, index), skrov_hull_get_radius(scene->collider) + 1, goal_rows,
        scene->level);

    for (; neighbourhood.words && angles; angles &= angles - 1) {
        int32_t angle = __builtin_ctzll(angles);
        g_autofree SkrovPattern *nudged = new_nudged_hull(scene->collider, angle);
        SkrovPlane touching;
        skrov_neighbourhood_match(&neighbourhood, nudged, &touching);
        for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
            landings->rows[y] |= touching.rows[y] & poses[angle].rows[y];
    }
}
