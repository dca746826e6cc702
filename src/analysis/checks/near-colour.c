/* Art is full of colours that happen to lie near the palette's, but there they shade into their
 * surroundings. A patch misleads if it stands out as a shape, or is the rim that a soft brush
 * leaves. */
#include "common.h"
#include "level/game/standard.h"
#include "level/pixels/islands.h"
#include "lookalikes.h"
#include "paint/paint.h"

enum {
    NEAR = 16,     /* the most that a channel may be off in a pixel that passes for a colour */
    SLIP = 3,      /* so little that it cannot have been chosen for its looks */
    DISTINCT = 48, /* from here on a pixel is plainly something else */
    RIM_DEPTH = 8, /* pixels; anything deeper is a gradient */
};

/* A palette colour in one layer. */
typedef struct {
    SkrovPixel colour;
    SkrovLayer layer;
    int32_t tolerance;
    uint32_t min_area;
    bool on_solid; /* it would only mean something where the mask is solid */
} Target;

/* In the mask, rock may be as dark as it likes. Only a whole patch of nearly black is a mistake. */
static const Target single_targets[] = {
    {SKROV_BLACK, SKROV_LAYER_ART, NEAR},
    {SKROV_GREEN, SKROV_LAYER_ART, NEAR},
    {SKROV_BLUE, SKROV_LAYER_ART, NEAR},
    {SKROV_RED, SKROV_LAYER_ART, NEAR},
    {0},
};

static const Target masked_targets[] = {
    {SKROV_BLACK, SKROV_LAYER_MASK, SLIP, SKROV_MAX_STRAY_AREA + 1},
    {SKROV_GREEN, SKROV_LAYER_ART, NEAR, .on_solid = true},
    {SKROV_BLUE, SKROV_LAYER_ART, NEAR, .on_solid = true},
    {SKROV_RED, SKROV_LAYER_ART, NEAR},
    {0},
};

static const Target *get_targets(const SkrovLevel *level)
{
    return level->form == SKROV_FORM_MASKED ? masked_targets : single_targets;
}

static int32_t distance(SkrovTexel texel, const Target *target)
{
    SkrovChannels a =
        skrov_pixel_channels(target->layer == SKROV_LAYER_ART ? texel.art : texel.mask);
    SkrovChannels b = skrov_pixel_channels(target->colour);
    int32_t red_green = MAX(ABS(a.red - b.red), ABS(a.green - b.green));
    int32_t blue_alpha = MAX(ABS(a.blue - b.blue), b.alpha - a.alpha);
    return MAX(red_green, blue_alpha);
}

static bool is_near(SkrovTexel texel, gconstpointer data)
{
    const Target *target = data;
    int32_t off = distance(texel, target);
    return off > 0 && off <= target->tolerance &&
           (!target->on_solid || skrov_pixel_keyed_alpha(texel.mask) > 0);
}

typedef struct {
    const SkrovLevel *level;
    const Target *target;
    const SkrovStencil *near;
    SkrovPoint start;
    uint32_t exact, similar, distinct; /* pixels round one island */
} Scan;

static void tally(SkrovPoint pixel, gpointer data)
{
    Scan *scan = data;
    if (!skrov_level_contains(scan->level, pixel.x, pixel.y))
        return;
    int32_t off = distance(skrov_level_get_texel(scan->level, pixel.x, pixel.y), scan->target);
    scan->exact += off == 0;
    scan->similar += off > 0 && off < DISTINCT;
    scan->distinct += off >= DISTINCT;
}

