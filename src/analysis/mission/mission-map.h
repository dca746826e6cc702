/* A mission as a graph. Its nodes are the start, the objectives, the ending and the gates, and an
 * edge is the length of the shortest way that passes no gate. Immutable. */
#pragma once

#include "stage.h"

typedef struct {
    int32_t object;
    GArray *places; /* SkrovLanding, by their cells */
    /* Of a gate, which is a patch of cells that the same locked doors block: their channels. */
    uint64_t doors;
} SkrovMissionNode;

enum {
    SKROV_NODE_START,
    SKROV_NODE_ENDING,
    SKROV_NODE_FIRST_OBJECTIVE
};

typedef struct {
    const SkrovScene *scene;
    const SkrovNavGrid *grid;
    SkrovStageKind ending;
    uint64_t locked; /* the channels of all gates */
    GArray *nodes;   /* SkrovMissionNode */
    guint first_gate;
    float *lengths; /* from each node to each; NULL if no object has a role */
    GArray *cans;   /* SkrovMissionNode: the pickups that give fuel and are not wanted */
} SkrovMissionMap;

/* Borrows the scene and its grid. A level with no mission costs nothing. */
SkrovMissionMap *skrov_mission_map_new(const SkrovScene *scene, const SkrovNavGrid *grid,
                                       const SkrovProgress *progress);
void skrov_mission_map_free(SkrovMissionMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovMissionMap, skrov_mission_map_free)

static inline const SkrovMissionNode *skrov_mission_map_get_node(const SkrovMissionMap *map,
                                                                 guint node)
{
    return &g_array_index(map->nodes, SkrovMissionNode, node);
}

static inline SkrovNavTarget skrov_mission_node_get_target(const SkrovMissionNode *node)
{
    return (SkrovNavTarget){(const SkrovLanding *)node->places->data, node->places->len};
}

/* The length of the way from each cell to a target, round the doors that are `shut`. Free with
 * g_free(). */
float *skrov_mission_map_march(const SkrovMissionMap *map, SkrovNavTarget target, uint64_t shut,
                               const SkrovProgress *progress);

/* The least of such lengths over the places of another target. */
float skrov_nav_target_measure(SkrovNavTarget target, const float *distances);
