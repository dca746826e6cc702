#include "common.h"
#include "level/pixels/islands.h"
#include "paint/paint.h"

enum {
    DEPTH = 4,                /* pixels on each side of an edge that are looked at */
    SOFT_EDGE = 12,           /* and how far out a blurred edge has to have faded */
    LEAST_STEP = 14,          /* in some channel, between neighbours, that shows as a line */
    LEAST_TINT = 10,          /* and between the two sides as a whole */
    LEAST_LENGTH = 24,        /* of an edge that is worth a warning */
    LARGEST_ISLAND = 1 << 15, /* that is judged as a whole */
};

static SkrovPixel see(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_game_compose(skrov_level_get_game(level),
                              skrov_level_get_texel(level, CLAMP(x, 0, level->width - 1),
                                                    CLAMP(y, 0, level->height - 1)));
}

/* The mean of a pixel and its neighbour along the edge, which evens out dithering. */
static SkrovPixel see_across(const SkrovLevel *level, SkrovPoint at, SkrovPoint outward,
                             int32_t steps)
{
    int32_t x = at.x + steps * outward.x;
    int32_t y = at.y + steps * outward.y;
    return skrov_pixel_mix(see(level, x, y), see(level, x + outward.y, y + outward.x), 128);
}

/* `at` is solid, and has air one step `outward`. */
static bool is_seamless(const SkrovLevel *level, SkrovPoint at, SkrovPoint outward)
{
    if (skrov_pixel_distance(see_across(level, at, outward, 0),
                             see_across(level, at, outward, 1)) >= LEAST_STEP)
        return false;
    SkrovPixel line[2 * DEPTH];
    for (int32_t i = 0; i < 2 * DEPTH; i++) {
        line[i] = see_across(level, at, outward, i - DEPTH + 1);
        if (i > 0 && skrov_pixel_distance(line[i], line[i - 1]) >= LEAST_STEP)
            return false;
    }
    if (skrov_pixel_distance(line[DEPTH - 1], see_across(level, at, outward, SOFT_EDGE)) >=
        3 * LEAST_STEP)
        return false;
    return skrov_pixel_distance(skrov_pixel_mix(line[DEPTH - 2], line[DEPTH - 1], 128),
                                skrov_pixel_mix(line[DEPTH], line[DEPTH + 1], 128)) < LEAST_TINT;
}

static const SkrovPoint sides[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

/* Air that looks like wall is another check's to report. */
static bool is_false_wall(const SkrovAnalysis *analysis, SkrovPoint air)
{
    const SkrovFinding *finding = skrov_analysis_find(analysis, skrov_check_looks_solid.id);
    return finding && skrov_stencil_contains(finding->pixels, air.x, air.y);
}

/* A game with a profile may draw anything behind clear art, and what is opaque will stand out. */
static bool is_against_unknown_sky(const SkrovLevel *level, SkrovPoint at, SkrovPoint air)
{
    return !skrov_level_get_game(level)->built_in &&
           !skrov_pixel_channels(skrov_level_get_texel(level, air.x, air.y).art).alpha &&
           skrov_pixel_channels(skrov_level_get_texel(level, at.x, at.y).art).alpha;
}

static bool faces_the_ship(const SkrovAnalysis *analysis, SkrovPoint at, SkrovPoint side)
{
    const SkrovLevel *level = analysis->scene->level;
    bool knows_reach = analysis->sweep && level->has_spawn && !analysis->reach->start_blocked;
    SkrovPoint air = {at.x + side.x, at.y + side.y};
    return skrov_level_contains(level, air.x, air.y) &&
           !skrov_level_is_solid(level, air.x, air.y) && !is_against_unknown_sky(level, at, air) &&
           (!knows_reach || skrov_sweep_contains(analysis->sweep, air.x + side.x, air.y + side.y));
}

static bool is_unseen_edge(const SkrovAnalysis *analysis, SkrovPoint at)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (faces_the_ship(analysis, at, sides[i]) &&
            is_seamless(analysis->scene->level, at, sides[i]) &&
            !is_false_wall(analysis, (SkrovPoint){at.x + sides[i].x, at.y + sides[i].y}))
            return true;
    }
    return false;
}

/* Sums along an outline, of how much the colour differs across it and within the air beside it. */
typedef struct {
    int64_t across, beside, length;
    int64_t brightening; /* from inside to further out, which a soft edge has */
} Contrast;

static int32_t get_brightness(SkrovPixel colour)
{
    SkrovChannels c = skrov_pixel_channels(colour);
    return (c.red + c.green + c.blue) / 3;
}

