#include "pose-map.h"

#include "base/parallel.h"
#include "doors.h"
#include "level/pixels/stencil.h"
#include "paint/paint.h"
#include "pattern.h"

#include <string.h>

float skrov_angle_rotation(int32_t angle)
{
    return skrov_radians(angle * 360.0 / SKROV_ANGLES);
}

typedef struct {
    const SkrovScene *scene;
    SkrovPlane *walled; /* room for a tile that the level's edge runs through */
} Walls;

static const uint64_t *solid_rows(SkrovPoint tile, gconstpointer data)
{
    const Walls *walls = data;
    const SkrovLevel *level = walls->scene->level;
    const uint64_t *solid = skrov_level_get_cell_rows(level, tile, SKROV_CELL_SOLID);
    if (walls->scene->rules->edge == SKROV_EDGE_OPEN)
        return solid;
    bool is_inside =
        skrov_rect_contains((SkrovRect){0, 0, level->columns, level->rows}, tile.x, tile.y);
    SkrovPoint size =
        is_inside ? skrov_level_get_tile(level, tile.x, tile.y)->size : (SkrovPoint){0, 0};
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++)
        walls->walled->rows[y] =
            y < size.y ? ~skrov_low_bits(size.x) | (solid ? solid[y] : 0) : UINT64_MAX;
    return walls->walled->rows;
}

static const uint64_t *goal_rows(SkrovPoint tile, gconstpointer level)
{
    return skrov_level_get_cell_rows(level, tile, SKROV_CELL_GOAL);
}

static SkrovNeighbourhood read_solid(const SkrovPoseMap *map, SkrovPoint tile)
{
    SkrovPlane walled;
    return skrov_neighbourhood_read(tile, skrov_hull_get_radius(map->scene->collider), solid_rows,
                                    &(Walls){map->scene, &walled});
}

static const uint64_t *door_rows(SkrovPoint tile, gconstpointer doors)
{
    const SkrovStencilTile *found = skrov_stencil_find_tile(doors, tile.x, tile.y);
    return found ? found->rows : NULL;
}

static int32_t get_body_radius(const SkrovPoseMap *map)
{
    return map->bodies ? ((const SkrovPattern *)map->bodies->pdata[0])->radius : 0;
}

static SkrovNeighbourhood read_doors(const SkrovPoseMap *map, SkrovPoint tile)
{
    return map->doors ? skrov_neighbourhood_read(tile, get_body_radius(map), door_rows, map->doors)
                      : (SkrovNeighbourhood){.whole = SKROV_BAND_EMPTY};
}

static void find_blocked(const SkrovPoseMap *map, const SkrovNeighbourhood *solid,
                         const SkrovNeighbourhood *doors, int32_t angle, SkrovPlane *blocked)
{
    skrov_neighbourhood_match(solid, map->hulls->pdata[angle], blocked);
    if (doors->whole == SKROV_BAND_EMPTY)
        return;
    SkrovPlane by_doors;
    skrov_neighbourhood_match(doors, map->bodies->pdata[angle], &by_doors);
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        blocked->rows[y] |= by_doors.rows[y];
}

static void invert(SkrovPlane *plane)
{
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        plane->rows[y] = ~plane->rows[y];
}

void skrov_pose_map_make_planes(const SkrovPoseMap *map, SkrovPoint tile, int32_t step,
                                SkrovPlane *planes)
{
    g_auto(SkrovNeighbourhood) solid = read_solid(map, tile);
    g_auto(SkrovNeighbourhood) doors = read_doors(map, tile);
    for (int32_t angle = 0; angle < map->angle_count; angle += step, planes++) {
        find_blocked(map, &solid, &doors, angle, planes);
        invert(planes);
    }
}

static void add_angle(SkrovPoseTile *restrict tile, const SkrovPlane *restrict blocked)
{
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++) {
        tile->at_some_angle.rows[y] |= ~blocked->rows[y];
        tile->at_every_angle.rows[y] &= ~blocked->rows[y];
    }
}

