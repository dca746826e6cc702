#include "nav-grid.h"

#include "analysis/reach/doors.h"
#include "base/parallel.h"
#include "level/pixels/stencil.h"
#include "media.h"

#include <math.h>
#include <stdlib.h>

#define MAX_LINGERING_SPEED 0.03F

enum {
    COMFORTABLE_CELLS = 1 << 17,
    MAX_CELLS = 1 << 20,
    TILES_PER_THREAD = 16,
};

/* Cells are small beside the ship, so that none has poses from both sides of a wall. */
static int32_t choose_shift(const SkrovScene *scene, SkrovRect area)
{
    SkrovRect ship = skrov_hull_get_extent(scene->collider);
    int32_t side = MIN(ship.width, ship.height);
    int32_t pixels = area.width * area.height;
    int32_t shift = 0;
    for (; shift < 6; shift++) {
        int32_t cells = pixels >> 2 * shift;
        int32_t next = 2 << shift;
        bool worthwhile = cells > COMFORTABLE_CELLS ? 2 * next <= side : 5 * next <= side;
        if (cells <= MAX_CELLS && !worthwhile)
            break;
    }
    return shift;
}

static SkrovNavGrid *new_empty(const SkrovScene *scene, SkrovRect tiles)
{
    SkrovRect area = {tiles.x * SKROV_TILE_SIZE, tiles.y * SKROV_TILE_SIZE,
                      tiles.width * SKROV_TILE_SIZE, tiles.height * SKROV_TILE_SIZE};
    SkrovNavGrid *grid = g_new0(SkrovNavGrid, 1);
    grid->shift = choose_shift(scene, area);
    area = skrov_rect_grow(area, 1 << grid->shift);
    grid->origin = (SkrovPoint){area.x, area.y};
    grid->columns = area.width >> grid->shift;
    grid->rows = area.height >> grid->shift;
    grid->angles = g_new0(uint64_t, skrov_nav_grid_get_cell_count(grid));
    grid->depth = g_new0(uint8_t, skrov_nav_grid_get_cell_count(grid));
    grid->occupied = g_new0(bool, skrov_nav_grid_get_cell_count(grid));
    grid->landings = g_array_new(FALSE, FALSE, sizeof(SkrovLanding));
    return grid;
}

static int32_t cell_at(const SkrovNavGrid *grid, int32_t x, int32_t y)
{
    return ((y - grid->origin.y) >> grid->shift) * grid->columns +
           ((x - grid->origin.x) >> grid->shift);
}

static SkrovRect cell_rect(const SkrovNavGrid *grid, int32_t cell)
{
    int32_t side = 1 << grid->shift;
    return (SkrovRect){grid->origin.x + cell % grid->columns * side,
                       grid->origin.y + cell / grid->columns * side, side, side};
}

/* Adds `angles` to each cell in which the plane has a position. */
static void add_plane(SkrovNavGrid *grid, SkrovRect tile, const SkrovPlane *plane, uint64_t angles)
{
    int32_t side = 1 << grid->shift;
    uint64_t in_cell = skrov_low_bits(side);
    for (int32_t top = 0; top < SKROV_TILE_SIZE; top += side) {
        uint64_t any = 0;
        for (int32_t y = top; y < top + side; y++)
            any |= plane->rows[y];
        uint64_t *cell = &grid->angles[cell_at(grid, tile.x, tile.y + top)];
        for (int32_t x = 0; any && x < SKROV_TILE_SIZE; x += side, cell++)
            *cell |= any >> x & in_cell ? angles : 0;
    }
}

static void add_landing(SkrovNavGrid *grid, int32_t cell, const SkrovPlane *landings)
{
    SkrovRect rect = cell_rect(grid, cell);
    SkrovPoint sum = {0, 0};
    float count = 0;
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            if (skrov_plane_get(landings, x, y)) {
                sum = (SkrovPoint){sum.x + x, sum.y + y};
                count++;
            }
        }
    }
    if (count > 0) {
        SkrovLanding landing = {cell, {(float)sum.x / count + 0.5F, (float)sum.y / count + 0.5F}};
        g_array_append_val(grid->landings, landing);
    }
}

typedef struct {
    SkrovNavGrid *grid;
    const SkrovReach *reach;
} Coarsening;

static void add_reached_tile(size_t index, gpointer data)
{
    const Coarsening *job = data;
    const SkrovReachTile *known = job->reach->tiles.items[index];
    SkrovPoint tile = skrov_tile_grid_locate(job->reach->tiles.grid, index);
    if (!known)
        return;
    if (skrov_reach_turns_freely(job->reach, tile)) {
        add_plane(job->grid, skrov_tile_rect(tile), &known->reached, UINT64_MAX);
        return;
    }
    SkrovPlane planes[SKROV_ANGLES];
    skrov_reach_make_planes(job->reach, tile, 1, planes);
    for (int32_t angle = 0; angle < SKROV_ANGLES; angle++)
        add_plane(job->grid, skrov_tile_rect(tile), &planes[angle], UINT64_C(1) << angle);
}

