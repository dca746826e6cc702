/* Which poses are free, a pose being a whole-pixel position and one of 64 angles. The map covers
 * the level and enough air round it that its border is free. Immutable, and shared between threads.
 */
#pragma once

#include "analysis/tile-table.h"
#include "level/pixels/plane.h"
#include "level/pixels/stencil.h"
#include "level/scene.h"

enum {
    SKROV_ANGLES = 64
};

/* What is kept of a tile's free poses. A plane for each angle would outweigh the level itself, and
 * is quickly made again. */
typedef struct {
    SkrovPlane at_some_angle, at_every_angle, unturned;
} SkrovPoseTile;

typedef struct {
    const SkrovScene *scene;
    int32_t angle_count;       /* 1 if the ship never turns */
    uint64_t upright;          /* a bit for each angle within the landing tilt */
    SkrovTileTable tiles;      /* SkrovPoseTile; NULL where no pose is free */
    const SkrovPoseTile *open; /* the one for all the tiles that nothing solid is near */
    GPtrArray *hulls;          /* a SkrovPattern for each angle */
    SkrovStencil *doors;       /* that the ship's body must keep clear of; may be NULL */
    GPtrArray *bodies;         /* if there are such: a SkrovPattern of that body for each angle */
} SkrovPoseMap;

typedef enum {
    SKROV_ROOM_NONE,
    SKROV_ROOM_SOME_ANGLES,
    SKROV_ROOM_EVERY_ANGLE,
} SkrovRoom;

/* Redoes only the poses near what differs from `previous`, which may be NULL or of any level.
 * Fails only when cancelled. */
SkrovPoseMap *skrov_pose_map_new(const SkrovScene *scene, const SkrovPoseMap *previous,
                                 SkrovProgress *progress, GError **error);

/* The same scene's map, with the doors that have these channels shut. */
SkrovPoseMap *skrov_pose_map_new_with_doors(const SkrovPoseMap *other, uint64_t shut,
                                            SkrovProgress *progress, GError **error);

SkrovPoseMap *skrov_pose_map_ref(const SkrovPoseMap *map);
void skrov_pose_map_unref(SkrovPoseMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPoseMap, skrov_pose_map_unref)

/* Makes the free positions of a tile, in one plane for every `step`th angle. */
void skrov_pose_map_make_planes(const SkrovPoseMap *map, SkrovPoint tile, int32_t step,
                                SkrovPlane *planes);

/* Of the poses whose position is inside the level. Too few if cancelled. */
uint64_t skrov_pose_map_count_blocked(const SkrovPoseMap *map, SkrovProgress *progress);

/* Whether a ship somewhere in the tile might touch the goal with a one-pixel move. */
bool skrov_pose_map_is_near_goal(const SkrovPoseMap *map, SkrovPoint tile);
/* Finds the positions in a tile from which it does, at one of `angles`. `poses` has the positions
 * to try, in a plane for each angle up to the highest of those. */
void skrov_pose_map_find_landings(const SkrovPoseMap *map, SkrovPoint tile, const SkrovPlane *poses,
                                  uint64_t angles, SkrovPlane *landings);

/* Keeps the planes of the tile that was asked about last. Start with `map` set and the rest zero.
 */
typedef struct {
    const SkrovPoseMap *map;
    const SkrovPoseTile *tile;
    SkrovPlane planes[SKROV_ANGLES];
} SkrovPoseReader;

/* A bit for each of the 64 angles at which the ship fits here; all or none if it never turns. */
uint64_t skrov_pose_reader_get_angles(SkrovPoseReader *reader, int32_t x, int32_t y);

float skrov_angle_rotation(int32_t angle);

/* Whether one was built on the other, so that their tiles can be compared. */
static inline bool skrov_pose_map_is_related(const SkrovPoseMap *a, const SkrovPoseMap *b)
{
    return a->hulls == b->hulls;
}

/* The nearest position on the map. The air beyond is just like the map's border. */
static inline SkrovPoint skrov_pose_map_clamp(const SkrovPoseMap *map, int32_t x, int32_t y)
{
    SkrovRect tiles = map->tiles.grid.tiles;
    return (SkrovPoint){
        CLAMP(x, tiles.x * SKROV_TILE_SIZE, (tiles.x + tiles.width) * SKROV_TILE_SIZE - 1),
        CLAMP(y, tiles.y * SKROV_TILE_SIZE, (tiles.y + tiles.height) * SKROV_TILE_SIZE - 1),
    };
}

static inline SkrovRoom skrov_pose_map_get_room(const SkrovPoseMap *map, int32_t x, int32_t y)
{
    SkrovPoint at = skrov_pose_map_clamp(map, x, y);
    const SkrovPoseTile *tile = skrov_tile_table_get(&map->tiles, skrov_tile_at(at));
    if (!tile || !skrov_plane_get(&tile->at_some_angle, at.x, at.y))
        return SKROV_ROOM_NONE;
    return skrov_plane_get(&tile->at_every_angle, at.x, at.y) ? SKROV_ROOM_EVERY_ANGLE
                                                              : SKROV_ROOM_SOME_ANGLES;
}
