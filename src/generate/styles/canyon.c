/* Mesas under an open sky, with valleys between them. The goal lies down a gorge. */
#include "base/error.h"
#include "generate/style.h"
#include "paint/noise.h"

enum {
    STRATUM = 26, /* the height of a layer of rock */
};

typedef struct {
    SkrovSketch *sketch;
    uint32_t seed;
    float rim; /* the mesas' mean height */
    float relief;
} Land;

typedef struct {
    float x, floor;
    float top, middle, bottom; /* half its width */
    float winding;             /* pixels */
} Valley;

/* Flat tops, with a step now and then. */
static float get_skyline(const Land *land, float x)
{
    float steps = 2.5F * skrov_sketch_wave(land->seed, x / 260);
    float terraced = floorf(steps) + skrov_ease(0.4F, 0.6F, steps - floorf(steps));
    return land->rim + land->relief * terraced / 2.5F +
           3 * skrov_sketch_wave(land->seed + 1, x / 23);
}

static void raise_land(const Land *land)
{
    SkrovVector size = land->sketch->size;
    GArray *corners = skrov_corners_new();
    for (int32_t x = 0; (float)x < size.x + 8; x += 8)
        skrov_corners_add(corners, (float)x, get_skyline(land, (float)x));
    skrov_corners_add(corners, size.x + 8, size.y);
    skrov_corners_add(corners, 0, size.y);
    skrov_sketch_polygon(land->sketch, SKROV_FILL_ROCK, corners);
}

/* Soft layers have worn further back, and alike in every wall. */
static float get_wear(const Land *land, float y)
{
    return skrov_noise_at(land->seed, (int32_t)(y / STRATUM), 1);
}

static float get_wall(const Land *land, const Valley *valley, uint32_t seed, float side, float y)
{
    float top = get_skyline(land, valley->x);
    float depth = CLAMP((y - top) / (valley->floor - top), 0, 1);
    float half =
        depth < 0.5F
            ? valley->top + (valley->middle - valley->top) * skrov_ease(-0.1F, 0.3F, depth)
            : valley->middle + (valley->bottom - valley->middle) * skrov_ease(0.6F, 0.82F, depth);
    half *= 1 - 0.3F * skrov_ease(0.9F, 1.05F, depth);
    float bend = valley->winding * sinf((float)G_PI * depth) *
                 sinf(5 * depth + 9 * skrov_sketch_wave(seed, 0));
    float wear = get_wear(land, y) * fminf(0.25F * half, 26) +
                 2 * (1 + skrov_sketch_wave(seed + (side > 0), y / 7));
    return valley->x + bend + side * (half + wear);
}

static void carve_valley(const Land *land, Valley valley)
{
    const float step = 6;
    uint32_t seed = g_rand_int(land->sketch->random);
    int32_t count = (int32_t)(valley.floor / step);
    GArray *corners = skrov_corners_new();
    for (int32_t i = -count; i < count; i++) {
        float y = valley.floor - step * (float)ABS(i < 0 ? i : i + 1);
        skrov_corners_add(corners, get_wall(land, &valley, seed, i < 0 ? -1 : 1, y), y);
        for (int32_t part = -3; i == -1 && part <= 3; part++)
            skrov_corners_add(corners, valley.x + valley.bottom * (float)part / 5,
                              valley.floor + 4 + 4 * skrov_sketch_wave(seed, (float)part));
    }
    skrov_sketch_polygon(land->sketch, SKROV_FILL_AIR, corners);
}

/* A pillar that the weather has left standing, with a cap of harder rock. */
static void raise_pillar(const Land *land, SkrovVector foot, float height)
{
    float half = 7 + 0.05F * height;
    int32_t count = MAX((int32_t)(height / 6), 2);
    GArray *corners = skrov_corners_new();
    for (int32_t i = -count; i <= count; i++) {
        float down = (float)ABS(i) / (float)count;
        float y = foot.y + 12 - height * (1 - down);
        float width = half * (1.3F - 0.6F * get_wear(land, y) + 1.6F * down * down * down);
        skrov_corners_add(corners, foot.x + copysignf(i ? width : 0, (float)i), y);
    }
    skrov_sketch_polygon(land->sketch, SKROV_FILL_ROCK, corners);
    skrov_sketch_blob(land->sketch, SKROV_FILL_ROCK, (SkrovVector){foot.x, foot.y + 12 - height},
                      (SkrovVector){1.8F * half, 0.8F * half});
}

static void span_arch(const Land *land, const Valley *valley)
{
    const int32_t count = 16;
    float half = valley->top + valley->winding + 30;
    float top =
        fmaxf(get_skyline(land, valley->x - half), get_skyline(land, valley->x + half)) + 24;
    GArray *corners = skrov_corners_new();
    for (int32_t i = 0; i <= 2 * count + 1; i++) {
        float across = 2 * (float)(i <= count ? i : 2 * count + 1 - i) / (float)count - 1;
        float y =
            top + across * across * (i <= count ? 16.0F : 90.0F) + (i <= count ? 0.0F : 20.0F);
        skrov_corners_add(corners, valley->x + across * half,
                          y + 3 * skrov_sketch_wave(land->seed, (float)i));
    }
    skrov_sketch_polygon(land->sketch, SKROV_FILL_ROCK, corners);
}

