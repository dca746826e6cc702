/* Dark shapes that stand out against a light sky. A dark sky, a gradient and the soft edge of a
 * real wall are all dark air too, and mislead nobody. */
#include "common.h"
#include "level/game/standard.h"
#include "level/pixels/islands.h"
#include "paint/paint.h"

enum {
    DARK = 64,         /* the brightest that passes for black */
    DARK_CHANNEL = 96, /* above this in any channel it is a colour */
    LIGHT = DARK + 48, /* from here on a pixel is plainly something else */
    FAINTEST_ALPHA = 96,
    SMALLEST_AREA = 16,
    GREY_RANGE = 16, /* between the channels of a colour that was meant as black */
    FLAT_RANGE = 20, /* of brightness, within which most of a flat shape lies */
};

static bool is_dark_air(SkrovTexel texel, gconstpointer data)
{
    SkrovChannels c = skrov_pixel_channels(texel.art);
    return texel.art != SKROV_BLACK && c.alpha >= FAINTEST_ALPHA &&
           MAX(c.red, MAX(c.green, c.blue)) <= DARK_CHANNEL &&
           skrov_pixel_brightness(texel.art | SKROV_BLACK, 0) <= DARK;
}

static bool is_light(const SkrovLevel *level, SkrovPoint at)
{
    return skrov_pixel_brightness(skrov_level_get_texel(level, at.x, at.y).art, 255) >= LIGHT;
}

/* The sky is what the ship starts in. One pixel of it might be a star. */
static bool has_dark_sky(const SkrovScene *scene)
{
    const SkrovLevel *level = scene->level;
    SkrovPoint start = skrov_level_get_start(level);
    const SkrovPoint *points = skrov_hull_get_points(scene->hull);
    int32_t lead = 0;
    for (size_t i = 0; level->has_spawn && i < skrov_hull_get_count(scene->hull); i++) {
        SkrovPoint at = {start.x + points[i].x, start.y + points[i].y};
        if (skrov_level_contains(level, at.x, at.y))
            lead += is_light(level, at) ? -1 : 1;
    }
    return lead > 0;
}

typedef struct {
    const SkrovLevel *level;
    const SkrovStencil *dark;
    uint32_t wall, light, dim; /* pixels round one island */
} Scan;

static void tally(SkrovPoint pixel, gpointer data)
{
    Scan *scan = data;
    if (!skrov_level_contains(scan->level, pixel.x, pixel.y))
        return;
    SkrovCell cell = skrov_level_get_cell(scan->level, pixel.x, pixel.y);
    if (cell & SKROV_CELL_HARMFUL)
        scan->wall++;
    else if (cell == SKROV_CELL_AIR)
        *(is_light(scan->level, pixel) ? &scan->light : &scan->dim) += 1;
}

static bool is_flat(const SkrovIsland *island, const SkrovLevel *level)
{
    uint32_t counts[DARK + 1] = {0};
    for (const SkrovPixelRun *run = island->runs; run; run = run->next) {
        for (int32_t x = run->x; x < run->x + run->length; x++)
            counts[skrov_pixel_brightness(skrov_level_get_texel(level, x, run->y).art | SKROV_BLACK,
                                          0)]++;
    }
    uint64_t within = 0;
    for (size_t i = 0; i <= DARK && within * 3 < island->area * UINT64_C(2); i++)
        within += counts[i] - (i >= FLAT_RANGE ? (uint64_t)counts[i - FLAT_RANGE] : 0);
    return within * 3 >= island->area * UINT64_C(2);
}

static bool passes_for_wall(const SkrovIsland *island, gconstpointer data)
{
    Scan scan = *(const Scan *)data;
    if (island->area < SMALLEST_AREA)
        return false;
    skrov_island_visit_neighbours(island, scan.dark, tally, &scan);
    bool is_soft_edge = island->area <= 2 * scan.wall;
    return scan.light > scan.dim && !is_soft_edge && is_flat(island, scan.level);
}

/* Like a caption, a moon or a band of night sky: apart from the real walls, or tinted. */
static bool passes_for_decoration(const SkrovIsland *island, gconstpointer data)
{
    Scan scan = *(const Scan *)data;
    skrov_island_visit_neighbours(island, scan.dark, tally, &scan);
    SkrovChannels c = skrov_pixel_channels(
        skrov_level_get_texel(scan.level, island->runs->x, island->runs->y).art);
    return scan.wall == 0 ||
           MAX(c.red, MAX(c.green, c.blue)) - MIN(c.red, MIN(c.green, c.blue)) > GREY_RANGE;
}

/* Whoever has painted no real wall at all cannot have meant any of this as decoration. */
static bool may_be_decoration(const SkrovLevel *level, const SkrovStencil *dark,
                              const SkrovProgress *progress)
{
    g_autoptr(SkrovStencil) found = skrov_stencil_new(skrov_level_get_size(level));
    return skrov_level_has_cell(level, SKROV_CELL_HARMFUL) &&
           skrov_keep_islands(dark, passes_for_decoration, &(Scan){level, dark}, found, progress) >
               0;
}

static SkrovFinding *find_false_walls(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    if (has_dark_sky(analysis->scene))
        return NULL;
    const SkrovStencil *dark =
        skrov_pixel_cache_select(analysis->cache, (SkrovPixelKey){"dark air"}, is_dark_air, NULL);
    SkrovIslandSearch search = {dark, .test = passes_for_wall, &(Scan){level, dark}};
    g_autoptr(SkrovStencil) walls = skrov_stencil_copy(
        skrov_pixel_cache_keep_islands(analysis->cache, (SkrovPixelKey){"dark shapes"}, &search));
    const SkrovFinding *known = skrov_analysis_find(analysis, skrov_check_near_colour.id);
    if (known)
        skrov_stencil_subtract(walls, known->pixels);

    SkrovFinding *finding = skrov_finding_new_for_pixels(walls);
    if (!finding)
        return NULL;
    finding->may_be_meant = may_be_decoration(level, finding->pixels, progress);
    g_autofree char *colour =
        skrov_pixel_format(skrov_level_get_texel(level, finding->x, finding->y).art);
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext(
            "%lu dark pixel, like %s, looks like wall but is air; only opaque #000000 is wall",
            "%lu dark pixels, like %s, look like wall but are air; only opaque #000000 is wall",
            count),
        count, colour);
}

static void make_wall(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_paint(level, finding->pixels, SKROV_KIND_WALL);
}

const SkrovCheck skrov_check_looks_solid = {
    .id = "looks-solid",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Air that looks like wall"),
    .needs = SKROV_NEEDS_SINGLE_FORM | SKROV_NEEDS_STANDARD_COLOURS | SKROV_NEEDS_OWN_ART,
    .run = find_false_walls,
    .fix = make_wall,
    .fix_label = N_("Make it wall"),
};
