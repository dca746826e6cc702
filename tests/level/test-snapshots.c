/* Other threads fly, save and load a snapshot while the owner goes on painting. */
#include "support/levels.h"
#include "support/plain-flight.h"
#include "support/scratch.h"

typedef struct {
    SkrovScene *scene;
    const char *path;
    SkrovFlight flight;
} Job;

static SkrovFlight fly(const SkrovScene *scene)
{
    SkrovFlight flight = skrov_flight_start(scene->world);
    for (uint32_t tick = 0; tick < 2000; tick++)
        skrov_flight_step(&flight, scene->world, tick / 40 % 3 ? SKROV_KEY_D : SKROV_KEY_W);
    return flight;
}

static gpointer work(gpointer data)
{
    Job *job = data;
    job->flight = fly(job->scene);
    save_level(job->scene->level, job->path);
    g_autoptr(SkrovLevel) saved = load_level(job->path);
    assert_same_pixels(saved, job->scene->level);
    return NULL;
}

static void test_shared_snapshot(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = load_fixture_level("conformance", "rocks.png", "dart.png", NULL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    SkrovFlight expected = fly(scene);

    Job jobs[3];
    GThread *threads[G_N_ELEMENTS(jobs)];
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        jobs[i] = (Job){scene, scratch_path(scratch, "shared.png")};
        threads[i] = g_thread_new("worker", work, &jobs[i]);
    }
    for (int32_t y = 0; y < level->height; y++)
        fill_rect(level, (SkrovRect){0, y, level->width, 1}, (SkrovTexel){0, SKROV_BLACK});
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        g_thread_join(threads[i]);
        assert_same_flight(&jobs[i].flight, &expected);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/snapshots/are-untouched-by-later-painting", test_shared_snapshot);
    return g_test_run();
}
