/* The two real landings, against a walk that rotates and tests the whole hull on every tick. */
#include "io/flights/replay.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/plain-flight.h"
#include "timing.h"

typedef struct {
    const SkrovWorld *world;
    PlainWorld *plain_world;
    const SkrovReplay *replay;
    SkrovFlight start, end, plain_end;
} Replays;

static void fly(gpointer data)
{
    Replays *replays = data;
    replays->end = replays->start;
    for (uint32_t i = 0; i < replays->replay->len; i++)
        skrov_flight_step(&replays->end, replays->world, replays->replay->data[i]);
}

static void fly_plainly(gpointer data)
{
    Replays *replays = data;
    replays->plain_end = replays->start;
    for (uint32_t i = 0; i < replays->replay->len; i++)
        plain_step(&replays->plain_end, replays->plain_world, replays->replay->data[i]);
}

static void measure(const char *what, const char *level_name, const char *keys_name)
{
    g_autofree char *path = test_data_path("spacerace", level_name);
    g_autofree char *ship_path = test_data_path("spacerace", "ship.png");
    g_autofree char *keys_path = test_data_path("spacerace", keys_name);
    if (!path) {
        bench_skip(what, "SKROV_TEST_DATA has no spacerace");
        return;
    }
    g_autoptr(SkrovLevel) level = load_level_with(path, ship_path, NULL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReplay) replay = skrov_replay_load(keys_path, NULL);
    const SkrovSprite *ship = level->settings->ship;
    g_autoptr(PlainWorld) plain =
        plain_world_new(level, ship->pixels, (SkrovPoint){ship->width, ship->height}, scene->rules);

    Replays replays = {scene->world, plain, replay, skrov_flight_start(scene->world)};
    BenchTimes times = bench_compare((BenchJob){fly, &replays}, (BenchJob){fly_plainly, &replays});
    assert_same_flight(&replays.end, &replays.plain_end);
    g_assert_cmpint(replays.end.outcome, ==, SKROV_OUTCOME_LANDED);
    bench_expect_speedup(what, times, 4);
}

/* Thrusting and turning in the middle of the level, far from any wall. */
static void measure_free_air(const char *what)
{
    g_autofree char *ship_path = test_data_path("spacerace", "ship.png");
    if (!ship_path) {
        bench_skip(what, "SKROV_TEST_DATA has no spacerace");
        return;
    }
    g_autofree char *path = test_data_path("spacerace", "level01.png");
    g_autoptr(SkrovLevel) level = load_level_with(path, ship_path, NULL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReplay) replay = skrov_replay_parse("10 WA\n10 D\n10 WD\n10 A\n", "keys", NULL);
    const SkrovSprite *ship = level->settings->ship;
    g_autoptr(PlainWorld) plain =
        plain_world_new(level, ship->pixels, (SkrovPoint){ship->width, ship->height}, scene->rules);

    Replays replays = {scene->world, plain, replay, skrov_flight_start(scene->world)};
    replays.start.position = (SkrovVector){450, 250};
    BenchTimes times = bench_compare((BenchJob){fly, &replays}, (BenchJob){fly_plainly, &replays});
    assert_same_flight(&replays.end, &replays.plain_end);
    SkrovFlight flight = replays.start;
    for (guint i = 0; i < replay->len; i++) {
        skrov_flight_step(&flight, scene->world, replay->data[i]);
        g_assert_false(flight.touching);
    }
    bench_expect_speedup(what, times, 15);
}

int main(void)
{
    measure_free_air("free air on level01, against a plain walk");
    measure("landing on level01, against a plain walk", "level01.png", "level01-land.keys");
    measure("landing on level02, against a plain walk", "level02.png", "level02-land.keys");
    return bench_finish();
}
