/* Which pixels the painting tools cover. */
#include "flight/probe.h"
#include "support/editing.h"

#include <math.h>

enum {
    SIDE = 200
};

static SkrovEditor *new_with(const SkrovTool *tool, SkrovOption option, int32_t value)
{
    SkrovEditor *editor = editing_new(blank_level(SIDE, SIDE, SKROV_FORM_SINGLE));
    skrov_editor_set_tool(editor, tool);
    skrov_editor_set_option(editor, option, value);
    return editor;
}

static void assert_solid_is(const SkrovEditor *editor, SkrovRect rect, SkrovRect hole)
{
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++)
            g_assert_cmpint(editing_is_solid(editor, x, y), ==,
                            skrov_rect_contains(rect, x, y) && !skrov_rect_contains(hole, x, y));
    }
}

static double distance_to_segment(SkrovPoint p, SkrovPoint a, SkrovPoint b)
{
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    double part = ((p.x - a.x) * dx + (p.y - a.y) * dy) / fmax(dx * dx + dy * dy, 1);
    part = CLAMP(part, 0, 1);
    return hypot(a.x + part * dx - p.x, a.y + part * dy - p.y);
}

static void test_a_fast_stroke_has_no_gaps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t size = 1; size < 60; size += 4) {
        g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_brush, SKROV_OPTION_SIZE, size);
        SkrovPoint from = {3, g_rand_int_range(random, 0, SIDE)};
        SkrovPoint to = {190, g_rand_int_range(random, 5, SIDE - 10)};
        editing_drag(editor, from, to);
        for (int32_t x = 0; x < SIDE; x++) {
            bool any = false;
            for (int32_t y = 0; y < SIDE; y++) {
                double beyond = distance_to_segment(AT(x, y), from, to) - size / 2.0;
                any |= editing_is_solid(editor, x, y);
                g_assert_true(fabs(beyond) < 1 || editing_is_solid(editor, x, y) == (beyond < 0));
            }
            g_assert_true(any || x < from.x || x > to.x);
        }
    }
}

static void test_a_square_tip_has_its_exact_size(void)
{
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_line, SKROV_OPTION_SQUARE, 1);
    SkrovPointer end = pointer_at(AT(150, 70));
    end.constrain = true;
    skrov_editor_press(editor, pointer_at(AT(50, 60)));
    skrov_editor_move(editor, pointer_at(AT(90, 190)));
    skrov_editor_release(editor, end);
    assert_solid_is(editor, (SkrovRect){44, 54, 112, 12}, (SkrovRect){0});
}

static void test_a_rectangle_is_filled_or_outlined(void)
{
    for (int32_t filled = 0; filled < 2; filled++) {
        g_autoptr(SkrovEditor) editor =
            new_with(&skrov_tool_rectangle, SKROV_OPTION_FILLED, filled);
        editing_drag(editor, AT(149, 99), AT(50, 20));
        assert_solid_is(editor, (SkrovRect){50, 20, 100, 80},
                        filled ? (SkrovRect){0} : (SkrovRect){62, 32, 76, 56});
    }
}

static void test_snapped_rectangles_tile(void)
{
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_rectangle, SKROV_OPTION_GRID, 16);
    editing_drag(editor, AT(13, 18), AT(50, 61));
    editing_drag(editor, AT(45, 12), AT(99, 66));
    assert_solid_is(editor, (SkrovRect){16, 16, 80, 48}, (SkrovRect){0});
}

static void test_an_ellipse_follows_its_equation(void)
{
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_ellipse, SKROV_OPTION_AS_SHAPE, 0);
    editing_drag(editor, AT(20, 50), AT(180, 130));
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            double radius = hypot((x - 100) / 80.5, (y - 90) / 40.5);
            g_assert_true(fabs(radius - 1) < 0.005 ||
                          editing_is_solid(editor, x, y) == (radius < 1));
        }
    }
}

/* Its twelve points are rounded to whole pixels. */
static void test_an_ellipse_that_is_a_shape_is_within_two_pixels(void)
{
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_ellipse, SKROV_OPTION_AS_SHAPE, 1);
    editing_drag(editor, AT(20, 50), AT(180, 130));
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        SkrovPoint at = {i % SIDE, i / SIDE};
        bool solid = editing_is_solid(editor, at.x, at.y);
        double slack = solid ? 2 : -2;
        g_assert_cmpint(hypot((at.x - 100) / (80.5 + slack), (at.y - 90) / (40.5 + slack)) < 1, ==,
                        solid);
    }
}

