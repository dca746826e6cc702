#include "sketch.h"

#include "level/pixels/islands.h"
#include "paint/noise.h"
#include "paint/raster.h"

enum {
    FACET = 11, /* pixels between the corners of a rocky edge */
    PAD_HEIGHT = 5,
    LARGEST_CRUMB = 260, /* pixels */
};

float skrov_sketch_pick(SkrovSketch *sketch, float least, float most)
{
    return least + (most - least) * (float)g_rand_double(sketch->random);
}

bool skrov_sketch_chance(SkrovSketch *sketch, float chance)
{
    return skrov_sketch_pick(sketch, 0, 1) < chance;
}

float skrov_sketch_pick_side(SkrovSketch *sketch)
{
    return g_rand_boolean(sketch->random) ? 1 : -1;
}

float skrov_sketch_wave(uint32_t seed, float along)
{
    int32_t before = (int32_t)floorf(along);
    float share = skrov_ease(0, 1, along - (float)before);
    return 2 * (skrov_noise_at(seed, before, 0) * (1 - share) +
                skrov_noise_at(seed, before + 1, 0) * share) -
           1;
}

GArray *skrov_corners_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
}

void skrov_corners_add(GArray *corners, float x, float y)
{
    SkrovPoint corner = {(int32_t)lroundf(x), (int32_t)lroundf(y)};
    g_array_append_val(corners, corner);
}

void skrov_sketch_polygon(SkrovSketch *sketch, SkrovFill fill, GArray *corners)
{
    g_autoptr(SkrovStencil) air =
        fill == SKROV_FILL_AIR ? skrov_stencil_new(skrov_stencil_get_size(sketch->rock)) : NULL;
    skrov_raster_polygon(air ? air : sketch->rock, &g_array_index(corners, SkrovPoint, 0),
                         corners->len);
    if (air)
        skrov_stencil_subtract(sketch->rock, air);
    g_array_unref(corners);
}

void skrov_sketch_box(SkrovSketch *sketch, SkrovFill fill, SkrovVector centre, SkrovVector half,
                      float bevel)
{
    static const SkrovVector signs[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    GArray *corners = skrov_corners_new();
    bevel = roundf(fminf(bevel, fminf(half.x, half.y)));
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(signs); i++) {
        SkrovVector sign = signs[i / 2];
        bool on_side = (i + 1) % 4 >= 2;
        skrov_corners_add(corners, centre.x + sign.x * (half.x - (on_side ? bevel : 0)),
                          centre.y + sign.y * (half.y - (on_side ? 0 : bevel)));
    }
    skrov_sketch_polygon(sketch, fill, corners);
}

void skrov_sketch_blob(SkrovSketch *sketch, SkrovFill fill, SkrovVector centre, SkrovVector half)
{
    SkrovNoise lumps = {g_rand_int(sketch->random), {1000, 1000}, {7, 1}, 2};
    int32_t count = MAX((int32_t)((float)G_PI * (half.x + half.y) / FACET), 7);
    GArray *corners = skrov_corners_new();
    for (int32_t i = 0; i < count; i++) {
        float turn = (float)i / (float)count;
        float reach = 0.72F + 0.56F * skrov_noise_get(&lumps, 1000 * turn, 0);
        float grit = 2.5F * skrov_sketch_wave(lumps.seed, (float)i);
        skrov_corners_add(corners,
                          centre.x + cosf(2 * (float)G_PI * turn) * (half.x * reach + grit),
                          centre.y + sinf(2 * (float)G_PI * turn) * (half.y * reach + grit));
    }
    skrov_sketch_polygon(sketch, fill, corners);
}

void skrov_sketch_tooth(SkrovSketch *sketch, SkrovVector root, float length)
{
    /* Half the width, and the share of the length; it begins within the rock. */
    static const SkrovVector profile[] = {{1.9F, -0.5F}, {1, 0.05F}, {0.55F, 0.4F}, {0.3F, 0.75F}};
    const size_t count = G_N_ELEMENTS(profile);
    float width = 5 + fabsf(length) * skrov_sketch_pick(sketch, 0.1F, 0.2F);
    GArray *corners = skrov_corners_new();
    for (size_t i = 0; i < 2 * count; i++) {
        SkrovVector at = profile[i < count ? i : 2 * count - 1 - i];
        float side = (i < count ? -1.0F : 1.0F) * skrov_sketch_pick(sketch, 0.8F, 1.2F);
        if (i == count)
            skrov_corners_add(corners, root.x, root.y + length);
        skrov_corners_add(corners, root.x + side * at.x * width, root.y + at.y * length);
    }
    skrov_sketch_polygon(sketch, SKROV_FILL_ROCK, corners);
}

/* `bends` are the shares of an arc and of an S in its course. */
static SkrovVector follow_tunnel(const SkrovTunnel *tunnel, SkrovVector bends, float share)
{
    SkrovVector way = vector_subtract(tunnel->to, tunnel->from);
    float aside = bends.x * sinf((float)G_PI * share) + bends.y * sinf(2 * (float)G_PI * share);
    return vector_along(vector_along(tunnel->from, way, share), vector_normal(way),
                        tunnel->winding * aside);
}

