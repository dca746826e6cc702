#include "scene.h"

static SkrovMaterial *new_materials(const SkrovSettings *settings)
{
    SkrovMaterial *materials = g_new(SkrovMaterial, settings->game->kind_count);
    for (SkrovKind kind = 0; kind < settings->game->kind_count; kind++)
        materials[kind] = skrov_material_resolve(settings->game->materials[kind], &settings->rules);
    return materials;
}

static uint8_t get_kind(int32_t x, int32_t y, const void *data)
{
    const SkrovLevel *level = data;
    return (uint8_t)skrov_game_get_kind(skrov_level_get_game(level), level->form,
                                        skrov_level_get_texel(level, x, y));
}

SkrovPoint skrov_level_choose_spawn(const SkrovLevel *level)
{
    const int32_t step = 16;
    const SkrovSettings *settings = level->settings;
    SkrovPoint spawn = level->spawn;
    int32_t nearest = INT32_MAX;
    for (int32_t y = step;
         !level->has_spawn && settings->rules.edge == SKROV_EDGE_SOLID && y < level->height;
         y += step) {
        for (int32_t x = step; x < level->width; x += step) {
            int32_t distance = ABS(x - level->width / 2) + ABS(y - level->height / 2);
            if (distance < nearest && !skrov_level_is_solid(level, x, y)) {
                nearest = distance;
                spawn = (SkrovPoint){x, y + settings->ship->height / 2 + settings->rules.spawn_gap};
            }
        }
    }
    return spawn;
}

SkrovWorld *skrov_scene_new_empty_world(const SkrovScene *scene)
{
    const SkrovLevel *level = scene->level;
    SkrovWorld *world = skrov_world_new(&level->terrain, scene->hull, scene->rules);
    if (!world)
        g_error("out of memory");
    skrov_world_set_spawn(world, skrov_level_choose_spawn(level));
    skrov_world_set_ship_body(world, level->settings->ship_body);
    if (scene->materials)
        skrov_world_set_materials_func(world, scene->materials,
                                       skrov_level_get_game(level)->kind_count, get_kind, level);
    return world;
}

SkrovScene *skrov_scene_new(const SkrovLevel *level)
{
    SkrovScene *scene = g_atomic_rc_box_new0(SkrovScene);
    scene->level = skrov_level_copy(level);
    const SkrovSettings *settings = scene->level->settings;
    scene->hull = settings->ship->hull;
    scene->rules = &settings->rules;

    scene->object_count = settings->objects->len;
    SkrovObject *objects = g_new(SkrovObject, scene->object_count);
    for (size_t i = 0; i < scene->object_count; i++)
        objects[i] = skrov_settings_get_object(settings, i)->physics;
    scene->objects = objects;

    scene->collider = scene->rules->collider == SKROV_COLLIDER_POINT
                          ? skrov_hull_new((uint8_t[]){0, 0, 0, UINT8_MAX}, 1, 1)
                          : scene->hull;
    scene->materials = skrov_settings_have_materials(settings) ? new_materials(settings) : NULL;
    SkrovWorld *world = skrov_scene_new_empty_world(scene);
    skrov_world_set_objects(world, objects, scene->object_count);
    scene->world = world;
    return scene;
}

SkrovScene *skrov_scene_ref(const SkrovScene *scene)
{
    return g_atomic_rc_box_acquire((SkrovScene *)scene);
}

static void clear_scene(gpointer data)
{
    SkrovScene *scene = data;
    skrov_world_free((SkrovWorld *)scene->world);
    g_free((SkrovObject *)scene->objects);
    g_free((SkrovMaterial *)scene->materials);
    if (scene->collider != scene->hull)
        skrov_hull_free((SkrovHull *)scene->collider);
    skrov_level_free((SkrovLevel *)scene->level);
}

void skrov_scene_unref(SkrovScene *scene)
{
    g_atomic_rc_box_release_full(scene, clear_scene);
}

SkrovObjectState *skrov_scene_start_objects(const SkrovScene *scene)
{
    SkrovObjectState *objects = g_new(SkrovObjectState, scene->object_count);
    skrov_objects_start(objects, scene->world);
    return objects;
}