static void test_a_thin_outline_holds_a_fill(void)
{
    for (int32_t height = 6; height < 150; height += 13) {
        g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_ellipse, SKROV_OPTION_FILLED, 0);
        skrov_editor_set_option(editor, SKROV_OPTION_SIZE, 1);
        editing_drag(editor, AT(5, 5), AT(190, 5 + height));
        skrov_editor_set_tool(editor, &skrov_tool_fill);
        editing_click(editor, AT(0, 0));
        g_assert_true(editing_is_solid(editor, 199, 199));
        g_assert_false(editing_is_solid(editor, 100, 5 + height / 2));
    }
}

static void test_a_polygon_closes_on_its_first_corner(void)
{
    const SkrovPoint corners[] = {{20, 20},  {120, 20}, {120, 70}, {70, 70},
                                  {70, 150}, {20, 150}, {22, 21}};
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_polygon, SKROV_OPTION_AS_SHAPE, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        editing_click(editor, corners[i]);
    g_assert_null(editor->gesture.tool);
    assert_solid_is(editor, (SkrovRect){20, 20, 101, 131}, (SkrovRect){71, 71, SIDE, SIDE});
}

static SkrovStencil *flood_plainly(const SkrovLevel *level, SkrovPoint seed, bool one_colour)
{
    SkrovStencil *wet = skrov_stencil_new(skrov_level_get_size(level));
    SkrovPixel colour = skrov_level_get_texel(level, seed.x, seed.y).art;
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof seed);
    g_array_append_val(queue, seed);
    for (size_t i = 0; i < queue->len; i++) {
        SkrovPoint p = g_array_index(queue, SkrovPoint, i);
        if (!skrov_level_contains(level, p.x, p.y) || skrov_stencil_contains(wet, p.x, p.y))
            continue;
        SkrovPixel here = skrov_level_get_texel(level, p.x, p.y).art;
        if (one_colour ? here != colour : (here == SKROV_BLACK) != (colour == SKROV_BLACK))
            continue;
        skrov_stencil_add_point(wet, p.x, p.y);
        SkrovPoint sides[] = {{p.x - 1, p.y}, {p.x + 1, p.y}, {p.x, p.y - 1}, {p.x, p.y + 1}};
        g_array_append_vals(queue, sides, 4);
    }
    return wet;
}

/* Two pixels in five are in the way, at which the open areas wind the most. */
static SkrovTexel maze_texel(int32_t x, int32_t y, gconstpointer random)
{
    static const SkrovPixel colours[] = {SKY, SKY, SKY, SKROV_BLACK, SKROV_WHITE};
    return (SkrovTexel){colours[g_rand_int_range((GRand *)random, 0, 5)]};
}

static void test_fill_agrees_with_a_plain_flood(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    uint64_t largest = 0;
    for (int32_t round = 0; round < 24; round++) {
        g_autoptr(SkrovLevel) level =
            skrov_level_new_from_texels(AT(SIDE, SIDE), SKROV_FORM_SINGLE, maze_texel, random);
        SkrovPoint seed = {60 + round, 120 + round};
        g_autoptr(SkrovStencil) wet = flood_plainly(level, seed, round < 16);
        g_autoptr(SkrovEditor) editor = editing_new(skrov_level_copy(level));
        skrov_editor_set_tool(editor, &skrov_tool_fill);
        skrov_editor_set_option(editor, SKROV_OPTION_ONE_COLOUR, round < 16);
        skrov_editor_set_swatch(editor, SKROV_KIND_GOAL);
        editing_click(editor, seed);
        for (int32_t i = 0; i < SIDE * SIDE; i++)
            g_assert_cmpint(editing_texel(editor, i % SIDE, i / SIDE).art == SKROV_BLUE, ==,
                            skrov_stencil_contains(wet, i % SIDE, i / SIDE));
        largest = MAX(largest, skrov_stencil_count(wet));
    }
    g_assert_cmpuint(largest, >, 2 * 64 * 64);
}

static void test_mirrored_strokes_are_symmetric_even_when_rough(void)
{
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_brush, SKROV_OPTION_ROUGH, 5);
    skrov_editor_set_option(editor, SKROV_OPTION_MIRROR_X, 1);
    skrov_editor_set_option(editor, SKROV_OPTION_MIRROR_Y, 1);
    editing_drag(editor, AT(10, 20), AT(80, 70));
    g_assert_cmpuint(editing_count(editor).solid, >, 2000);
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            g_assert_cmpint(editing_is_solid(editor, x, y), ==,
                            editing_is_solid(editor, SIDE - 1 - x, y));
            g_assert_cmpint(editing_is_solid(editor, x, y), ==,
                            editing_is_solid(editor, x, SIDE - 1 - y));
        }
    }
}

