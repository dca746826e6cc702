/* Which poses are free, a pose being a whole-pixel position and one of 64 angles. The map covers
 * the level and enough air round it that its border is free. Immutable, and shared between
 * threads. */
#pragma once

#include "level/scene.h"
#include "pattern.h"

enum {
    SKROV_ANGLES = 64,
    SKROV_POSE_MAP_MAX_TILES = 8192,
};

/* The free poses in one tile. */
typedef struct {
    SkrovPlane at_some_angle, at_every_angle;
    SkrovPlane angles[]; /* the map's angle_count */
} SkrovPoseSet;

typedef struct {
    const SkrovScene *scene;
    int32_t angle_count;        /* 1 if the ship never turns */
    uint64_t upright;           /* a bit for each angle within the landing tilt */
    SkrovRect grid;             /* in tiles, (0, 0) being the level's first */
    const SkrovPoseSet **tiles; /* by rows; NULL where no pose is free */
    const SkrovPoseSet *open;   /* the one set of all the tiles that nothing solid is near */
    GPtrArray *hulls;           /* a SkrovPattern for each angle */
    /* Own the sets, a row of tiles each. Sharing whole rows keeps an edit cheap on a large map. */
    GPtrArray **bands;
    size_t redone; /* tiles that could not be taken from the previous map */
} SkrovPoseMap;

typedef enum {
    SKROV_ROOM_NONE,
    SKROV_ROOM_SOME_ANGLES,
    SKROV_ROOM_EVERY_ANGLE,
} SkrovRoom;

/* Redoes only the poses near what differs from `previous`, which may be NULL or of any level. Fails
 * when cancelled, or with SKROV_ERROR_TOO_LARGE. */
SkrovPoseMap *skrov_pose_map_new(const SkrovScene *scene, const SkrovPoseMap *previous,
                                 SkrovProgress *progress, GError **error);
SkrovPoseMap *skrov_pose_map_ref(const SkrovPoseMap *map);
void skrov_pose_map_unref(SkrovPoseMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPoseMap, skrov_pose_map_unref)

/* Of the poses whose position is inside the level. */
uint64_t skrov_pose_map_count_blocked(const SkrovPoseMap *map);

/* Finds the positions in a tile from which a one-pixel move touches the goal, at one of `angles`.
 * `poses` has the positions to try, in a plane for each angle up to the highest of those. */
void skrov_pose_map_find_landings(const SkrovPoseMap *map, size_t index, const SkrovPlane *poses,
                                  uint64_t angles, SkrovPlane *landings);

float skrov_angle_rotation(int32_t angle);

static inline size_t skrov_pose_map_get_tile_count(const SkrovPoseMap *map)
{
    return (size_t)map->grid.width * map->grid.height;
}

/* The column and row of a tile. */
static inline SkrovPoint skrov_pose_map_locate(const SkrovPoseMap *map, size_t index)
{
    return (SkrovPoint){map->grid.x + (int32_t)index % map->grid.width,
                        map->grid.y + (int32_t)index / map->grid.width};
}

/* The nearest position on the map. The air beyond is just like the map's border. */
static inline SkrovPoint skrov_pose_map_clamp(const SkrovPoseMap *map, int32_t x, int32_t y)
{
    SkrovRect grid = map->grid;
    return (SkrovPoint){
        CLAMP(x, grid.x * SKROV_TILE_SIZE, (grid.x + grid.width) * SKROV_TILE_SIZE - 1),
        CLAMP(y, grid.y * SKROV_TILE_SIZE, (grid.y + grid.height) * SKROV_TILE_SIZE - 1),
    };
}

/* The index of a column and row; -1 if that is off the map. */
static inline ptrdiff_t skrov_pose_map_find_tile(const SkrovPoseMap *map, SkrovPoint tile)
{
    SkrovRect grid = map->grid;
    return skrov_rect_contains(grid, tile.x, tile.y)
               ? (tile.y - grid.y) * grid.width + tile.x - grid.x
               : -1;
}

/* The tile of a position that is on the map. */
static inline size_t skrov_pose_map_index(const SkrovPoseMap *map, SkrovPoint at)
{
    return (size_t)((at.y >> 6) - map->grid.y) * map->grid.width + ((at.x >> 6) - map->grid.x);
}

static inline SkrovRoom skrov_pose_map_get_room(const SkrovPoseMap *map, int32_t x, int32_t y)
{
    SkrovPoint at = skrov_pose_map_clamp(map, x, y);
    const SkrovPoseSet *set = map->tiles[skrov_pose_map_index(map, at)];
    if (!set || !skrov_plane_get(&set->at_some_angle, at.x, at.y))
        return SKROV_ROOM_NONE;
    return skrov_plane_get(&set->at_every_angle, at.x, at.y) ? SKROV_ROOM_EVERY_ANGLE
                                                             : SKROV_ROOM_SOME_ANGLES;
}
