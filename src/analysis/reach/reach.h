/* The poses that the ship can get to from its start, one pixel or one angle at a time, with every
 * door open that it can get open. This is geometry only. Immutable, and shared between threads. */
#pragma once

#include "pose-graph.h"

typedef struct {
    bool has_landings;
    SkrovPlane reached; /* at some angle */
    SkrovPlane
        landings[]; /* one, if it has any: upright, and a one-pixel move from touching the goal */
} SkrovReachTile;

typedef struct SkrovReach {
    const SkrovPoseGraph *graph;
    const SkrovPoseMap *poses; /* the graph's */
    SkrovPoint start;
    SkrovRect seeds;     /* the positions that the flood began from */
    bool start_blocked;  /* the hull overlaps solid there */
    bool has_landings;   /* it gets to the goal */
    bool goal_reachable; /* it gets to all that the scene wants, and to the goal or a finish */
    bool leaves_level;
    SkrovPoint exit;      /* if it does: a reached position just outside the image */
    bool *regions;        /* whether each of the graph's is reached */
    SkrovTileTable tiles; /* SkrovReachTile; NULL where nothing is reached */

    bool *touchable; /* for each object with a role, whether the ship can make it count; or NULL */
    uint64_t shut;   /* the channels of the doors that it cannot get open */
    const struct SkrovReach *unlocked; /* if there are such: the reach map with them open too */
} SkrovReach;

/* `previous` may be NULL or of any level. Fails only when cancelled. */
SkrovReach *skrov_reach_new(const SkrovScene *scene, const SkrovReach *previous,
                            SkrovProgress *progress, GError **error);
SkrovReach *skrov_reach_new_from_poses(const SkrovPoseMap *poses, const SkrovReach *previous,
                                       SkrovProgress *progress, GError **error);
/* Floods from the free poses within two pixels of the start: a ship that only grazes solid there
 * mostly works itself free. */
SkrovReach *skrov_reach_new_past_blocked_start(const SkrovReach *blocked, SkrovProgress *progress,
                                               GError **error);
SkrovReach *skrov_reach_ref(const SkrovReach *reach);
void skrov_reach_unref(SkrovReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovReach, skrov_reach_unref)

static inline const SkrovReach *skrov_reach_get_unlocked(const SkrovReach *reach)
{
    return reach->unlocked ? reach->unlocked : reach;
}

/* Whether the ship fits at every angle in all of a tile's reached positions, of which it has some.
 */
bool skrov_reach_turns_freely(const SkrovReach *reach, SkrovPoint tile);
/* Makes those at which each `step`th angle is free. Nearly always the ship can turn to it there,
 * but that is not checked. */
void skrov_reach_make_planes(const SkrovReach *reach, SkrovPoint tile, int32_t step,
                             SkrovPlane *planes);

/* Whether the ship's centre gets to a position, which may be anywhere, at some angle. */
static inline bool skrov_reach_contains(const SkrovReach *reach, int32_t x, int32_t y)
{
    SkrovPoint at = skrov_pose_map_clamp(reach->poses, x, y);
    const SkrovReachTile *tile = skrov_tile_table_get(&reach->tiles, skrov_tile_at(at));
    return tile && skrov_plane_get(&tile->reached, at.x, at.y);
}