static void add_scenery(const Land *land, float left, float right)
{
    SkrovSketch *sketch = land->sketch;
    while (right - left > 110) {
        float half = fminf(skrov_sketch_pick(sketch, 70, 210), (right - left) / 2);
        float floor =
            land->rim + (sketch->size.y - land->rim) * skrov_sketch_pick(sketch, 0.65F, 0.92F);
        Valley valley = {left + half, floor, 0.85F * half, 0.65F * half, 0.4F * half, 0.15F * half};
        carve_valley(land, valley);
        if (half > 130)
            raise_pillar(
                land,
                (SkrovVector){valley.x + half * skrov_sketch_pick(sketch, -0.15F, 0.15F), floor},
                fminf(floor - land->rim, 2 * half) * skrov_sketch_pick(sketch, 0.5F, 0.95F));
        else if (skrov_sketch_chance(sketch, 0.6F))
            span_arch(land, &valley);
        left += 2 * half + skrov_sketch_pick(sketch, 60, 160);
    }
}

/* A hollow at the bottom of a slot. */
static void put_goal_in_gorge(const Land *land, Valley valley)
{
    SkrovSketch *sketch = land->sketch;
    float neck = sketch->ship.x + sketch->room;
    Valley gorge = {valley.x,
                    valley.floor,
                    fmaxf(valley.top * skrov_sketch_pick(sketch, 0.45F, 0.8F), neck),
                    neck,
                    fmaxf(0.65F * valley.top, neck),
                    valley.top * skrov_sketch_pick(sketch, 0.15F, 0.45F)};
    carve_valley(land, gorge);
    skrov_sketch_goal_pad(sketch, (SkrovVector){gorge.x, gorge.floor - 6});
}

/* A grotto behind the wall of a valley, on the side `inward`. */
static void put_goal_in_cliff(const Land *land, Valley valley, float inward)
{
    SkrovSketch *sketch = land->sketch;
    SkrovVector half = {sketch->ship.x + 48, sketch->ship.y + 34};
    SkrovVector grotto = {valley.x + inward * (2 * valley.top - half.x),
                          valley.floor - 1.3F * half.y};
    valley.x -= inward * 0.45F * valley.top;
    valley.bottom = valley.middle = 0.5F * valley.top;
    valley.top *= 0.65F;
    carve_valley(land, valley);
    skrov_sketch_blob(sketch, SKROV_FILL_AIR, grotto, half);
    float wide = 14 + sketch->room;
    skrov_sketch_tunnel(sketch, (SkrovTunnel){{valley.x, grotto.y - 30},
                                              grotto,
                                              {wide, sketch->room, fminf(wide, 24)},
                                              0.1F});
    skrov_sketch_goal_pad(sketch, (SkrovVector){grotto.x, grotto.y + 0.75F * half.y});
}

static void put_start(const Land *land, Valley valley, bool on_top)
{
    SkrovVector at = {valley.x, get_skyline(land, valley.x) - 4};
    valley.floor = fminf(at.y + valley.floor, land->sketch->size.y - 30);
    if (on_top)
        skrov_sketch_blob(land->sketch, SKROV_FILL_ROCK, (SkrovVector){at.x, at.y + 44},
                          (SkrovVector){land->sketch->ship.x + 60, 40});
    else
        carve_valley(land, valley);
    skrov_sketch_launch_pad(land->sketch, (SkrovVector){at.x, on_top ? at.y : valley.floor - 6});
}

static void draw_canyon(SkrovSketch *sketch)
{
    SkrovVector size = sketch->size;
    Land land = {sketch, g_rand_int(sketch->random), .relief = fminf(0.13F * size.y, 110)};
    land.rim = fmaxf(size.y * skrov_sketch_pick(sketch, 0.25F, 0.42F),
                     land.relief + sketch->headroom + 30);
    raise_land(&land);

    float half = fminf(70 + 1.2F * sketch->unit, 0.22F * size.x);
    float depth = fminf(size.y - land.rim - 30,
                        fmaxf(0.36F * sketch->distance, land.relief + 4 * sketch->unit));
    float way = skrov_sketch_pick_side(sketch);
    bool starts_on_top = skrov_sketch_chance(sketch, 0.4F);
    bool ends_in_cliff = skrov_sketch_chance(sketch, 0.45F) && size.x > 7 * half;
    float behind = half * (starts_on_top ? 0.7F : 1.15F);
    float beyond = half * (ends_in_cliff ? 2.4F : 1.15F);
    float apart = CLAMP(sketch->distance * skrov_sketch_pick(sketch, 0.35F, 0.62F), 2.2F * half,
                        size.x - behind - beyond);
    float first = skrov_sketch_pick(sketch, behind, size.x - beyond - apart);

    /* The stretches of land that hold no pad, as seen in the direction of flight. */
    const SkrovVector stretches[] = {{-60, first - behind - 50},
                                     {first + behind + 50, first + apart - half - 60},
                                     {first + apart + beyond + 40, size.x + 60}};
    for (size_t i = 0; i < G_N_ELEMENTS(stretches); i++)
        add_scenery(&land, way > 0 ? stretches[i].x : size.x - stretches[i].y,
                    way > 0 ? stretches[i].y : size.x - stretches[i].x);
    float x = way > 0 ? first : size.x - first;
    put_start(&land,
              (Valley){x, depth * skrov_sketch_pick(sketch, 0.2F, 0.6F), 1.05F * half, 0.8F * half,
                       0.7F * half},
              starts_on_top);
    Valley last = {x + way * apart, land.rim + depth * skrov_sketch_pick(sketch, 0.85F, 1), half};
    if (ends_in_cliff)
        put_goal_in_cliff(&land, last, way);
    else
        put_goal_in_gorge(&land, last);
}

const SkrovStyle skrov_style_canyon = {"canyon", N_("Canyon"), "rock", draw_canyon};
