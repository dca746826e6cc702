/* Prints a hash of every bit of long swept flights. It needs nothing but the library and stdio, so
 * that any compiler and C library can build it. */
#include <skrov-physics.h>
#include <stdio.h>
#include <string.h>

enum {
    SIDE = 300,
    SHIP = 21,
    FLIGHTS = 12,
    TICKS = 5000
};

static uint8_t level[SIDE * SIDE * 4];
static uint8_t kinds[SIDE * SIDE];
static uint8_t sprite[SHIP * SHIP * 4];

static uint32_t draw(uint32_t *state)
{
    *state = *state * 1664525U + 1013904223U;
    return *state >> 8;
}

/* A ragged bowl with water in it, and a ship like an arrowhead. */
static void draw_pictures(uint32_t *random)
{
    for (size_t i = 0; i < sizeof kinds; i++) {
        int32_t x = (int32_t)(i % SIDE) - SIDE / 2;
        int32_t y = (int32_t)(i / SIDE) - SIDE / 2;
        level[4 * i + 3] = x * x + y * y > 19000 + (int32_t)(draw(random) % 500) ? UINT8_MAX : 0;
        kinds[i] = y > 60;
    }
    for (size_t i = 0; i < sizeof sprite / 4; i++) {
        int32_t aside = (int32_t)(i % SHIP) - SHIP / 2;
        int32_t y = (int32_t)(i / SHIP);
        sprite[4 * i + 3] = 4 * aside * aside <= y * y && y < 14 + aside * aside ? UINT8_MAX : 0;
    }
}

static uint32_t fly(const SkrovWorld *world, uint32_t *random, uint32_t hash)
{
    SkrovObjectState objects[1];
    skrov_objects_start(objects, world);
    SkrovFlight flight = skrov_flight_start(world);
    SkrovKeys keys = SKROV_KEY_NONE;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        keys = tick % 25 ? keys : (SkrovKeys)(draw(random) % 16);
        skrov_flight_step_full(&flight, objects, world, keys, NULL);
        uint32_t words[offsetof(SkrovFlight, outcome) / sizeof(uint32_t)];
        memcpy(words, &flight, sizeof words);
        for (size_t i = 0; i < sizeof words / sizeof *words; i++)
            hash = (hash ^ words[i]) * 16777619U + (hash >> 15);
    }
    return flight.ticks == TICKS ? hash : 0;
}

int main(void)
{
    uint32_t random = 1;
    uint32_t hash = 0;
    draw_pictures(&random);
    SkrovTerrain *terrain = skrov_terrain_new(level, NULL, SIDE, SIDE);
    SkrovHull *ship = skrov_hull_new(sprite, SHIP, SHIP);
    for (int32_t i = 0; i < FLIGHTS; i++) {
        SkrovRules rules = skrov_rules_preset(SKROV_PRESET_SWEPT);
        rules.thrust = 0.03F * (float)(1 + i);
        rules.damage = 0.01F;
        rules.fuel_burn = 0.01F;
        rules.collider = i % 4 == 3 ? SKROV_COLLIDER_POINT : SKROV_COLLIDER_HULL;
        SkrovMaterial materials[] = {
            skrov_material_default(&rules),
            {.drag = 0.02F, .gravity = -0.5F, .push = {0.01F, 0}, .repair = 1}};
        SkrovObject rock = skrov_object_default(ship);
        rock.position = (SkrovVector){150, 200};
        rock.spin = 0.013F;
        SkrovWorld *world = skrov_world_new_swept(terrain, ship, &rules);
        skrov_world_set_spawn(world, (SkrovPoint){SIDE / 2, SIDE / 2});
        skrov_world_set_materials(world, materials, 2, kinds);
        skrov_world_set_objects(world, &rock, 1);
        hash = fly(world, &random, hash);
        skrov_world_free(world);
    }
    skrov_hull_free(ship);
    skrov_terrain_free(terrain);
    printf("%08x\n", (unsigned)hash);
    return hash == 0;
}
