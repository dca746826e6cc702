#include "itinerary.h"

#include "fuel-plan.h"
#include "order.h"

static GArray *list_stages(const SkrovMissionMap *map, const SkrovVisit *visits, guint count)
{
    GArray *stages = g_array_new(FALSE, FALSE, sizeof(SkrovStage));
    for (guint i = 0; i < count; i++) {
        const SkrovMissionNode *node = skrov_mission_map_get_node(map, visits[i].node);
        SkrovStage stage = {visits[i].node == SKROV_NODE_ENDING ? map->ending : SKROV_STAGE_TOUCH,
                            node->object, skrov_mission_node_get_target(node), visits[i].shut,
                            visits[i].length};
        g_array_append_val(stages, stage);
    }
    return stages;
}

/* With no mission the way is measured only if fuel depends on it. */
static SkrovVisit go_straight(const SkrovMissionMap *map, SkrovItineraryStyle style,
                              const SkrovProgress *progress)
{
    if (style.range == 0)
        return (SkrovVisit){SKROV_NODE_ENDING};
    g_autofree float *distances =
        skrov_mission_map_march(map, skrov_nav_grid_get_goal(map->grid), 0, progress);
    const SkrovMissionNode *start = skrov_mission_map_get_node(map, SKROV_NODE_START);
    return (SkrovVisit){SKROV_NODE_ENDING,
                        skrov_nav_target_measure(skrov_mission_node_get_target(start), distances)};
}

SkrovItinerary *skrov_itinerary_new(const SkrovMissionMap *map, SkrovItineraryStyle style,
                                    const SkrovProgress *progress)
{
    g_autoptr(GArray) stages = NULL;
    if (map->lengths) {
        g_autoptr(GArray) visits =
            skrov_mission_map_find_order(map, style.variation, style.shuns_haste, progress);
        if (!visits)
            return NULL;
        stages = list_stages(map, (const SkrovVisit *)visits->data, visits->len);
    } else {
        SkrovVisit visit = go_straight(map, style, progress);
        stages = list_stages(map, &visit, 1);
    }
    GArray *all = style.range > 0 ? skrov_mission_map_add_fuel(map, stages, style.range, progress)
                                  : g_steal_pointer(&stages);
    SkrovItinerary *itinerary = g_new(SkrovItinerary, 1);
    itinerary->count = all->len;
    itinerary->stages = (SkrovStage *)g_array_free(all, FALSE);
    return itinerary;
}

void skrov_itinerary_free(SkrovItinerary *itinerary)
{
    g_free(itinerary->stages);
    g_free(itinerary);
}

void skrov_itinerary_follow(const SkrovItinerary *itinerary, const SkrovScene *scene,
                            SkrovStageCursor *cursor, const SkrovFlight *flight,
                            const SkrovObjectState *objects)
{
    while (cursor->stage + 1 < itinerary->count) {
        const SkrovStage *stage = &itinerary->stages[cursor->stage];
        if (!skrov_stage_is_done(stage, scene, cursor->since, flight,
                                 stage->object == SKROV_NO_OBJECT ? NULL : &objects[stage->object]))
            return;
        *cursor = (SkrovStageCursor){cursor->stage + 1, flight->ticks};
    }
}
