#include "pose-graph.h"

#include "base/union-find.h"

#include <string.h>

/* From a tile to the right and down. */
typedef struct {
    size_t count;
    SkrovRegionLink links[];
} Links;

typedef struct {
    const SkrovPoseMap *poses;
    SkrovRegions *open;
} Parting;

static gconstpointer make_regions(SkrovPoint tile, gconstpointer data)
{
    const Parting *parting = data;
    const SkrovPoseTile *poses = skrov_tile_table_get(&parting->poses->tiles, tile);
    if (!poses)
        return NULL;
    if (poses == parting->poses->open)
        return g_atomic_rc_box_acquire(parting->open);
    SkrovPlane free[SKROV_ANGLES];
    skrov_pose_map_make_planes(parting->poses, tile, 1, free);
    return skrov_regions_new(free, parting->poses->angle_count);
}

static bool find_regions(SkrovPoseGraph *graph, const SkrovPoseGraph *previous,
                         SkrovProgress *progress, GError **error)
{
    const SkrovPoseMap *poses = graph->poses;
    g_autofree SkrovTileSet *stale = skrov_tile_set_new(poses->tiles.grid);
    if (previous)
        skrov_tile_set_add_redone(stale, &poses->tiles, &previous->poses->tiles, 0);
    SkrovPlane everything[SKROV_ANGLES];
    memset(everything, 0xFF, sizeof everything);
    Parting parting = {poses, skrov_regions_new(everything, poses->angle_count)};
    SkrovTileUpdate update = {make_regions, &parting, stale, previous ? &previous->regions : NULL};
    bool complete = skrov_tile_table_init(&graph->regions, &update, progress, error);
    g_atomic_rc_box_release(parting.open);
    return complete;
}

static gconstpointer make_links(SkrovPoint tile, gconstpointer regions)
{
    const SkrovRegions *here = skrov_tile_table_get(regions, tile);
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(SkrovRegionLink));
    for (SkrovSide side = SKROV_SIDE_RIGHT; here && side <= SKROV_SIDE_BOTTOM; side++) {
        const SkrovRegions *there = skrov_tile_table_get(regions, skrov_tile_after(tile, side));
        if (there)
            skrov_regions_link(here, there, side, list);
    }
    if (list->len == 0)
        return NULL;
    Links *links = g_atomic_rc_box_alloc(sizeof *links + list->len * sizeof *links->links);
    links->count = list->len;
    memcpy(links->links, list->data, list->len * sizeof *links->links);
    return links;
}

static bool find_links(SkrovPoseGraph *graph, const SkrovPoseGraph *previous,
                       SkrovProgress *progress, GError **error)
{
    g_autofree SkrovTileSet *stale = skrov_tile_set_new(graph->regions.grid);
    if (previous)
        skrov_tile_set_add_redone(stale, &graph->regions, &previous->regions, 1);
    SkrovTileUpdate update = {make_links, &graph->regions, stale,
                              previous ? &previous->links : NULL};
    return skrov_tile_table_init(&graph->links, &update, progress, error);
}

static void find_components(SkrovPoseGraph *graph)
{
    size_t count = skrov_tile_grid_count(graph->regions.grid);
    uint32_t *first = graph->first_region = g_new0(uint32_t, count + 1);
    for (size_t i = 0; i < count; i++) {
        const SkrovRegions *regions = graph->regions.items[i];
        first[i + 1] = first[i] + (regions ? regions->count : 0);
    }

    uint32_t *sets = graph->components = skrov_sets_new(first[count]);
    for (size_t i = 0; i < count; i++) {
        const Links *links = graph->links.items[i];
        for (size_t j = 0; links && j < links->count; j++) {
            SkrovRegionLink link = links->links[j];
            size_t next = i + (link.side == SKROV_SIDE_RIGHT ? 1 : graph->links.grid.tiles.width);
            skrov_sets_join(sets, first[i] + link.here, first[next] + link.there);
        }
    }
    for (uint32_t region = 0; region < first[count]; region++)
        sets[region] = skrov_sets_find(sets, region);
}

SkrovPoseGraph *skrov_pose_graph_new(const SkrovPoseMap *poses, const SkrovPoseGraph *previous,
                                     SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPoseGraph) graph = g_atomic_rc_box_new0(SkrovPoseGraph);
    graph->poses = skrov_pose_map_ref(poses);
    if (previous && !skrov_pose_map_is_related(poses, previous->poses))
        previous = NULL;
    SkrovProgress quiet = skrov_progress_quiet(progress);
    if (!find_regions(graph, previous, progress, error) ||
        !find_links(graph, previous, &quiet, error))
        return NULL;
    find_components(graph);
    return g_steal_pointer(&graph);
}

SkrovPoseGraph *skrov_pose_graph_ref(const SkrovPoseGraph *graph)
{
    return g_atomic_rc_box_acquire((SkrovPoseGraph *)graph);
}

static void clear_graph(gpointer data)
{
    SkrovPoseGraph *graph = data;
    g_free(graph->components);
    g_free(graph->first_region);
    skrov_tile_table_clear(&graph->links);
    skrov_tile_table_clear(&graph->regions);
    skrov_pose_map_unref((SkrovPoseMap *)graph->poses);
}

void skrov_pose_graph_unref(SkrovPoseGraph *graph)
{
    g_atomic_rc_box_release_full(graph, clear_graph);
}
