#include "common.h"

#include "level/settings/ignored-mission.h"

static SkrovFinding *find_ignored(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    const SkrovSettings *settings = level->settings;
    const SkrovGame *game = settings->game;
    if (game->reads_settings)
        return NULL;
    bool leaves_out_mission = skrov_settings_ignore_mission(settings);
    g_autoptr(GPtrArray) ignored = g_ptr_array_new_with_free_func(g_free);
    if (game->has_own_rules && !skrov_settings_have_games_rules(settings))
        g_ptr_array_add(ignored, g_strdup(_("other rules than its own")));
    if (settings->objects->len > 0 && !leaves_out_mission)
        g_ptr_array_add(ignored, g_strdup(_("objects")));
    if (game->built_in && settings->ship_body.shape != SKROV_SHAPE_HULL)
        g_ptr_array_add(ignored, g_strdup(_("a box as the ship’s body")));
    const SkrovSprite *own = game->has_ship_beside ? settings->ship_beside : game->ship;
    if (own && !own->problem && !skrov_settings_have_games_ship(settings) &&
        !skrov_sprites_look_alike(own, settings->ship))
        g_ptr_array_add(ignored, g_strdup_printf(_("another ship than %s"), own->name));
    if (ignored->len == 0 && !leaves_out_mission)
        return NULL;

    SkrovFinding *finding = skrov_finding_new(skrov_level_get_bounds(level));
    finding->count = ignored->len + leaves_out_mission;
    g_ptr_array_add(ignored, NULL);
    g_autofree char *list = g_strjoinv("; ", (char **)ignored->pdata);
    char *rest = *list ? g_strdup_printf(_("The verdict rests on what %s does not load: %s"),
                                         skrov_game_get_name(game), list)
                       : NULL;
    g_autofree char *message =
        leaves_out_mission ? skrov_settings_qualify_verdict(settings, rest) : rest;
    return skrov_finding_set_message(finding, "%s", message);
}

const SkrovCheck skrov_check_game_ignores = {
    .id = "game-ignores",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Not as in the game"),
    .remedy = N_("Take that out of the level, or choose a game that loads it"),
    .run = find_ignored,
};
