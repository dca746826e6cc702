#include "reach.h"

#include "doors.h"
#include "objectives.h"

#include <string.h>

/* Adds the free ones among the seeds in this tile. */
static void add_seeds(const SkrovReach *reach, SkrovPoint tile, SkrovPoses *poses)
{
    SkrovRect seeds = skrov_rect_intersect(reach->seeds, skrov_tile_rect(tile));
    const SkrovPoseTile *free = skrov_tile_table_get(&reach->poses->tiles, tile);
    for (int32_t i = 0; free && i < seeds.width * seeds.height; i++) {
        SkrovPoint at = {seeds.x + i % seeds.width, seeds.y + i / seeds.width};
        if (skrov_plane_get(&free->unturned, at.x, at.y))
            skrov_poses_add(poses, at, 0);
    }
}

static bool is_free_unturned(const SkrovPoseMap *map, SkrovPoint at)
{
    const SkrovPoseTile *tile = skrov_tile_table_get(&map->tiles, skrov_tile_at(at));
    return tile && skrov_plane_get(&tile->unturned, at.x, at.y);
}

/* Flags the component that the ship is in at a position, unless it cannot leave the tile. */
static void flag_component(const SkrovPoseGraph *graph, SkrovPoint at, bool *flags)
{
    SkrovPoint tile = skrov_tile_at(at);
    SkrovPlane free[SKROV_ANGLES];
    skrov_pose_map_make_planes(graph->poses, tile, 1, free);
    SkrovPoses poses;
    poses.angles = 0;
    skrov_poses_add(&poses, at, 0);
    skrov_poses_flood(&poses, free, graph->poses->angle_count);
    size_t index = skrov_tile_grid_index(graph->regions.grid, tile);
    int32_t region = skrov_regions_find(graph->regions.items[index], &poses);
    if (region >= 0)
        flags[graph->components[graph->first_region[index] + region]] = true;
}

static void find_regions(SkrovReach *reach)
{
    const SkrovPoseGraph *graph = reach->graph;
    uint32_t count = graph->first_region[skrov_tile_grid_count(graph->regions.grid)];
    reach->regions = g_new0(bool, count + 1);
    SkrovRect seeds = reach->seeds;
    for (int32_t i = 0; i < seeds.width * seeds.height; i++) {
        SkrovPoint at = {seeds.x + i % seeds.width, seeds.y + i / seeds.width};
        if (is_free_unturned(reach->poses, at))
            flag_component(graph, at, reach->regions);
    }
    /* A component has the number of its first region. */
    for (uint32_t i = 0; i < count; i++)
        reach->regions[i] = reach->regions[graph->components[i]];
}

static const bool *get_flags(const SkrovReach *reach, size_t index)
{
    return &reach->regions[reach->graph->first_region[index]];
}

static SkrovReachTile *new_tile(const SkrovPlane *reached, const SkrovPlane *landings)
{
    bool has_landings = landings && !skrov_plane_is_empty(landings);
    SkrovReachTile *tile = g_atomic_rc_box_alloc(sizeof *tile + has_landings * sizeof *landings);
    tile->has_landings = has_landings;
    tile->reached = *reached;
    if (has_landings)
        *tile->landings = *landings;
    return tile;
}

static gconstpointer make_tile(SkrovPoint tile, gconstpointer data)
{
    const SkrovReach *reach = data;
    const SkrovPoseMap *map = reach->poses;
    size_t index = skrov_tile_grid_index(map->tiles.grid, tile);
    const SkrovRegions *regions = reach->graph->regions.items[index];
    if (!regions)
        return NULL;
    const bool *flags = get_flags(reach, index);
    size_t count = 0;
    for (size_t i = 0; i < regions->count; i++)
        count += flags[i];
    SkrovPoses poses;
    poses.angles = 0;
    add_seeds(reach, tile, &poses);
    if (count == 0 && !poses.angles)
        return NULL;
    if (count == 1 && flags[regions->largest] && !poses.angles &&
        !skrov_pose_map_is_near_goal(map, tile))
        return new_tile(&regions->largest_positions, NULL);

    SkrovPlane free[SKROV_ANGLES];
    skrov_pose_map_make_planes(map, tile, 1, free);
    skrov_regions_add_seeds(regions, flags, &poses);
    skrov_poses_flood(&poses, free, map->angle_count);
    SkrovPlane reached = skrov_poses_get_positions(&poses);
    SkrovPlane landings;
    skrov_pose_map_find_landings(map, tile, poses.planes, poses.angles & map->upright, &landings);
    return new_tile(&reached, &landings);
}

