#include "doors.h"

#include "analysis/reach/reach.h"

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
