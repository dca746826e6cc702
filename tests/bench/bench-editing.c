/* Editing a mostly flat 8192² level, against the same at 1600×900. */
#include "level/shapes/layers.h"
#include "paint/dress/dress.h"
#include "paint/reshape.h"
#include "paint/shapes/draw.h"
#include "paint/themes/themes.h"
#include "render/overlay.h"
#include "session/view/view.h"
#include "support/editing.h"
#include "timing.h"

#include <locale.h>
#include <sys/resource.h>
#include <time.h>

enum {
    LARGE = 8192,
    VIEW_WIDTH = 1600,
    VIEW_HEIGHT = 900,
};

typedef struct {
    SkrovEditor *editor;
    SkrovPainter *painter;
    SkrovView *defaults;
    SkrovViewport view;
    uint32_t *pixels;
    uint32_t turn;
} Window;

/* The processor's time since the last call, which other programs do not add to. */
static void stopwatch(const char *what)
{
    static clock_t last;
    if (what)
        g_print("       %s: %.1f ms\n", what, (double)(clock() - last) * 1000 / CLOCKS_PER_SEC);
    last = clock();
}

static Window window_open(SkrovLevel *level)
{
    return (Window){editing_new(level),
                    skrov_painter_new(),
                    skrov_view_new(),
                    {VIEW_WIDTH, VIEW_HEIGHT, 1, 1},
                    g_new(uint32_t, VIEW_WIDTH * VIEW_HEIGHT)};
}