static void list_stale(const SkrovReach *reach, const SkrovReach *previous, SkrovTileSet *stale)
{
    const SkrovScene *scene = reach->poses->scene;
    skrov_tile_set_add_changed(stale, scene->level, previous->poses->scene->level, SKROV_CELL_GOAL,
                               skrov_hull_get_radius(scene->collider) + 1);
    if (memcmp(&reach->seeds, &previous->seeds, sizeof reach->seeds) != 0) {
        skrov_tile_set_add(stale, reach->seeds);
        skrov_tile_set_add(stale, previous->seeds);
    }
    const uint32_t *first = reach->graph->first_region;
    for (size_t i = 0; i < skrov_tile_grid_count(stale->grid); i++) {
        stale->flags[i] |=
            reach->graph->regions.items[i] != previous->graph->regions.items[i] ||
            memcmp(get_flags(reach, i), get_flags(previous, i), first[i + 1] - first[i]) != 0;
    }
}

static bool find_tiles(SkrovReach *reach, const SkrovReach *previous, SkrovProgress *progress,
                       GError **error)
{
    g_autofree SkrovTileSet *stale = skrov_tile_set_new(reach->poses->tiles.grid);
    SkrovTileUpdate update = {make_tile, reach, stale};
    if (previous && skrov_pose_map_is_related(reach->poses, previous->poses) &&
        reach->poses->upright == previous->poses->upright) {
        update.previous = &previous->tiles;
        list_stale(reach, previous, stale);
    }
    if (!skrov_tile_table_init(&reach->tiles, &update, progress, error))
        return false;
    for (size_t i = 0; i < skrov_tile_grid_count(reach->tiles.grid); i++) {
        const SkrovReachTile *tile = reach->tiles.items[i];
        reach->has_landings |= tile && tile->has_landings;
    }
    return true;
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

static SkrovReach *new_flooded(const SkrovPoseGraph *graph, const SkrovReach *previous,
                               int32_t slack, const SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovReach) reach = g_atomic_rc_box_new0(SkrovReach);
    reach->graph = skrov_pose_graph_ref(graph);
    const SkrovPoseMap *map = reach->poses = graph->poses;
    SkrovVector position = skrov_flight_start(map->scene->world).position;
    SkrovPoint start = reach->start = (SkrovPoint){(int32_t)position.x, (int32_t)position.y};
    reach->seeds = skrov_rect_between(skrov_pose_map_clamp(map, start.x - slack, start.y - slack),
                                      skrov_pose_map_clamp(map, start.x + slack, start.y + slack));
    reach->start_blocked = !is_free_unturned(map, skrov_pose_map_clamp(map, start.x, start.y));
    find_regions(reach);
    SkrovProgress quiet = skrov_progress_quiet(progress);
    if (!find_tiles(reach, previous, &quiet, error))
        return NULL;
    find_exit(reach);
    skrov_reach_find_objectives(reach, &quiet);
    if (!skrov_progress_check(progress, error))
        return NULL;
    return g_steal_pointer(&reach);
}

/* The channels of the switches that the ship gets to. */
static uint64_t find_opened(const SkrovReach *reach)
{
    const SkrovScene *scene = reach->poses->scene;
    uint64_t opened = 0;
    for (size_t i = 0; i < scene->object_count; i++) {
        if (scene->behaviours[i].role == SKROV_ROLE_SWITCH && reach->touchable[i])
            opened |= scene->behaviours[i].channels;
    }
    return opened;
}

static SkrovReach *new_with_doors(const SkrovReach *other, uint64_t shut, int32_t slack,
                                  const SkrovProgress *progress, GError **error)
{
    SkrovProgress quiet = skrov_progress_quiet(progress);
    g_autoptr(SkrovPoseMap) poses =
        skrov_pose_map_new_with_doors(other->poses, shut, &quiet, error);
    g_autoptr(SkrovPoseGraph) graph =
        poses ? skrov_pose_graph_new(poses, other->graph, &quiet, error) : NULL;
    return graph ? new_flooded(graph, other, slack, progress, error) : NULL;
}

