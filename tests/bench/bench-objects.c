#include "base/rect.h"
#include "io/pictures/sprite-file.h"
#include "support/drawing.h"
#include "support/levels.h"
#include "timing.h"

#include <math.h>

enum {
    TICKS = 100,
    POSES = 1000,
    SIDE = 64,
};

static float between(GRand *random, double low, double high)
{
    return (float)g_rand_double_range(random, low, high);
}

/* The same level for any count, so that more objects also mean more of them on the ship. */
static SkrovScene *make_field(size_t count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){4096, 4096}, SKROV_FORM_SINGLE, (SkrovTexel){0});
    fill_rect(level, (SkrovRect){2048, 2048, 1, 1}, (SkrovTexel){SKROV_RED});
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    g_autoptr(SkrovSprite) rock = skrov_sprite_load("builtin:rock", NULL);
    skrov_settings_set_preset(settings, SKROV_PRESET_DRIFT);
    for (size_t i = 0; i < count; i++) {
        SkrovObject *object = &skrov_settings_add_object(settings, rock)->physics;
        object->position.x = between(random, 100, 4000);
        object->position.y = between(random, 100, 4000);
        object->velocity.x = between(random, -1, 1);
        object->velocity.y = between(random, -1, 1);
        object->spin = between(random, -0.05, 0.05);
    }
    skrov_level_set_settings(level, settings);
    return skrov_scene_new(level);
}

static void fly_through(gpointer data)
{
    const SkrovScene *scene = data;
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = {.position = {2048, 2048}, .fuel = 100, .shield = 100};
    for (int32_t i = 0; i < TICKS; i++)
        skrov_flight_step_full(&flight, objects, scene->world, SKROV_KEY_D, NULL);
    g_assert_cmpuint(flight.ticks, ==, TICKS);
}

static void measure_growth(void)
{
    g_autoptr(SkrovScene) few = make_field(100);
    g_autoptr(SkrovScene) many = make_field(10000);

    bench_expect_cost("100 ticks with 10,000 objects, against 100",
                      bench_compare((BenchJob){fly_through, many}, (BenchJob){fly_through, few}),
                      150);
}

typedef struct {
    SkrovPlacedBody poses[POSES][2];
    uint32_t hits;
} Meetings;

static void test_overlaps(gpointer data)
{
    Meetings *meetings = data;
    for (size_t i = 0; i < POSES; i++)
        meetings->hits += skrov_bodies_overlap(&meetings->poses[i][0], &meetings->poses[i][1]);
}

/* Returns their number. */
static size_t place_points(const SkrovPlacedBody *body, SkrovPoint *placed)
{
    float c = cosf(body->rotation);
    float s = sinf(body->rotation);
    const SkrovPoint *points = skrov_hull_get_points(body->hull);
    size_t count = skrov_hull_get_count(body->hull);
    for (size_t i = 0; i < count; i++) {
        SkrovVector at = {(float)points[i].x, (float)points[i].y};
        placed[i] = (SkrovPoint){(int32_t)(body->position.x + at.x * c - at.y * s),
                                 (int32_t)(body->position.y + at.y * c + at.x * s)};
    }
    return count;
}

static bool any_pair_meets(const SkrovPlacedBody pose[2])
{
    SkrovPoint placed[2][SIDE * SIDE];
    size_t first = place_points(&pose[0], placed[0]);
    size_t second = place_points(&pose[1], placed[1]);
    for (size_t i = 0; i < first; i++) {
        for (size_t j = 0; j < second; j++) {
            if (skrov_point_equal(placed[0][i], placed[1][j]))
                return true;
        }
    }
    return false;
}

static void test_all_pairs(gpointer data)
{
    Meetings *meetings = data;
    for (size_t i = 0; i < POSES; i++)
        meetings->hits += any_pair_meets(meetings->poses[i]);
}

/* Two discs whose centres are this far apart. */
static void measure_hulls(const char *what, double nearest, double farthest)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Drawing) disc = drawing_new_ring(SIDE, 0);
    g_autofree Meetings *meetings = g_new0(Meetings, 1);
    for (size_t i = 0; i < POSES; i++) {
        float distance = between(random, nearest, farthest);
        float bearing = between(random, 0, 2 * G_PI);
        SkrovVector places[2] = {{500 + distance * cosf(bearing), 500 + distance * sinf(bearing)},
                                 {500, 500}};
        for (size_t j = 0; j < 2; j++) {
            meetings->poses[i][j] = (SkrovPlacedBody){disc->hull, .position = places[j],
                                                      .rotation = between(random, 0, 2 * G_PI)};
        }
    }
    bench_expect_speedup(
        what,
        bench_compare((BenchJob){test_overlaps, meetings}, (BenchJob){test_all_pairs, meetings}),
        20);
}

int main(void)
{
    measure_growth();
    measure_hulls("1,000 overlapping hulls, against all pairs of points", 0, SIDE);
    measure_hulls("1,000 hulls that just miss, against all pairs of points", SIDE + 1, SIDE + 6);
    return bench_finish();
}
