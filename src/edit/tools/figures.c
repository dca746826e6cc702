/* The figures that are dragged out. Each is painted anew as the pointer moves, so the preview is
 * the result. */
#include "edit/tool.h"

#include <math.h>

#include "edit/shapes/making.h"

static void drag_line(SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovPoint from = editor->gesture.start.pixel;
    g_autoptr(SkrovStencil) shape = skrov_tool_new_stencil(editor);
    skrov_raster_stroke(shape, skrov_tool_get_tip(editor), from, skrov_tool_aim(from, pointer));
    skrov_document_rewind(editor->document);
    skrov_tool_paint(editor, shape, skrov_tool_get_swatch(editor));
}

/* A long thin ellipse comes nearer to the one inside it than a pixel, which would leave holes. */
static void keep_off_edge(SkrovStencil *inside, const SkrovStencil *shape)
{
    static const SkrovPoint sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    SkrovPoint size = skrov_stencil_get_size(shape);
    g_autoptr(SkrovStencil) outside =
        skrov_stencil_new_rect(size, skrov_rect_grow(skrov_stencil_get_bounds(shape), 1));
    skrov_stencil_subtract(outside, shape);
    g_autoptr(SkrovStencil) edge = skrov_stencil_new(size);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        skrov_stencil_add_shifted(edge, outside, sides[i]);
    skrov_stencil_subtract(inside, edge);
}

static void drag_area(SkrovEditor *editor, const SkrovPointer *pointer,
                      void (*add)(SkrovStencil *, SkrovRect))
{
    SkrovRect bounds = skrov_tool_get_dragged_rect(editor, pointer);
    g_autoptr(SkrovStencil) shape = skrov_tool_new_stencil(editor);
    add(shape, bounds);
    if (!editor->options.filled) {
        g_autoptr(SkrovStencil) inside = skrov_tool_new_stencil(editor);
        add(inside, skrov_rect_grow(bounds, -editor->options.size));
        keep_off_edge(inside, shape);
        skrov_stencil_subtract(shape, inside);
    }
    skrov_document_rewind(editor->document);
    skrov_tool_paint(editor, shape, skrov_tool_get_swatch(editor));
}

enum {
    MOST_CORNERS = 12
};

/* Points in a square from -1 to 1. */
typedef struct {
    size_t count;
    bool smooth;
    SkrovVector corners[MOST_CORNERS];
} Outline;

static void drag_shape(SkrovEditor *editor, const SkrovPointer *pointer, const Outline *outline)
{
    SkrovRect box = skrov_tool_get_dragged_rect(editor, pointer);
    SkrovShapePoint points[MOST_CORNERS];
    for (size_t i = 0; i < outline->count; i++)
        points[i] = (SkrovShapePoint){
            box.x + (int32_t)lroundf((outline->corners[i].x + 1) * (float)box.width / 2),
            box.y + (int32_t)lroundf((outline->corners[i].y + 1) * (float)box.height / 2)};
    skrov_document_rewind(editor->document);
    /* A stray click must not leave a shape that nobody can see or hit. */
    if (MAX(box.width, box.height) > 1)
        skrov_tool_put_shape(editor,
                             (SkrovLevelShape){SKROV_SHAPE_TYPE_AREA, .points = points,
                                               .count = outline->count, .smooth = outline->smooth},
                             skrov_tool_get_swatch(editor));
}

static void drag_rectangle(SkrovEditor *editor, const SkrovPointer *pointer)
{
    static const Outline square = {4, false, {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    if (skrov_tool_makes_shape(editor))
        drag_shape(editor, pointer, &square);
    else
        drag_area(editor, pointer, skrov_stencil_add_rect);
}

static void drag_ellipse(SkrovEditor *editor, const SkrovPointer *pointer)
{
    static const Outline circle = {12,
                                   true,
                                   {{0, -1},
                                    {0.5F, -0.866F},
                                    {0.866F, -0.5F},
                                    {1, 0},
                                    {0.866F, 0.5F},
                                    {0.5F, 0.866F},
                                    {0, 1},
                                    {-0.5F, 0.866F},
                                    {-0.866F, 0.5F},
                                    {-1, 0},
                                    {-0.866F, -0.5F},
                                    {-0.5F, -0.866F}}};
    if (skrov_tool_makes_shape(editor))
        drag_shape(editor, pointer, &circle);
    else
        drag_area(editor, pointer, skrov_raster_ellipse);
}

/* A vault over a floor that is level enough to land on. */
static void drag_chamber(SkrovEditor *editor, const SkrovPointer *pointer)
{
    static const Outline vault = {8,
                                  true,
                                  {{0, -1},
                                   {0.72F, -0.68F},
                                   {1, 0.15F},
                                   {0.75F, 0.88F},
                                   {0, 1},
                                   {-0.75F, 0.88F},
                                   {-1, 0.15F},
                                   {-0.72F, -0.68F}}};
    drag_shape(editor, pointer, &vault);
}

const SkrovTool skrov_tool_line = {
    .id = "line",
    .label = N_("Line"),
    .help = N_("Drag from end to end; Shift keeps to 45°."),
    .options = SKROV_HAS(SIZE) | SKROV_HAS(SQUARE) | SKROV_PAINT_OPTIONS,
    .uses_swatch = true,
    .edits = true,
    .drag = drag_line,
    .get_tip = skrov_tool_get_tip,
    .preview = skrov_tool_preview_tip,
};

const SkrovTool skrov_tool_rectangle = {
    .id = "rectangle",
    .label = N_("Rectangle"),
    .help = N_("Drag from corner to corner; Shift makes a square."),
    .options = SKROV_HAS(SIZE) | SKROV_HAS(FILLED) | SKROV_HAS(AS_SHAPE) | SKROV_PAINT_OPTIONS,
    .uses_swatch = true,
    .edits = true,
    .drag = drag_rectangle,
};

const SkrovTool skrov_tool_ellipse = {
    .id = "ellipse",
    .label = N_("Ellipse"),
    .help = N_("Drag from corner to corner; Shift makes a circle."),
    .options = SKROV_HAS(SIZE) | SKROV_HAS(FILLED) | SKROV_HAS(AS_SHAPE) | SKROV_PAINT_OPTIONS,
    .uses_swatch = true,
    .edits = true,
    .drag = drag_ellipse,
};

const SkrovTool skrov_tool_chamber = {
    .id = "chamber",
    .label = N_("Chamber"),
    .help = N_("Drag from corner to corner to carve a room. Pads stay."),
    .options = SKROV_HAS(ROUGH) | SKROV_HAS(GRID) | SKROV_HAS(MIRROR_X) | SKROV_HAS(MIRROR_Y),
    .paints_only_terrain = true,
    .edits = true,
    .drag = drag_chamber,
};