/* Shuts every locked door, and opens them as the flood comes to their switches. */
static SkrovReach *new_through_doors(const SkrovPoseGraph *graph, const SkrovReach *previous,
                                     int32_t slack, const SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovReach) unlocked = new_flooded(graph, previous, slack, progress, error);
    g_autoptr(SkrovReach) reach = NULL;
    for (uint64_t shut = skrov_scene_find_locked_doors(graph->poses->scene); unlocked && shut;
         shut &= ~find_opened(reach)) {
        g_autoptr(SkrovReach) before = g_steal_pointer(&reach);
        reach = new_with_doors(before ? before : unlocked, shut, slack, progress, error);
        if (!reach)
            return NULL;
        if (!(find_opened(reach) & shut)) {
            reach->shut = shut;
            reach->unlocked = g_steal_pointer(&unlocked);
            return g_steal_pointer(&reach);
        }
    }
    return g_steal_pointer(&unlocked);
}

SkrovReach *skrov_reach_new_from_poses(const SkrovPoseMap *poses, const SkrovReach *previous,
                                       SkrovProgress *progress, GError **error)
{
    previous = previous ? skrov_reach_get_unlocked(previous) : NULL;
    g_autoptr(SkrovPoseGraph) graph =
        skrov_pose_graph_new(poses, previous ? previous->graph : NULL, progress, error);
    return graph ? new_through_doors(graph, previous, 0, progress, error) : NULL;
}

SkrovReach *skrov_reach_new(const SkrovScene *scene, const SkrovReach *previous,
                            SkrovProgress *progress, GError **error)
{
    /* Parting the poses into regions takes most of the time. */
    SkrovProgress quiet = skrov_progress_quiet(progress);
    g_autoptr(SkrovPoseMap) poses = skrov_pose_map_new(
        scene, previous ? skrov_reach_get_unlocked(previous)->poses : NULL, &quiet, error);
    return poses ? skrov_reach_new_from_poses(poses, previous, progress, error) : NULL;
}

SkrovReach *skrov_reach_new_past_blocked_start(const SkrovReach *blocked, SkrovProgress *progress,
                                               GError **error)
{
    blocked = skrov_reach_get_unlocked(blocked);
    return new_through_doors(blocked->graph, blocked, 2, progress, error);
}

SkrovReach *skrov_reach_ref(const SkrovReach *reach)
{
    return g_atomic_rc_box_acquire((SkrovReach *)reach);
}

static void clear_reach(gpointer data)
{
    SkrovReach *reach = data;
    skrov_tile_table_clear(&reach->tiles);
    g_free(reach->regions);
    g_free(reach->touchable);
    if (reach->unlocked)
        skrov_reach_unref((SkrovReach *)reach->unlocked);
    skrov_pose_graph_unref((SkrovPoseGraph *)reach->graph);
}

void skrov_reach_unref(SkrovReach *reach)
{
    g_atomic_rc_box_release_full(reach, clear_reach);
}

bool skrov_reach_turns_freely(const SkrovReach *reach, SkrovPoint tile)
{
    const SkrovReachTile *known = skrov_tile_table_get(&reach->tiles, tile);
    const SkrovPoseTile *free = skrov_tile_table_get(&reach->poses->tiles, tile);
    uint64_t tight = 0;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        tight |= known->reached.rows[y] & ~free->at_every_angle.rows[y];
    return !tight;
}

void skrov_reach_make_planes(const SkrovReach *reach, SkrovPoint tile, int32_t step,
                             SkrovPlane *planes)
{
    const SkrovReachTile *known = skrov_tile_table_get(&reach->tiles, tile);
    bool turns_freely = skrov_reach_turns_freely(reach, tile);
    if (!turns_freely)
        skrov_pose_map_make_planes(reach->poses, tile, step, planes);
    for (int32_t angle = 0; angle < reach->poses->angle_count; angle += step, planes++) {
        if (turns_freely)
            *planes = known->reached;
        else
            skrov_plane_intersect(planes, &known->reached);
    }
}
