/* What each overlay draws and where, in a level whose geometry is known by hand. */
#include "flight/timeline.h"
#include "render/colour.h"
#include "render/overlay.h"
#include "support/editing.h"

enum {
    SIDE = 400,
    LEGEND_LEFT = 230, /* the legend lies in the top right corner */
    LEGEND_BOTTOM = 150,
};

/* The built-in ship on a floor, left of a wall with a gap, and a goal beyond. */
static SkrovEditor *new_editor(void)
{
    SkrovEditor *editor = editing_new(blank_level(SIDE, SIDE, SKROV_FORM_MASKED));
    editing_paint(editor, (SkrovRect){0, 0, SIDE, SIDE}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){10, 160, 380, 220}, SKROV_KIND_AIR);
    editing_paint(editor, (SkrovRect){190, 160, 20, 70}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){190, 290, 20, 90}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){40, 380, 80, 4}, SKROV_KIND_PAD);
    editing_paint(editor, (SkrovRect){280, 380, 80, 4}, SKROV_KIND_GOAL);
    skrov_editor_set_swatch(editor, SKROV_KIND_SPAWN);
    editing_click(editor, AT(80, 380));
    skrov_editor_set_swatch(editor, SKROV_KIND_WALL);
    skrov_editor_leave(editor);
    return editor;
}

static uint32_t *draw(SkrovFrame frame)
{
    uint32_t *pixels = g_new0(uint32_t, (size_t)SIDE * SIDE);
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    frame.view = (SkrovViewport){SIDE, SIDE, 1, 1};
    skrov_painter_draw(painter, &frame, (SkrovBuffer){pixels, SIDE});
    return pixels;
}

typedef struct {
    uint32_t *with, *without;
} Pictures;

static void pictures_clear(Pictures *pictures)
{
    g_free(pictures->with);
    g_free(pictures->without);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pictures, pictures_clear)

static Pictures draw_overlay(SkrovFrame frame, const SkrovOverlay *overlay)
{
    const SkrovOverlay *shown[] = {overlay, NULL};
    uint32_t *without = draw(frame);
    frame.shown = shown;
    return (Pictures){draw(frame), without};
}

static bool is_drawn(const Pictures *pictures, int32_t x, int32_t y)
{
    return pictures->with[y * SIDE + x] != pictures->without[y * SIDE + x];
}

/* All that is drawn, the legend aside, fills `expected` to within `slack` on each side. */
static void assert_drawn_over(const Pictures *pictures, SkrovRect expected, int32_t slack)
{
    SkrovRect drawn = {0};
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        SkrovPoint at = {i % SIDE, i / SIDE};
        if (is_drawn(pictures, at.x, at.y) && (at.x < LEGEND_LEFT || at.y > LEGEND_BOTTOM))
            drawn = skrov_rect_union(drawn, skrov_rect_between(at, at));
    }
    g_test_message("drawn over %d, %d, %d×%d", drawn.x, drawn.y, drawn.width, drawn.height);
    g_assert_cmpint(ABS(drawn.x - expected.x), <=, slack);
    g_assert_cmpint(ABS(drawn.y - expected.y), <=, slack);
    g_assert_cmpint(ABS(drawn.x + drawn.width - expected.x - expected.width), <=, slack);
    g_assert_cmpint(ABS(drawn.y + drawn.height - expected.y - expected.height), <=, slack);
}

static void assert_colour(const Pictures *pictures, int32_t x, int32_t y, SkrovColour colour)
{
    g_assert_cmphex(pictures->with[y * SIDE + x] << 8 | 0xFF, ==, colour);
}

static void test_the_outline_follows_the_edge_of_solid(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    g_auto(Pictures) pictures =
        draw_overlay((SkrovFrame){skrov_editor_get_level(editor)}, &skrov_overlay_outline);
    g_assert_true(is_drawn(&pictures, 190, 200) || is_drawn(&pictures, 189, 200));
    g_assert_false(is_drawn(&pictures, 200, 200));
    g_assert_false(is_drawn(&pictures, 180, 200));
}

static void test_the_analysis_marks_the_gap_and_a_speck(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    editing_paint(editor, (SkrovRect){80, 220, 1, 1}, SKROV_KIND_WALL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, NULL, NULL);
    SkrovFrame frame = {scene->level, .analysis = analysis};

    g_auto(Pictures) gap = draw_overlay(frame, &skrov_overlay_passage);
    assert_drawn_over(&gap, (SkrovRect){160, 230, 80, 60}, 50);
    g_auto(Pictures) speck = draw_overlay(frame, &skrov_overlay_findings);
    g_assert_true(is_drawn(&speck, 80, 220));
    assert_drawn_over(&speck, (SkrovRect){60, 200, 40, 40}, 20);

    g_auto(Pictures) room = draw_overlay(frame, &skrov_overlay_room);
    g_assert_cmphex(room.with[300 * SIDE + 100], ==, room.with[300 * SIDE + 300]);
    g_assert_cmphex(room.with[300 * SIDE + 100], !=, room.with[300 * SIDE + 186]);
}

