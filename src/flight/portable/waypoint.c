#include "waypoint.h"

#include "physics/world.h"

typedef struct {
    const SkrovWorld *world;
    const SkrovFlight *flight;
    const SkrovObjectState *objects;
    float distance;
    SkrovWaypoint nearest;
} Search;

static void offer(Search *search, int32_t object, SkrovVector place)
{
    float distance = vector_length(vector_subtract(place, search->flight->position));
    if (distance < search->distance) {
        search->distance = distance;
        search->nearest = (SkrovWaypoint){object, place};
    }
}

/* The middle of each tile's topmost row of goal. */
static void offer_goals(Search *search)
{
    const SkrovTerrain *terrain = search->world->terrain;
    int32_t rows = (terrain->height + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE;
    for (int32_t i = 0; i < terrain->columns * rows; i++) {
        const SkrovTerrainTile *cells = terrain->tiles[i];
        if (!(cells->any & SKROV_CELL_GOAL))
            continue;
        int32_t row = 0;
        while (!cells->goal[row])
            row++;
        int32_t x =
            i % terrain->columns * SKROV_TILE_SIZE +
            (__builtin_ctzll(cells->goal[row]) + 64 - __builtin_clzll(cells->goal[row])) / 2;
        int32_t y = i / terrain->columns * SKROV_TILE_SIZE + row;
        offer(search, -1, (SkrovVector){(float)x, (float)y});
    }
}

static bool is_due(const SkrovBehaviour *behaviour, const SkrovObjectState *state,
                   const SkrovFlight *flight)
{
    if (state->done || !state->alive)
        return false;
    if (behaviour->role == SKROV_ROLE_CHECKPOINT)
        return behaviour->number == flight->checkpoints && !behaviour->finish;
    return behaviour_is_required(behaviour) ||
           (behaviour->role == SKROV_ROLE_SWITCH && behaviour->channels);
}

/* A finish is left until nothing else is due, and may have to be flown through again. */
static bool is_last(const SkrovBehaviour *behaviour, const SkrovObjectState *state,
                    const SkrovFlight *flight)
{
    return behaviour->finish && (flight->missing == 0 || behaviour->number == flight->checkpoints);
}

static void offer_objects(Search *search,
                          bool (*counts)(const SkrovBehaviour *, const SkrovObjectState *,
                                         const SkrovFlight *))
{
    for (size_t i = 0; i < search->world->object_count; i++) {
        const SkrovBehaviour *behaviour = search->world->objects[i].behaviour;
        if (behaviour && counts(behaviour, &search->objects[i], search->flight))
            offer(search, (int32_t)i, search->objects[i].position);
    }
}

static bool overlaps(const SkrovObject *object, const SkrovObjectState *state,
                     const SkrovPlacedBody *body)
{
    return skrov_bodies_overlap(
        body, &(SkrovPlacedBody){object->hull, object->body, state->position, state->rotation});
}

/* The channels of the shut doors on the straight line from the ship to the nearest place. */
static uint64_t find_barred(const Search *search)
{
    const SkrovWorld *world = search->world;
    SkrovVector way = vector_subtract(search->nearest.place, search->flight->position);
    SkrovPlacedBody line = {NULL,
                            {SKROV_SHAPE_BOX, vector_length(way) + 1, 1},
                            vector_add(search->flight->position, vector_scale(way, 0.5F)),
                            atan2f(way.y, way.x)};
    uint64_t channels = 0;
    for (size_t i = 0; i < world->object_count; i++) {
        const SkrovObject *object = &world->objects[i];
        if (object_get_role(object) == SKROV_ROLE_DOOR &&
            overlaps(object, &search->objects[i], &line) &&
            !skrov_door_is_open(world, search->objects, i, search->flight->ticks))
            channels |= object->behaviour->channels;
    }
    return channels;
}

bool skrov_find_waypoint(const SkrovWorld *world, const SkrovFlight *flight,
                         const SkrovObjectState *objects, SkrovWaypoint *next)
{
    Search search = {world, flight, objects, INFINITY};
    offer_objects(&search, is_due);
    if (search.distance == INFINITY) {
        offer_objects(&search, is_last);
        if (flight->missing == 0)
            offer_goals(&search);
    }
    if (search.distance == INFINITY)
        return false;
    uint64_t barred = find_barred(&search);
    search.distance = INFINITY;
    for (size_t i = 0; barred && i < world->object_count; i++) {
        const SkrovObject *object = &world->objects[i];
        if (object_get_role(object) == SKROV_ROLE_SWITCH && (object->behaviour->channels & barred))
            offer(&search, (int32_t)i, objects[i].position);
    }
    *next = search.nearest;
    return true;
}

static bool refuses(const SkrovBehaviour *behaviour, const SkrovFlight *flight)
{
    if (behaviour->role == SKROV_ROLE_PICKUP)
        return behaviour->max_speed > 0 && vector_length(flight->velocity) > behaviour->max_speed;
    return behaviour->role == SKROV_ROLE_CHECKPOINT &&
           (behaviour->number > flight->checkpoints || (behaviour->finish && flight->missing > 0));
}

int32_t skrov_find_refused_object(const SkrovWorld *world, const SkrovFlight *flight,
                                  const SkrovObjectState *objects)
{
    SkrovPlacedBody ship = {world->ship, world->ship_body, flight->position, flight->rotation};
    for (size_t i = 0; i < world->object_count; i++) {
        const SkrovObject *object = &world->objects[i];
        if (object->behaviour && objects[i].alive && refuses(object->behaviour, flight) &&
            overlaps(object, &objects[i], &ship))
            return (int32_t)i;
    }
    return -1;
}
