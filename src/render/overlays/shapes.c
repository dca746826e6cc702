/* The outlines of the shapes while they can be chosen, and the handles of the one that is. */
#include "edit/shapes/chosen.h"
#include "edit/shapes/handles.h"
#include "edit/tool.h"
#include "level/shapes/curve.h"
#include "render/drawing.h"

static void add_outline(SkrovDrawing *drawing, const SkrovLevelShape *shape)
{
    if (skrov_rect_is_empty(skrov_rect_intersect(skrov_shape_get_bounds(shape),
                                                 skrov_viewport_get_visible(drawing->view))))
        return;
    if (shape->type == SKROV_SHAPE_TYPE_PAD) {
        skrov_draw_path_rect(drawing, skrov_rect_grow(skrov_shape_get_slab(shape), 1));
        return;
    }
    g_autoptr(GArray) curve = skrov_shape_new_curve(shape, (SkrovPoint){0});
    cairo_new_sub_path(drawing->cr);
    for (guint i = 0; i < curve->len; i++) {
        SkrovCurvePoint point = g_array_index(curve, SkrovCurvePoint, i);
        SkrovPlace at = skrov_draw_place(drawing, (SkrovVector){(float)point.x, (float)point.y});
        cairo_line_to(drawing->cr, at.x, at.y);
    }
}

static void draw_width_handle(cairo_t *cr, SkrovPlace at)
{
    const double radius = 5;
    cairo_move_to(cr, at.x - radius, at.y);
    cairo_line_to(cr, at.x, at.y - radius);
    cairo_line_to(cr, at.x + radius, at.y);
    cairo_line_to(cr, at.x, at.y + radius);
    cairo_close_path(cr);
    skrov_colour_use(cr, SKROV_COLOUR_YELLOW);
    cairo_fill_preserve(cr);
    skrov_colour_stroke(cr, SKROV_COLOUR_DARK, 1);
}

static void draw_handles(SkrovDrawing *drawing, const SkrovLevelShape *shape, int32_t chosen_point)
{
    g_autoptr(GArray) handles = skrov_shape_list_handles(shape, drawing->view->zoom);
    for (guint i = 0; i < handles->len; i++) {
        const SkrovShapeHandle *handle = &g_array_index(handles, SkrovShapeHandle, i);
        SkrovPlace at = skrov_draw_place(drawing, handle->at);
        if (!skrov_draw_is_visible(drawing, handle->at, SKROV_HANDLE_REACH / drawing->view->zoom))
            continue;
        if (handle->kind == SKROV_SHAPE_HANDLE_WIDTH)
            draw_width_handle(drawing->cr, at);
        else if (handle->kind == SKROV_SHAPE_HANDLE_NEW_POINT)
            skrov_draw_new_point_handle(drawing, at);
        else
            skrov_draw_point_handle(drawing, at, (int32_t)handle->index == chosen_point);
    }
}

static void draw_shapes(SkrovDrawing *drawing)
{
    const SkrovEditor *editor = drawing->frame->editor;
    if (!editor || editor->tool->subject != SKROV_SUBJECT_SHAPES)
        return;
    const SkrovLevel *level = skrov_editor_get_level(editor);
    const GPtrArray *shapes = level->settings->shapes;
    const SkrovLevelShape *chosen = skrov_chosen_shape_get(editor);
    SkrovShapeHandle handle;
    /* During a drag the others would only be in the way, and cost time. */
    if (!editor->gesture.tool) {
        for (guint i = 0; i < shapes->len; i++)
            add_outline(drawing, skrov_shapes_get(shapes, i));
        skrov_colour_stroke(drawing->cr, skrov_colour_fade(SKROV_COLOUR_SKY, 0.6), 1);
        bool would_choose = editor->hovering &&
                            !(chosen && skrov_shape_find_handle(chosen, &editor->pointer, &handle));
        int32_t under = would_choose ? skrov_level_find_shape_at(level, &editor->pointer) : -1;
        if (under >= 0)
            add_outline(drawing, skrov_shapes_get(shapes, under));
        skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_WHITE, 1);
    }
    if (!chosen)
        return;
    add_outline(drawing, chosen);
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_SKY, 1.5);
    draw_handles(drawing, chosen, editor->shape_point);
}

const SkrovOverlay skrov_overlay_shapes = {.draw = draw_shapes};