static void add_landings(SkrovNavGrid *grid, const SkrovReach *reach, SkrovPoint place)
{
    const SkrovReachTile *known = skrov_tile_table_get(&reach->tiles, place);
    if (!known || !known->has_landings)
        return;
    /* Held keys turn the ship in steps wider than the landing tilt, so it mostly arrives at 0. */
    SkrovPlane level_poses;
    SkrovPlane landings;
    skrov_reach_make_planes(reach, place, SKROV_ANGLES, &level_poses);
    skrov_pose_map_find_landings(reach->poses, place, &level_poses, 1, &landings);
    if (skrov_plane_is_empty(&landings))
        landings = *known->landings;
    SkrovRect tile = skrov_tile_rect(place);
    for (int32_t y = tile.y; y < tile.y + tile.height; y += 1 << grid->shift) {
        for (int32_t x = tile.x; x < tile.x + tile.width; x += 1 << grid->shift)
            add_landing(grid, cell_at(grid, x, y), &landings);
    }
}

/* Takes the ship for a point, which lands half its height above the goal. */
static void add_terrain_tile(SkrovNavGrid *grid, const SkrovScene *scene, SkrovPoint at)
{
    const SkrovLevel *level = scene->level;
    SkrovRect tile = skrov_tile_rect(at);
    bool inside = skrov_level_contains(level, tile.x, tile.y);
    const SkrovTerrainTile *cells = inside ? &skrov_level_get_tile(level, at.x, at.y)->cells : NULL;
    int32_t side = 1 << grid->shift;
    int32_t lift = MAX(skrov_hull_get_size(scene->hull).y / 2, side);
    for (int32_t top = 0; top < SKROV_TILE_SIZE; top += side) {
        uint64_t solid = 0;
        uint64_t goal = 0;
        for (int32_t y = top; cells && y < top + side; y++) {
            solid |= cells->solid[y];
            goal |= cells->goal[y];
        }
        for (int32_t x = 0; x < SKROV_TILE_SIZE; x += side) {
            if (!(solid >> x & skrov_low_bits(side)))
                grid->angles[cell_at(grid, tile.x + x, tile.y + top)] = UINT64_MAX;
            if (goal >> x & skrov_low_bits(side)) {
                SkrovPoint spot = {tile.x + x + side / 2, tile.y + top + side / 2 - lift};
                SkrovLanding landing = {cell_at(grid, spot.x, spot.y),
                                        {(float)spot.x, (float)spot.y}};
                g_array_append_val(grid->landings, landing);
            }
        }
    }
}

/* A drifting ship is held inside the level, whatever the reach map says. */
static void close_outside(SkrovNavGrid *grid, const SkrovScene *scene)
{
    SkrovPoint ship = skrov_hull_get_size(scene->hull);
    SkrovRect allowed = {ship.x / 2, ship.y / 2, MAX(scene->level->width - ship.x, 0) + 1,
                         MAX(scene->level->height - ship.y, 0) + 1};
    for (int32_t cell = 0; cell < skrov_nav_grid_get_cell_count(grid); cell++) {
        if (skrov_rect_is_empty(skrov_rect_intersect(cell_rect(grid, cell), allowed)))
            grid->angles[cell] = 0;
    }
}

static float inner_radius(const SkrovHull *hull, SkrovBody body)
{
    SkrovVector half = skrov_body_get_half_size(hull, body);
    return fminf(half.x, half.y);
}

SkrovRect skrov_nav_grid_find_cells(const SkrovNavGrid *grid, SkrovVector centre, SkrovVector half)
{
    int32_t first =
        skrov_nav_grid_find_cell(grid, (SkrovVector){centre.x - half.x, centre.y - half.y});
    int32_t last =
        skrov_nav_grid_find_cell(grid, (SkrovVector){centre.x + half.x, centre.y + half.y});
    return skrov_rect_between((SkrovPoint){first % grid->columns, first / grid->columns},
                              (SkrovPoint){last % grid->columns, last / grid->columns});
}

static void block_box(SkrovNavGrid *grid, SkrovVector centre, SkrovVector half, uint64_t channels)
{
    SkrovRect cells = skrov_nav_grid_find_cells(grid, centre, half);
    for (int32_t i = 0; i < cells.width * cells.height; i++)
        grid->doors[(cells.y + i / cells.width) * grid->columns + cells.x + i % cells.width] |=
            channels;
}

static void add_doors(SkrovNavGrid *grid, const SkrovScene *scene, uint64_t locked)
{
    float ship = inner_radius(scene->hull, scene->level->settings->ship_body);
    grid->doors = g_new0(uint64_t, skrov_nav_grid_get_cell_count(grid));
    for (size_t i = 0; i < scene->object_count; i++) {
        if (!skrov_scene_is_door(scene, i, locked))
            continue;
        const SkrovObject *door = &scene->objects[i];
        uint64_t channels = door->behaviour->channels;
        SkrovVector at = door->position;
        if (door->body.shape == SKROV_SHAPE_BOX)
            block_box(grid, at,
                      (SkrovVector){door->body.width / 2 + ship, door->body.height / 2 + ship},
                      channels);
        const SkrovPoint *outline = skrov_hull_get_points(door->hull);
        for (size_t j = 0;
             door->body.shape == SKROV_SHAPE_HULL && j < skrov_hull_get_count(door->hull); j++)
            block_box(grid, (SkrovVector){at.x + (float)outline[j].x, at.y + (float)outline[j].y},
                      (SkrovVector){ship, ship}, channels);
    }
}

