/* Opening and saving, against bare libpng. */
#include "io/pictures/picture-file.h"
#include "io/storage/storage.h"
#include "paint/dress/dress.h"
#include "paint/reshape.h"
#include "paint/themes/themes.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/plain-png.h"
#include "support/scratch.h"
#include "timing.h"

/* A winding cave between flat rock. */
static SkrovTexel cave_texel(int32_t x, int32_t y, gconstpointer data)
{
    int32_t bend = ABS((x + 300) % 1400 - 700) / 2 + ABS(x % 90 - 45) / 3;
    return (SkrovTexel){(y + bend) % 2048 < 900 ? SKROV_BLACK : SKROV_WHITE};
}

/* Shading and grain, so that no tile is uniform. */
static SkrovTexel painted_texel(int32_t x, int32_t y, gconstpointer data)
{
    uint32_t grain = ((uint32_t)x * 2654435761U ^ (uint32_t)y * 40503U) * 2246822519U >> 30;
    return (SkrovTexel){skrov_pixel_new(x / 20 % 250 + grain, y / 20 % 250, 90 + grain, 255)};
}

static PlainImage *image_of(const SkrovLevel *level)
{
    PlainImage *image = g_new(PlainImage, 1);
    *image = (PlainImage){skrov_level_get_size(level),
                          g_new(SkrovPixel, (size_t)level->width * level->height)};
    for (int32_t y = 0; y < level->height; y++)
        skrov_level_read_row(level, SKROV_LAYER_ART, y, image->pixels + (size_t)y * level->width);
    return image;
}

static void open_level(gpointer files)
{
    skrov_disk_state_unref(skrov_storage_load(skrov_file_set_get_main(files), NULL, NULL));
}

static void decode(gpointer files)
{
    for (SkrovPart part = SKROV_PART_ART; part <= SKROV_PART_MASK; part++) {
        const char *path = ((SkrovFileSet *)files)->paths[part];
        if (skrov_file_exists(path))
            plain_image_free(plain_png_read(path, true));
    }
}

static void measure_opening(const char *name, const char *path)
{
    g_autofree char *what = g_strdup_printf("opening %s, against a bare decode", name);
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    bench_expect_cost(what, bench_compare((BenchJob){open_level, files}, (BenchJob){decode, files}),
                      files->layout == SKROV_LAYOUT_LUOLA ? 1.5 : 1.3);
}

typedef struct {
    const SkrovLevel *level;
    SkrovDressing look;
} Dressing;

static void dress(gpointer data)
{
    const Dressing *dressing = data;
    skrov_level_free(skrov_level_new_dressed(dressing->level, dressing->look, NULL, NULL));
}

static void measure_dressing(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "dressed.png");
    g_autoptr(SkrovLevel) cave = load_level("builtin:cave");
    g_autoptr(SkrovLevel) level = skrov_level_new_scaled(cave, (SkrovPoint){2048, 2048});
    for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++) {
        Dressing dressing = {level, {skrov_theme_find_builtin(theme->id), 1, SKROV_DEFAULT_RIM}};
        g_autoptr(SkrovLevel) dressed = skrov_level_new_dressed(level, dressing.look, NULL, NULL);
        save_level(dressed, path);
        g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
        g_autofree char *what =
            g_strdup_printf("dressing 2048x2048 in %s, against a bare decode", theme->id);
        bench_expect_cost(
            what, bench_compare((BenchJob){dress, &dressing}, (BenchJob){decode, files}), 2);
    }
}

typedef struct {
    const SkrovLevel *level;
    const PlainImage *image;
    const char *path, *plain_path;
} Saving;

static void save(gpointer data)
{
    const Saving *saving = data;
    save_level(saving->level, saving->path);
}

static void save_plainly(gpointer data)
{
    const Saving *saving = data;
    plain_png_write(saving->image, saving->plain_path);
}

static void measure_large_levels(Scratch *scratch)
{
    g_autoptr(SkrovLevel) cave =
        skrov_level_new_from_texels((SkrovPoint){8192, 8192}, SKROV_FORM_SINGLE, cave_texel, NULL);
    g_autoptr(PlainImage) image = image_of(cave);
    Saving saving = {cave, image, scratch_path(scratch, "ours.png"),
                     scratch_path(scratch, "plain.png")};
    bench_expect_speedup(
        "saving a mostly flat 8192x8192, against libpng's defaults",
        bench_compare((BenchJob){save, &saving}, (BenchJob){save_plainly, &saving}), 4);
    measure_opening("a mostly flat 8192x8192", saving.path);

    g_autoptr(SkrovLevel) painted = skrov_level_new_from_texels(
        (SkrovPoint){4096, 4096}, SKROV_FORM_SINGLE, painted_texel, NULL);
    save_level(painted, saving.path);
    measure_opening("a painted 4096x4096", saving.path);
}

static void measure_small_level(Scratch *scratch, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    measure_opening(name, path);

    g_autoptr(SkrovLevel) level = skrov_png_load(path, NULL, NULL);
    g_autoptr(PlainImage) image = image_of(level);
    Saving saving = {level, image, scratch_path(scratch, "ours.png"),
                     scratch_path(scratch, "plain.png")};
    save(&saving);
    save_plainly(&saving);
    g_autofree char *what = g_strdup_printf("the saved size of %s", name);
    bench_expect_at_most(what,
                         (double)skrov_file_version_get(saving.path).size /
                             (double)skrov_file_version_get(saving.plain_path).size,
                         1.05, "of libpng's defaults");
}

int main(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    measure_large_levels(scratch);

    g_autofree char *course = fixture_path("courses", "winding.png");
    measure_small_level(scratch, course);
    const char *real_levels[] = {"level01.png", "level02.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(real_levels); i++) {
        g_autofree char *path = test_data_path("spacerace", real_levels[i]);
        if (path)
            measure_small_level(scratch, path);
        else
            bench_skip(real_levels[i], "SKROV_TEST_DATA has no spacerace");
    }
    const char *bunker = "/usr/share/games/luola/levels/bunker.lev";
    if (skrov_file_exists(bunker))
        measure_opening("Luola's bunker", bunker);
    else
        bench_skip("Luola's bunker", "needs luola-levels");
    measure_dressing();
    return bench_finish();
}
