#include "edit/shapes/chosen.h"
#include "flight/bounce.h"
#include "flight/timeline.h"
#include "paint/reshape.h"
#include "render/overlay.h"
#include "support/assertions.h"
#include "support/editing.h"

enum {
    SIDE = 320,
    POINTERS = 13,
};

/* A level with something for every overlay to show, and a flight that has just hit the roof. */
typedef struct {
    SkrovEditor *editor;
    SkrovScene *scene;
    SkrovAnalysis *analysis;
    SkrovPlaytest *playtest;
    SkrovTimeline *timeline;
    SkrovTrack *track, *other_track;
    SkrovObjectState *objects;
    GArray *hits;
} Fixture;

static SkrovEditor *new_busy_editor(void)
{
    SkrovEditor *editor =
        editing_new(skrov_level_new_starter(AT(SIDE, SIDE), SKROV_FORM_MASKED, true, NULL));
    editing_paint(editor, (SkrovRect){150, 70, 20, 250}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){250, 200, 1, 1}, SKROV_KIND_WALL);
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    editing_drag(editor, AT(250, 120), AT(250, 160));
    skrov_editor_show_probe(editor);
    g_array_append_vals(editor->pins, &(SkrovProbePose){{140, 100}, 30}, 1);
    editing_select(editor, (SkrovRect){20, 120, 50, 50});
    return editor;
}

static Fixture fixture_new(void)
{
    Fixture fixture = {new_busy_editor()};
    fixture.scene = skrov_scene_new(skrov_editor_get_level(fixture.editor));
    fixture.analysis = skrov_analysis_new(fixture.scene, NULL, NULL, NULL);
    fixture.playtest = skrov_playtest_new(fixture.analysis->reach, 4, 1, NULL, NULL);
    fixture.objects = skrov_scene_start_objects(fixture.scene);
    fixture.timeline = skrov_timeline_new(fixture.scene, NULL);
    while (skrov_timeline_get_present(fixture.timeline)->contacts->len == 0)
        g_assert_true(skrov_timeline_fly(fixture.timeline, SKROV_KEY_W));
    fixture.track = skrov_timeline_dup_track(fixture.timeline);
    g_autoptr(SkrovReplay) keys = skrov_replay_parse("40 W\n9 WD\n60 W\n", "keys", NULL);
    fixture.other_track = skrov_track_new(fixture.scene, NULL, keys, NULL, NULL);
    SkrovHit hit = {0, true, {100, 100}, {-1.2F, -1.6F}, {130, 140}, {1.2F, 1.6F}};
    fixture.hits = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof hit), &hit, 1);
    return fixture;
}

static void fixture_clear(Fixture *fixture)
{
    g_object_unref(fixture->editor);
    skrov_scene_unref(fixture->scene);
    skrov_analysis_unref(fixture->analysis);
    skrov_playtest_unref(fixture->playtest);
    skrov_timeline_free(fixture->timeline);
    skrov_track_unref(fixture->track);
    skrov_track_unref(fixture->other_track);
    g_free(fixture->objects);
    g_array_unref(fixture->hits);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)

/* Each bit of `absent` leaves out one pointer. */
static SkrovFrame get_frame(const Fixture *fixture, uint32_t absent)
{
    return (SkrovFrame){
        .level = fixture->scene->level,
        .view = {SIDE, SIDE, 1, 1},
        .editor = absent & 1 ? NULL : fixture->editor,
        .scene = absent & 2 ? NULL : fixture->scene,
        .reference = absent & 4 ? NULL : fixture->scene->level,
        .objects = absent & 8 ? NULL : fixture->objects,
        .analysis = absent & 16 ? NULL : fixture->analysis,
        .route = absent & 32 ? NULL : fixture->other_track,
        .moment = absent & 64 ? NULL : skrov_timeline_get_present(fixture->timeline),
        .trail = absent & 128 ? NULL : fixture->track->samples,
        .trail_length = fixture->track->count,
        .earlier = absent & 256 ? NULL : fixture->track,
        .later = absent & 512 ? NULL : fixture->other_track,
        .ghost = absent & 1024 ? NULL : fixture->other_track,
        .recent_hits = absent & 2048 ? NULL : fixture->hits,
        .playtest = absent & 4096 ? NULL : fixture->playtest,
        .crowd = true,
        .report = true,
    };
}

static GBytes *draw(const SkrovFrame *frame)
{
    size_t width = (size_t)frame->view.width * frame->view.scale;
    size_t count = width * frame->view.height * frame->view.scale;
    uint32_t *pixels = g_new0(uint32_t, count);
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    skrov_painter_draw(painter, frame, (SkrovBuffer){pixels, width});
    for (size_t i = 0; i < count; i++)
        g_assert_cmphex(pixels[i] >> 24, ==, 0xFF);
    return g_bytes_new_take(pixels, count * sizeof *pixels);
}

