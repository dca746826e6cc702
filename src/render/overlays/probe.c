/* The hull probe and its pinned copies. */
#include "flight/probe.h"
#include "edit/tool.h"
#include "render/drawing.h"

enum {
    DIAL_ANGLES = 128
};

static void draw_pose(SkrovDrawing *drawing, SkrovProbePose pose, SkrovColour colour,
                      double label_drop)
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

    guint count = probe->touching->len;
    g_autofree char *text =
        count == 0
            ? g_strdup_printf(_("%g°: clear"), pose.degrees)
            : g_strdup_printf(ngettext("%g°: %u pixel touches", "%g°: %u pixels touch", count),
                              pose.degrees, count);
    SkrovPlace at = skrov_draw_pixel_place(drawing, pose.position);
    at.y += skrov_hull_get_radius(drawing->frame->scene->hull) * drawing->view->zoom + label_drop;
    skrov_draw_label(drawing, at, count ? SKROV_COLOUR_YELLOW : SKROV_COLOUR_WHITE, text);
}

/* Thick where the nose may point, and thin where it may not. */
static void draw_dial(SkrovDrawing *drawing, SkrovPoint position)
{
    const SkrovScene *scene = drawing->frame->scene;
    bool fits[DIAL_ANGLES];
    skrov_ship_fits_by_angle(scene, position, fits, DIAL_ANGLES);
    SkrovPlace at = skrov_draw_pixel_place(drawing, position);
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

static void draw_probes(SkrovDrawing *drawing)
{
    const SkrovEditor *editor = drawing->frame->editor;
    if (!editor || !drawing->frame->scene)
        return;
    for (size_t i = 0; i < editor->pins->len; i++)
        draw_pose(drawing, g_array_index(editor->pins, SkrovProbePose, i), 0xC65BD6FF, 14);
    if (!editor->has_probe)
        return;
    draw_pose(drawing, editor->probe, 0x0A8CFFFF, 32);
    if (editor->tool->subject == SKROV_SUBJECT_PROBE)
        draw_dial(drawing, editor->probe.position);
}

const SkrovOverlay skrov_overlay_probe = {.draw = draw_probes};