static gconstpointer make_tile(SkrovPoint place, gconstpointer data)
{
    const SkrovPoseMap *map = data;
    g_auto(SkrovNeighbourhood) solid = read_solid(map, place);
    g_auto(SkrovNeighbourhood) doors = read_doors(map, place);
    if (!solid.words && doors.whole == SKROV_BAND_EMPTY)
        return solid.whole == SKROV_BAND_FULL ? NULL : g_atomic_rc_box_acquire((gpointer)map->open);

    SkrovPoseTile tile = {.at_every_angle = map->open->at_every_angle};
    for (int32_t angle = 0; angle < map->angle_count; angle++) {
        SkrovPlane blocked;
        find_blocked(map, &solid, &doors, angle, &blocked);
        add_angle(&tile, &blocked);
        if (angle == 0)
            tile.unturned = tile.at_some_angle;
    }
    return skrov_plane_is_empty(&tile.at_some_angle) ? NULL
                                                     : g_atomic_rc_box_dup(sizeof tile, &tile);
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

static SkrovPattern *new_turned(const SkrovHull *hull, int32_t angle)
{
    g_autofree SkrovPoint *points = g_new(SkrovPoint, skrov_hull_get_count(hull));
    size_t count = skrov_hull_rotate(hull, skrov_angle_rotation(angle), points);
    return skrov_pattern_new(points, count, skrov_hull_get_radius(hull));
}

static void turn_hull(size_t angle, gpointer data)
{
    SkrovPoseMap *map = data;
    map->hulls->pdata[angle] = new_turned(map->scene->collider, (int32_t)angle);
}

static GPtrArray *new_bodies(const SkrovPoseMap *map)
{
    SkrovHull *box = skrov_scene_new_body_hull(map->scene);
    GPtrArray *bodies = g_ptr_array_new_with_free_func(g_free);
    for (int32_t angle = 0; angle < map->angle_count; angle++)
        g_ptr_array_add(bodies, new_turned(box ? box : map->scene->hull, angle));
    g_clear_pointer(&box, skrov_hull_free);
    return bodies;
}

static bool start_afresh(SkrovPoseMap *map, const SkrovProgress *progress, GError **error)
{
    const size_t angles_per_thread = 16;
    map->open = memset(g_atomic_rc_box_new(SkrovPoseTile), 0xFF, sizeof(SkrovPoseTile));
    map->hulls = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(map->hulls, map->angle_count);
    SkrovProgress quiet = skrov_progress_quiet(progress);
    return skrov_loop_run(&(SkrovLoop){turn_hull, map, map->angle_count, angles_per_thread}, &quiet,
                          error);
}

/* Adds the tiles near where `doors` has something that `other` has not. */
static void add_moved_doors(SkrovTileSet *stale, const SkrovStencil *doors,
                            const SkrovStencil *other, int32_t margin)
{
    for (size_t i = 0; doors && i < skrov_stencil_get_tile_count(doors); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(doors, i);
        const SkrovStencilTile *twin =
            other ? skrov_stencil_find_tile(other, tile->column, tile->row) : NULL;
        if (!twin || memcmp(twin->rows, tile->rows, sizeof tile->rows) != 0)
            skrov_tile_set_add(
                stale,
                skrov_rect_grow(skrov_tile_rect((SkrovPoint){tile->column, tile->row}), margin));
    }
}

static SkrovPoseMap *new_map(const SkrovScene *scene, uint64_t shut, const SkrovPoseMap *previous,
                             SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPoseMap) map = g_atomic_rc_box_new0(SkrovPoseMap);
    map->scene = skrov_scene_ref(scene);
    map->doors = skrov_scene_new_door_walls(scene, shut);
    map->angle_count = scene->rules->steering == SKROV_STEERING_DRIFT ? 1 : SKROV_ANGLES;
    if (map->doors)
        map->bodies = previous->bodies ? g_ptr_array_ref(previous->bodies) : new_bodies(map);
    for (int32_t angle = 0; angle < map->angle_count; angle++) {
        if (skrov_world_allows_tilt(scene->world, skrov_angle_rotation(angle)))
            map->upright |= UINT64_C(1) << angle;
    }

    int32_t radius = skrov_hull_get_radius(scene->collider);
    SkrovRect area = skrov_rect_grow(skrov_level_get_bounds(scene->level), radius + 2);
    g_autofree SkrovTileSet *stale =
        skrov_tile_set_new(skrov_tile_grid_over(area, SKROV_TILE_SHIFT));
    SkrovTileUpdate update = {make_tile, map, stale};
    if (can_build_on(map, previous)) {
        map->open = g_atomic_rc_box_acquire((gpointer)previous->open);
        map->hulls = g_ptr_array_ref(previous->hulls);
        update.previous = &previous->tiles;
        skrov_tile_set_add_changed(stale, scene->level, previous->scene->level, SKROV_CELL_SOLID,
                                   radius);
        add_moved_doors(stale, map->doors, previous->doors, get_body_radius(map));
        add_moved_doors(stale, previous->doors, map->doors, get_body_radius(previous));
    } else if (!start_afresh(map, progress, error)) {
        return NULL;
    }
    return skrov_tile_table_init(&map->tiles, &update, progress, error) ? g_steal_pointer(&map)
                                                                        : NULL;
}

SkrovPoseMap *skrov_pose_map_new(const SkrovScene *scene, const SkrovPoseMap *previous,
                                 SkrovProgress *progress, GError **error)
{
    return new_map(scene, 0, previous, progress, error);
}

