/* A goal shows if it, or what it rests on, has colours that are rare in the ground further off. */
#include "common.h"
#include "level/pixels/islands.h"
#include "paint/paint.h"

enum {
    PLATFORM = 8, /* pixels round the goal in which a drawn platform counts */
    SURROUNDINGS = 64,
    SHADES = 8, /* of each channel that are told apart */
    COLOURS = SHADES * SHADES * SHADES,
};

/* From 0 for the same colours in the same shares, to 1 for none in common. */
#define LEAST_DIFFERENCE 0.4
#define LEAST_DIFFERENCE_OF_TRIM 0.1 /* a platform is often edged like other ground */

typedef struct {
    uint32_t counts[COLOURS];
    uint32_t total;
} Histogram;

static void count(Histogram *histogram, SkrovPixel colour)
{
    SkrovChannels c = skrov_pixel_channels(colour);
    const int32_t width = 256 / SHADES;
    histogram->counts[(c.red / width * SHADES + c.green / width) * SHADES + c.blue / width]++;
    histogram->total++;
}

/* The share of `part` whose colours are far commoner in it than in `ground`. */
static double rate_difference(const Histogram *part, const Histogram *ground)
{
    const double commoner = 8;
    double share = 0;
    for (size_t i = 0; i < COLOURS && part->total > 0; i++) {
        double here = (double)part->counts[i] / part->total;
        share += here * ground->total > commoner * ground->counts[i] ? here : 0;
    }
    return share;
}

static bool is_shallow(const SkrovLevel *level, int32_t x, int32_t y)
{
    return y >= PLATFORM && !skrov_level_is_solid(level, x, y - PLATFORM);
}

static bool is_like(const Histogram *goal, const Histogram *platform, const Histogram *ground,
                    double least)
{
    return ground->total > 0 && rate_difference(goal, ground) < least &&
           rate_difference(platform, ground) < least;
}

static bool is_hidden(const SkrovIsland *island, gconstpointer data)
{
    const SkrovLevel *level = data;
    SkrovRect bounds = skrov_island_get_bounds(island);
    SkrovRect near = skrov_rect_grow(bounds, PLATFORM);
    SkrovRect far =
        skrov_rect_intersect(skrov_rect_grow(bounds, SURROUNDINGS), skrov_level_get_bounds(level));
    Histogram goal = {0};
    Histogram platform = {0};
    Histogram ground = {0};
    Histogram surface = {0}; /* grass is rare in the ground, and still marks nothing */
    for (int32_t y = far.y; y < far.y + far.height; y++) {
        for (int32_t x = far.x; x < far.x + far.width; x++) {
            SkrovCell cell = skrov_level_get_cell(level, x, y);
            SkrovPixel colour =
                skrov_game_compose(skrov_level_get_game(level), skrov_level_get_texel(level, x, y));
            if (cell & SKROV_CELL_GOAL)
                count(&goal, colour);
            if ((cell & (SKROV_CELL_SOLID | SKROV_CELL_PAD | SKROV_CELL_GOAL)) != SKROV_CELL_SOLID)
                continue;
            bool is_near = skrov_rect_contains(near, x, y);
            count(is_near ? &platform : &ground, colour);
            if (!is_near && is_shallow(level, x, y))
                count(&surface, colour);
        }
    }

    return is_like(&goal, &platform, &ground, LEAST_DIFFERENCE) ||
           is_like(&goal, &platform, &surface, LEAST_DIFFERENCE_OF_TRIM);
}

static SkrovFinding *find_hidden_goal(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const uint64_t most_pixels = 1 << 14; /* more is no platform, and would take long */
    const SkrovLevel *level = analysis->scene->level;
    g_autoptr(SkrovStencil) goal = skrov_level_find_cells(level, SKROV_CELL_GOAL);
    if (skrov_stencil_count(goal) > most_pixels)
        return NULL;
    g_autoptr(SkrovStencil) hidden = skrov_stencil_new(skrov_level_get_size(level));
    skrov_keep_islands(goal, is_hidden, level, hidden, progress);
    SkrovFinding *finding = skrov_finding_new_for_pixels(hidden);
    return finding ? skrov_finding_set_message(
                         finding, _("To the player the goal looks like the solid round it; paint a "
                                    "platform there, or dress the level"))
                   : NULL;
}

const SkrovCheck skrov_check_hidden_goal = {
    .id = "hidden-goal",
    .severity = SKROV_SEVERITY_NOTE,
    .title = N_("Hidden goal"),
    .remedy = N_("Give the goal a colour that stands out"),
    .needs = SKROV_NEEDS_MASK,
    .run = find_hidden_goal,
};