static void test_every_overlay_shows_something(void)
{
    g_auto(Fixture) fixture = fixture_new();
    for (size_t i = 0; skrov_overlays[i]; i++) {
        if (!skrov_overlays[i]->id)
            continue;
        g_test_message("%s", skrov_overlays[i]->id);
        SkrovFrame frame = get_frame(&fixture, 0);
        frame.view.zoom = skrov_overlays[i] == &skrov_overlay_grid ? 8 : 1;
        g_autoptr(GBytes) without = draw(&frame);
        const SkrovOverlay *only[] = {skrov_overlay_find(skrov_overlays[i]->id), NULL};
        g_assert_true(only[0] == skrov_overlays[i]);
        frame.shown = only;
        g_autoptr(GBytes) with = draw(&frame);
        g_assert_false(g_bytes_equal(with, without));
    }
}

static void test_any_pointer_may_be_missing(void)
{
    g_auto(Fixture) fixture = fixture_new();
    for (uint32_t i = 0; i < 2 * (POINTERS + 1); i++) {
        uint32_t bit = 1U << i / 2;
        SkrovFrame frame = get_frame(&fixture, i % 2 ? ~bit : bit);
        frame.shown = skrov_overlays;
        g_bytes_unref(draw(&frame));
    }
}

/* What a tool adds to the picture, as the box round it in the level. An empty box means nothing. */
typedef struct {
    const SkrovTool *tool;
    SkrovRect hovering; /* over (120, 150), within a wall that fills WALL */
    SkrovRect dragging; /* from there to (170, 190) */
    bool lets_go;       /* the tool does nothing until the button is let go */
    int32_t slack;      /* for a handle, whose size and distance do not grow with the zoom */
    SkrovLook look;
} Marks;

#define WALL              \
    {                     \
        80, 120, 160, 100 \
    }

/* A tip is 12 pixels wide. The ship is 30×36, and the tunnel and the pad add 16 on each side. */
static const Marks marks[] = {
    {&skrov_tool_brush, {114, 144, 12, 12}, {114, 144, 62, 52}},
    {&skrov_tool_eraser, {114, 144, 12, 12}, {114, 144, 62, 52}},
    {&skrov_tool_line, {114, 144, 12, 12}, {114, 144, 62, 52}},
    {&skrov_tool_fill, .dragging = WALL},
    {&skrov_tool_rectangle, .dragging = {120, 150, 51, 41}},
    {&skrov_tool_ellipse, .dragging = {120, 150, 51, 41}},
    /* The first corner's handle, and the first side. */
    {&skrov_tool_polygon, .dragging = {116, 146, 55, 45}},
    /* The ship needs a radius of 23 to turn. Above the wall there is only air to erase. */
    {&skrov_tool_tunnel, {81, 111, 79, 79}, {81, 120, 129, 110}},
    {&skrov_tool_pad, {89, 116, 62, 4}, {139, 116, 62, 4}},
    {&skrov_tool_chamber, .dragging = {120, 150, 51, 41}},
    /* A slab of 40×20 round the pointer, where it was and where it has been dragged to. */
    {&skrov_tool_shapes, {100, 140, 40, 20}, {100, 140, 90, 60}, .slack = 3},
    /* A picture of 20×10, which the wall's mask would hide. */
    {&skrov_tool_stamp, {110, 145, 20, 10}, {160, 185, 20, 10}, .look = SKROV_LOOK_ART},
    {&skrov_tool_select, .dragging = {120, 150, 51, 41}},
    {&skrov_tool_wand, .dragging = WALL, .lets_go = true},
    {&skrov_tool_picker},
    {&skrov_tool_lasso, .dragging = {120, 150, 51, 41}},
    /* A tip of 96, which drags the air above the wall into it. */
    {&skrov_tool_push, {72, 102, 96, 96}, {103, 120, 115, 118}},
    /* The board that says "Sign", and the frame round it. */
    {&skrov_tool_sign, .dragging = {138, 173, 64, 35}},
    {&skrov_tool_zone, .dragging = {120, 150, 51, 41}},
    {&skrov_tool_ruler, .dragging = {120, 150, 51, 41}},
    /* The dial round the hull, and the handle above it. */
    {&skrov_tool_probe, .dragging = {136, 140, 69, 85}, .slack = 7},
    /* A ring round a rock of 40×40, and the arrow of its velocity with a handle at the tip. */
    {&skrov_tool_objects, .dragging = {94, 124, 81, 71}},
};

