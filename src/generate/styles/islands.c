/* Islands that float in open air. A ship could fly round them all, so the goal lies within the
 * largest: down its crater, or in a cleft that has split it. */
#include "base/error.h"
#include "generate/style.h"

typedef struct {
    SkrovVector at; /* the middle of its ground */
    float half, hill, keel;
} Island;

static SkrovRect get_bounds(Island island)
{
    return (SkrovRect){(int32_t)(island.at.x - island.half), (int32_t)(island.at.y - island.hill),
                       (int32_t)(2 * island.half), (int32_t)(island.hill + island.keel)};
}

static void raise_island(SkrovSketch *sketch, Island island)
{
    uint32_t seed = g_rand_int(sketch->random);
    float tip = skrov_sketch_pick(sketch, -0.3F, 0.3F);
    int32_t count = MAX((int32_t)(island.half / 5), 5);
    GArray *corners = skrov_corners_new();
    for (int32_t i = 0; i <= count; i++) {
        float across = 2 * (float)i / (float)count - 1;
        float height =
            (1 - across * across) * (0.82F + 0.18F * skrov_sketch_wave(seed, 5 * across));
        skrov_corners_add(corners, island.at.x + across * island.half,
                          island.at.y - island.hill * height +
                              1.5F * skrov_sketch_wave(seed + 1, (float)i));
    }
    for (int32_t i = count; i >= 0; i--) {
        float across = 0.97F * (2 * (float)i / (float)count - 1);
        float depth = 1 - fabsf(across - tip) / (across < tip ? 1 + tip : 1 - tip);
        float crags = 0.16F * skrov_sketch_wave(seed + 2, (float)i / 2.3F) +
                      0.07F * skrov_sketch_wave(seed + 3, (float)i);
        skrov_corners_add(corners, island.at.x + across * island.half,
                          island.at.y + 7 + island.keel * powf(depth, 0.7F) * (0.82F + crags));
    }
    skrov_sketch_polygon(sketch, SKROV_FILL_ROCK, corners);
}

static void hollow_out(SkrovSketch *sketch, Island island)
{
    SkrovVector half = {sketch->ship.x + 52, sketch->ship.y + 32};
    SkrovVector hollow = {island.at.x, island.at.y + 0.1F * island.keel};
    float wide = 7 + 1.3F * sketch->room;
    float side = skrov_sketch_pick_side(sketch);
    skrov_sketch_blob(sketch, SKROV_FILL_AIR, hollow, half);
    SkrovTunnel way = {hollow,
                       {hollow.x + side * 0.55F * island.half, island.at.y - island.hill - 10},
                       {fminf(wide, 24), sketch->room, wide},
                       0.12F};
    bool is_split = skrov_sketch_chance(sketch, 0.5F);
    way.from.y -= 10;
    for (int32_t i = -1; i <= 1 && is_split; i += 2) {
        way.to = (SkrovVector){hollow.x + (float)i * 1.05F * island.half,
                               island.at.y - island.hill * skrov_sketch_pick(sketch, 0.3F, 0.6F)};
        skrov_sketch_tunnel(sketch, way);
    }
    if (!is_split)
        skrov_sketch_tunnel(sketch, way);
    skrov_sketch_goal_pad(sketch, (SkrovVector){hollow.x, hollow.y + 0.7F * half.y});
}

static bool is_free(const GArray *taken, SkrovRect bounds)
{
    for (guint i = 0; i < taken->len; i++) {
        if (!skrov_rect_is_empty(skrov_rect_intersect(g_array_index(taken, SkrovRect, i), bounds)))
            return false;
    }
    return true;
}

/* The large ones first, so that the small ones fill in. */
static void scatter_islands(SkrovSketch *sketch, GArray *taken)
{
    int32_t tries = (int32_t)(sketch->size.x * sketch->size.y / 6000);
    for (int32_t i = 0; i < tries; i++) {
        float left = 1 - (float)i / (float)tries;
        Island island = {.half = 18 + (50 + 2 * sketch->unit) * left * left};
        island.hill = island.half * skrov_sketch_pick(sketch, 0.05F, 0.5F);
        island.keel = island.half * skrov_sketch_pick(sketch, 0.6F, 1.6F);
        island.at.x = skrov_sketch_pick(sketch, island.half + 8, sketch->size.x - island.half - 8);
        island.at.y =
            skrov_sketch_pick(sketch, island.hill + 40, sketch->size.y - island.keel - 16);
        SkrovRect bounds = get_bounds(island);
        if (is_free(taken, skrov_rect_grow(bounds, (int32_t)(24 + 0.6F * sketch->unit)))) {
            raise_island(sketch, island);
            g_array_append_val(taken, bounds);
        }
    }
}

static void draw_islands(SkrovSketch *sketch)
{
    SkrovVector size = sketch->size;
    Island goal = {.half = fminf((140 + 2 * sketch->unit) * skrov_sketch_pick(sketch, 0.9F, 1.1F),
                                 0.29F * size.x)};
    goal.hill = fminf(0.68F * goal.half, 0.3F * size.y);
    goal.keel = fminf(1.15F * goal.half, 0.45F * size.y);
    Island home = {.half = sketch->ship.x + skrov_sketch_pick(sketch, 45, 80), .hill = 4};
    home.keel = fminf(1.2F * home.half, 0.35F * size.y);

    float spare = fminf(2 * sketch->unit, 0.08F * size.x);
    float apart = fmaxf(sketch->distance * skrov_sketch_pick(sketch, 0.5F, 0.7F),
                        goal.half + home.half + spare);
    apart = fminf(apart, size.x - goal.half - home.half - spare - 10);
    goal.at.x = skrov_sketch_pick(sketch, goal.half + spare, size.x - home.half - 10 - apart);
    home.at.x = goal.at.x + apart;
    if (skrov_sketch_chance(sketch, 0.5F)) {
        goal.at.x = size.x - goal.at.x;
        home.at.x = size.x - home.at.x;
    }
    goal.at.y = skrov_sketch_pick(sketch, fminf(goal.hill + 2.5F * sketch->unit, 0.53F * size.y),
                                  size.y - goal.keel - 10);
    home.at.y = goal.at.y + sketch->distance * skrov_sketch_pick(sketch, -0.25F, 0.25F);
    home.at.y = CLAMP(home.at.y, sketch->headroom + 50, size.y - home.keel - 10);
    raise_island(sketch, goal);
    hollow_out(sketch, goal);
    raise_island(sketch, home);
    skrov_sketch_launch_pad(sketch, (SkrovVector){home.at.x, home.at.y - 8});

    /* With room to take off, and to line up. */
    home.hill = sketch->headroom + 20;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(SkrovRect));
    g_array_append_vals(taken,
                        (SkrovRect[]){skrov_rect_grow(get_bounds(goal), 20), get_bounds(home)}, 2);
    scatter_islands(sketch, taken);
}

const SkrovStyle skrov_style_islands = {"islands", N_("Islands"), "jungle", draw_islands};