static void test_reach_ends_at_a_closed_wall(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    editing_paint(editor, (SkrovRect){190, 230, 20, 60}, SKROV_KIND_WALL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, NULL, NULL);
    g_auto(Pictures) reach =
        draw_overlay((SkrovFrame){scene->level, .analysis = analysis}, &skrov_overlay_reach);
    for (int32_t x = 0; x < 20; x++) {
        g_assert_true(is_drawn(&reach, 90 + x, 260));
        g_assert_cmphex(reach.with[260 * SIDE + 90 + x], ==, reach.with[260 * SIDE + 90]);
        g_assert_cmphex(reach.with[260 * SIDE + 290 + x], !=, reach.with[260 * SIDE + 90]);
    }
}

static void test_the_trail_and_the_hull_are_where_the_ship_is(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    for (int32_t i = 0; i < 100; i++)
        skrov_timeline_fly(timeline, SKROV_KEY_W);
    /* 100 ticks at 0.02 pixels a tick² climb 101 pixels. */
    SkrovPoint start = skrov_level_get_start(scene->level);
    SkrovPoint ship = {start.x, start.y - 101};
    SkrovFrame frame = {scene->level, .moment = skrov_timeline_get_present(timeline)};
    frame.trail = skrov_timeline_get_samples(timeline, &frame.trail_length);

    g_auto(Pictures) trail = draw_overlay(frame, &skrov_overlay_trail);
    g_assert_true(is_drawn(&trail, start.x, start.y - 30));
    g_assert_false(is_drawn(&trail, start.x + 8, start.y - 30));
    g_assert_false(is_drawn(&trail, start.x, start.y + 8));

    SkrovRect extent = skrov_hull_get_extent(scene->hull);
    g_auto(Pictures) hull = draw_overlay(frame, &skrov_overlay_hull);
    assert_drawn_over(
        &hull, (SkrovRect){ship.x + extent.x, ship.y + extent.y, extent.width, extent.height}, 2);
}

static void test_an_object_is_drawn_at_its_place(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    editing_click(editor, AT(300, 250));
    const SkrovSprite *rock = editor->object_sprite;
    SkrovRect place = {300 - rock->width / 2, 250 - rock->height / 2, rock->width, rock->height};
    g_auto(Pictures) sprite =
        draw_overlay((SkrovFrame){skrov_editor_get_level(editor)}, &skrov_overlay_objects);
    assert_drawn_over(&sprite, place, 4);
    g_auto(Pictures) bounds =
        draw_overlay((SkrovFrame){skrov_editor_get_level(editor)}, &skrov_overlay_bounds);
    g_assert_true(is_drawn(&bounds, place.x, place.y) || is_drawn(&bounds, place.x + 6, place.y));
    g_assert_false(is_drawn(&bounds, 300, 250));
}

static Pictures draw_tool(const SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    return (Pictures){draw((SkrovFrame){level, .editor = editor}), draw((SkrovFrame){level})};
}

static void test_tools_preview_what_they_would_do(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    g_object_set(editor, "size", 41, NULL);
    skrov_editor_move(editor, pointer_at(AT(100, 250)));
    g_auto(Pictures) brush = draw_tool(editor);
    assert_drawn_over(&brush, (SkrovRect){80, 230, 41, 41}, 2);
    g_assert_false(is_drawn(&brush, 100, 250));

    skrov_editor_set_tool(editor, &skrov_tool_pad);
    g_object_set(editor, "margin", 5, NULL);
    skrov_editor_move(editor, pointer_at(AT(160, 250)));
    int32_t width = skrov_editor_get_level(editor)->settings->ship->width + 10;
    g_auto(Pictures) pad = draw_tool(editor);
    assert_drawn_over(&pad, (SkrovRect){160 - width / 2, 376, width, 4}, 2);

    skrov_editor_set_tool(editor, &skrov_tool_select);
    skrov_editor_press(editor, pointer_at(AT(30, 200)));
    skrov_editor_move(editor, pointer_at(AT(129, 259)));
    g_auto(Pictures) area = draw_tool(editor);
    assert_drawn_over(&area, (SkrovRect){30, 200, 100, 60}, 2);

    skrov_editor_set_tool(editor, &skrov_tool_ruler);
    editing_drag(editor, AT(20, 330), AT(120, 330));
    g_auto(Pictures) ruler = draw_tool(editor);
    assert_colour(&ruler, 60, 330, SKROV_COLOUR_YELLOW);
    skrov_editor_dismiss(editor);
    g_auto(Pictures) dismissed = draw_tool(editor);
    g_assert_false(is_drawn(&dismissed, 60, 330));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/overlays/the-outline-follows-the-edge-of-solid",
                    test_the_outline_follows_the_edge_of_solid);
    g_test_add_func("/overlays/the-analysis-marks-the-gap-and-a-speck",
                    test_the_analysis_marks_the_gap_and_a_speck);
    g_test_add_func("/overlays/reach-ends-at-a-closed-wall", test_reach_ends_at_a_closed_wall);
    g_test_add_func("/overlays/the-trail-and-the-hull-are-where-the-ship-is",
                    test_the_trail_and_the_hull_are_where_the_ship_is);
    g_test_add_func("/overlays/an-object-is-drawn-at-its-place",
                    test_an_object_is_drawn_at_its_place);
    g_test_add_func("/overlays/tools-preview-what-they-would-do",
                    test_tools_preview_what_they_would_do);
    return g_test_run();
}