static GBytes *draw_editor(const SkrovEditor *editor, SkrovViewport view, SkrovLook look)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    return draw(&(SkrovFrame){scene->level, view, .look = look, .editor = editor, .scene = scene,
                              .wordless = true});
}

/* The box round the pixels of the level at which two pictures differ. */
static SkrovRect find_difference(GBytes *before, GBytes *after, const SkrovViewport *view)
{
    const uint32_t *old = g_bytes_get_data(before, NULL);
    const uint32_t *new = g_bytes_get_data(after, NULL);
    int32_t width = view->width * view->scale;
    SkrovRect box = {0};
    for (int32_t y = 0; y < view->height * view->scale; y++) {
        for (int32_t x = 0; x < width; x++) {
            if (old[y * width + x] == new[y * width + x])
                continue;
            box = skrov_rect_union(
                box,
                (SkrovRect){(int32_t)((view->left + (double)x / view->scale) / view->zoom),
                            (int32_t)((view->top + (double)y / view->scale) / view->zoom), 1, 1});
        }
    }
    return box;
}

static void assert_box(SkrovRect box, SkrovRect expected, int32_t slack)
{
    const int32_t line_width = 3;
    g_assert_cmpint(skrov_rect_is_empty(box), ==, skrov_rect_is_empty(expected));
    g_assert_cmpint(ABS(box.x - expected.x), <=, line_width + slack);
    g_assert_cmpint(ABS(box.y - expected.y), <=, line_width + slack);
    g_assert_cmpint(ABS(box.x + box.width - expected.x - expected.width), <=, line_width + slack);
    g_assert_cmpint(ABS(box.y + box.height - expected.y - expected.height), <=, line_width + slack);
}

static void assert_marks(const Marks *expected, SkrovViewport view)
{
    g_test_message("%s at zoom %g", expected->tool->id, view.zoom);
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(SIDE, SIDE, SKROV_FORM_MASKED));
    editing_paint(editor, (SkrovRect)WALL, SKROV_KIND_WALL);
    if (expected->tool->subject == SKROV_SUBJECT_SHAPES) {
        skrov_editor_set_swatch(editor, SKROV_KIND_GOAL);
        skrov_editor_set_tool(editor, &skrov_tool_rectangle);
        editing_drag(editor, AT(100, 140), AT(139, 159));
        skrov_chosen_shape_set(editor, -1, -1);
    }
    g_autoptr(SkrovTexture) stamp = skrov_texture_new(20, 10);
    for (int32_t i = 0; i < stamp->width * stamp->height; i++)
        stamp->pixels[i] = SKROV_RGBA(0xCC8844FF);
    skrov_editor_set_stamp(editor, stamp);
    skrov_editor_set_swatch(editor, SKROV_KIND_GOAL);
    skrov_editor_set_tool(editor, expected->tool);
    skrov_editor_hide_probe(editor);
    skrov_editor_leave(editor);
    g_autoptr(GBytes) idle = draw_editor(editor, view, expected->look);

    skrov_editor_move(editor, pointer_at(AT(120, 150)));
    g_autoptr(GBytes) hovering = draw_editor(editor, view, expected->look);
    assert_box(find_difference(idle, hovering, &view), expected->hovering, 0);

    skrov_editor_press(editor, pointer_at(AT(120, 150)));
    skrov_editor_move(editor, pointer_at(AT(170, 190)));
    if (expected->lets_go)
        skrov_editor_release(editor, pointer_at(AT(170, 190)));
    g_autoptr(GBytes) dragging = draw_editor(editor, view, expected->look);
    assert_box(find_difference(idle, dragging, &view), expected->dragging, expected->slack);
}

static void test_every_tool_is_drawn_where_it_works(void)
{
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++) {
        size_t row = 0;
        while (row < G_N_ELEMENTS(marks) && marks[row].tool != *tool)
            row++;
        if (row == G_N_ELEMENTS(marks))
            g_error("the tool %s needs a row in `marks`", (*tool)->id);
        assert_marks(&marks[row], (SkrovViewport){SIDE, SIDE, 1, 1});
        assert_marks(&marks[row], (SkrovViewport){400, 400, 2, 2, 120, 160});
    }
}

