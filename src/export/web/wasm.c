/* What the web page calls. It is compiled to WebAssembly with libskrov-physics. The page makes an
 * instance for each level, so nothing is ever freed, and running out of memory is a trap. */
#include "level-data.h"
#include "physics/world.h"
#include "runs.h"

#include <stdlib.h>
#include <string.h>

enum {
    WARNING_TICKS = SKROV_TICKS_PER_SECOND /* before a door shuts */
};

/* The page reads these as arrays of floats, but for the score. */
typedef struct {
    float x, y, rotation, alive;
    float done;   /* a door is open, a switch holds its doors, or anything else has counted */
    float ending; /* an open door is about to shut */
} Pose;

typedef struct {
    float speed, fuel, shield, ticks, outcome, thrusting;
    int32_t score;
    Pose poses[]; /* the ship's, and then the objects' */
} Report;

SKROV_API void *web_allocate(size_t size);
SKROV_API const Report *web_load(const uint8_t *data);
SKROV_API void web_restart(void);
SKROV_API void web_step(SkrovKeys keys);

static SkrovWorld *world;
static SkrovFlight flight;
static SkrovObjectState *states;
static SkrovObject *objects;
static size_t object_count;
static Report *report;

void *web_allocate(size_t size)
{
    void *memory = calloc(1, size + 1);
    if (!memory)
        __builtin_trap();
    return memory;
}

static const SkrovHull *read_hull(const uint8_t **data)
{
    SkrovPoint size;
    memcpy(&size, *data, sizeof size);
    *data += sizeof size;
    size_t count = (size_t)size.x * size.y;
    uint8_t *rgba = web_allocate(4 * count);
    for (size_t i = 0; i < count; i++)
        rgba[4 * i + 3] = *(*data)++;
    return skrov_hull_new(rgba, size.x, size.y);
}

static void set_cell(SkrovTerrainTile *tile, int32_t x, int32_t y, SkrovCell cell)
{
    tile->any |= cell;
    tile->solid_blocks |= (uint64_t)((cell & SKROV_CELL_SOLID) != 0) << (y / 8 * 8 + x / 8);
    tile->solid[y] |= (uint64_t)((cell & SKROV_CELL_SOLID) != 0) << x;
    tile->harmful[y] |= (uint64_t)((cell & SKROV_CELL_HARMFUL) != 0) << x;
    tile->pad[y] |= (uint64_t)((cell & SKROV_CELL_PAD) != 0) << x;
    tile->goal[y] |= (uint64_t)((cell & SKROV_CELL_GOAL) != 0) << x;
}

static const uint8_t *read_pixels(const uint8_t **data, SkrovPoint size)
{
    uint8_t *pixels = web_allocate((size_t)size.x * size.y);
    *data = skrov_runs_decode(*data, size, pixels, web_allocate(size.x * sizeof(uint16_t)));
    return pixels;
}

static const SkrovTerrain *make_terrain(const uint8_t *pixels, SkrovPoint size)
{
    const int32_t side = SKROV_TILE_SIZE;
    int32_t columns = (size.x + side - 1) / side;
    size_t count = (size_t)columns * ((size.y + side - 1) / side);
    SkrovTerrainTile *cells = web_allocate(count * sizeof *cells);
    const SkrovTerrainTile **tiles = web_allocate(count * sizeof *tiles);
    for (size_t i = 0; i < count; i++)
        tiles[i] = &cells[i];
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++)
            set_cell(&cells[y / side * columns + x / side], x % side, y % side, *pixels++);
    }
    SkrovTerrain *terrain = web_allocate(sizeof *terrain);
    *terrain = (SkrovTerrain){size.x, size.y, columns, tiles};
    return terrain;
}

