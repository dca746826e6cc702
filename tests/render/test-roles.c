#include "render/overlay.h"
#include "render/picture.h"
#include "render/role-art.h"
#include "support/levels.h"

static uint32_t get_pixel(cairo_surface_t *surface, ptrdiff_t x, ptrdiff_t y)
{
    cairo_surface_flush(surface);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    return pixels[y * cairo_image_surface_get_stride(surface) / 4 + x];
}

static int32_t count_differences(cairo_surface_t *a, cairo_surface_t *b, SkrovRect area)
{
    int32_t count = 0;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        SkrovPoint at = {area.x + i % area.width, area.y + i / area.width};
        count += get_pixel(a, at.x, at.y) != get_pixel(b, at.x, at.y);
    }
    return count;
}

static cairo_surface_t *draw_art(SkrovRoleArt art)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 48, 48);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_translate(cr, 24, 24);
    art.width = art.height = 48;
    skrov_role_art_draw(cr, &art);
    return surface;
}

static void test_each_state_has_its_own_look(void)
{
    const SkrovRoleArt states[] = {{SKROV_ROLE_DOOR, .is_done = true},
                                   {SKROV_ROLE_SWITCH, .is_done = true},
                                   {SKROV_ROLE_CHECKPOINT, .is_done = true},
                                   {SKROV_ROLE_CHECKPOINT, .is_next = true},
                                   {SKROV_ROLE_CHECKPOINT, .is_finish = true}};
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++) {
        g_autoptr(cairo_surface_t) rest = draw_art((SkrovRoleArt){states[i].role});
        g_autoptr(cairo_surface_t) other = draw_art(states[i]);
        g_assert_cmpint(count_differences(rest, other, (SkrovRect){0, 0, 48, 48}), >, 400);
    }
}

/* The example's door is 12×140, round (420, 265). */
static void test_a_door_fills_its_box(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("missions", "two-keys.png", NULL, NULL);
    SkrovFrame frame = {level, {level->width, level->height, 1, 1}, .wordless = true};
    g_autoptr(cairo_surface_t) bare = skrov_frame_draw_surface(&frame);
    frame.shown = (const SkrovOverlay *[]){&skrov_overlay_objects, NULL};
    g_autoptr(cairo_surface_t) drawn = skrov_frame_draw_surface(&frame);
    g_assert_cmpint(count_differences(bare, drawn, (SkrovRect){400, 180, 40, 170}), ==, 1680);
}

static void test_the_preview_opens_a_timed_door(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("missions", "crusher.png", NULL, NULL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    const SkrovBehaviour *door = &scene->behaviours[0];
    SkrovFrame frame = {level,
                        {level->width, level->height, 1, 1},
                        (const SkrovOverlay *[]){&skrov_overlay_objects, NULL}};
    g_autoptr(cairo_surface_t) shut = skrov_frame_draw_surface(&frame);
    frame.scene = scene;
    frame.objects_tick = 2 * (door->open + door->shut) - door->phase;
    g_autoptr(cairo_surface_t) open = skrov_frame_draw_surface(&frame);
    frame.objects_tick += door->open;
    g_autoptr(cairo_surface_t) shut_again = skrov_frame_draw_surface(&frame);
    g_assert_cmpint(count_differences(shut, open, skrov_level_get_bounds(level)), >, 1000);
    g_assert_cmpint(count_differences(shut, shut_again, skrov_level_get_bounds(level)), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/roles/each-state-has-its-own-look", test_each_state_has_its_own_look);
    g_test_add_func("/roles/a-door-fills-its-box", test_a_door_fills_its_box);
    g_test_add_func("/roles/the-preview-opens-a-timed-door", test_the_preview_opens_a_timed_door);
    return g_test_run();
}