/* From the middle of a tunnel to one wall. Its bumps only ever add room. */
static SkrovVector find_wall(const SkrovSketch *sketch, SkrovVector normal, float room,
                             uint32_t seed, float along)
{
    float ship = hypotf(normal.x * sketch->ship.x, normal.y * sketch->ship.y);
    float bump = (1 + skrov_sketch_wave(seed, along / 4.3F)) * (1 + 0.28F * fabsf(room)) +
                 (1 + skrov_sketch_wave(seed + 1, along)) * 2.2F;
    return vector_scale(normal, fmaxf(ship + room + bump, 1));
}

void skrov_sketch_tunnel(SkrovSketch *sketch, SkrovTunnel tunnel)
{
    uint32_t seed = g_rand_int(sketch->random);
    SkrovVector bends = {skrov_sketch_wave(seed, -1), 0.5F * skrov_sketch_wave(seed, -2)};
    int32_t count = MAX((int32_t)(vector_distance(tunnel.from, tunnel.to) / FACET), 2);
    g_autoptr(SkrovStencil) air = skrov_stencil_new(skrov_stencil_get_size(sketch->rock));
    g_autoptr(GArray) strip = skrov_corners_new();
    for (int32_t i = 0; i <= count; i++) {
        float share = (float)i / (float)count;
        SkrovVector at = follow_tunnel(&tunnel, bends, share);
        SkrovVector normal = vector_normal(
            vector_unit(vector_subtract(follow_tunnel(&tunnel, bends, share + 0.01F), at)));
        float room = tunnel.rooms[1] + (tunnel.rooms[share < 0.5F ? 0 : 2] - tunnel.rooms[1]) *
                                           skrov_ease(0.14F, 0.5F, fabsf(share - 0.5F));
        for (int32_t side = -1; side <= 1; side += 2) {
            SkrovVector wall = find_wall(sketch, vector_scale(normal, (float)side), room,
                                         seed + 3 + side, (float)i);
            skrov_corners_add(strip, at.x + wall.x, at.y + wall.y);
        }
    }
    /* As triangles, since the outline crosses itself on the inside of a sharp bend. */
    for (guint i = 0; i + 3 <= strip->len; i++)
        skrov_raster_polygon(air, &g_array_index(strip, SkrovPoint, i), 3);
    skrov_stencil_subtract(sketch->rock, air);
}

/* `half` is half the width at `at`, and `end` that and the offset at the other edge. */
static void fill_trapezium(SkrovSketch *sketch, SkrovFill fill, SkrovVector at, float half,
                           SkrovVector end)
{
    GArray *corners = skrov_corners_new();
    skrov_corners_add(corners, at.x - half, at.y);
    skrov_corners_add(corners, at.x + half, at.y);
    skrov_corners_add(corners, at.x + end.x, at.y + end.y);
    skrov_corners_add(corners, at.x - end.x, at.y + end.y);
    skrov_sketch_polygon(sketch, fill, corners);
}

static SkrovRect put_pad(SkrovSketch *sketch, SkrovVector at, float half)
{
    at = (SkrovVector){roundf(at.x), roundf(at.y)};
    half = roundf(half);
    fill_trapezium(sketch, SKROV_FILL_AIR, at, half + 4,
                   (SkrovVector){sketch->ship.x + 8, -sketch->headroom});
    fill_trapezium(sketch, SKROV_FILL_ROCK, at, half, (SkrovVector){half + 10, 16});
    return (SkrovRect){(int32_t)(at.x - half), (int32_t)at.y, 2 * (int32_t)half + 1, PAD_HEIGHT};
}

void skrov_sketch_launch_pad(SkrovSketch *sketch, SkrovVector at)
{
    sketch->launch = put_pad(sketch, at, sketch->ship.x + 24);
}

void skrov_sketch_goal_pad(SkrovSketch *sketch, SkrovVector at)
{
    sketch->goal = put_pad(sketch, at, sketch->ship.x + CLAMP(12 + sketch->room, 8, 36));
}

static bool is_crumb(const SkrovIsland *island, gconstpointer data)
{
    return island->area <= LARGEST_CRUMB;
}

void skrov_sketch_tidy(SkrovSketch *sketch)
{
    SkrovPoint size = skrov_stencil_get_size(sketch->rock);
    g_autoptr(SkrovStencil) air = skrov_stencil_new_rect(size, (SkrovRect){0, 0, size.x, size.y});
    skrov_stencil_subtract(air, sketch->rock);
    skrov_keep_islands(air, is_crumb, NULL, sketch->rock, NULL);
    g_autoptr(SkrovStencil) crumbs = skrov_stencil_new(size);
    skrov_keep_islands(sketch->rock, is_crumb, NULL, crumbs, NULL);
    skrov_stencil_subtract(sketch->rock, crumbs);
}
