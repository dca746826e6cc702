/* The hull probe and its pinned copies. */
#include "edit/tool.h"
#include "flight/probe-room.h"
#include "render/drawing.h"

enum {
    DIAL_ANGLES = 128
};

/* Thick where the nose may point, and thin where it may not. */
static void draw_dial(SkrovDrawing *drawing, const SkrovProbe *probe)
{
    const SkrovScene *scene = drawing->frame->scene;
    bool fits[DIAL_ANGLES];
    skrov_probe_fits_by_angle(probe, scene, drawing->frame->objects, fits, DIAL_ANGLES);
    SkrovPlace at = skrov_draw_pixel_place(drawing, probe->position);
    double radius = skrov_hull_get_radius(scene->hull) * drawing->view->zoom + 14;
    double step = 2 * G_PI / DIAL_ANGLES;
    cairo_set_line_cap(drawing->cr, CAIRO_LINE_CAP_BUTT);
    for (int32_t first = 0, end = 0; first < DIAL_ANGLES; first = end) {
        while (end < DIAL_ANGLES && fits[end] == fits[first])
            end++;
        cairo_arc(drawing->cr, at.x, at.y, radius, (first - 0.5) * step - G_PI_2,
                  (end - 0.5) * step - G_PI_2);
        skrov_colour_stroke_outlined(drawing->cr,
                                     fits[first] ? SKROV_COLOUR_SKY : SKROV_COLOUR_ORANGE,
                                     fits[first] ? 5 : 1.5);
    }
    cairo_set_line_cap(drawing->cr, CAIRO_LINE_CAP_ROUND);
    skrov_draw_legend_row(drawing, SKROV_COLOUR_SKY, _("fits with the nose this way"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_ORANGE, _("touches with the nose this way"));
}

static void draw_pose(SkrovDrawing *drawing, SkrovProbePose pose, SkrovColour colour, bool has_dial)
{
    float rotation = skrov_radians(pose.degrees);
    g_autoptr(SkrovProbe) probe = skrov_probe_new(drawing->frame->scene, pose.position, rotation);
    skrov_draw_ship(drawing, (SkrovVector){(float)pose.position.x, (float)pose.position.y},
                    rotation, 0.35);
    skrov_draw_pixels(drawing, probe->points, (SkrovPoint){0}, colour);
    for (size_t i = 0; i < probe->touching->len; i++) {
        SkrovPoint pixel = g_array_index(probe->touching, SkrovPoint, i);
        skrov_draw_path_rect(drawing, (SkrovRect){pixel.x, pixel.y, 1, 1});
    }
    skrov_colour_stroke(drawing->cr, SKROV_COLOUR_YELLOW, 2);
    skrov_draw_pixels(drawing, probe->touching, (SkrovPoint){0}, SKROV_COLOUR_RED);

    if (has_dial)
        draw_dial(drawing, probe);

    SkrovProbeRoom room =
        skrov_probe_measure(probe, drawing->frame->scene, drawing->frame->objects);
    if (room.gap > 0 && room.gap < SKROV_PROBE_RANGE) {
        skrov_path_line(drawing->cr, skrov_draw_pixel_place(drawing, room.ends[0]),
                        skrov_draw_pixel_place(drawing, room.ends[1]));
        skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_WHITE, 1);
    }
    g_autofree char *text = skrov_probe_describe(probe, &room, pose.degrees);
    bool touches = probe->touching->len > 0 || room.objects > 0;
    SkrovPlace at = skrov_draw_pixel_place(drawing, pose.position);
    at.y += skrov_hull_get_radius(drawing->frame->scene->hull) * drawing->view->zoom +
            (has_dial ? 32 : 14);
    skrov_draw_label(drawing, at, touches ? SKROV_COLOUR_YELLOW : SKROV_COLOUR_WHITE, text);
}

static void draw_probes(SkrovDrawing *drawing)
{
    const SkrovEditor *editor = drawing->frame->editor;
    if (!editor || !drawing->frame->scene)
        return;
    bool has_dials = editor->tool->subject == SKROV_SUBJECT_PROBE;
    for (size_t i = 0; i < editor->pins->len; i++)
        draw_pose(drawing, g_array_index(editor->pins, SkrovProbePose, i), 0xC65BD6FF, has_dials);
    if (editor->has_probe)
        draw_pose(drawing, editor->probe, 0x0A8CFFFF, has_dials);
}

const SkrovOverlay skrov_overlay_probe = {.draw = draw_probes};
