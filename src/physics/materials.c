#include "world.h"

SkrovMaterial skrov_material_default(const SkrovRules *rules)
{
    return (SkrovMaterial){.drag = rules->drag,
                           .gravity = 1,
                           .bounce = rules->bounce,
                           .friction = rules->friction,
                           .damage = rules->damage};
}

void skrov_world_set_materials_func(SkrovWorld *world, const SkrovMaterial *materials, size_t count,
                                    SkrovKindFunc kind_at, const void *data)
{
    world->materials = materials;
    world->material_count = world->is_swept ? count : 0;
    world->kind_at = kind_at;
    world->kinds = data;
}

void skrov_world_set_materials(SkrovWorld *world, const SkrovMaterial *materials, size_t count,
                               const uint8_t *kinds)
{
    skrov_world_set_materials_func(world, materials, kinds ? count : 0, NULL, kinds);
}

const SkrovMaterial *skrov_world_get_material(const SkrovWorld *world, SkrovVector place)
{
    const SkrovTerrain *terrain = world->terrain;
    if (world->material_count == 0 || !(place.x >= 0 && place.x < (float)terrain->width &&
                                        place.y >= 0 && place.y < (float)terrain->height))
        return &world->usual_material;
    SkrovPoint pixel = {(int32_t)place.x, (int32_t)place.y};
    size_t kind = world->kind_at
                      ? world->kind_at(pixel.x, pixel.y, world->kinds)
                      : ((const uint8_t *)world->kinds)[(size_t)pixel.y * terrain->width + pixel.x];
    return kind < world->material_count ? &world->materials[kind] : &world->usual_material;
}
