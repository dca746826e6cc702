/* The analysis of large levels. Peak memory only ever rises, so the smaller level comes first. */
#include "analysis/analysis.h"
#include "support/levels.h"
#include "timing.h"

#include <math.h>
#include <sys/resource.h>

/* The worst for memory: both layers, and a rock in every tile, so that no two tiles are shared. */
static SkrovTexel rubble(int32_t x, int32_t y, gconstpointer data)
{
    const int32_t *side = data;
    if (x == 100 && y == 122)
        return (SkrovTexel){SKROV_RED};
    if (x % 64 >= 6 || y % 64 >= 6)
        return (SkrovTexel){SKROV_WHITE};
    return (SkrovTexel){MIN(x, y) >= *side - 64 ? SKROV_BLUE : SKROV_BLACK, SKROV_BLACK};
}

static SkrovLevel *new_rubble(int32_t side)
{
    return skrov_level_new_from_texels((SkrovPoint){side, side}, SKROV_FORM_MASKED, rubble, &side);
}

static void dab(SkrovLevel *level)
{
    fill_rect(level, (SkrovRect){240, 240, 32, 32}, (SkrovTexel){SKROV_BLACK, SKROV_BLACK});
}

typedef struct {
    SkrovScene *scene;
    SkrovAnalysis *previous;
} Job;

static void analyse(gpointer data)
{
    const Job *job = data;
    skrov_analysis_unref(skrov_analysis_new(job->scene, job->previous, NULL, NULL));
}

static Job prepare_dab(int32_t side)
{
    g_autoptr(SkrovLevel) level = new_rubble(side);
    g_autoptr(SkrovScene) before = skrov_scene_new(level);
    dab(level);
    return (Job){skrov_scene_new(level), skrov_analysis_new(before, NULL, NULL, NULL)};
}

static void expect_peak_memory(const char *what, double megabytes)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_expect_at_most(what, (double)usage.ru_maxrss * 1024 / 1e6, megabytes, "MB");
}

typedef struct {
    const SkrovScene *scene;
    SkrovProgress progress;
} Cancelled;

static gpointer analyse_until_cancelled(gpointer data)
{
    Cancelled *job = data;
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(job->scene, NULL, &job->progress, NULL);
    return NULL;
}

/* The longest wait, over moments throughout an analysis that takes `seconds`. */
static double time_cancelling(const SkrovScene *scene, double seconds)
{
    double longest = 0;
    for (int32_t tenth = 0; tenth < 10; tenth++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        Cancelled job = {scene, {cancellable}};
        GThread *thread = g_thread_new("analysis", analyse_until_cancelled, &job);
        g_usleep((gulong)(seconds * G_USEC_PER_SEC * (tenth + 0.5) / 10));
        g_autoptr(GTimer) timer = g_timer_new();
        g_cancellable_cancel(cancellable);
        g_thread_join(thread);
        longest = MAX(longest, g_timer_elapsed(timer, NULL));
    }
    return longest;
}

static void bench_worst_case(void)
{
    Job jobs[] = {prepare_dab(4096), {0}};
    g_assert_true(jobs[0].previous->reach->goal_reachable);
    analyse(&jobs[0]);
    expect_peak_memory("peak memory of the worst 4096x4096 level and two analyses", 250);

    jobs[1] = prepare_dab(900);
    BenchTimes times = bench_compare((BenchJob){analyse, &jobs[0]}, (BenchJob){analyse, &jobs[1]});
    bench_expect_cost("analysis after a 32-pixel dab, 4096x4096 against 900x900", times, 4);
    times.baseline = bench_time((BenchJob){analyse, &(Job){jobs[0].scene}});
    bench_expect_speedup("the same against an analysis from scratch", times, 20);
    g_print("       cancelling takes at most %.0f ms\n",
            time_cancelling(jobs[0].scene, times.baseline) * 1e3);
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        skrov_scene_unref(jobs[i].scene);
        skrov_analysis_unref(jobs[i].previous);
    }
}

enum {
    CAVE_SIDE = SKROV_MAX_LEVEL_SIDE,
    CAVE_PITCH = 512
};

/* A net of winding tunnels, about 180 pixels wide. `bends` has their offset at each place. */
static SkrovTexel cave(int32_t x, int32_t y, gconstpointer data)
{
    const int32_t *bends = data;
    if (x == 256 && y == 290)
        return (SkrovTexel){SKROV_RED};
    if (skrov_rect_contains((SkrovRect){CAVE_SIDE - 300, CAVE_SIDE - 250, 80, 6}, x, y))
        return (SkrovTexel){SKROV_BLUE, SKROV_BLACK};
    bool is_tunnel =
        ABS((x + bends[y]) % CAVE_PITCH - 256) < 90 || ABS((y + bends[x]) % CAVE_PITCH - 256) < 90;
    bool is_frame = MIN(x, y) < 20 || MAX(x, y) >= CAVE_SIDE - 20;
    return is_tunnel && !is_frame ? (SkrovTexel){SKROV_WHITE}
                                  : (SkrovTexel){SKROV_BLACK, SKROV_BLACK};
}

static void bench_cave(void)
{
    g_autofree int32_t *bends = g_new(int32_t, CAVE_SIDE);
    for (int32_t i = 0; i < CAVE_SIDE; i++)
        bends[i] = (int32_t)(40 * sin(i / 97.0) + 8 * sin(i / 13.0));
    g_autoptr(SkrovLevel) level = skrov_level_new_from_texels((SkrovPoint){CAVE_SIDE, CAVE_SIDE},
                                                              SKROV_FORM_MASKED, cave, bends);
    g_autoptr(SkrovScene) before = skrov_scene_new(level);
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(SkrovAnalysis) first = skrov_analysis_new(before, NULL, NULL, NULL);
    double whole = g_timer_elapsed(timer, NULL);
    g_assert_true(first->reach->goal_reachable);
    fill_rect(level, (SkrovRect){8430, 8430, 32, 32}, (SkrovTexel){SKROV_BLACK, SKROV_BLACK});
    g_autoptr(SkrovScene) after = skrov_scene_new(level);
    g_print("       a 16384x16384 cave takes %.1f s, and %.0f ms after a dab\n", whole,
            bench_time((BenchJob){analyse, &(Job){after, first}}) * 1e3);
    expect_peak_memory("peak memory of that cave and two analyses", 1500);
}

int main(void)
{
    bench_worst_case();
    bench_cave();
    return bench_finish();
}
