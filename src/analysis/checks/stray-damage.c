#include "common.h"
#include "level/game/standard.h"
#include "level/pixels/islands.h"
#include "level/pixels/patch.h"
#include "paint/paint.h"

typedef struct {
    const SkrovLevel *level;

    bool in_rock, is_rim;
} Scan;

static void look_for_rock(SkrovPoint pixel, gpointer data)
{
    Scan *scan = data;
    SkrovCell cell = skrov_level_get_cell(scan->level, pixel.x, pixel.y);
    if ((cell & (SKROV_CELL_SOLID | SKROV_CELL_PAD | SKROV_CELL_HARMFUL)) != SKROV_CELL_SOLID)
        return;
    scan->in_rock = true;
    scan->is_rim |= skrov_level_get_kind(scan->level, pixel.x, pixel.y) == SKROV_KIND_WALL;
}

static bool is_stray(const SkrovIsland *island, gconstpointer data)
{
    Scan scan = {data};
    skrov_island_visit_neighbours(island, NULL, look_for_rock, &scan);
    return scan.in_rock && !scan.is_rim;
}

static SkrovFinding *find_stray_black(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    SkrovIslandSearch search = {
        .cells = SKROV_CELL_HARMFUL, SKROV_MAX_STRAY_AREA, is_stray, analysis->scene->level};
    SkrovFinding *finding = skrov_finding_new_for_pixels(
        skrov_pixel_cache_keep_islands(analysis->cache, (SkrovPixelKey){"strays"}, &search));
    if (!finding)
        return NULL;
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu stray pixel of the mask is pure black and does damage, "
                 "while the rock round it does none",
                 "%lu stray pixels of the mask are pure black and do damage, "
                 "while the rock round them does none",
                 count),
        count);
}

static SkrovTexel lighten_mask(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    return (SkrovTexel){old.art, skrov_pixel_as_harmless_solid(SKROV_BLACK)};
}

static void make_harmless(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_shade(level, finding->pixels, &(SkrovShader){lighten_mask, .flat = true});
}

const SkrovCheck skrov_check_stray_damage = {
    .id = "stray-damage",
    .severity = SKROV_SEVERITY_NOTE,
    .title = N_("Stray damage"),
    .needs = SKROV_NEEDS_MASK | SKROV_NEEDS_STANDARD_COLOURS,
    .run = find_stray_black,
    .fix = make_harmless,
    .fix_label = N_("Make stray black harmless"),
};
