#include "wasm-level.h"

#include "level-data.h"
#include "physics/world.h"
#include "runs.h"

#include <stdlib.h>
#include <string.h>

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

/* `usual` is what the ship starts in. */
static uint8_t describe_material(const SkrovMaterial *material, const SkrovMaterial *usual)
{
    bool pushes = material->push.x != usual->push.x || material->push.y != usual->push.y;
    bool differs = material->drag != usual->drag || material->gravity != usual->gravity;
    return (material->refuel > 0 ? SURVEY_FUEL : 0) | (material->repair > 0 ? SURVEY_REPAIR : 0) |
           (material->repair < 0 || material->refuel < 0 ? SURVEY_DRAIN : 0) |
           (pushes && vector_length(material->push) > 0 ? SURVEY_CURRENT
            : differs                                   ? SURVEY_MEDIUM
                                                        : 0);
}

static const uint8_t *make_survey(const SkrovWorld *world, const uint8_t *cells,
                                  const uint8_t *kinds)
{
    const SkrovMaterial *usual =
        skrov_world_get_material(world, skrov_flight_start(world).position);
    uint8_t by_kind[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < world->material_count && i <= UINT8_MAX; i++)
        by_kind[i] = describe_material(&world->materials[i], usual);

    int32_t width = world->terrain->width;
    int32_t height = world->terrain->height;
    size_t columns = (width + SURVEY_SIDE - 1) / SURVEY_SIDE;
    uint8_t *survey = web_allocate(columns * ((height + SURVEY_SIDE - 1) / SURVEY_SIDE));
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++, cells++) {
            uint8_t found = kinds ? by_kind[*kinds++] : 0;
            if (*cells & SKROV_CELL_SOLID)
                found = (found & ~(SURVEY_MEDIUM | SURVEY_CURRENT)) | SURVEY_SOLID;
            survey[y / SURVEY_SIDE * columns + x / SURVEY_SIDE] |=
                found | (*cells & SKROV_CELL_GOAL ? SURVEY_GOAL : 0);
        }
    }
    return survey;
}

WebLevel web_read_level(const uint8_t *data)
{
    const SkrovWebHeader *header = (const SkrovWebHeader *)data;
    const SkrovWebObject *given = (const SkrovWebObject *)(header + 1);
    size_t object_count = header->object_count;
    const SkrovVector *points = (const SkrovVector *)(given + object_count);
    const SkrovMaterial *materials = (const SkrovMaterial *)(points + header->point_count);
    data = (const uint8_t *)(materials + header->material_count);
    const SkrovHull **hulls = web_allocate(header->sprite_count * sizeof *hulls);
    for (size_t i = 0; i < header->sprite_count; i++)
        hulls[i] = read_hull(&data);
    SkrovObject *objects = web_allocate(object_count * sizeof *objects);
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
    const uint8_t *cells = read_pixels(&data, header->size);
    const uint8_t *kinds = header->material_count > 0 ? read_pixels(&data, header->size) : NULL;
    SkrovWorld *world =
        skrov_world_new(make_terrain(cells, header->size), hulls[0], &header->rules);
    skrov_world_set_spawn(world, header->spawn);
    if (kinds)
        skrov_world_set_materials(world, materials, header->material_count, kinds);
    skrov_world_set_ship_body(world, header->ship_body);
    skrov_world_set_objects(world, objects, object_count);
    return (WebLevel){world, make_survey(world, cells, kinds)};
}