SkrovPoseMap *skrov_pose_map_new_with_doors(const SkrovPoseMap *other, uint64_t shut,
                                            SkrovProgress *progress, GError **error)
{
    return new_map(other->scene, shut, other, progress, error);
}

SkrovPoseMap *skrov_pose_map_ref(const SkrovPoseMap *map)
{
    return g_atomic_rc_box_acquire((SkrovPoseMap *)map);
}

static void clear_pose_map(gpointer data)
{
    SkrovPoseMap *map = data;
    skrov_tile_table_clear(&map->tiles);
    g_atomic_rc_box_release((gpointer)map->open);
    g_ptr_array_unref(map->hulls);
    g_clear_pointer(&map->bodies, g_ptr_array_unref);
    g_clear_pointer(&map->doors, skrov_stencil_free);
    skrov_scene_unref((SkrovScene *)map->scene);
}

void skrov_pose_map_unref(SkrovPoseMap *map)
{
    g_atomic_rc_box_release_full(map, clear_pose_map);
}

typedef struct {
    const SkrovPoseMap *map;
    _Atomic uint64_t blocked;
} Count;

static void count_tile(size_t index, gpointer data)
{
    Count *count = data;
    const SkrovPoseMap *map = count->map;
    const SkrovLevel *level = map->scene->level;
    SkrovPoint place = {(int32_t)index % level->columns, (int32_t)index / level->columns};
    SkrovPoint size = level->tiles[index]->size;
    const SkrovPoseTile *tile = skrov_tile_table_get(&map->tiles, place);
    if (!tile)
        count->blocked += (uint64_t)size.x * size.y * map->angle_count;
    if (!tile || tile == map->open)
        return;

    SkrovPlane free[SKROV_ANGLES];
    skrov_pose_map_make_planes(map, place, 1, free);
    uint64_t blocked = 0;
    for (int32_t angle = 0; angle < map->angle_count; angle++) {
        for (int32_t y = 0; y < size.y; y++)
            blocked += __builtin_popcountll(skrov_low_bits(size.x) & ~free[angle].rows[y]);
    }
    count->blocked += blocked;
}

uint64_t skrov_pose_map_count_blocked(const SkrovPoseMap *map, SkrovProgress *progress)
{
    const size_t tiles_per_thread = 8;
    Count count = {map};
    SkrovLoop loop = {count_tile, &count, skrov_level_get_tile_count(map->scene->level),
                      tiles_per_thread};
    skrov_loop_run(&loop, progress, NULL);
    return count.blocked;
}

uint64_t skrov_pose_reader_get_angles(SkrovPoseReader *reader, int32_t x, int32_t y)
{
    SkrovRoom room = skrov_pose_map_get_room(reader->map, x, y);
    if (room != SKROV_ROOM_SOME_ANGLES)
        return room == SKROV_ROOM_NONE ? 0 : UINT64_MAX;
    SkrovPoint at = skrov_pose_map_clamp(reader->map, x, y);
    const SkrovPoseTile *tile = skrov_tile_table_get(&reader->map->tiles, skrov_tile_at(at));
    if (tile != reader->tile)
        skrov_pose_map_make_planes(reader->map, skrov_tile_at(at), 1, reader->planes);
    reader->tile = tile;
    uint64_t angles = 0;
    for (int32_t angle = 0; angle < SKROV_ANGLES; angle++)
        angles |= (uint64_t)skrov_plane_get(&reader->planes[angle], at.x, at.y) << angle;
    return angles;
}

bool skrov_pose_map_is_near_goal(const SkrovPoseMap *map, SkrovPoint tile)
{
    SkrovRect near = skrov_tiles_under(
        skrov_rect_grow(skrov_tile_rect(tile), skrov_hull_get_radius(map->scene->collider) + 1));
    for (int32_t i = 0; i < near.width * near.height; i++) {
        if (goal_rows((SkrovPoint){near.x + i % near.width, near.y + i / near.width},
                      map->scene->level))
            return true;
    }
    return false;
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

void skrov_pose_map_find_landings(const SkrovPoseMap *map, SkrovPoint tile, const SkrovPlane *poses,
                                  uint64_t angles, SkrovPlane *landings)
{
    *landings = (SkrovPlane){0};
    const SkrovScene *scene = map->scene;
    g_auto(SkrovNeighbourhood) neighbourhood = skrov_neighbourhood_read(
        tile, skrov_hull_get_radius(scene->collider) + 1, goal_rows, scene->level);

    for (; neighbourhood.words && angles; angles &= angles - 1) {
        int32_t angle = __builtin_ctzll(angles);
        g_autofree SkrovPattern *nudged = new_nudged_hull(scene->collider, angle);
        SkrovPlane touching;
        skrov_neighbourhood_match(&neighbourhood, nudged, &touching);
        for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
            landings->rows[y] |= touching.rows[y] & poses[angle].rows[y];
    }
}
