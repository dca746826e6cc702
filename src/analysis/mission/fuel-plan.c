#include "fuel-plan.h"

enum {
    MOST_STAGES = 512,
    DETOUR_COST = 2, /* of a pixel out of the way, against one of the way that is left */
};

typedef struct {
    const SkrovMissionMap *map;
    const SkrovProgress *progress;
    float range;
    GArray *sources; /* SkrovStage: the stops, and the cans that have not been taken */
    GArray *planned; /* SkrovStage */
    SkrovNavTarget here;
    float left; /* of the range */
} Planner;

static GArray *list_sources(const SkrovMissionMap *map)
{
    GArray *sources = g_array_new(FALSE, FALSE, sizeof(SkrovStage));
    for (guint i = 0; i < map->cans->len; i++) {
        const SkrovMissionNode *can = &g_array_index(map->cans, SkrovMissionNode, i);
        SkrovStage stage = {SKROV_STAGE_TOUCH, can->object, skrov_mission_node_get_target(can),
                            .is_for_fuel = true};
        g_array_append_val(sources, stage);
    }
    for (guint i = 0; i < map->grid->stops->len; i++) {
        SkrovStage stage = {SKROV_STAGE_REFUEL,
                            SKROV_NO_OBJECT,
                            {&g_array_index(map->grid->stops, SkrovLanding, i), 1},
                            .is_for_fuel = true};
        g_array_append_val(sources, stage);
    }
    return sources;
}

/* What is left of the range after a stage. */
static float find_left(const Planner *planner, const SkrovStage *stage)
{
    float fuel = stage->kind == SKROV_STAGE_REFUEL ? 100 : 0;
    if (stage->object != SKROV_NO_OBJECT &&
        planner->map->scene->behaviours[stage->object].role == SKROV_ROLE_PICKUP)
        fuel = planner->map->scene->behaviours[stage->object].fuel;
    return fminf(fmaxf(planner->left - stage->length, 0) + planner->range * fuel / 100,
                 planner->range);
}

static void fly(Planner *planner, SkrovStage stage)
{
    planner->left = find_left(planner, &stage);
    planner->here = stage.target;
    g_array_append_val(planner->planned, stage);
}

/* The source that brings the ship furthest on towards a stage, or the nearest if none is within its
 * range; -1 if none is a gain. Gives each its length. */
static int32_t choose_source(Planner *planner, const SkrovStage *stage, const float *to_stage)
{
    g_autofree float *from_here =
        skrov_mission_map_march(planner->map, planner->here, stage->shut, planner->progress);
    const float out_of_range_cost = 10;
    int32_t best = -1;
    float least = INFINITY;
    for (guint i = 0; i < planner->sources->len; i++) {
        SkrovStage *source = &g_array_index(planner->sources, SkrovStage, i);
        source->length = skrov_nav_target_measure(source->target, from_here);
        source->shut = stage->shut;
        float onward = skrov_nav_target_measure(source->target, to_stage);
        float gain = find_left(planner, source) - onward - (planner->left - stage->length);
        float cost = onward + DETOUR_COST * fmaxf(source->length + onward - stage->length, 0) +
                     out_of_range_cost * fmaxf(source->length - planner->left, 0);
        if (gain > planner->range / 20 && cost < least) {
            least = cost;
            best = (int32_t)i;
        }
    }
    return best;
}

/* `rest` is the length of the stages after it. */
static void add_stage(Planner *planner, SkrovStage stage, float rest)
{
    g_autofree float *to_stage = NULL;
    if (stage.length + rest > planner->left && planner->sources->len > 0)
        to_stage =
            skrov_mission_map_march(planner->map, stage.target, stage.shut, planner->progress);
    while (to_stage && planner->planned->len < MOST_STAGES &&
           !skrov_progress_is_cancelled(planner->progress)) {
        /* It must arrive with enough to go on to the end, or to more fuel. */
        float reserve = rest;
        for (guint i = 0; i < planner->sources->len; i++)
            reserve = fminf(reserve,
                            skrov_nav_target_measure(
                                g_array_index(planner->sources, SkrovStage, i).target, to_stage));
        bool has_enough = stage.length <= planner->left && reserve <= find_left(planner, &stage);
        int32_t chosen = has_enough ? -1 : choose_source(planner, &stage, to_stage);
        if (chosen < 0)
            break;
        SkrovStage source = g_array_index(planner->sources, SkrovStage, chosen);
        fly(planner, source);
        stage.length = skrov_nav_target_measure(source.target, to_stage);
        if (source.kind == SKROV_STAGE_TOUCH)
            g_array_remove_index(planner->sources, chosen);
    }
    fly(planner, stage);
}

GArray *skrov_mission_map_add_fuel(const SkrovMissionMap *map, const GArray *stages, float range,
                                   const SkrovProgress *progress)
{
    g_autoptr(GArray) sources = list_sources(map);
    Planner planner = {
        map,
        progress,
        range,
        sources,
        g_array_new(FALSE, FALSE, sizeof(SkrovStage)),
        skrov_mission_node_get_target(skrov_mission_map_get_node(map, SKROV_NODE_START)),
        range};
    float rest = 0;
    for (guint i = 0; i < stages->len; i++)
        rest += g_array_index(stages, SkrovStage, i).length;
    for (guint i = 0; i < stages->len; i++) {
        rest -= g_array_index(stages, SkrovStage, i).length;
        add_stage(&planner, g_array_index(stages, SkrovStage, i), fmaxf(rest, 0));
    }
    return planner.planned;
}
