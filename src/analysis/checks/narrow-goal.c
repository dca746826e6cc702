#include "common.h"
#include "level/pixels/islands.h"
#include "paint/paint.h"

enum {
    LARGEST_STEP = 3 /* pixels up or down between neighbouring columns of one stretch */
};

/* The pixels in a row of a tile that have solid over them. The level's edge counts as that. */
static uint64_t get_cover(const SkrovLevel *level, int32_t column, int32_t y)
{
    return y == 0 ? UINT64_MAX
                  : skrov_level_get_tile(level, column, (y - 1) >> 6)->cells.solid[(y - 1) & 63];
}

/* The goal pixels with nothing solid over them, each drawn out downward to meet its neighbours. */
static SkrovStencil *find_tops(const SkrovLevel *level, const SkrovStencil *goal)
{
    SkrovPoint size = skrov_level_get_size(level);
    g_autoptr(SkrovStencil) open = skrov_stencil_new(size);
    for (size_t i = 0; i < skrov_stencil_get_tile_count(goal); i++) {
        SkrovStencilTile tile = *skrov_stencil_get_tile(goal, i);
        for (int32_t y = 0; y < SKROV_TILE_SIZE; y++)
            tile.rows[y] &= ~get_cover(level, tile.column, tile.row * SKROV_TILE_SIZE + y);
        skrov_stencil_add_tile(open, &tile);
    }
    SkrovStencil *tops = skrov_stencil_new(size);
    for (int32_t step = 0; step < LARGEST_STEP; step++)
        skrov_stencil_add_shifted(tops, open, (SkrovPoint){0, step});
    return tops;
}

static void measure(const SkrovIsland *island, gpointer data)
{
    int32_t *widest = data;
    *widest = MAX(*widest, skrov_island_get_bounds(island).width);
}

static SkrovFinding *find_narrow_goal(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    if (scene->rules->steering == SKROV_STEERING_DRIFT ||
        !skrov_level_has_cell(scene->level, SKROV_CELL_GOAL) ||
        skrov_analysis_find(analysis, skrov_check_opaque_mask.id))
        return NULL;
    g_autoptr(SkrovStencil) goal = skrov_level_find_cells(scene->level, SKROV_CELL_GOAL);
    g_autoptr(SkrovStencil) tops = find_tops(scene->level, goal);
    int32_t widest = 0;
    skrov_visit_islands(tops, measure, &widest, progress);
    int32_t wanted = (skrov_hull_get_extent(scene->collider).width + 1) / 2;
    if (widest >= wanted)
        return NULL;

    SkrovFinding *finding = skrov_finding_new_for_pixels(goal);
    if (widest == 0)
        return skrov_finding_set_message(finding,
                                         _("No part of the goal faces up, so there is nowhere to "
                                           "set the ship down; paint it on top of the ground"));
    return skrov_finding_set_message(
        finding,
        ngettext("The goal is only %d pixel wide where it faces up; make it "
                 "at least %d, half the width of the ship",
                 "The goal is only %d pixels wide where it faces up; make it "
                 "at least %d, half the width of the ship",
                 widest),
        widest, wanted);
}

const SkrovCheck skrov_check_narrow_goal = {
    .id = "narrow-goal",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Narrow goal"),
    .remedy = N_("Drop a wider pad with the pad stamp"),
    .needs = SKROV_NEEDS_GOAL_KIND,
    .run = find_narrow_goal,
};
