/* The regions of all tiles, and which of them hang together. Immutable, and shared between threads.
 */
#pragma once

#include "regions.h"

typedef struct {
    const SkrovPoseMap *poses;
    SkrovTileTable regions; /* SkrovRegions; NULL where no pose is free */
    SkrovTileTable links;
    uint32_t
        *first_region; /* regions are numbered through the tiles; the last entry is their count */
    uint32_t *components; /* for each region; the ship can move between those that have the same */
} SkrovPoseGraph;

/* `previous` may be NULL or of any level. Fails only when cancelled. */
SkrovPoseGraph *skrov_pose_graph_new(const SkrovPoseMap *poses, const SkrovPoseGraph *previous,
                                     SkrovProgress *progress, GError **error);
SkrovPoseGraph *skrov_pose_graph_ref(const SkrovPoseGraph *graph);
void skrov_pose_graph_unref(SkrovPoseGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPoseGraph, skrov_pose_graph_unref)
