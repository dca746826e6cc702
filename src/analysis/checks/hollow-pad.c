#include "common.h"
#include "level/game/standard.h"
#include "level/pixels/patch.h"

static bool is_hollow(SkrovTexel texel, gconstpointer data)
{
    return skrov_pixel_is_pad(texel.art) && skrov_pixel_keyed_alpha(texel.mask) == 0;
}

static SkrovFinding *find_hollow_pads(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    SkrovFinding *finding = skrov_finding_new_for_pixels(
        skrov_pixel_cache_select(analysis->cache, (SkrovPixelKey){"hollow"}, is_hollow, NULL));
    if (!finding)
        return NULL;
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu pixel of pad has nothing under it in the mask, so the ship falls through",
                 "%lu pixels of pad have nothing under them in the mask, so the ship falls through",
                 count),
        count);
}

static SkrovTexel copy_to_mask(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    return (SkrovTexel){old.art, old.art};
}

static void fill_pads(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_shade(level, finding->pixels, &(SkrovShader){copy_to_mask, .flat = true});
}

const SkrovCheck skrov_check_hollow_pad = {
    .id = "hollow-pad",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Hollow pad"),
    .needs = SKROV_NEEDS_MASK | SKROV_NEEDS_STANDARD_COLOURS,
    .run = find_hollow_pads,
    .fix = fill_pads,
    .fix_label = N_("Put solid under the pads"),
};
