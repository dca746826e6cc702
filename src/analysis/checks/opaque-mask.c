#include "common.h"
#include "level/game/standard.h"
#include "level/pixels/patch.h"

static bool has_mask(SkrovTexel texel, gconstpointer colour)
{
    return texel.mask == *(const SkrovPixel *)colour;
}

/* The ship starts in what was meant as air. If that is black, the mask is a negative. */
static SkrovStencil *find_background(const SkrovAnalysis *analysis)
{
    const SkrovLevel *level = analysis->scene->level;
    SkrovPoint start = skrov_level_get_start(level);
    if (!level->has_spawn || !skrov_level_contains(level, start.x, start.y))
        return NULL;
    SkrovPixel colour = skrov_level_get_texel(level, start.x, start.y).mask;
    if (colour == SKROV_BLACK || skrov_pixel_is_pad(colour))
        return NULL;
    return skrov_stencil_copy(skrov_pixel_cache_select(
        analysis->cache, (SkrovPixelKey){"mask colour", colour}, has_mask, &colour));
}

/* Stops once it has `enough`. */
static uint64_t count_air(const SkrovLevel *level, uint64_t enough)
{
    uint64_t air = 0;
    for (size_t i = 0; i < skrov_level_get_tile_count(level) && air < enough; i++) {
        const SkrovTile *tile = level->tiles[i];
        for (int32_t y = 0; y < tile->size.y; y++)
            air += tile->size.x - __builtin_popcountll(tile->cells.solid[y]);
    }
    return air;
}

static SkrovFinding *find_opaque_mask(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    uint64_t area = (uint64_t)level->width * level->height;
    /* A few stray clear pixels are no room for a ship. */
    uint64_t enough = MIN(MAX(skrov_hull_get_count(analysis->scene->hull), 1), area / 1000 + 1);
    if (count_air(level, enough) >= enough)
        return NULL;
    SkrovFinding *finding = skrov_finding_new(skrov_level_get_bounds(level));
    finding->count = area;
    finding->pixels = find_background(analysis);
    return skrov_finding_set_message(finding,
                                     _("The mask has no transparency, so all of the level is "
                                       "solid; save it with a transparent or magenta background"));
}

static SkrovTexel clear_mask(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    return (SkrovTexel){old.art, SKROV_CLEAR};
}

static void clear_background(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_shade(level, finding->pixels, &(SkrovShader){clear_mask, .flat = true});
}

const SkrovCheck skrov_check_opaque_mask = {
    .id = "opaque-mask",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Mask without transparency"),
    .needs = SKROV_NEEDS_MASK | SKROV_NEEDS_STANDARD_COLOURS,
    .run = find_opaque_mask,
    .fix = clear_background,
    .fix_label = N_("Make the mask’s background transparent"),
};
