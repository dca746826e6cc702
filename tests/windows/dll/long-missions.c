/* Flies missions with objects of every role by random keys. Prints a hash of every bit of them, and
 * how many pickups, checkpoints and switches were done. */
#include <skrov-physics.h>
#include <stdio.h>
#include <string.h>

enum {
    SIDE = 300,
    SHIP = 9,
    ROLES = SKROV_ROLE_DOOR + 1,
    OBJECTS = 3 * ROLES,
    FLIGHTS = 200,
    TICKS = 1500
};

static uint32_t random_state = 1;
static uint32_t hash;

static uint32_t draw(uint32_t limit)
{
    random_state = random_state * 1664525U + 1013904223U;
    return (random_state >> 8) % limit;
}

static SkrovVector draw_place(void)
{
    float x = 20 + (float)draw(2600) / 10;
    return (SkrovVector){x, 20 + (float)draw(2600) / 10};
}

static void add_to_hash(const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)data)[i]) * 16777619U + (hash >> 15);
}

typedef struct {
    SkrovObject objects[OBJECTS];
    SkrovBehaviour behaviours[OBJECTS];
    SkrovPath paths[OBJECTS];
    SkrovVector corners[OBJECTS][3];
} Mission;

/* One of each role stands still, one spins, and one follows a path. */
static void draw_mission(Mission *mission, const SkrovHull *hull)
{
    for (uint32_t i = 0; i < OBJECTS; i++) {
        SkrovBehaviour *behaviour = &mission->behaviours[i];
        *behaviour = skrov_behaviour_default(i % ROLES);
        behaviour->score = 10 + (int32_t)i;
        behaviour->fuel = 7.5F;
        behaviour->number = i / ROLES;
        behaviour->channels = 1U << i / ROLES;
        behaviour->ticks = behaviour->open = 200;
        behaviour->shut = 70;
        for (size_t corner = 0; corner < 3; corner++)
            mission->corners[i][corner] = draw_place();
        mission->paths[i] = (SkrovPath){mission->corners[i], 3, 0.7F, 20, i % 2};

        SkrovObject *object = &mission->objects[i];
        *object = skrov_object_default(hull);
        object->body = (SkrovBody){SKROV_SHAPE_BOX, 30, 12};
        object->position = mission->corners[i][0];
        object->damage_to_ship = 0.125F;
        object->behaviour = behaviour;
        object->spin = i / ROLES == 1 ? 0.013F : 0;
        object->path = i / ROLES == 2 ? &mission->paths[i] : NULL;
    }
}

static void fly(const SkrovWorld *world, uint32_t done[ROLES])
{
    SkrovObjectState objects[OBJECTS];
    skrov_objects_start(objects, world);
    SkrovFlight flight = skrov_flight_start(world);
    SkrovKeys keys = SKROV_KEY_NONE;
    for (int32_t tick = 0; tick < TICKS && flight.outcome == SKROV_OUTCOME_FLYING; tick++) {
        keys = tick % 25 ? keys : (SkrovKeys)draw(16);
        skrov_flight_step_full(&flight, objects, world, keys, NULL);
        add_to_hash(&flight, offsetof(SkrovFlight, keys));
        add_to_hash(&flight.score, sizeof flight - offsetof(SkrovFlight, score));
    }
    for (size_t i = 0; i < OBJECTS; i++) {
        add_to_hash(&objects[i], offsetof(SkrovObjectState, done));
        done[i % ROLES] += objects[i].done;
    }
}

int main(void)
{
    static uint8_t room[SIDE * SIDE * 4];
    for (size_t i = 0; i < SIDE * SIDE; i++)
        room[4 * i + 3] = (i / SIDE + 5) % SIDE < 10 || (i + 5) % SIDE < 10 ? UINT8_MAX : 0;
    uint8_t sprite[SHIP * SHIP * 4];
    memset(sprite, UINT8_MAX, sizeof sprite);
    SkrovTerrain *terrain = skrov_terrain_new(room, NULL, SIDE, SIDE);
    SkrovHull *ship = skrov_hull_new(sprite, SHIP, SHIP);
    SkrovRules rules = skrov_rules_preset(SKROV_PRESET_SWEPT);
    rules.damage = rules.fuel_burn = 0.01F;

    uint32_t done[ROLES] = {0};
    for (int32_t i = 0; i < FLIGHTS; i++) {
        Mission mission;
        draw_mission(&mission, ship);
        SkrovWorld *world = skrov_world_new_swept(terrain, ship, &rules);
        skrov_world_set_spawn(world, (SkrovPoint){SIDE / 2, SIDE / 2});
        skrov_world_set_objects(world, mission.objects, OBJECTS);
        fly(world, done);
        skrov_world_free(world);
    }
    skrov_hull_free(ship);
    skrov_terrain_free(terrain);
    printf("%08x %u %u %u\n", (unsigned)hash, (unsigned)done[SKROV_ROLE_PICKUP],
           (unsigned)done[SKROV_ROLE_CHECKPOINT], (unsigned)done[SKROV_ROLE_SWITCH]);
    return 0;
}
