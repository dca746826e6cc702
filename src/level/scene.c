#include "scene.h"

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

    SkrovWorld *world = skrov_world_new(&scene->level->terrain, scene->hull, scene->rules);
    if (!world)
        g_error("out of memory");
    skrov_world_set_spawn(world, level->spawn);
    skrov_world_set_ship_body(world, settings->ship_body);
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
