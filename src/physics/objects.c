/* Objects: their motion, and what they and the ship do to each other. */
#include "hull.h"
#include "world.h"

#include <float.h>

SkrovObject skrov_object_default(const SkrovHull *hull)
{
    return (SkrovObject){.hull = hull, .health = 100, .repel = true};
}

SkrovObjectState skrov_object_start(const SkrovObject *object)
{
    return (SkrovObjectState){
        .position = object->path ? object->path->points[0] : object->position,
        .velocity = object->path ? (SkrovVector){0, 0} : object->velocity,
        .health = object->health,
        .alive = true,
    };
}

void skrov_objects_start(SkrovObjectState *objects, const SkrovWorld *world)
{
    for (size_t i = 0; i < world->object_count; i++)
        objects[i] = skrov_object_start(&world->objects[i]);
}

SkrovVector skrov_object_predict(const SkrovObject *object, const SkrovObjectState *state,
                                 float ticks)
{
    return object->path ? skrov_path_get_place(object->path, (double)state->path_ticks + ticks)
                        : vector_add(state->position, vector_scale(state->velocity, ticks));
}

float skrov_object_get_top_speed(const SkrovObject *object, const SkrovObjectState *state)
{
    if (object->path)
        return object->path->count > 1 ? object->path->speed : 0;
    return vector_length(state->velocity);
}

static bool sprite_meets_level(const SkrovObjectState *state, const SkrovObject *object,
                               const SkrovWorld *world)
{
    SkrovVector size = {(float)world->terrain->width, (float)world->terrain->height};
    SkrovPlacedBody level = {.body = {SKROV_SHAPE_BOX, size.x, size.y},
                             .position = vector_scale(size, 0.5F)};
    /* The picture of a role fills its box. */
    SkrovBody picture =
        object_get_role(object) != SKROV_ROLE_HAZARD && object->body.shape == SKROV_SHAPE_BOX
            ? object->body
            : (SkrovBody){SKROV_SHAPE_BOX, (float)object->hull->width, (float)object->hull->height};
    SkrovPlacedBody sprite = {
        .body = picture, .position = state->position, .rotation = state->rotation};
    return skrov_bodies_overlap_by(&sprite, &level, world->rotor);
}

static inline bool is_in_level(const SkrovObjectState *state, const SkrovObject *object,
                               const SkrovWorld *world)
{
    SkrovVector at = state->position;
    return (at.x >= 0 && at.y >= 0 && at.x <= (float)world->terrain->width &&
            at.y <= (float)world->terrain->height) ||
           sprite_meets_level(state, object, world);
}

/* Most levels have only such objects, and may have thousands. */
static void step_plain_hazards(SkrovObjectState *objects, const SkrovWorld *world)
{
    for (size_t i = 0; i < world->object_count; i++) {
        SkrovObjectState *state = &objects[i];
        if (!state->alive)
            continue;
        state->position = vector_add(state->position, state->velocity);
        state->rotation += world->objects[i].spin;
        state->alive = state->health > 0 && is_in_level(state, &world->objects[i], world);
    }
}

void skrov_objects_step(SkrovObjectState *objects, const SkrovWorld *world)
{
    if (!world->has_roles && !world->has_paths) {
        step_plain_hazards(objects, world);
        return;
    }
    for (size_t i = 0; i < world->object_count; i++) {
        SkrovObjectState *state = &objects[i];
        if (!state->alive)
            continue;
        const SkrovObject *object = &world->objects[i];
        SkrovVector place = skrov_object_predict(object, state, 1);
        if (object->path) {
            state->velocity = vector_subtract(place, state->position);
            state->path_ticks++;
        }
        state->position = place;
        state->rotation += object->spin;
        state->alive = (object_get_role(object) != SKROV_ROLE_HAZARD || state->health > 0) &&
                       (object->path || is_in_level(state, object, world));
    }
}

static float after_damage(float health, float damage)
{
    return damage == -1 ? 0 : health - damage;
}

static void repel(SkrovFlight *flight, SkrovObjectState *state)
{
    float speed = (vector_length(flight->velocity) + vector_length(state->velocity)) / 2;
    SkrovVector apart = vector_subtract(state->position, flight->position);
    float distance = vector_length(apart);
    SkrovVector away = distance >= FLT_MIN ? (SkrovVector){apart.x / distance, apart.y / distance}
                                           : (SkrovVector){0, 1};
    state->velocity = vector_scale(away, speed);
    flight->velocity = vector_subtract((SkrovVector){0, 0}, state->velocity);
}

void skrov_meet_objects(SkrovFlight *flight, SkrovObjectState *objects, const SkrovWorld *world,
                        const SkrovObserver *observer)
{
    skrov_objects_step(objects, world);

    SkrovPlacedBody ship = {world->ship, world->ship_body, flight->position, flight->rotation};
    float reach = skrov_body_reach(ship.hull, ship.body) + world->object_reach;
    for (size_t i = 0; i < world->object_count; i++) {
        /* Nearly all are far away, which their state alone can tell. */
        SkrovObjectState *state = &objects[i];
        SkrovVector apart = vector_subtract(state->position, ship.position);
        if (vector_dot(apart, apart) > reach * reach)
            continue;

        const SkrovObject *object = &world->objects[i];
        SkrovPlacedBody body = {object->hull, object->body, state->position, state->rotation};
        if (!state->alive || object_get_role(object) != SKROV_ROLE_HAZARD ||
            !skrov_bodies_overlap_by(&ship, &body, world->rotor))
            continue;

        flight->shield = fminf(fmaxf(after_damage(flight->shield, object->damage_to_ship), 0), 100);
        state->health = after_damage(state->health, object->damage_taken);
        if (object->repel)
            repel(flight, state);
        if (observer && observer->hit) {
            SkrovHit hit = {
                .object = i,
                .repelled = object->repel,
                .ship_position = flight->position,
                .ship_velocity = flight->velocity,
                .object_position = state->position,
                .object_velocity = state->velocity,
            };
            observer->hit(&hit, observer->data);
        }
    }
}
