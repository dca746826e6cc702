#include "walls.h"

#include "dress.h"
#include "level/game/standard.h"
#include "level/pixels/remap.h"
#include "paint/form.h"
#include "paint/kinds.h"

static SkrovTexel strip(SkrovTexel texel, gconstpointer level)
{
    return skrov_level_undress_texel(level, texel);
}

SkrovLevel *skrov_level_new_bare(const SkrovLevel *level, SkrovProgress *progress, GError **error)
{
    SkrovLevel *bare = skrov_level_remap(level, level, strip, level, progress, error);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_look(settings, (SkrovDressing){0});
    if (bare)
        skrov_level_set_settings(bare, settings);
    return bare;
}

bool skrov_level_can_make_harmless(const SkrovLevel *level)
{
    return skrov_level_is_standard(level) &&
           (skrov_level_get_game(level)->forms & SKROV_IN_FORM(SKROV_FORM_MASKED));
}

static SkrovTexel soften(SkrovTexel texel, gconstpointer data)
{
    const SkrovLevel *level = data;
    if (skrov_level_has_rims(level) &&
        (texel.mask == SKROV_BLACK || skrov_texel_is_wall_inside(texel)))
        texel.mask = skrov_pixel_as_harmless_solid(texel.art);
    else if (texel.mask == SKROV_BLACK)
        texel.mask = skrov_pixel_is_pad(texel.art)
                         ? texel.art
                         : skrov_level_get_game(level)->kinds[SKROV_KIND_SOLID].colour;
    return texel;
}

SkrovLevel *skrov_level_new_harmless(const SkrovLevel *level, SkrovProgress *progress,
                                     GError **error)
{
    g_autoptr(SkrovLevel) masked = skrov_level_convert(level, SKROV_FORM_MASKED, progress, error);
    SkrovLevel *result =
        masked ? skrov_level_remap(masked, masked, soften, masked, progress, error) : NULL;
    if (result) {
        skrov_level_replace_shapes_kind(result, masked, SKROV_KIND_WALL, SKROV_KIND_SOLID);
        skrov_level_redress(result, NULL);
    }
    return result;
}
