#include "layout.h"

#include "chambers.h"
#include "level/pixels/islands.h"
#include "objects.h"
#include "obstacles.h"
#include "paint/kinds.h"
#include "paint/paint.h"
#include "paint/reshape.h"
#include "paint/shapes/draw.h"
#include "route.h"
#include "tasks.h"
#include "tunnels.h"

enum {
    PLANS = 4,           /* to choose among */
    LARGEST_CRUMB = 150, /* pixels */
    SLIVER = 12,         /* the mean thickness below which a long piece is one too */
};

static void close_edges(SkrovSketch *sketch)
{
    static const SkrovVector corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    const SkrovSettings *settings = sketch->model->settings;
    if (sketch->is_underground || settings->rules.steering == SKROV_STEERING_DRIFT ||
        settings->game->has_closed_edge)
        return;
    SkrovPolyline line = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        skrov_polyline_add(&line,
                           skrov_box_get_point(skrov_box_between((SkrovVector){0}, sketch->size),
                                               corners[i].x, corners[i].y),
                           2 * SKROV_SKETCH_FRAME);
    skrov_sketch_tunnel(sketch, (SkrovPen){SKROV_CELL_ROCK}, &line);
}

static SkrovLevel *new_ground(const SkrovSketch *sketch)
{
    SkrovPoint size = {(int32_t)sketch->size.x, (int32_t)sketch->size.y};
    SkrovLevel *level = skrov_level_new_empty(size, sketch->model);
    if (sketch->is_underground) {
        g_autoptr(SkrovStencil) all = skrov_stencil_new_rect(size, skrov_level_get_bounds(level));
        skrov_level_paint(level, all, skrov_level_find_wall_kind(level));
    }
    return level;
}

static SkrovPlan *new_plan(SkrovSketch *sketch, const SkrovStyle *style)
{
    bool wants_short_cut = skrov_sketch_wants(sketch, SKROV_EXTRA_SHORT_CUT, 0.7F);
    SkrovPlan *best = g_new0(SkrovPlan, 1);
    float most = -INFINITY;
    for (int32_t i = 0; i < PLANS; i++) {
        g_autofree SkrovPlan *plan = g_new0(SkrovPlan, 1);
        style->divide(sketch, plan);
        skrov_plan_link(plan, sketch);
        /* With some luck in it, or all levels would be divided alike. */
        float score = skrov_plan_lay_route(plan, sketch, wants_short_cut);
        score += skrov_sketch_pick(sketch, 0, 2);
        if (i == 0 || score > most) {
            most = score;
            *best = *plan;
        }
    }
    skrov_plan_set_tasks(best, sketch, style->bends);
    return best;
}

SkrovLevel *skrov_sketch_draw(SkrovSketch *sketch, const SkrovStyle *style)
{
    g_autofree SkrovPlan *plan = new_plan(sketch, style);
    style->draw(sketch, plan);
    skrov_sketch_place_tunnels(sketch, plan);
    skrov_sketch_place_pads(sketch, plan);
    if (style->add_scenery)
        style->add_scenery(sketch, plan);
    skrov_sketch_obstacles(sketch, plan);
    skrov_sketch_tunnels(sketch, plan);
    close_edges(sketch);
    skrov_sketch_pads(sketch, plan);
    skrov_sketch_turn_to(sketch, "pools", 0);
    skrov_sketch_pools(sketch, plan);

    SkrovLevel *level = new_ground(sketch);
    skrov_level_set_shapes(level, sketch->shapes, NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_sketch_add_objects(sketch, plan, settings);
    settings->decor.backdrop =
        style->is_outdoors ? SKROV_BACKDROP_OUTSIDE : SKROV_BACKDROP_AUTOMATIC;
    skrov_level_set_settings(level, settings);
    return level;
}

static bool is_crumb(const SkrovIsland *island, gconstpointer data)
{
    SkrovRect bounds = skrov_island_get_bounds(island);
    uint32_t length = (uint32_t)MAX(bounds.width, bounds.height);
    return island->area <= LARGEST_CRUMB ||
           (length > 4 * SLIVER && length < 30 * SLIVER && island->area < SLIVER * length);
}

bool skrov_level_has_crumbs(const SkrovLevel *level)
{
    SkrovPoint size = skrov_level_get_size(level);
    g_autoptr(SkrovStencil) rock = skrov_level_find_cells(level, SKROV_CELL_SOLID);
    g_autoptr(SkrovStencil) air = skrov_stencil_new_rect(size, skrov_level_get_bounds(level));
    g_autoptr(SkrovStencil) spawns = skrov_level_find_spawns(level);
    g_autoptr(SkrovStencil) crumbs = skrov_stencil_new(size);
    skrov_stencil_subtract(air, rock);
    skrov_stencil_subtract(air, spawns);
    return skrov_keep_islands(rock, is_crumb, NULL, crumbs, NULL) > 0 ||
           skrov_keep_islands(air, is_crumb, NULL, crumbs, NULL) > 0;
}