static void add_contrast(Contrast *contrast, const SkrovLevel *level, SkrovPoint at,
                         SkrovPoint side)
{
    SkrovPixel air = see_across(level, at, side, 2);
    for (int32_t gap = 2; gap <= DEPTH; gap++) {
        contrast->across += skrov_pixel_distance(air, see_across(level, at, side, 2 - gap));
        contrast->beside += skrov_pixel_distance(air, see_across(level, at, side, 2 + gap));
    }
    contrast->brightening += get_brightness(see_across(level, at, side, 2 * DEPTH)) -
                             get_brightness(see(level, at.x, at.y));
    contrast->length++;
}

/* On a busy backdrop no stretch is seamless, but a whole outline may still be just as busy. */
static bool blends_in(const SkrovIsland *island, gconstpointer data)
{

    const SkrovAnalysis *analysis = data;
    Contrast contrast = {0};
    for (const SkrovPixelRun *run = island->runs; run; run = run->next) {
        for (size_t i = 0; i < run->length * G_N_ELEMENTS(sides); i++) {
            SkrovPoint at = {run->x + (int32_t)(i / G_N_ELEMENTS(sides)), run->y};
            SkrovPoint side = sides[i % G_N_ELEMENTS(sides)];
            if (faces_the_ship(analysis, at, side))
                add_contrast(&contrast, analysis->scene->level, at, side);
        }
    }
    return contrast.length >= LEAST_LENGTH && contrast.across * 4 < contrast.beside * 5 &&
           ABS(contrast.brightening) < contrast.length * 2 * LEAST_STEP;
}

/* Solid pixels that may have air beside them; all do along the tile's border. */
static uint64_t list_candidates(const SkrovTerrainTile *cells, int32_t y)
{
    uint64_t row = cells->solid[y];
    uint64_t inner = y > 0 && y < SKROV_TILE_SIZE - 1
                         ? cells->solid[y - 1] & cells->solid[y + 1] & row << 1 & row >> 1
                         : 0;
    return row & ~inner;
}

static bool is_long(const SkrovIsland *island, gconstpointer data)
{
    return island->area >= LEAST_LENGTH;
}

static void find_unseen_edges(SkrovPoint tile, SkrovPlane *found, gconstpointer data)
{
    const SkrovAnalysis *analysis = data;
    const SkrovTerrainTile *cells =
        &skrov_level_get_tile(analysis->scene->level, tile.x, tile.y)->cells;
    for (int32_t y = 0; cells->any && y < SKROV_TILE_SIZE; y++) {
        for (uint64_t left = list_candidates(cells, y); left; left &= left - 1) {
            SkrovPoint at = {tile.x * SKROV_TILE_SIZE + __builtin_ctzll(left),
                             tile.y * SKROV_TILE_SIZE + y};
            found->rows[y] |= is_unseen_edge(analysis, at) ? left & -left : 0;
        }
    }
}

static SkrovFinding *find_invisible_walls(const SkrovAnalysis *analysis,
                                          const SkrovProgress *progress)
{
    SkrovPixelCache *cache = analysis->cache;
    const SkrovFinding *false_walls = skrov_analysis_find(analysis, skrov_check_looks_solid.id);
    skrov_pixel_cache_depend_on(cache, (SkrovPixelKey){"false walls"},
                                false_walls ? false_walls->pixels : NULL);
    g_autoptr(SkrovStencil) edges = skrov_stencil_copy(skrov_pixel_cache_scan(
        cache, (SkrovPixelKey){"unseen edges"}, find_unseen_edges, analysis));
    SkrovIslandSearch blending = {.cells = SKROV_CELL_SOLID, LARGEST_ISLAND, blends_in, analysis};
    skrov_stencil_add_shifted(
        edges, skrov_pixel_cache_keep_islands(cache, (SkrovPixelKey){"blending"}, &blending),
        (SkrovPoint){0, 0});
    g_autoptr(SkrovStencil) walls = skrov_stencil_new(skrov_stencil_get_size(edges));
    unsigned long count = skrov_keep_islands(edges, is_long, NULL, walls, progress);
    SkrovFinding *finding = skrov_finding_new_for_pixels(walls);
    if (!finding)
        return NULL;
    finding->count = count;
    return skrov_finding_set_message(
        finding,
        ngettext("%lu stretch of solid looks to the player like the air beside it; paint its art, "
                 "or dress the level",
                 "%lu stretches of solid look to the player like the air beside them; paint their "
                 "art, or dress the level",
                 count),
        count);
}

const SkrovCheck skrov_check_invisible_wall = {
    .id = "invisible-wall",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Invisible wall"),
    .remedy = N_("Paint art on the wall, or erase it"),
    .run = find_invisible_walls,
};
