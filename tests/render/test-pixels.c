/* The level's own pixels on the screen. */
#include "render/overlay.h"
#include "support/editing.h"

#include <math.h>

#define OUTSIDE 0xFFDEDDDAU

static uint32_t *draw(SkrovPainter *painter, const SkrovLevel *level, SkrovViewport view)
{
    size_t width = (size_t)view.width * view.scale;
    uint32_t *pixels = g_new0(uint32_t, width * view.height * view.scale);
    skrov_painter_draw(painter, &(SkrovFrame){level, view}, (SkrovBuffer){pixels, width});
    return pixels;
}

static SkrovTexel named_texel(int32_t x, int32_t y, gconstpointer data)
{
    return (SkrovTexel){skrov_pixel_new(x, y, 9, 255)};
}

static void check_view(SkrovPainter *painter, const SkrovLevel *level, SkrovViewport view)
{
    g_autofree uint32_t *pixels = draw(painter, level, view);
    const uint32_t *pixel = pixels;
    for (int32_t y = 0; y < view.height * view.scale; y++) {
        for (int32_t x = 0; x < view.width * view.scale; x++) {
            int32_t column = (int32_t)floor((view.left + (x + 0.5) / view.scale) / view.zoom);
            int32_t row = (int32_t)floor((view.top + (y + 0.5) / view.scale) / view.zoom);
            bool inside = skrov_level_contains(level, column, row);
            g_assert_cmphex(*pixel++, ==, inside ? 0xFF000009 | column << 16 | row << 8 : OUTSIDE);
        }
    }
}

static void test_each_device_pixel_is_the_pixel_under_its_middle(void)
{
    const double zooms[] = {0.5, 1, 1.25, 1.5, 2, 2.71, 3, 7, 64};
    const SkrovPlace corners[] = {{0, 0}, {-13, -7}, {59, 61}, {140, 120}, {-500, 0}, {0, 900}};
    g_autoptr(SkrovLevel) level =
        skrov_level_new_from_texels(AT(150, 131), SKROV_FORM_SINGLE, named_texel, NULL);
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    for (int32_t scale = 1; scale <= 2; scale++) {
        for (size_t i = scale == 1; i < G_N_ELEMENTS(zooms); i++) {
            for (size_t j = 0; j < G_N_ELEMENTS(corners); j++)
                check_view(painter, level,
                           (SkrovViewport){170, 90, scale, zooms[i], round(corners[j].x * zooms[i]),
                                           round(corners[j].y * zooms[i])});
        }
    }
}

static void test_the_mask_covers_the_art_but_not_the_pads(void)
{
    const SkrovPixel rock = SKROV_RGBA(0x806040FF);
    SkrovTexel texels[] = {{SKY, rock}, {SKROV_BLUE, rock}, {SKY, SKROV_MAGENTA}, {SKY}};
    const uint32_t expected[] = {0xFF806040, 0xFF0000FF, 0xFF88AACC, 0xFF88AACC};
    g_autoptr(SkrovLevel) level = blank_level(4, 1, SKROV_FORM_MASKED);
    for (int32_t x = 0; x < 4; x++)
        fill_rect(level, (SkrovRect){x, 0, 1, 1}, texels[x]);
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    g_autofree uint32_t *pixels = draw(painter, level, (SkrovViewport){4, 1, 1, 1});
    g_assert_cmpmem(pixels, sizeof expected, expected, sizeof expected);
}

/* The view ends where the level does. */
static void check_cross(SkrovPainter *painter, const SkrovLevel *level, int32_t place, double zoom)
{
    int32_t side = (int32_t)ceil(level->width * zoom - 0.5);
    g_autofree uint32_t *pixels = draw(painter, level, (SkrovViewport){side, side, 1, zoom});
    int32_t near = (int32_t)(place * zoom);
    for (int32_t along = 0; along < side; along++) {
        bool in_row = false;
        bool in_column = false;
        for (int32_t i = MAX(near - 1, 0); i <= MIN(near + 1, side - 1); i++) {
            in_row |= pixels[along * side + i] == 0xFF000000;
            in_column |= pixels[i * side + along] == 0xFF000000;
        }
        g_assert_true(in_row && in_column);
    }
    int32_t far = near < side / 2 ? side - 1 : 0;
    g_assert_cmphex(pixels[far * side + far], ==, 0xFF88AACC);
}

static void test_a_wall_of_one_pixel_never_vanishes(void)
{
    const double zooms[] = {0.99, 2.0 / 3,  0.5,      0.37,     0.25,
                            0.11, 1.0 / 24, 1.0 / 32, 1.0 / 50, 0.01};
    const int32_t places[] = {0, 1, 63, 64, 333, 1023, 1024};
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(SkrovLevel) level = blank_level(1025, 1025, SKROV_FORM_SINGLE);
        fill_rect(level, (SkrovRect){places[i], 0, 1, 1025}, (SkrovTexel){SKROV_BLACK});
        fill_rect(level, (SkrovRect){0, places[i], 1025, 1}, (SkrovTexel){SKROV_BLACK});
        for (size_t j = 0; j < G_N_ELEMENTS(zooms); j++)
            check_cross(painter, level, places[i], zooms[j]);
    }
}

static void test_edits_leave_no_stale_picture(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(SkrovEditor) editor =
        editing_new(random_level(random, AT(500, 300), SKROV_FORM_MASKED));
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    for (uint32_t round = 0; round < 90; round++) {
        skrov_editor_set_swatch(editor, (SkrovKind)(round % 4));
        int32_t x = g_rand_int_range(random, 0, 500);
        editing_drag(editor, AT(x, 0), AT(500 - x, 299));
        if (round % 5 == 0)
            skrov_document_walk(editor->document, SKROV_UNDO);
        SkrovViewport view = {200, 120, 1, 1.5 / (1 + round % 3 * 2), round % 7 * 10};
        g_autoptr(SkrovPainter) fresh = skrov_painter_new();
        g_autofree uint32_t *actual = draw(painter, skrov_editor_get_level(editor), view);
        g_autofree uint32_t *expected = draw(fresh, skrov_editor_get_level(editor), view);
        g_assert_cmpmem(actual, 4 * 200 * 120, expected, 4 * 200 * 120);
    }
}

static void test_zooming_keeps_the_place_under_the_pointer(void)
{
    SkrovViewport view = {800, 600, 1, 2, 100, 40};
    skrov_viewport_set_zoom(&view, 1000, (SkrovPlace){300, 200});
    SkrovPlace place = skrov_viewport_to_level(&view, 300, 200);
    g_assert_cmpfloat(view.zoom, ==, 64);
    g_assert_cmpfloat(place.x, ==, 200);
    g_assert_cmpfloat(place.y, ==, 120);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pixels/each-device-pixel-is-the-pixel-under-its-middle",
                    test_each_device_pixel_is_the_pixel_under_its_middle);
    g_test_add_func("/pixels/the-mask-covers-the-art-but-not-the-pads",
                    test_the_mask_covers_the_art_but_not_the_pads);
    g_test_add_func("/pixels/a-wall-of-one-pixel-never-vanishes",
                    test_a_wall_of_one_pixel_never_vanishes);
    g_test_add_func("/pixels/edits-leave-no-stale-picture", test_edits_leave_no_stale_picture);
    g_test_add_func("/pixels/zooming-keeps-the-place-under-the-pointer",
                    test_zooming_keeps_the_place_under_the_pointer);
    return g_test_run();
}
