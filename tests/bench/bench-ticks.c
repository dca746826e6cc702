/* The two real landings, against a walk that rotates and tests the whole hull on every tick. */
#include "io/replay.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/plain-flight.h"
#include "timing.h"

typedef struct {
    const SkrovWorld *world;
    PlainWorld *plain_world;
    const SkrovReplay *replay;
    SkrovFlight start, end, plain_end;
} Race;

static void fly(gpointer data)
{
    Race *race = data;
    race->end = race->start;
    for (uint32_t i = 0; i < race->replay->len; i++)
        skrov_flight_step(&race->end, race->world, race->replay->data[i]);
}

static void fly_plainly(gpointer data)
{
    Race *race = data;
    race->plain_end = race->start;
    for (uint32_t i = 0; i < race->replay->len; i++)
        plain_step(&race->plain_end, race->plain_world, race->replay->data[i]);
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

    Race race = {scene->world, plain, replay, skrov_flight_start(scene->world)};
    BenchTimes times = bench_compare((BenchJob){fly, &race}, (BenchJob){fly_plainly, &race});
    assert_same_flight(&race.end, &race.plain_end);
    g_assert_cmpint(race.end.outcome, ==, SKROV_OUTCOME_LANDED);
    bench_expect_speedup(what, times, 4);
}

int main(void)
{
    measure("landing on level01, against a plain walk", "level01.png", "level01-land.keys");
    measure("landing on level02, against a plain walk", "level02.png", "level02-land.keys");
    return bench_finish();
}