static void test_a_rough_edge_wanders_within_its_depth(void)
{
    const SkrovRect rect = {20, 20, 160, 160};
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_rectangle, SKROV_OPTION_ROUGH, 6);
    editing_drag(editor, AT(20, 20), AT(179, 179));
    uint32_t moved = 0;
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            bool solid = editing_is_solid(editor, x, y);
            g_assert_cmpint(skrov_rect_contains(skrov_rect_grow(rect, solid ? 6 : -6), x, y), ==,
                            solid);
            moved += solid != skrov_rect_contains(rect, x, y);
        }
    }
    g_assert_cmpuint(moved, >, 300);
}

static void test_painting_stays_within_the_selection(void)
{
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_brush, SKROV_OPTION_SIZE, 256);
    editing_select(editor, (SkrovRect){60, 70, 30, 40});
    editing_click(editor, AT(100, 100));
    assert_solid_is(editor, (SkrovRect){60, 70, 30, 40}, (SkrovRect){0});
}

static void test_the_ship_can_turn_all_along_a_tunnel(void)
{
    for (int32_t rough = 0; rough <= 12; rough += 6) {
        g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_tunnel, SKROV_OPTION_MARGIN, 0);
        skrov_editor_set_option(editor, SKROV_OPTION_ROUGH, rough);
        editing_paint(editor, (SkrovRect){0, 0, SIDE, SIDE}, SKROV_KIND_WALL);
        editing_drag(editor, AT(50, 60), AT(150, 110));
        g_assert_true(editing_is_solid(editor, 60, 140));
        g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
        bool fits[72];
        for (int32_t i = 0; i <= 50; i += 2)
            g_assert_cmpuint(skrov_ship_fits_by_angle(scene, AT(50 + 2 * i, 60 + i), fits, 72), ==,
                             72);
    }
}

static void test_the_pad_stamp_drops_a_flat_goal_with_room_above(void)
{
    g_autoptr(SkrovEditor) editor = new_with(&skrov_tool_pad, SKROV_OPTION_MARGIN, 10);
    editing_paint(editor, (SkrovRect){0, 170, SIDE, 30}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){95, 150, 10, 20}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){110, 120, 5, 50}, SKROV_KIND_WALL);
    editing_click(editor, AT(100, 30));
    int32_t width = skrov_editor_get_level(editor)->settings->ship->width + 20;
    for (int32_t x = 100 - width / 2; x < 100 + width / 2; x++) {
        g_assert_cmphex(editing_texel(editor, x, 146).art, ==, SKROV_BLUE);
        for (int32_t y = 0; y < SIDE; y++)
            g_assert_cmpint(editing_is_solid(editor, x, y), ==, y >= 146);
    }
    uint64_t state = skrov_document_get_state(editor->document);
    editing_click(editor, AT(100, 30));
    g_assert_cmpuint(skrov_document_get_state(editor->document), ==, state);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coverage/a-fast-stroke-has-no-gaps", test_a_fast_stroke_has_no_gaps);
    g_test_add_func("/coverage/a-square-tip-has-its-exact-size",
                    test_a_square_tip_has_its_exact_size);
    g_test_add_func("/coverage/a-rectangle-is-filled-or-outlined",
                    test_a_rectangle_is_filled_or_outlined);
    g_test_add_func("/coverage/snapped-rectangles-tile", test_snapped_rectangles_tile);
    g_test_add_func("/coverage/an-ellipse-follows-its-equation",
                    test_an_ellipse_follows_its_equation);
    g_test_add_func("/coverage/an-ellipse-that-is-a-shape-is-within-two-pixels",
                    test_an_ellipse_that_is_a_shape_is_within_two_pixels);
    g_test_add_func("/coverage/a-thin-outline-holds-a-fill", test_a_thin_outline_holds_a_fill);
    g_test_add_func("/coverage/a-polygon-closes-on-its-first-corner",
                    test_a_polygon_closes_on_its_first_corner);
    g_test_add_func("/coverage/fill-agrees-with-a-plain-flood",
                    test_fill_agrees_with_a_plain_flood);
    g_test_add_func("/coverage/mirrored-strokes-are-symmetric-even-when-rough",
                    test_mirrored_strokes_are_symmetric_even_when_rough);
    g_test_add_func("/coverage/a-rough-edge-wanders-within-its-depth",
                    test_a_rough_edge_wanders_within_its_depth);
    g_test_add_func("/coverage/painting-stays-within-the-selection",
                    test_painting_stays_within_the_selection);
    g_test_add_func("/coverage/the-ship-can-turn-all-along-a-tunnel",
                    test_the_ship_can_turn_all_along_a_tunnel);
    g_test_add_func("/coverage/the-pad-stamp-drops-a-flat-goal-with-room-above",
                    test_the_pad_stamp_drops_a_flat_goal_with_room_above);
    return g_test_run();
}