static void window_close(Window *window)
{
    g_object_unref(window->editor);
    skrov_painter_free(window->painter);
    g_object_unref(window->defaults);
    g_free(window->pixels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Window, window_close)

static void paint_scenery(Window *window)
{
    const SkrovLevel *level = skrov_editor_get_level(window->editor);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    SkrovPoint from = {level->width / 2, level->height / 2};
    for (size_t i = 0; i < 20; i++) {
        SkrovPoint to = {g_rand_int_range(random, 0, level->width), 0};
        to.y = g_rand_int_range(random, 100, level->height - 100);
        editing_drag(window->editor, from, to);
        from = to;
    }
}

static void fit(Window *window)
{
    skrov_viewport_fit(&window->view,
                       skrov_level_get_bounds(skrov_editor_get_level(window->editor)), 1);
}

/* Wall and pad by turns, so that every dab changes the level. */
static void dab(gpointer data)
{
    Window *window = data;
    skrov_editor_set_swatch(window->editor, window->turn++ % 2 ? SKROV_KIND_WALL : SKROV_KIND_PAD);
    editing_click(window->editor, AT(256, 64));
}

static void undo_and_redo(gpointer data)
{
    const Window *window = data;
    skrov_document_walk(window->editor->document, SKROV_UNDO);
    skrov_document_walk(window->editor->document, SKROV_REDO);
}

static void draw(gpointer data)
{
    const Window *window = data;
    SkrovFrame frame = {skrov_editor_get_level(window->editor), window->view,
                        skrov_view_get_overlays(window->defaults), .editor = window->editor};
    skrov_painter_draw(window->painter, &frame, (SkrovBuffer){window->pixels, VIEW_WIDTH});
}

static void dab_and_draw(gpointer data)
{
    dab(data);
    draw(data);
}

static void compare(const char *what, BenchFunc run, Window *large, Window *small)
{
    g_autofree char *label = g_strconcat(what, " at 8192², against 1600×900", NULL);
    bench_expect_cost(label, bench_compare((BenchJob){run, large}, (BenchJob){run, small}), 1.5);
}

static void compare_sizes(void)
{
    g_auto(Window) large =
        window_open(skrov_level_new_starter(AT(LARGE, LARGE), SKROV_FORM_SINGLE, true, NULL));
    g_auto(Window) small = window_open(
        skrov_level_new_starter(AT(VIEW_WIDTH, VIEW_HEIGHT), SKROV_FORM_SINGLE, true, NULL));
    paint_scenery(&large);
    paint_scenery(&small);
    compare("a frame at zoom 1", draw, &large, &small);
    fit(&large);
    fit(&small);
    compare("a frame zoomed to fit", draw, &large, &small);
    compare("a dab and its frame, zoomed to fit,", dab_and_draw, &large, &small);
    compare("a brush dab", dab, &large, &small);
    compare("its undo and redo", undo_and_redo, &large, &small);
}

static void dress(const Window *window)
{
    SkrovDressing look = {skrov_theme_find_builtin("rock"), 1, SKROV_DEFAULT_RIM};
    skrov_document_replace(
        window->editor->document, "Dress",
        skrov_level_new_dressed(skrov_editor_get_level(window->editor), look, NULL, NULL));
}

static void compare_dressed(void)
{
    g_auto(Window) large =
        window_open(skrov_level_new_starter(AT(LARGE, LARGE), SKROV_FORM_SINGLE, true, NULL));
    g_auto(Window) small = window_open(
        skrov_level_new_starter(AT(VIEW_WIDTH, VIEW_HEIGHT), SKROV_FORM_SINGLE, true, NULL));
    g_auto(Window) plain = window_open(editing_snapshot(small.editor));
    dress(&large);
    dress(&small);
    compare("a dressed dab", dab, &large, &small);
    bench_expect_cost("a dressed dab at 8192², against a plain frame",
                      bench_compare((BenchJob){dab, &large}, (BenchJob){draw, &plain}), 3);
}

/* Rock with a rough, curved tunnel in its corner, and chambers and tunnels everywhere else. */
static SkrovLevel *new_cave(SkrovPoint size, int32_t count)
{
    SkrovLevel *level = filled_level(size, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    g_autoptr(GPtrArray) shapes = skrov_shapes_new();
    for (int32_t i = 0; i < count; i++) {
        SkrovPoint at = {i % 32 * 250 + 60, i / 32 * 240 + (i > 0 ? 480 : 100)};
        int32_t step = i > 0 ? 40 : 120;
        SkrovShapePoint points[] = {{at.x, at.y, 90},
                                    {at.x + step, at.y + 110, 90},
                                    {at.x + 2 * step, at.y + 120, 90},
                                    {at.x + 4 * step, at.y, 90}};
        skrov_shapes_add(shapes, skrov_shape_new(&(SkrovLevelShape){
                                     i % 2 ? SKROV_SHAPE_TYPE_AREA : SKROV_SHAPE_TYPE_TUNNEL, "air",
                                     points, 4, .smooth = true, .rough = 4}));
    }
    skrov_level_set_shapes(level, shapes, NULL);
    return level;
}

static void drag_point(gpointer data)
{
    Window *window = data;
    int32_t turn = (int32_t)(window->turn++ % 16);
    skrov_editor_move(window->editor, pointer_at(AT(180, 214 + 4 * ABS(turn - 8))));
}

static void take_point(Window *window)
{
    dress(window);
    skrov_editor_set_tool(window->editor, &skrov_tool_shapes);
    editing_click(window->editor, AT(180, 210));
    skrov_editor_press(window->editor, pointer_at(AT(180, 210)));
    g_assert_cmpint(window->editor->shape_point, ==, 1);
}

static void compare_shapes(void)
{
    g_auto(Window) large = window_open(new_cave(AT(LARGE, LARGE), 1000));
    g_auto(Window) small = window_open(new_cave(AT(VIEW_WIDTH, VIEW_HEIGHT), 6));
    g_auto(Window) plain = window_open(editing_snapshot(small.editor));
    take_point(&large);
    take_point(&small);
    compare("a step of dragging a point, dressed, among 1,000 shapes", drag_point, &large, &small);
    bench_expect_cost("that step at 8192², against a plain frame",
                      bench_compare((BenchJob){drag_point, &large}, (BenchJob){draw, &plain}), 3);
    g_print("       the layers under those shapes: %.1f MB\n",
            (double)skrov_layers_count_bytes(skrov_editor_get_level(large.editor)->settings->layers,
                                             NULL) /
                1e6);
}

static void drag_and_draw(gpointer data)
{
    Window *window = data;
    skrov_editor_move(window->editor, pointer_at(AT(137 + 9 * (int32_t)(window->turn++ % 8), 121)));
    draw(window);
}

static void work_on_selection(Window *window)
{
    SkrovEditor *editor = window->editor;
    skrov_editor_set_tool(editor, &skrov_tool_select);
    editing_select(editor, (SkrovRect){0, 0, LARGE, LARGE});
    draw(window);
    stopwatch("selecting all, and its frame");
    double frame = bench_time((BenchJob){draw, window});
    stopwatch(NULL);
    skrov_editor_press(editor, pointer_at(AT(100, 100)));
    draw(window);
    stopwatch("lifting it, and its frame");
    bench_expect_cost("a step of dragging it and its frame, against a frame before",
                      (BenchTimes){bench_time((BenchJob){drag_and_draw, window}), frame}, 2);
    stopwatch(NULL);
    skrov_editor_release(editor, editor->pointer);
    stopwatch("putting it down");
    skrov_selection_transform(editor->selection, SKROV_TURN_CLOCKWISE);
    stopwatch("turning it");
    editing_crop(editor);
    stopwatch("cropping to it");
}

static void work_through_a_session(SkrovForm form)
{
    g_print("       In the %s form at 8192², once each:\n", skrov_form_name(form));
    g_auto(Window) window =
        window_open(skrov_level_new_starter(AT(LARGE, LARGE), form, true, NULL));
    SkrovEditor *editor = window.editor;
    fit(&window);
    stopwatch(NULL);
    dab(&window);
    stopwatch("the first dab");
    skrov_editor_set_swatch(editor, SKROV_KIND_WALL);
    paint_scenery(&window);
    stopwatch("20 strokes across the level");
    draw(&window);
    stopwatch("the first frame");
    work_on_selection(&window);

    while (skrov_document_peek(editor->document, SKROV_UNDO))
        skrov_document_walk(editor->document, SKROV_UNDO);
    skrov_editor_set_tool(editor, &skrov_tool_fill);
    stopwatch(NULL);
    editing_click(editor, AT(LARGE / 2, 50));
    stopwatch("filling the level");
    skrov_document_walk(editor->document, SKROV_UNDO);
    draw(&window);
    stopwatch("undoing that, and its frame");
}

int main(void)
{
    (void)setlocale(LC_CTYPE, "");
    work_through_a_session(SKROV_FORM_SINGLE);
    work_through_a_session(SKROV_FORM_MASKED);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_expect_at_most("peak memory of those sessions", (double)usage.ru_maxrss * 1024 / 1e6, 700,
                         "MB");
    compare_sizes();
    compare_dressed();
    compare_shapes();
    return bench_finish();
}
