#include "paint/dress/dress.h"
#include "paint/themes/themes.h"
#include "render/picture.h"
#include "support/levels.h"

#include <math.h>

enum {
    WIDTH = 320,
    HEIGHT = 240,
    TRIES = 600,
    RADIUS = 30, /* a little beyond a blot */
};

/* WCAG 2 asks this much contrast of graphics. */
#define LEAST_CONTRAST 3.0

/* High in the air, low in it, and in the ground. */
static const SkrovPoint places[] = {{60, 40}, {160, 100}, {260, 200}};

/* As WCAG 2 defines it, plus the 0.05 that its ratios add. */
static double get_luminance(cairo_surface_t *picture, int32_t x, int32_t y)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    uint32_t rgb = ((const uint32_t *)cairo_image_surface_get_data(picture))[y * WIDTH + x];
    double sum = 0.05;
    for (int32_t i = 0; i < 3; i++) {
        double value = (rgb >> 8 * i & 0xFF) / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

/* With this many of the tries ending at each of the places. */
static cairo_surface_t *draw(const SkrovLevel *level, guint crashes)
{
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(SkrovMishap));
    g_autoptr(GArray) mishaps = g_array_new(FALSE, FALSE, sizeof(SkrovMishap));
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        SkrovMishap crash = {{(float)places[i].x, (float)places[i].y}, .final = true};
        g_array_append_val(mishaps, crash);
    }
    SkrovRun crashed = {.mishaps = mishaps};
    SkrovRun unharmed = {.mishaps = none};
    g_autoptr(GPtrArray) runs = g_ptr_array_new();
    for (guint i = 0; i < TRIES; i++)
        g_ptr_array_add(runs, i < crashes ? &crashed : &unharmed);
    return skrov_frame_draw_surface(
        &(SkrovFrame){level,
                      {WIDTH, HEIGHT, 1, 1},
                      (const SkrovOverlay *[]){&skrov_overlay_heat, NULL},
                      .wordless = true,
                      .playtest = &(SkrovPlaytest){.runs = runs}});
}

/* On the worst of 16 lines out from a place: the best contrast of the blot with what it covers. */
static double measure_contrast(cairo_surface_t *with, cairo_surface_t *without, SkrovPoint place)
{
    double worst = INFINITY;
    for (int32_t line = 0; line < 16; line++) {
        double best = 0;
        for (int32_t step = 0; step < 2 * RADIUS; step++) {
            int32_t x = place.x + (int32_t)lround(step * cos(line * G_PI / 8) / 2);
            int32_t y = place.y + (int32_t)lround(step * sin(line * G_PI / 8) / 2);
            double ratio = get_luminance(with, x, y) / get_luminance(without, x, y);
            best = fmax(best, fmax(ratio, 1 / ratio));
        }
        worst = fmin(worst, best);
    }
    return worst;
}

/* `data` is a theme's id, or NULL for black ground under white air. */
static void test_reads(gconstpointer data)
{
    g_autoptr(SkrovLevel) flat =
        filled_level((SkrovPoint){WIDTH, HEIGHT}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    fill_rect(flat, (SkrovRect){0, 150, WIDTH, HEIGHT - 150}, (SkrovTexel){SKROV_BLACK});
    g_autoptr(SkrovLevel) level =
        data ? skrov_level_new_dressed(
                   flat, (SkrovDressing){skrov_theme_find_builtin(data), 1, SKROV_DEFAULT_RIM},
                   NULL, NULL)
             : skrov_level_copy(flat);
    g_autoptr(cairo_surface_t) bare = draw(level, 0);
    g_autoptr(cairo_surface_t) cool = draw(level, 2);
    g_autoptr(cairo_surface_t) hot = draw(level, TRIES / 10);
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        SkrovPoint at = places[i];
        double of_cool = measure_contrast(cool, bare, at);
        double of_hot = measure_contrast(hot, bare, at);
        double between = get_luminance(hot, at.x, at.y) / get_luminance(cool, at.x, at.y);
        g_test_message("cool %.1f, hot %.1f, hot against cool %.1f", of_cool, of_hot, between);
        g_assert_cmpfloat(of_cool, >=, LEAST_CONTRAST);
        g_assert_cmpfloat(of_hot, >=, LEAST_CONTRAST);
        g_assert_cmpfloat(between, >=, LEAST_CONTRAST);
    }
    g_assert_cmpfloat(get_luminance(hot, 260, 40), ==, get_luminance(bare, 260, 40));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/heat-map/reads-on/black-and-white", NULL, test_reads);
    for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++) {
        g_autofree char *name = g_strconcat("/heat-map/reads-on/", theme->id, NULL);
        g_test_add_data_func(name, theme->id, test_reads);
    }
    return g_test_run();
}
