#include "start.h"

SkrovStencil *skrov_start_find_overlap(const SkrovScene *scene)
{
    SkrovVector start = skrov_flight_start(scene->world).position;
    const SkrovPoint *points = skrov_hull_get_points(scene->collider);
    SkrovStencil *overlap = skrov_stencil_new(skrov_level_get_size(scene->level));
    for (size_t i = 0; i < skrov_hull_get_count(scene->collider); i++) {
        SkrovPoint at = {(int32_t)start.x + points[i].x, (int32_t)start.y + points[i].y};
        if (skrov_level_is_solid(scene->level, at.x, at.y))
            skrov_stencil_add_point(overlap, at.x, at.y);
    }
    return overlap;
}

char *skrov_start_describe_overlap(const SkrovScene *scene)
{
    g_autoptr(SkrovStencil) overlap = skrov_start_find_overlap(scene);
    unsigned long count = skrov_stencil_count(overlap);
    if (count == 0)
        return NULL;
    return g_strdup_printf(ngettext("The start is blocked: %s has %lu pixel of its hull in solid; "
                                    "move the spawn or clear the room above it",
                                    "The start is blocked: %s has %lu pixels of its hull in solid; "
                                    "move the spawn or clear the room above it",
                                    count),
                           scene->level->settings->ship->name, count);
}

char *skrov_start_describe_no_route(const SkrovScene *scene)
{
    const SkrovSettings *settings = scene->level->settings;
    if (!skrov_settings_allow_ending(settings))
        return g_strdup_printf(_("%s has no goal, so there is no landing to look for"),
                               skrov_game_get_name(settings->game));
    if (!skrov_level_has_ending(scene->level))
        return g_strdup(_("The level has no goal, so there is nowhere to land; paint a goal pad"));
    if (!scene->level->has_spawn && (settings->game->cells & SKROV_CELL_SPAWN))
        return g_strdup(_("The level has no spawn, so the ship starts in the corner; place one"));
    char *blocked = skrov_start_describe_overlap(scene);
    return blocked ? blocked
                   : g_strdup_printf(_("The ship cannot reach the goal: every way there is closed "
                                       "or too narrow for %s"),
                                     settings->ship->name);
}

char *skrov_start_describe_cut_off(const SkrovScene *scene, SkrovCutOff cut_off)
{
    g_autofree char *blocked = skrov_start_describe_overlap(scene);
    bool starts = !blocked && (scene->level->has_spawn ||
                               !(scene->level->settings->game->cells & SKROV_CELL_SPAWN));
    char *text = starts && skrov_level_has_ending(scene->level)
                     ? skrov_cut_off_describe(cut_off, scene)
                     : NULL;
    return text ? text : skrov_start_describe_no_route(scene);
}
