/* The poses that the ship can get to from its start, one pixel or one angle at a time. This is
 * geometry only. Immutable, and shared between threads. */
#pragma once

#include "pose-map.h"

/* The angles are not kept, since they would double the memory. */
typedef struct {
    SkrovPlane reached;  /* at some angle */
    SkrovPlane landings; /* upright, and a one-pixel move from touching the goal */
} SkrovReachTile;

typedef struct {
    const SkrovPoseMap *poses;
    SkrovPoint start;
    bool start_blocked; /* the hull overlaps solid there */
    bool goal_reachable;
    bool leaves_level;
    SkrovPoint exit;       /* if it does: a reached position just outside the image */
    SkrovReachTile *tiles; /* one for each of the pose map's */
} SkrovReach;

/* `previous` may be NULL. Fails when cancelled, or with SKROV_ERROR_TOO_LARGE. */
SkrovReach *skrov_reach_new(const SkrovScene *scene, const SkrovReach *previous,
                            SkrovProgress *progress, GError **error);
SkrovReach *skrov_reach_new_from_poses(const SkrovPoseMap *poses, SkrovProgress *progress,
                                       GError **error);

/* Floods from the free poses within two pixels of the start: a ship that only grazes solid there
 * mostly works itself free. */
SkrovReach *skrov_reach_new_past_blocked_start(const SkrovPoseMap *poses, SkrovProgress *progress,
                                               GError **error);

SkrovReach *skrov_reach_ref(const SkrovReach *reach);
void skrov_reach_unref(SkrovReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovReach, skrov_reach_unref)

/* The reached positions of a tile at which this angle is free. Nearly always the ship can turn to
 * it there, but that is not checked. */
void skrov_reach_get_plane(const SkrovReach *reach, size_t index, int32_t angle, SkrovPlane *plane);

/* Whether the ship's centre gets to a position, which may be anywhere, at some angle. */
static inline bool skrov_reach_contains(const SkrovReach *reach, int32_t x, int32_t y)
{
    SkrovPoint at = skrov_pose_map_clamp(reach->poses, x, y);
    return skrov_plane_get(&reach->tiles[skrov_pose_map_index(reach->poses, at)].reached, at.x,
                           at.y);
}

static inline SkrovRoom skrov_reach_get_room(const SkrovReach *reach, int32_t x, int32_t y)
{
    return skrov_pose_map_get_room(reach->poses, x, y);
}
