#include "stage.h"

#include "physics/vector.h"

enum {
    FULL_TANK = 98,
    AT_THE_STOP = 48, /* pixels */
};

bool skrov_stage_is_done(const SkrovStage *stage, const SkrovScene *scene, uint32_t since,
                         const SkrovFlight *flight, const SkrovObjectState *object)
{
    if (stage->kind == SKROV_STAGE_REFUEL)
        return flight->fuel >= FULL_TANK &&
               vector_length(vector_subtract(flight->position, stage->target.places->spot)) <
                   AT_THE_STOP;
    if (stage->kind != SKROV_STAGE_TOUCH)
        return flight->outcome == SKROV_OUTCOME_LANDED;
    const SkrovBehaviour *behaviour = &scene->behaviours[stage->object];
    bool must_be_fresh = behaviour->role == SKROV_ROLE_SWITCH && behaviour->ticks > 0;
    return object->done && (!must_be_fresh || object->last_touch >= since);
}

void skrov_stage_shut_doors(const SkrovStage *stage, const SkrovNavGrid *grid, float *costs)
{
    for (int32_t i = 0; stage->shut && i < skrov_nav_grid_get_cell_count(grid); i++) {
        if (grid->doors[i] & stage->shut)
            costs[i] = INFINITY;
    }
}

float skrov_scene_estimate_speed(const SkrovScene *scene)
{
    float size = 2 * (float)skrov_hull_get_radius(scene->hull);
    return sqrtf(fmaxf(scene->rules->thrust, 1e-4F) * size);
}

float skrov_scene_estimate_range(const SkrovScene *scene)
{
    const SkrovRules *rules = scene->rules;
    const float steering = 0.15F;
    float burning = fminf(fabsf(rules->gravity) / fmaxf(rules->thrust, 1e-4F) + steering, 1);
    return rules->fuel_burn > 0
               ? 100 / rules->fuel_burn / burning * skrov_scene_estimate_speed(scene)
               : 0;
}
