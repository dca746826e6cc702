#include "world.h"

#include <math.h>
#include <stdlib.h>

const char *skrov_physics_version(void)
{
    return SKROV_PHYSICS_VERSION;
}

SkrovRules skrov_rules_preset(SkrovPreset preset)
{
    SkrovRules rules = {
        .steering = SKROV_STEERING_TURN,
        .gravity = 0.01F,
        .thrust = 0.03F,
        .turn_step = 0.03F,
        .spawn_gap = 3,
        .separation = 0.05F,
        .wall_damping = 0.8F,
        .pad_damping = 0.4F,
        .spin_divisor = 600,
        .fuel_burn = 0.1F,
        .damage = 30,
        .time_limit = 7200,
        .landing_speed = 0.03F,
        .landing_tilt = 10,
    };
    if (preset == SKROV_PRESET_TUTORIAL) {
        rules.spawn_gap = 5;
        rules.separation = 0;
        rules.fuel_burn = 0;
        rules.damage = 0;
        rules.time_limit = 0;
    } else if (preset == SKROV_PRESET_DRIFT) {
        rules.steering = SKROV_STEERING_DRIFT;
        rules.gravity = 0;
        rules.thrust = 100.0F / 3600.0F;
        rules.fuel_burn = 0;
        rules.time_limit = 0;
    } else if (preset == SKROV_PRESET_SWEPT) {
        rules.model = SKROV_MODEL_SWEPT;
        rules.bounce = 0.3F;
        rules.friction = 0.2F;
        rules.safe_speed = 0.4F;
        rules.landing_speed = 0.6F;
    }
    return rules;
}

SkrovWorld *skrov_world_new(const SkrovTerrain *terrain, const SkrovHull *ship,
                            const SkrovRules *rules)
{
    SkrovWorld *world = malloc(sizeof *world);
    if (!world)
        return NULL;
    *world = (SkrovWorld){
        .terrain = terrain,
        .ship = ship,
        .ship_body = {.shape = SKROV_SHAPE_HULL},
        .rules = *rules,
        .landing_cosine = (float)cos((double)skrov_radians(rules->landing_tilt)),
        .rotor = rotor_from_angle,
        .usual_material = {.gravity = 1},
    };
    if (rules->model == SKROV_MODEL_SWEPT) {
        world->is_swept = true;
        world->rotor = skrov_portable_rotor;
        world->landing_cosine = skrov_portable_rotor(skrov_radians(rules->landing_tilt)).cos;
        world->usual_material = skrov_material_default(rules);
    }
    return world;
}

SkrovWorld *skrov_world_new_swept(const SkrovTerrain *terrain, const SkrovHull *ship,
                                  const SkrovRules *rules)
{
    SkrovRules swept = *rules;
    swept.model = SKROV_MODEL_SWEPT;
    return skrov_world_new(terrain, ship, &swept);
}

void skrov_world_free(SkrovWorld *world)
{
    free(world);
}

void skrov_world_set_ship_body(SkrovWorld *world, SkrovBody body)
{
    world->ship_body = body;
}

void skrov_world_set_spawn(SkrovWorld *world, SkrovPoint spawn)
{
    world->has_spawn = true;
    world->spawn = spawn;
}

void skrov_world_set_objects(SkrovWorld *world, const SkrovObject *objects, size_t count)
{
    world->objects = objects;
    world->object_count = count;
    world->object_reach = 0;
    world->has_roles = world->has_paths = false;
    world->required = 0;
    for (size_t i = 0; i < count; i++) {
        const SkrovObject *object = &objects[i];
        world->has_paths |= object->path != NULL;
        if (object_get_role(object) == SKROV_ROLE_HAZARD) {
            world->object_reach =
                fmaxf(world->object_reach, skrov_body_reach(object->hull, object->body));
        } else {
            world->has_roles = true;
            world->required += behaviour_is_required(object->behaviour);
        }
    }
}

bool skrov_world_allows_tilt(const SkrovWorld *world, float rotation)
{
    if (world->is_swept)
        return skrov_portable_rotor(rotation).cos >= world->landing_cosine;
    return cos((double)rotation) >= (double)world->landing_cosine;
}
