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

void skrov_theme_art_make_interior(SkrovThemeArt *art)
{
    art->inside.halo = SKROV_RGBA(0x14101870);
    art->inside.drips = art->outside.drips ? skrov_texture_ref(art->outside.drips) : NULL;
    for (int32_t i = 0; i < art->outside.decoration_count; i++) {
        const SkrovDecoration *decoration = &art->outside.decorations[i];
        if (decoration->placing == SKROV_ON_CEILING)
            skrov_scenery_add_decoration(&art->inside, SKROV_ON_CEILING,
                                         skrov_texture_ref(decoration->picture));
    }
}

static SkrovPixel find_mean_colour(const SkrovTexture *texture)
{
    uint64_t sums[3] = {0};
    uint64_t count = (uint64_t)texture->width * texture->height;
    g_assert(count > 0);
    for (uint64_t i = 0; i < count; i++) {
        SkrovChannels c = skrov_pixel_channels(texture->pixels[i]);
        sums[0] += c.red;
        sums[1] += c.green;
        sums[2] += c.blue;
    }
    return skrov_pixel_new(sums[0] / count, sums[1] / count, sums[2] / count, 0xFF);
}

void skrov_theme_art_make_back_wall(SkrovThemeArt *art)
{
    /* Greyer than the rock, and never as dark as a black rim, so that walls stand out from it. */
    uint32_t rock = SKROV_RGBA(find_mean_colour(art->rock));
    SkrovCavern cavern = {1,
                          skrov_ink_mix(0x30344AFF, rock, 0.2F),
                          skrov_ink_mix(0x4C5468FF, rock, 0.28F),
                          skrov_ink_mix(0x8C98A8FF, rock, 0.4F),
                          1,
                          {5, 7}};
    art->inside.sky[art->inside.sky_count++] = SKROV_RGBA(cavern.near);
    if (art->inside.layer_count == 0)
        skrov_scenery_add_layer(&art->inside,
                                (SkrovBackdropLayer){skrov_texture_new_cavern(&cavern), true});
}
