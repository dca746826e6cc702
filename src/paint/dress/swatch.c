#include "swatch.h"

#include "dress.h"
#include "level/standard.h"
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

SkrovLevel *skrov_theme_new_swatch(const SkrovTheme *theme)
{
    g_autoptr(SkrovLevel) bare =
        skrov_level_new_from_texels((SkrovPoint){248, 124}, SKROV_FORM_SINGLE, draw_scene, NULL);
    if (!theme)
        return g_steal_pointer(&bare);
    g_autoptr(SkrovLevel) rock = skrov_level_new_harmless(bare, NULL, NULL);
    return skrov_level_new_dressed(rock, (SkrovDressing){theme, 1, SKROV_DEFAULT_RIM}, NULL, NULL);
}
