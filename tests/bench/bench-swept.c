/* A swept flight along a landing route, against the exact model and against Box2D. */
#include "analysis/autopilot/solution.h"
#include "box2d-flight.h"
#include "export/regions.h"
#include "paint/paint.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "timing.h"

typedef struct {
    const SkrovScene *scene;
    const SkrovReplay *keys;
    SkrovFlight start;
    Box2dFlight *box2d;
} Route;

static void fly(gpointer data)
{
    const Route *route = data;
    SkrovFlight flight = route->start;
    for (guint i = 0; i < route->keys->len; i++)
        skrov_flight_step(&flight, route->scene->world, route->keys->data[i]);
    g_assert_cmpuint(flight.ticks, ==, route->keys->len);
}

static void fly_in_box2d(gpointer data)
{
    const Route *route = data;
    box2d_flight_fly(route->box2d, route->start.position, route->scene->rules, route->keys->data,
                     route->keys->len);
}

static GPtrArray *trace(const SkrovLevel *level)
{
    g_autoptr(SkrovStencil) solid = skrov_level_find_cells(level, SKROV_CELL_SOLID);
    return skrov_outline_new(solid, 1, NULL, NULL);
}

static Box2dFlight *new_box2d(const SkrovLevel *level)
{
    const SkrovSprite *sprite = level->settings->ship;
    Box2dFlight *flight = box2d_flight_new();
    g_autoptr(GPtrArray) shapes = trace(level);
    for (guint i = 0; i < shapes->len; i++) {
        const GPtrArray *shape = shapes->pdata[i];
        for (guint index = 0; index < shape->len; index++) {
            const GArray *ring = shape->pdata[index];
            box2d_flight_add_loop(flight, (const SkrovPoint *)ring->data, ring->len);
        }
    }
    g_autoptr(SkrovLevel) ship = skrov_level_new_from_sprite(sprite);
    g_autoptr(GPtrArray) outline = trace(ship);
    g_autoptr(GPtrArray) pieces = skrov_region_split(&(SkrovRegion){.shapes = outline});
    for (guint i = 0; i < pieces->len; i++) {
        const GArray *piece = pieces->pdata[i];
        box2d_flight_add_piece(flight, (const SkrovPoint *)piece->data, piece->len,
                               (SkrovVector){(float)sprite->width / 2, (float)sprite->height / 2});
    }
    return flight;
}

static void measure(const char *name)
{
    g_autofree char *path = test_data_path("spacerace", name);
    g_autofree char *ship = test_data_path("spacerace", "ship.png");
    if (!path) {
        bench_skip(name, "SKROV_TEST_DATA has no spacerace");
        return;
    }
    g_autoptr(SkrovLevel) level = load_level_with(path, ship, NULL);
    g_autoptr(SkrovScene) exact = skrov_scene_new(level);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_preset(settings, SKROV_PRESET_SWEPT);
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovScene) swept = skrov_scene_new(level);

    /* A gentle landing keeps off the walls, so the same keys take the same way in all three. */
    g_autoptr(SkrovSolution) landing = skrov_autopilot_solve(
        &(SkrovAutopilotRequest){.scene = swept, .preference = SKROV_PREFER_GENTLE}, NULL);
    g_assert_cmpint(landing->verdict, ==, SKROV_VERDICT_LANDED);
    Route route = {swept, landing->keys, skrov_flight_start(swept->world), new_box2d(level)};
    Route exact_route = {exact, route.keys, route.start};
    SkrovVector end = box2d_flight_fly(route.box2d, route.start.position, swept->rules,
                                       route.keys->data, route.keys->len);
    g_assert_cmpfloat(
        hypotf(end.x - landing->flight.position.x, end.y - landing->flight.position.y), <, 5);

    g_autofree char *against_exact =
        g_strdup_printf("a swept landing on %s, against the exact model", name);
    g_autofree char *against_box2d = g_strdup_printf("a swept landing on %s, against Box2D", name);
    bench_expect_cost(against_exact,
                      bench_compare((BenchJob){fly, &route}, (BenchJob){fly, &exact_route}), 2);
    bench_expect_speedup(
        against_box2d, bench_compare((BenchJob){fly, &route}, (BenchJob){fly_in_box2d, &route}), 3);
    box2d_flight_free(route.box2d);
}

int main(void)
{
    measure("level01.png");
    measure("level02.png");
    return bench_finish();
}
