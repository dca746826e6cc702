#include "common.h"
#include "level/pixels/islands.h"
#include "paint/paint.h"

enum {
    MAX_AREA = 4
};

static bool is_speck(const SkrovIsland *island, gconstpointer data)
{
    const SkrovAnalysis *analysis = data;

    bool in_the_way = false;
    for (const SkrovPixelRun *run = island->runs; run; run = run->next) {
        for (int32_t x = run->x; x < run->x + run->length; x++) {
            /* A goal this small may be unkind, but the level cannot do without it. */
            if (skrov_level_get_cell(analysis->scene->level, x, run->y) & SKROV_CELL_GOAL)
                return false;
            for (int32_t i = 0; i < 9; i++)
                in_the_way |=
                    skrov_sweep_contains(analysis->sweep, x + i % 3 - 1, run->y + i / 3 - 1);
        }
    }
    return in_the_way;
}

static SkrovFinding *find_specks(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    SkrovIslandSearch search = {.cells = SKROV_CELL_SOLID, MAX_AREA, is_speck, analysis};
    const SkrovStencil *specks =
        skrov_pixel_cache_keep_islands(analysis->cache, (SkrovPixelKey){"specks"}, &search);
    unsigned long count = skrov_count_islands(specks, progress);
    SkrovFinding *finding = skrov_finding_new_for_pixels(specks);
    if (!finding)
        return NULL;
    finding->count = count;
    return skrov_finding_set_message(
        finding,
        ngettext("%lu speck of solid, too small to notice, lies where the ship can hit it",
                 "%lu specks of solid, too small to notice, lie where the ship can hit them",
                 count),
        count);
}

static void remove_specks(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_paint(level, finding->pixels, SKROV_KIND_AIR);
}

const SkrovCheck skrov_check_speck = {
    .id = "speck",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Specks"),
    .needs = SKROV_NEEDS_START | SKROV_NEEDS_REACH,
    .run = find_specks,
    .fix = remove_specks,
    .fix_label = N_("Remove specks"),
};