static const SkrovBehaviour *make_behaviour(const SkrovWebBehaviour *given)
{
    if (given->role == SKROV_ROLE_HAZARD)
        return NULL;
    SkrovBehaviour *behaviour = web_allocate(sizeof *behaviour);
    *behaviour = (SkrovBehaviour){
        given->role,      given->score,
        given->fuel,      given->shield,
        given->max_speed, given->required,
        given->finish,    given->number,
        given->ticks,     (uint64_t)given->high_channels << 32 | given->low_channels,
        given->open,      given->shut,
        given->phase};
    return behaviour;
}

static const SkrovPath *read_path(const SkrovWebPath *given, const SkrovVector **points)
{
    if (given->count == 0)
        return NULL;
    SkrovPath *path = web_allocate(sizeof *path);
    *path = (SkrovPath){*points, given->count, given->speed, given->pause, given->loops};
    *points += given->count;
    return path;
}

const Report *web_load(const uint8_t *data)
{
    const SkrovWebHeader *header = (const SkrovWebHeader *)data;
    const SkrovWebObject *given = (const SkrovWebObject *)(header + 1);
    object_count = header->object_count;
    const SkrovVector *points = (const SkrovVector *)(given + object_count);
    const SkrovMaterial *materials = (const SkrovMaterial *)(points + header->point_count);
    data = (const uint8_t *)(materials + header->material_count);
    const SkrovHull **hulls = web_allocate(header->sprite_count * sizeof *hulls);
    for (size_t i = 0; i < header->sprite_count; i++)
        hulls[i] = read_hull(&data);
    objects = web_allocate(object_count * sizeof *objects);
    for (size_t i = 0; i < object_count; i++, given++)
        objects[i] = (SkrovObject){hulls[given->sprite],
                                   given->body,
                                   given->position,
                                   given->velocity,
                                   given->spin,
                                   given->health,
                                   given->damage_to_ship,
                                   given->damage_taken,
                                   given->repel,
                                   make_behaviour(&given->behaviour),
                                   read_path(&given->path, &points)};
    world = skrov_world_new(make_terrain(read_pixels(&data, header->size), header->size), hulls[0],
                            &header->rules);
    skrov_world_set_spawn(world, header->spawn);
    if (header->material_count > 0)
        skrov_world_set_materials(world, materials, header->material_count,
                                  read_pixels(&data, header->size));
    skrov_world_set_ship_body(world, header->ship_body);
    skrov_world_set_objects(world, objects, object_count);
    states = web_allocate(object_count * sizeof *states);
    report = web_allocate(sizeof *report + (1 + object_count) * sizeof(Pose));
    return report;
}

static Pose get_pose(size_t index)
{
    const SkrovObjectState *state = &states[index];
    const SkrovBehaviour *behaviour = objects[index].behaviour;
    Pose pose = {state->position.x, state->position.y, state->rotation, state->alive, state->done};
    if (behaviour && behaviour->role == SKROV_ROLE_DOOR) {
        bool is_open = skrov_door_is_open(world, states, index, flight.ticks);
        pose.done = is_open;
        pose.ending =
            is_open && !skrov_door_is_open(world, states, index, flight.ticks + WARNING_TICKS)
                ? 1.0F
                : 0.0F;
    } else if (behaviour && behaviour->role == SKROV_ROLE_SWITCH) {
        pose.done = switch_holds(behaviour, state, flight.ticks);
    }
    return pose;
}

static void fill_report(void)
{
    *report = (Report){
        vector_length(flight.velocity), flight.fuel,      flight.shield, (float)flight.ticks,
        (float)flight.outcome,          flight.thrusting, flight.score};
    report->poses[0] = (Pose){flight.position.x, flight.position.y, flight.rotation, true};
    for (size_t i = 0; i < object_count; i++)
        report->poses[i + 1] = get_pose(i);
}

void web_restart(void)
{
    flight = skrov_flight_start(world);
    skrov_objects_start(states, world);
    fill_report();
}

void web_step(SkrovKeys keys)
{
    skrov_flight_step_full(&flight, object_count > 0 ? states : NULL, world, keys, NULL);
    fill_report();
}
