#include "themes.h"

#include "base/error.h"
#include "drawing.h"

const SkrovBuiltinTheme skrov_builtin_themes[] = {
    {"rock", N_("Rock"), skrov_draw_rock_theme},
    {"ice", N_("Ice"), skrov_draw_ice_theme},
    {"jungle", N_("Jungle"), skrov_draw_jungle_theme},
    {"lava", N_("Lava"), skrov_draw_lava_theme},
    {"station", N_("Station"), skrov_draw_station_theme},
    {0},
};

const SkrovTheme *skrov_theme_find_builtin(const char *id)
{
    static SkrovTheme *themes[G_N_ELEMENTS(skrov_builtin_themes)];
    size_t i = 0;
    while (skrov_builtin_themes[i].id && g_ascii_strcasecmp(skrov_builtin_themes[i].id, id) != 0)
        i++;
    const SkrovBuiltinTheme *row = &skrov_builtin_themes[i];
    if (row->id && g_once_init_enter(&themes[i])) {
        SkrovTheme *theme = skrov_theme_new(row->id, _(row->name));
        theme->draw = row->draw;
        g_once_init_leave(&themes[i], theme);
    }
    return themes[i];
}