static void test_every_tool_is_drawn_in_any_view(void)
{
    const SkrovViewport views[] = {{90, 60, 2, 1.0 / 32, -40, -20},
                                   {90, 60, 1, 64, 9000, 6400},
                                   {90, 60, 1, 64, 1e11, -1e11},
                                   {1, 1, 1, 1}};
    g_auto(Fixture) fixture = fixture_new();
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++) {
        skrov_editor_set_tool(fixture.editor, *tool);
        skrov_editor_press(fixture.editor, pointer_at(AT(140, 100)));
        skrov_editor_move(fixture.editor, pointer_at(AT(-900, 16000)));
        for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
            SkrovFrame frame = get_frame(&fixture, 0);
            frame.level = skrov_editor_get_level(fixture.editor);
            frame.view = views[i];
            frame.shown = skrov_overlays;
            g_bytes_unref(draw(&frame));

            /* The first view shows the whole level, and the last two nothing of the editor's. */
            frame = (SkrovFrame){frame.level, views[i]};
            g_autoptr(GBytes) without = draw(&frame);
            frame.editor = fixture.editor;
            g_autoptr(GBytes) with = draw(&frame);
            if (i != 1)
                g_assert_cmpint(g_bytes_equal(with, without), ==, i > 1);
        }
    }
}

static void test_an_analysis_of_another_size_is_not_drawn(void)
{
    g_auto(Fixture) fixture = fixture_new();
    g_autoptr(SkrovLevel) larger = blank_level(900, 900, SKROV_FORM_SINGLE);
    SkrovFrame frame = {larger, {SIDE, SIDE, 1, 0.5}, skrov_overlays};
    g_autoptr(GBytes) without = draw(&frame);
    frame.analysis = fixture.analysis;
    g_autoptr(GBytes) with = draw(&frame);
    g_assert_true(g_bytes_equal(with, without));
}

static void test_the_selection_tints_just_its_own_pixels(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(SIDE, SIDE, SKROV_FORM_SINGLE));
    editing_select(editor, (SkrovRect){0, 0, SIDE, SIDE});
    SkrovStencil *stencil = skrov_stencil_copy(skrov_selection_get(editor->selection));
    const SkrovRect hole = {60, 50, 75, 33};
    g_autoptr(SkrovStencil) cut = skrov_stencil_new_rect(AT(SIDE, SIDE), hole);
    skrov_stencil_subtract(stencil, cut);
    skrov_selection_set(editor->selection, stencil);
    g_autoptr(GBytes) picture = draw(&(SkrovFrame){
        skrov_editor_get_level(editor), {SIDE, SIDE, 1, 2, 40, 40}, .editor = editor});
    const uint32_t *pixels = g_bytes_get_data(picture, NULL);
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        g_assert_cmpint(pixels[i] == 0xFF88AACC, ==,
                        skrov_rect_contains(hole, 20 + i % SIDE / 2, 20 + i / SIDE / 2));
}

static void test_the_bounce_that_is_drawn_is_the_one_that_was_flown(void)
{
    g_auto(Fixture) fixture = fixture_new();
    const SkrovMoment *moment = skrov_timeline_get_present(fixture.timeline);
    const SkrovFlightSample *before = skrov_track_get_sample(fixture.track, moment->tick - 1);
    SkrovBounce bounce = skrov_bounce_sum(moment->contacts);
    assert_near(bounce.after, moment->flight.velocity.x, moment->flight.velocity.y);
    assert_near(bounce.before, 0, -0.02 * moment->tick);
    g_assert_cmpfloat_with_epsilon(before->position.y + bounce.push.y, moment->flight.position.y,
                                   1e-3);
    g_assert_cmpfloat_with_epsilon(bounce.spin, moment->flight.turn_rate, 1e-6);
    g_autofree char *text = skrov_describe_contacts(moment);
    assert_matches(text, "* touch*\nBefore: +0.000; -3.*Spin*lever*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/overlays/every-overlay-shows-something", test_every_overlay_shows_something);
    g_test_add_func("/overlays/any-pointer-may-be-missing", test_any_pointer_may_be_missing);
    g_test_add_func("/overlays/every-tool-is-drawn-where-it-works",
                    test_every_tool_is_drawn_where_it_works);
    g_test_add_func("/overlays/every-tool-is-drawn-in-any-view",
                    test_every_tool_is_drawn_in_any_view);
    g_test_add_func("/overlays/an-analysis-of-another-size-is-not-drawn",
                    test_an_analysis_of_another_size_is_not_drawn);
    g_test_add_func("/overlays/the-selection-tints-just-its-own-pixels",
                    test_the_selection_tints_just_its_own_pixels);
    g_test_add_func("/overlays/the-bounce-that-is-drawn-is-the-one-that-was-flown",
                    test_the_bounce_that_is_drawn_is_the_one_that_was_flown);
    return g_test_run();
}
