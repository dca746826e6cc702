#include "swatch.h"

#include "dress.h"
#include "level/game/standard.h"
#include "rim.h"
#include "walls.h"

#include <math.h>

/* A valley with a goal in it, under an overhang. */
static SkrovTexel draw_scene(int32_t x, int32_t y, gconstpointer data)
{
    double ground = 92 - 40 * pow(MAX(x - 130, 0) / 118.0, 1.4) + 5 * sin(x / 22.0);
    double roof = 40 - x * x / 260.0 + 4 * sin(x / 9.0);
    if (x >= 90 && x < 138 && y >= 84 && y < 89)
        return (SkrovTexel){SKROV_BLUE};
    return (SkrovTexel){y > ground || y < roof || (x >= 90 && x < 138 && y >= 89) ? SKROV_BLACK
                                                                                  : SKROV_SKY};
}

SkrovLevel *skrov_theme_new_swatch(const SkrovTheme *theme, int32_t rim, bool is_dark)
{
    g_autoptr(SkrovLevel) bare =
        skrov_level_new_from_texels((SkrovPoint){248, 124}, SKROV_FORM_SINGLE, draw_scene, NULL);
    if (!theme)
        return g_steal_pointer(&bare);
    g_autoptr(SkrovLevel) rock =
        rim > 0 ? skrov_level_copy(bare) : skrov_level_new_harmless(bare, NULL, NULL);
    SkrovDressing look = {theme, 1, MAX(rim, 1), is_dark};
    SkrovLevel *swatch = skrov_level_new_dressed(rock, look, NULL, NULL);
    if (!is_dark)
        return swatch;
    /* Dressing goes by the swatch's own game, whose backdrops are bright. */
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(swatch->settings);
    skrov_settings_set_look(settings, look);
    skrov_level_set_settings(swatch, settings);
    skrov_level_redress(swatch, NULL);
    return swatch;
}

int32_t skrov_level_predict_rim(const SkrovLevel *level)
{
    /* A few black pixels in harmless rock make no rim that anyone would see. */
    SkrovCellCounts cells = skrov_level_count_cells(level);
    return skrov_level_is_standard(level) && cells.harmful > cells.solid / 100
               ? skrov_level_choose_rim(level)
               : 0;
}
