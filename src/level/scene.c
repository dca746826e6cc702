#include "scene.h"

#include "settings/ignored-mission.h"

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

/* Numbers the checkpoints, and gives each door a channel, which its switches share. */
static SkrovBehaviour *new_behaviours(const SkrovSettings *settings)
{
    guint count = settings->objects->len;
    SkrovBehaviour *behaviours = g_new(SkrovBehaviour, count);
    /* Markers do nothing, and leave each object its index. */
    bool is_ignored = skrov_settings_ignore_mission(settings);
    for (guint i = 0; i < count; i++) {
        behaviours[i] = is_ignored ? skrov_behaviour_default(SKROV_ROLE_MARKER)
                                   : skrov_settings_get_object(settings, i)->behaviour;
        behaviours[i].channels = 0;
    }
    uint32_t checkpoints = 0;
    uint64_t channel = 1;
    for (guint i = 0; i < count; i++) {
        if (behaviours[i].role == SKROV_ROLE_CHECKPOINT)
            behaviours[i].number = checkpoints++;
        if (behaviours[i].role != SKROV_ROLE_DOOR)
            continue;
        behaviours[i].channels = channel;
        for (guint j = 0; channel && j < count; j++) {
            if (skrov_level_object_opens(skrov_settings_get_object(settings, j),
                                         skrov_settings_get_object(settings, i)))
                behaviours[j].channels |= channel;
        }
        channel <<= 1;
    }
    return behaviours;
}

static void add_objects(SkrovScene *scene, const SkrovSettings *settings)
{
    scene->object_count = settings->objects->len;
    scene->behaviours = new_behaviours(settings);
    SkrovObject *objects = g_new(SkrovObject, scene->object_count);
    bool *wanted = g_new(bool, scene->object_count);
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovBehaviour *behaviour = &scene->behaviours[i];
        objects[i] = skrov_settings_get_object(settings, i)->physics;
        objects[i].behaviour = behaviour->role == SKROV_ROLE_HAZARD ? NULL : behaviour;
        scene->has_roles |= objects[i].behaviour != NULL;
        wanted[i] = skrov_behaviour_is_required(behaviour);
    }
    scene->objects = objects;
    scene->wanted = wanted;
}

SkrovScene *skrov_scene_new(const SkrovLevel *level)
{
    SkrovScene *scene = g_atomic_rc_box_new0(SkrovScene);
    scene->level = skrov_level_copy(level);
    const SkrovSettings *settings = scene->level->settings;
    scene->hull = settings->ship->hull;
    scene->rules = &settings->rules;

    add_objects(scene, settings);
    scene->collider = scene->rules->collider == SKROV_COLLIDER_POINT
                          ? skrov_hull_new((uint8_t[]){0, 0, 0, UINT8_MAX}, 1, 1)
                          : scene->hull;
    scene->materials = skrov_settings_have_materials(settings) ? new_materials(settings) : NULL;
    SkrovWorld *world = skrov_scene_new_empty_world(scene);
    skrov_world_set_objects(world, scene->objects, scene->object_count);
    scene->world = world;
    return scene;
}

static bool may_be_wanted(const SkrovBehaviour *behaviour)
{
    return behaviour->role == SKROV_ROLE_PICKUP || behaviour->role == SKROV_ROLE_BONUS ||
           behaviour->role == SKROV_ROLE_CHECKPOINT;
}

SkrovScene *skrov_scene_new_wanting(const SkrovLevel *level, const char *const *ids, GError **error)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    bool *wanted = (bool *)scene->wanted;
    for (const char *const *id = ids; id && *id; id++) {
        int32_t index = skrov_settings_find_object(level->settings, *id);
        if (index < 0 && g_str_equal(*id, "all")) {
            for (size_t i = 0; i < scene->object_count; i++)
                wanted[i] = may_be_wanted(&scene->behaviours[i]);
        } else if (index >= 0 && may_be_wanted(&scene->behaviours[index])) {
            wanted[index] = true;
        } else {
            g_autofree char *name = skrov_printable(*id);
            skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                       _("“%s” is not the id of a pickup or a bonus in this level"), name);
            return NULL;
        }
    }
    return g_steal_pointer(&scene);
}

SkrovScene *skrov_scene_new_wanting_pickups(const SkrovScene *scene)
{
    SkrovScene *greedy = NULL;
    for (size_t i = 0; i < scene->object_count; i++) {
        if (scene->behaviours[i].role != SKROV_ROLE_PICKUP || scene->wanted[i])
            continue;
        greedy = greedy ? greedy : skrov_scene_new(scene->level);
        ((bool *)greedy->wanted)[i] = true;
    }
    return greedy;
}

bool skrov_scene_is_won(const SkrovScene *scene, const SkrovFlight *flight,
                        const SkrovObjectState *objects)
{
    bool is_won = flight->outcome == SKROV_OUTCOME_LANDED;
    for (size_t i = 0; is_won && scene->has_roles && i < scene->object_count; i++)
        is_won = !scene->wanted[i] || objects[i].done;
    return is_won;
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
    g_free((SkrovBehaviour *)scene->behaviours);
    g_free((bool *)scene->wanted);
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
