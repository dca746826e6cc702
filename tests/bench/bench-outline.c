/* Outlines against scikit-image, whose script is the argument, and against their own size. */
#include "export/outline/outline.h"
#include "paint/paint.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "timing.h"

static void outline(gpointer pixels)
{
    g_ptr_array_unref(skrov_outline_new(pixels, 1, NULL, NULL));
}

static void outline_level(gpointer level)
{
    g_autoptr(SkrovStencil) solid = skrov_level_find_cells(level, SKROV_CELL_SOLID);
    outline(solid);
}

static void measure_real_level(const char *script)
{
    g_autofree char *path = test_data_path("spacerace", "level01_masked.png");
    g_autofree char *seconds = NULL;
    int status = 1;
    if (!path ||
        !g_spawn_sync(NULL, (char *[]){(char *)script, path, NULL}, NULL, 0, NULL, NULL, &seconds,
                      NULL, &status, NULL) ||
        status != 0) {
        bench_skip("level01", "needs python3-skimage, and spacerace in SKROV_TEST_DATA");
        return;
    }
    g_autoptr(SkrovLevel) level = load_level(path);
    bench_expect_speedup(
        "the outline of level01, against scikit-image",
        (BenchTimes){bench_time((BenchJob){outline_level, level}), g_ascii_strtod(seconds, NULL)},
        10);
}

/* A cave over and over, so that the edge grows with the area. */
static SkrovStencil *new_caves(int32_t side)
{
    g_autoptr(SkrovLevel) cave = load_level("builtin:grotto-plain");
    g_autoptr(SkrovStencil) solid = skrov_level_find_cells(cave, SKROV_CELL_SOLID);
    skrov_stencil_add_rect(solid, (SkrovRect){1000, 0, 200, 700});
    SkrovStencil *caves = skrov_stencil_new((SkrovPoint){side, side});
    for (int32_t i = 0; i < side / 1024 * (side / 1024); i++)
        skrov_stencil_add_shifted(caves, solid,
                                  (SkrovPoint){i % (side / 1024) * 1024, i / (side / 1024) * 1024});
    return caves;
}

/* One edge from corner to corner, which is a single line in the end. */
static SkrovStencil *new_slope(int32_t side)
{
    SkrovStencil *slope = skrov_stencil_new((SkrovPoint){side, side});
    for (int32_t y = 0; y < side; y++)
        skrov_stencil_add_rect(slope, (SkrovRect){MAX(y - 40, 0), y, MIN(y + 1, 41), 1});
    return slope;
}

static void measure_growth(const char *what, SkrovStencil *(*make)(int32_t side), double edges)
{
    g_autoptr(SkrovStencil) small = make(1024);
    g_autoptr(SkrovStencil) large = make(8192);
    BenchTimes times = bench_compare((BenchJob){outline, large}, (BenchJob){outline, small});
    times.baseline *= edges;
    bench_expect_cost(what, times, 2);
}

int main(int argc, char **argv)
{
    measure_real_level(argv[1]);
    measure_growth("a pixel of edge among caves at 8192x8192, against 1024x1024", new_caves, 64);
    measure_growth("a pixel of edge on one slope at 8192x8192, against 1024x1024", new_slope, 8);
    return bench_finish();
}
