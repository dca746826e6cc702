/* What the tools show of themselves: the selection, the handles, the outline under the pointer. */
#include "edit/mission/handles.h"
#include "edit/objects.h"
#include "edit/tool.h"
#include "render/drawing.h"

#include <math.h>

/* cairo works through every dash of an outline, even those far out of sight. */
static void add_visible_rect(SkrovDrawing *drawing, SkrovRect rect)
{
    int32_t margin = (int32_t)ceil(4 / drawing->view->zoom);
    rect = skrov_rect_intersect(rect,
                                skrov_rect_grow(skrov_viewport_get_visible(drawing->view), margin));
    if (!skrov_rect_is_empty(rect))
        skrov_draw_path_rect(drawing, rect);
}

static void draw_selection(SkrovDrawing *drawing)
{
    const SkrovEditor *editor = drawing->frame->editor;
    const SkrovStencil *selected = editor ? skrov_selection_get(editor->selection) : NULL;
    if (!selected)
        return;
    SkrovCarried carried;
    if (skrov_selection_get_carried(editor->selection, &carried)) {
        add_visible_rect(drawing,
                         (SkrovRect){carried.corner.x, carried.corner.y,
                                     carried.clip->pixels->width, carried.clip->pixels->height});
    } else {
        skrov_draw_stencil(drawing, selected, SKROV_SELECTION_TINT);
        add_visible_rect(drawing, skrov_stencil_get_bounds(selected));
    }
    skrov_colour_stroke_dashed(drawing->cr, SKROV_COLOUR_WHITE, 1);
}

static void add_ring(SkrovDrawing *drawing, SkrovVector centre, const SkrovHull *hull)
{
    int32_t radius = skrov_hull_get_radius(hull);
    if (skrov_draw_is_visible(drawing, centre, radius))
        skrov_path_circle(drawing->cr, skrov_draw_place(drawing, centre),
                          radius * drawing->view->zoom + 2);
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_SKY, 1.5);
}

static void mark_chosen(SkrovDrawing *drawing, const SkrovLevelObject *object)
{
    const SkrovObject *physics = &object->physics;
    if (skrov_level_object_get_picture(object) == SKROV_ROLE_HAZARD) {
        add_ring(drawing, physics->position, physics->hull);
        return;
    }
    SkrovVector size = skrov_level_object_get_size(object);
    float margin = 8 / (float)drawing->view->zoom;
    skrov_draw_path_box(
        drawing, &(SkrovPlacedBody){.body = {SKROV_SHAPE_BOX, size.x + margin, size.y + margin},
                                    physics->position});
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_SKY, 1.5);
}

static void draw_handle(SkrovDrawing *drawing, const SkrovHandle *handle)
{
    const SkrovEditor *editor = drawing->frame->editor;
    cairo_t *cr = drawing->cr;
    SkrovPlace at = skrov_draw_place(drawing, handle->at);
    if (handle->kind == SKROV_HANDLE_NEW_POINT) {
        skrov_draw_new_point_handle(drawing, at);
        return;
    }
    /* Smaller than the others, since four of them surround even the least object. */
    if (handle->kind == SKROV_HANDLE_CORNER) {
        cairo_rectangle(cr, round(at.x) - 2.5, round(at.y) - 2.5, 5, 5);
        skrov_colour_use(cr, SKROV_COLOUR_WHITE);
        cairo_fill_preserve(cr);
        skrov_colour_stroke(cr, SKROV_COLOUR_DARK, 1);
        return;
    }
    if (handle->kind == SKROV_HANDLE_VELOCITY || handle->kind == SKROV_HANDLE_LINK) {
        skrov_path_arrow(
            cr, skrov_draw_place(drawing, skrov_objects_get_current(editor)->physics.position), at);
        skrov_colour_stroke_outlined(cr, SKROV_COLOUR_ORANGE, 2);
    }
    skrov_draw_point_handle(drawing, at,
                            handle->kind == SKROV_HANDLE_POINT &&
                                (int32_t)handle->index == editor->chosen_point);
}

static void draw_handles(SkrovDrawing *drawing)
{
    const SkrovEditor *editor = drawing->frame->editor;
    if (!editor || editor->tool->subject != SKROV_SUBJECT_OBJECTS)
        return;
    const SkrovLevel *level = drawing->frame->level;
    for (size_t i = 0; i < editor->chosen->len; i++)
        mark_chosen(drawing, skrov_objects_get_chosen(editor, level->settings, i));
    SkrovPoint start = skrov_level_get_start(level);
    if (editor->ship_chosen)
        add_ring(drawing, (SkrovVector){(float)start.x, (float)start.y},
                 level->settings->ship->hull);

    const SkrovLevelObject *current = skrov_objects_get_current(editor);
    SkrovPlacedBody box;
    /* The picture of a role already shows its box. */
    if (skrov_objects_get_current_box(editor, &box) &&
        (!current || skrov_level_object_get_picture(current) == SKROV_ROLE_HAZARD)) {
        skrov_draw_path_box(drawing, &box);
        skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_YELLOW, 1.5);
    }
    g_autoptr(GArray) handles = skrov_handles_list(editor);
    for (guint i = 0; !editor->draws_path && i < handles->len; i++)
        draw_handle(drawing, &g_array_index(handles, SkrovHandle, i));
}