/* Marks where the ship could not help touching an object that is in no hurry to leave. */
static void add_object(SkrovNavGrid *grid, const SkrovScene *scene, const SkrovObject *object)
{

    SkrovObjectState start = skrov_object_start(object);
    if (!skrov_object_hinders(object) ||
        skrov_object_get_top_speed(object, &start) > MAX_LINGERING_SPEED)
        return;
    float radius = inner_radius(object->hull, object->body) +
                   inner_radius(scene->hull, scene->level->settings->ship_body);
    SkrovRect centre = {((int32_t)object->position.x - grid->origin.x) >> grid->shift,
                        ((int32_t)object->position.y - grid->origin.y) >> grid->shift, 1, 1};
    int32_t cells = (int32_t)fminf(radius, SKROV_MAX_SPRITE_SIDE) >> grid->shift;
    SkrovRect area = skrov_rect_intersect(skrov_rect_grow(centre, cells),
                                          (SkrovRect){0, 0, grid->columns, grid->rows});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            SkrovPoint off = {x - centre.x, y - centre.y};
            grid->occupied[y * grid->columns + x] |= off.x * off.x + off.y * off.y <= cells * cells;
        }
    }
}

/* The border does not count as a wall, since the air goes on beyond it. */
static void measure_depth(SkrovNavGrid *grid)
{
    int32_t count = skrov_nav_grid_get_cell_count(grid);
    int32_t columns = grid->columns;
    uint8_t *depth = grid->depth;
    for (int32_t i = 0; i < count; i++) {
        bool border = i < columns || i >= count - columns || (i + 1) % columns < 2;
        if (border)
            depth[i] = UINT8_MAX;
        else if (grid->angles[i] && !grid->occupied[i])
            depth[i] = MIN(MIN(depth[i - 1], depth[i - columns]) + 1, UINT8_MAX);
    }
    for (int32_t i = count - 1; i >= 0; i--) {
        if (grid->angles[i])
            depth[i] = MIN(MIN(depth[i + 1], depth[i + columns]) + 1, depth[i]);
    }
}

int skrov_landing_compare(gconstpointer a, gconstpointer b)
{
    return ((const SkrovLanding *)a)->cell - ((const SkrovLanding *)b)->cell;
}

const SkrovLanding *skrov_nav_target_find(SkrovNavTarget target, int32_t cell)
{
    return target.count == 0 ? NULL
                             : bsearch(&(SkrovLanding){cell}, target.places, target.count,
                                       sizeof *target.places, skrov_landing_compare);
}

SkrovNavGrid *skrov_nav_grid_new(const SkrovScene *scene, const SkrovReach *reach,
                                 const SkrovProgress *progress)
{
    int32_t margin = skrov_hull_get_radius(scene->hull) + SKROV_MAX_SPRITE_SIDE / 2;
    SkrovRect tiles =
        reach ? reach->tiles.grid.tiles
              : skrov_tiles_under(skrov_rect_grow(skrov_level_get_bounds(scene->level), margin));
    SkrovNavGrid *grid = new_empty(scene, tiles);
    grid->stops = g_array_new(FALSE, FALSE, sizeof(SkrovLanding));
    if (reach) {
        SkrovLoop loop = {add_reached_tile, &(Coarsening){grid, reach},
                          skrov_tile_grid_count(reach->tiles.grid), TILES_PER_THREAD};
        SkrovProgress quiet = skrov_progress_quiet(progress);
        skrov_loop_run(&loop, &quiet, NULL);
    }
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        if (skrov_progress_is_cancelled(progress))
            return grid;
        SkrovPoint tile = {tiles.x + i % tiles.width, tiles.y + i / tiles.width};
        if (reach)
            add_landings(grid, reach, tile);
        else
            add_terrain_tile(grid, scene, tile);
    }
    if (scene->rules->steering == SKROV_STEERING_DRIFT)
        close_outside(grid, scene);
    for (size_t i = 0; i < scene->object_count && !skrov_progress_is_cancelled(progress); i++)
        add_object(grid, scene, &scene->objects[i]);
    /* A door that stays shut is a wall of the reach map already. */
    uint64_t locked = skrov_scene_find_locked_doors(scene) & ~(reach ? reach->shut : 0);
    if (locked)
        add_doors(grid, scene, locked);
    measure_depth(grid);
    g_array_sort(grid->landings, skrov_landing_compare);
    skrov_nav_grid_add_media(grid, scene, progress);
    return grid;
}

void skrov_nav_grid_free(SkrovNavGrid *grid)
{
    g_free(grid->angles);
    g_free(grid->depth);
    g_free(grid->occupied);
    g_array_unref(grid->landings);
    g_array_unref(grid->stops);
    g_free(grid->doors);
    g_free(grid->efforts);
    g_free(grid);
}