static bool misleads(const SkrovIsland *island, gconstpointer data)
{
    Scan scan = *(const Scan *)data;
    /* What the ship starts in is the sky, however dark. */
    bool is_sky = scan.target->colour == SKROV_BLACK && skrov_island_contains(island, scan.start);
    if (island->area < scan.target->min_area || is_sky)
        return false;

    skrov_island_visit_neighbours(island, scan.near, tally, &scan);
    bool stands_out = scan.distinct > scan.similar;
    bool is_rim = scan.similar > 0 && scan.similar <= 3 * scan.exact &&
                  island->area <= RIM_DEPTH * scan.exact;
    /* A hole in a wall hides nothing, but one in a pad does. */
    bool is_hole = scan.similar + scan.distinct == 0 && scan.target->colour != SKROV_BLACK;
    return stands_out || is_rim || is_hole;
}

/* For a pixel that is known to mislead. */
static bool passes_for(SkrovTexel texel, const Target *target)
{
    bool may_count = !target->on_solid || skrov_pixel_keyed_alpha(texel.mask) > 0;
    return is_near(texel, target) ||
           (may_count && skrov_pixel_find_marker_hue(texel.art) == target->colour);
}

static SkrovFinding *find_near_colours(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    SkrovVector start = skrov_flight_start(analysis->scene->world).position;
    g_autoptr(SkrovStencil) misleading = skrov_stencil_new(skrov_level_get_size(level));
    for (const Target *target = get_targets(level); target->colour; target++) {
        const SkrovStencil *meant = target->colour == SKROV_BLACK
                                        ? NULL
                                        : skrov_find_lookalikes(analysis, target->colour, progress);
        if (meant)
            skrov_stencil_add_shifted(misleading, meant, (SkrovPoint){0, 0});
        /* Once there is a spawn, other red is only red. */
        if (target->colour == SKROV_RED && level->has_spawn)
            continue;
        const SkrovStencil *near = skrov_pixel_cache_select(
            analysis->cache, (SkrovPixelKey){"near", target->colour}, is_near, target);
        Scan scan = {level, target, near, {(int32_t)start.x, (int32_t)start.y}};
        const SkrovStencil *found = skrov_pixel_cache_keep_islands(
            analysis->cache, (SkrovPixelKey){"misleading", target->colour},
            &(SkrovIslandSearch){near, .test = misleads, &scan});
        skrov_stencil_add_shifted(misleading, found, (SkrovPoint){0, 0});
    }
    SkrovFinding *finding = skrov_finding_new_for_pixels(misleading);
    if (!finding)
        return NULL;

    SkrovTexel texel = skrov_level_get_texel(level, finding->x, finding->y);
    const Target *target = get_targets(level);
    while (!passes_for(texel, target))
        target++;
    g_autofree char *found =
        skrov_pixel_format(target->layer == SKROV_LAYER_ART ? texel.art : texel.mask);
    g_autofree char *wanted = skrov_pixel_format(target->colour);
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu pixel is almost a palette colour, like %s for %s; "
                 "the game takes only the exact one",
                 "%lu pixels are almost a palette colour, like %s for "
                 "%s; the game takes only the exact one",
                 count),
        count, found, wanted);
}

static SkrovTexel snap(SkrovTexel old, int32_t x, int32_t y, gconstpointer targets)
{
    for (const Target *target = targets; target->colour; target++) {
        if (passes_for(old, target)) {
            *(target->layer == SKROV_LAYER_ART ? &old.art : &old.mask) = target->colour;
            break;
        }
    }
    return old;
}

static void snap_colours(SkrovLevel *level, const SkrovFinding *finding)
{
    bool had_spawn = level->has_spawn;
    skrov_level_shade(level, finding->pixels,
                      &(SkrovShader){snap, get_targets(level), .flat = true});
    if (level->has_spawn && !had_spawn)
        skrov_level_put_spawn(level, level->spawn);
}

const SkrovCheck skrov_check_near_colour = {
    .id = "near-colour",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Almost a palette colour"),
    .needs = SKROV_NEEDS_STANDARD_COLOURS | SKROV_NEEDS_OWN_ART,
    .run = find_near_colours,
    .fix = snap_colours,
    .fix_label = N_("Snap to the palette"),
};