static void add_mirrors(SkrovDrawing *drawing, const SkrovEditor *editor)
{
    SkrovVector size = {(float)drawing->frame->level->width, (float)drawing->frame->level->height};
    if (skrov_tool_get_options(editor).mirror_x) {
        skrov_path_line(drawing->cr, skrov_draw_place(drawing, (SkrovVector){size.x / 2, 0}),
                        skrov_draw_place(drawing, (SkrovVector){size.x / 2, size.y}));
    }
    if (skrov_tool_get_options(editor).mirror_y) {
        skrov_path_line(drawing->cr, skrov_draw_place(drawing, (SkrovVector){0, size.y / 2}),
                        skrov_draw_place(drawing, (SkrovVector){size.x, size.y / 2}));
    }
}

static void preview_tip(gpointer data, SkrovTip tip, SkrovPoint at)
{
    SkrovDrawing *drawing = data;
    SkrovRect bounds = skrov_tip_get_bounds(tip, at);
    float radius = (float)tip.size / 2;
    SkrovVector centre = {(float)bounds.x + radius, (float)bounds.y + radius};
    if (tip.square || tip.size <= 2)
        skrov_draw_path_rect(drawing, bounds);
    else
        skrov_path_circle(drawing->cr, skrov_draw_place(drawing, centre),
                          radius * drawing->view->zoom);
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_WHITE, 1);
}

static void preview_outline(gpointer data, SkrovRect rect)
{
    SkrovDrawing *drawing = data;
    skrov_draw_path_rect(drawing, rect);
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_WHITE, 1);
}

/* A large one is shown coarsely, since it is redrawn whenever the pointer moves. */
static void preview_stamp(gpointer data, const SkrovStamp *stamp)
{
    const int32_t most_samples = 64;
    SkrovDrawing *drawing = data;
    SkrovRect bounds = skrov_stamp_get_bounds(stamp);
    int32_t step = MAX(bounds.width, bounds.height) / most_samples + 1;
    cairo_save(drawing->cr);
    cairo_set_antialias(drawing->cr, CAIRO_ANTIALIAS_NONE);
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y += step) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x += step) {
            SkrovChannels c = skrov_pixel_channels(skrov_stamp_get_pixel(stamp, x, y));
            SkrovPlace corner = skrov_draw_place(drawing, (SkrovVector){(float)x, (float)y});
            double side = step * drawing->view->zoom;
            cairo_set_source_rgba(drawing->cr, c.red / 255.0, c.green / 255.0, c.blue / 255.0,
                                  c.alpha / 255.0 * 0.8);
            cairo_rectangle(drawing->cr, corner.x, corner.y, side, side);
            cairo_fill(drawing->cr);
        }
    }
    cairo_restore(drawing->cr);
    preview_outline(drawing, bounds);
}

static void preview_area(gpointer data, SkrovRect rect)
{
    SkrovDrawing *drawing = data;
    add_visible_rect(drawing, rect);
    skrov_colour_stroke_dashed(drawing->cr, SKROV_COLOUR_WHITE, 1);
}

static void preview_handle(gpointer drawing, SkrovVector at)
{
    skrov_draw_handle(drawing, skrov_draw_place(drawing, at));
}

static void preview_line(gpointer data, SkrovVector from, SkrovVector to)
{
    SkrovDrawing *drawing = data;
    skrov_path_line(drawing->cr, skrov_draw_place(drawing, from), skrov_draw_place(drawing, to));
    skrov_colour_stroke_dashed(drawing->cr, SKROV_COLOUR_WHITE, 1.5);
}

static void preview_measure(gpointer data, SkrovPoint from, SkrovPoint to, const char *text)
{
    SkrovDrawing *drawing = data;
    SkrovPlace start = skrov_draw_pixel_place(drawing, from);
    SkrovPlace end = skrov_draw_pixel_place(drawing, to);
    skrov_path_arrow(drawing->cr, start, end);
    skrov_path_arrow(drawing->cr, end, start);
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_YELLOW, 1.5);
    skrov_draw_label(drawing, (SkrovPlace){end.x, end.y - 20}, SKROV_COLOUR_YELLOW, text);
}

static void preview_ship(gpointer data, SkrovVector centre, bool fits, const char *text)
{
    SkrovDrawing *drawing = data;
    SkrovColour colour = fits ? SKROV_COLOUR_YELLOW : SKROV_COLOUR_RED;
    SkrovPlace at = skrov_draw_place(drawing, centre);
    double radius =
        skrov_hull_get_radius(drawing->frame->level->settings->ship->hull) * drawing->view->zoom;
    skrov_draw_ship(drawing, centre, 0, 1);
    skrov_path_circle(drawing->cr, at, radius);
    skrov_colour_stroke_dashed(drawing->cr, colour, 1);
    skrov_draw_label(drawing, (SkrovPlace){at.x, at.y - radius - 24}, colour, text);
}

static void draw_pointer(SkrovDrawing *drawing)
{
    const SkrovEditor *editor = drawing->frame->editor;
    if (!editor)
        return;
    add_mirrors(drawing, editor);
    skrov_colour_stroke_dashed(drawing->cr, SKROV_COLOUR_WHITE, 1);

    const SkrovTool *tool = skrov_editor_get_acting_tool(editor);
    if (tool->preview) {
        tool->preview(editor, &(SkrovPreview){.tip = preview_tip,
                                              .outline = preview_outline,
                                              .area = preview_area,
                                              .handle = preview_handle,
                                              .line = preview_line,
                                              .stamp = preview_stamp,
                                              .measure = preview_measure,
                                              .ship = preview_ship,
                                              .data = drawing,
                                              .zoom = drawing->view->zoom});
    }
}

const SkrovOverlay skrov_overlay_selection = {.draw = draw_selection};
const SkrovOverlay skrov_overlay_handles = {.draw = draw_handles};
const SkrovOverlay skrov_overlay_pointer = {.draw = draw_pointer};
