/* What the ship's touch does to the objects that have a role, and they to the flight. */
#include "hull.h"
#include "world.h"

/* The ship's move in the tick that has just ended. */
typedef struct {
    const SkrovFlight *before;
    SkrovFlight *flight;
    SkrovObjectState *objects;
    const SkrovWorld *world;
    const SkrovObserver *observer;
    float reach; /* of the ship's body */
} Move;

SkrovBehaviour skrov_behaviour_default(SkrovRole role)
{
    return (SkrovBehaviour){.role = role, .required = role == SKROV_ROLE_PICKUP};
}

bool skrov_door_is_open(const SkrovWorld *world, const SkrovObjectState *objects, size_t door,
                        uint32_t ticks)
{
    const SkrovBehaviour *own = world->objects[door].behaviour;
    int64_t period = (int64_t)own->open + own->shut;
    if (period > 0 && ((ticks + (int64_t)own->phase) % period + period) % period < own->open)
        return true;
    for (size_t i = 0; i < world->object_count; i++) {
        const SkrovBehaviour *other = world->objects[i].behaviour;
        if (objects[i].done && other->role == SKROV_ROLE_SWITCH &&
            (other->channels & own->channels) && switch_holds(other, &objects[i], ticks))
            return true;
    }
    return false;
}

static bool overlaps_at(const Move *move, size_t index, float share)
{
    const SkrovWorld *world = move->world;
    const SkrovObject *object = &world->objects[index];
    const SkrovObjectState *state = &move->objects[index];
    const SkrovFlight *flight = move->flight;
    float back = 1 - share;
    SkrovPlacedBody ship = {
        world->ship, world->ship_body,
        vector_add(flight->position,
                   vector_scale(vector_subtract(move->before->position, flight->position), back)),
        flight->rotation + (move->before->rotation - flight->rotation) * back};
    SkrovPlacedBody body = {object->hull, object->body,
                            vector_subtract(state->position, vector_scale(state->velocity, back)),
                            state->rotation - object->spin * back};
    return skrov_bodies_overlap_by(&ship, &body, world->rotor);
}

/* Tries the end of the move, and each pixel of it at which the two are near each other. */
static bool touches(const Move *move, size_t index)
{
    const SkrovObject *object = &move->world->objects[index];
    const SkrovObjectState *state = &move->objects[index];
    SkrovVector apart = vector_subtract(state->position, move->flight->position);
    SkrovVector travel = vector_subtract(
        vector_subtract(move->flight->position, move->before->position), state->velocity);
    float reach = move->reach + skrov_body_reach(object->hull, object->body);
    if (!state->alive ||
        !(fabsf(apart.x) < reach + fabsf(travel.x) && fabsf(apart.y) < reach + fabsf(travel.y)))
        return false;
    if (overlaps_at(move, index, 1))
        return true;

    float length = vector_length(travel);
    if (!(length > 1))
        return false;
    /* In pixels back from the end. */
    float nearest = -vector_dot(apart, travel) / length;
    float first = fmaxf(nearest - reach, 1);
    float span = fminf(nearest + reach, length) - first;
    for (int32_t i = 0; (float)i < span; i++) {
        if (overlaps_at(move, index, 1 - (first + (float)i) / length))
            return true;
    }
    return false;
}

static void report(const Move *move, SkrovEventKind kind, size_t index, bool is_first)
{
    if (move->observer && move->observer->event)
        move->observer->event(&(SkrovEvent){kind, index, is_first}, move->observer->data);
}

static void complete(const Move *move, SkrovEventKind kind, size_t index)
{
    const SkrovBehaviour *behaviour = move->world->objects[index].behaviour;
    SkrovFlight *flight = move->flight;
    move->objects[index].done = true;
    if (kind != SKROV_EVENT_PASSED)
        flight->score = (int32_t)((uint32_t)flight->score + (uint32_t)behaviour->score);
    flight->missing -= flight->missing > 0 && behaviour_is_required(behaviour);
    report(move, kind, index, true);
}

static void try_pickup(const Move *move, size_t index, const SkrovBehaviour *pickup)
{
    SkrovFlight *flight = move->flight;
    if ((pickup->max_speed > 0 && vector_length(flight->velocity) > pickup->max_speed) ||
        !touches(move, index))
        return;
    flight->fuel = fminf(fmaxf(flight->fuel + pickup->fuel, 0), 100);
    flight->shield = fminf(fmaxf(flight->shield + pickup->shield, 0), 100);
    move->objects[index].alive = false;
    complete(move, SKROV_EVENT_TAKEN, index);
}

static void try_checkpoint(const Move *move, size_t index, const SkrovBehaviour *checkpoint)
{
    if (checkpoint->number != move->flight->checkpoints || move->objects[index].done ||
        !touches(move, index))
        return;
    move->flight->checkpoints++;
    complete(move, SKROV_EVENT_PASSED, index);
}

static void try_switch(const Move *move, size_t index)
{
    if (!touches(move, index))
        return;
    SkrovObjectState *state = &move->objects[index];
    bool is_first = !state->done;
    bool is_new = is_first || state->last_touch + 1 != move->flight->ticks;
    state->done = true;
    state->last_touch = move->flight->ticks;
    if (is_new)
        report(move, SKROV_EVENT_OPENED, index, is_first);
}

static void do_objectives(const Move *move)
{
    for (size_t i = 0; i < move->world->object_count; i++) {
        const SkrovBehaviour *behaviour = move->world->objects[i].behaviour;
        SkrovRole role = object_get_role(&move->world->objects[i]);
        if (role == SKROV_ROLE_PICKUP)
            try_pickup(move, i, behaviour);
        else if (role == SKROV_ROLE_CHECKPOINT)
            try_checkpoint(move, i, behaviour);
        else if (role == SKROV_ROLE_SWITCH)
            try_switch(move, i);
    }
}

/* A shut door outranks a finish, and that the goal. */
static SkrovOutcome find_ending(const Move *move, SkrovOutcome outcome)
{
    SkrovFlight *flight = move->flight;
    for (size_t i = 0; i < move->world->object_count; i++) {
        const SkrovObject *object = &move->world->objects[i];
        SkrovRole role = object_get_role(object);
        if (role == SKROV_ROLE_DOOR && touches(move, i) &&
            !skrov_door_is_open(move->world, move->objects, i, flight->ticks)) {
            flight->shield = 0;
            report(move, SKROV_EVENT_HIT_DOOR, i, false);
            return SKROV_OUTCOME_CRASHED;
        }
        if (role == SKROV_ROLE_CHECKPOINT && object->behaviour->finish && flight->missing == 0 &&
            touches(move, i))
            outcome = SKROV_OUTCOME_LANDED;
    }
    return outcome;
}

SkrovOutcome skrov_meet_mission(SkrovFlight *flight, const SkrovFlight *before,
                                SkrovObjectState *objects, const SkrovWorld *world,
                                const SkrovObserver *observer)
{
    Move move = {before, flight,   objects,
                 world,  observer, skrov_body_reach(world->ship, world->ship_body)};
    do_objectives(&move);
    SkrovOutcome outcome = find_ending(&move, flight->outcome);
    for (size_t i = 0;
         outcome == SKROV_OUTCOME_LANDED && flight->missing == 0 && i < world->object_count; i++) {
        if (object_get_role(&world->objects[i]) == SKROV_ROLE_BONUS && touches(&move, i))
            complete(&move, SKROV_EVENT_LANDED_ON, i);
    }
    return outcome;
}
