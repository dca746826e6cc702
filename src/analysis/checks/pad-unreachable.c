#include "common.h"
#include "level/pixels/islands.h"
#include "paint/paint.h"

typedef struct {
    const SkrovAnalysis *analysis;
    SkrovFinding *finding;
} Search;

static bool has_landing_in(const SkrovReach *reach, SkrovRect area)
{
    SkrovRect tiles = skrov_tiles_under(area);
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        SkrovPoint place = {tiles.x + i % tiles.width, tiles.y + i / tiles.width};
        const SkrovReachTile *tile = skrov_tile_table_get(&reach->tiles, place);
        SkrovRect whole = skrov_tile_rect(place);
        SkrovRect part = skrov_rect_intersect(area, whole);
        uint64_t columns = skrov_bits_between(part.x - whole.x, part.x + part.width - whole.x);
        for (int32_t y = part.y; tile && tile->has_landings && y < part.y + part.height; y++) {
            if (tile->landings->rows[y - whole.y] & columns)
                return true;
        }
    }
    return false;
}

static void try_pad(const SkrovIsland *island, gpointer data)
{
    Search *search = data;
    SkrovRect pad = skrov_island_get_bounds(island);
    SkrovRect ship = skrov_hull_get_extent(search->analysis->scene->collider);
    /* A crumb of the goal's colour was never meant as a pad. */
    if (2 * pad.width < ship.width)
        return;
    SkrovRect near =
        skrov_rect_grow((SkrovRect){pad.x - ship.x - ship.width, pad.y - ship.y - ship.height,
                                    pad.width + ship.width, pad.height + ship.height},
                        3);
    if (has_landing_in(search->analysis->reach, near))
        return;
    if (search->finding)
        search->finding->count++;
    else
        search->finding = skrov_finding_new(pad);
}

static SkrovFinding *find_cut_off_pads(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    if (!analysis->reach->has_landings)
        return NULL;
    g_autoptr(SkrovStencil) goal = skrov_level_find_cells(analysis->scene->level, SKROV_CELL_GOAL);
    Search search = {analysis};
    skrov_visit_islands(goal, try_pad, &search, progress);
    if (!search.finding)
        return NULL;
    unsigned long count = skrov_finding_count(search.finding);
    return skrov_finding_set_message(
        search.finding,
        ngettext("The ship can land on another goal pad, but %lu pad is out of its reach",
                 "The ship can land on another goal pad, but %lu pads are out of its reach", count),
        count);
}

const SkrovCheck skrov_check_pad_unreachable = {
    .id = "pad-unreachable",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Pad out of reach"),
    .remedy = N_("Open a way with the tunnel tool"),
    .needs = SKROV_NEEDS_START | SKROV_NEEDS_REACH | SKROV_NEEDS_GOAL_KIND,
    .run = find_cut_off_pads,
};
