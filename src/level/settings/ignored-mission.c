#include "ignored-mission.h"

char *skrov_settings_dup_mission_caveat(const SkrovSettings *settings)
{
    if (settings->game->reads_settings || !skrov_settings_have_mission(settings))
        return NULL;
    return g_strdup_printf(skrov_settings_ignore_mission(settings)
                               ? _("%s has no objects, so the level is flown without its mission")
                               : _("%s has no objects, so the mission is only a trial course"),
                           skrov_game_get_name(settings->game));
}

char *skrov_settings_qualify_verdict(const SkrovSettings *settings, char *verdict)
{
    g_autofree char *plain = verdict;
    g_autofree char *caveat = skrov_settings_dup_mission_caveat(settings);
    return caveat ? g_strjoin(". ", caveat, plain, NULL) : g_steal_pointer(&plain);
}
