#include "common.h"
#include "level/game/standard.h"
#include "level/pixels/patch.h"

static bool is_faint(SkrovTexel texel, gconstpointer data)
{
    uint8_t alpha = skrov_pixel_keyed_alpha(texel.mask);
    return alpha > 0 && alpha <= SKROV_ALPHA_THRESHOLD;
}

static SkrovFinding *find_faint_solid(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    SkrovFinding *finding = skrov_finding_new_for_pixels(
        skrov_pixel_cache_select(analysis->cache, (SkrovPixelKey){"faint"}, is_faint, NULL));
    if (!finding)
        return NULL;
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu pixel of the mask is too faint to see, yet solid",
                 "%lu pixels of the mask are too faint to see, yet solid", count),
        count);
}

/* A pad can be seen, and clearing the mask there would leave it hollow. */
static SkrovTexel clear_mask(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    return (SkrovTexel){old.art, skrov_pixel_is_pad(old.art) ? old.art : SKROV_CLEAR};
}

static void clear_faint_solid(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_shade(level, finding->pixels, &(SkrovShader){clear_mask, .flat = true});
}

const SkrovCheck skrov_check_faint_solid = {
    .id = "faint-solid",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Faint solid"),
    .needs = SKROV_NEEDS_MASK | SKROV_NEEDS_STANDARD_COLOURS,
    .run = find_faint_solid,
    .fix = clear_faint_solid,
    .fix_label = N_("Clear faint solid"),
};
