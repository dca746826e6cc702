#include "doors.h"

#include "analysis/reach/reach.h"
#include "analysis/ways/geometry.h"

enum {
    MOST_GROWTH = 90 /* pixels at each end of a door */
};

bool skrov_level_needs_switches(const SkrovLevel *level, SkrovProgress *progress)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    for (guint i = settings->objects->len; i > 0; i--) {
        if (skrov_settings_get_object(settings, i - 1)->behaviour.role == SKROV_ROLE_SWITCH)
            g_array_remove_index(settings->objects, i - 1);
    }
    if (settings->objects->len == level->settings->objects->len)
        return false;
    g_autoptr(SkrovLevel) locked = skrov_level_copy(level);
    skrov_level_set_settings(locked, settings);
    g_autoptr(SkrovScene) scene = skrov_scene_new(locked);
    g_autoptr(SkrovReach) reach = skrov_reach_new(scene, NULL, progress, NULL);
    return reach && !reach->goal_reachable;
}

/* How far it is from the end of a door to the wall. */
static float measure_leak(const SkrovLevel *level, SkrovVector end, SkrovVector direction)
{
    int32_t gone = 0;
    for (; gone < MOST_GROWTH; gone++) {
        SkrovVector at = vector_along(end, direction, (float)gone);
        if (skrov_level_is_solid(level, (int32_t)lroundf(at.x), (int32_t)lroundf(at.y)))
            break;
    }
    return (float)gone;
}

static void refit(SkrovObject *door, const SkrovLevel *level, const SkrovLevel *old)
{
    bool is_upright = door->body.height > door->body.width;
    float *length = is_upright ? &door->body.height : &door->body.width;
    for (int32_t side = -1; side <= 1; side += 2) {
        SkrovVector direction =
            is_upright ? (SkrovVector){0, (float)side} : (SkrovVector){(float)side, 0};
        SkrovVector end = vector_along(door->position, direction, *length / 2);
        float growth = measure_leak(level, end, direction) - measure_leak(old, end, direction);
        if (growth > 0) {
            growth = 2 * ceilf(growth / 2);
            *length += growth;
            door->position = vector_along(door->position, direction, growth / 2);
        }
    }
}

void skrov_level_refit_doors(SkrovLevel *level, const SkrovLevel *old)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    for (guint i = 0; i < settings->objects->len; i++) {
        SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (object->behaviour.role == SKROV_ROLE_DOOR && !object->physics.path &&
            object->physics.body.shape == SKROV_SHAPE_BOX)
            refit(&object->physics, level, old);
    }
    skrov_level_set_settings(level, settings);
}
