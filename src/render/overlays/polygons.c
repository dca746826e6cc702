/* An outline, with a dot on each vertex. */
#include "render/drawing.h"

#include <math.h>

static SkrovVector get_vertex(const GArray *ring, guint index)
{
    SkrovPoint point = g_array_index(ring, SkrovPoint, index % ring->len);
    return (SkrovVector){(float)point.x, (float)point.y};
}

static void add_ring(const SkrovDrawing *drawing, const GArray *ring, bool as_dots)
{
    for (guint i = 0; i < ring->len; i++) {
        SkrovVector from = get_vertex(ring, i);
        SkrovVector to = get_vertex(ring, i + 1);
        SkrovPlace at = skrov_draw_place(drawing, from);
        if (!skrov_draw_is_visible(drawing, from, fabsf(to.x - from.x) + fabsf(to.y - from.y)))
            continue;
        if (as_dots)
            cairo_rectangle(drawing->cr, at.x - 1.5, at.y - 1.5, 3, 3);
        else
            skrov_path_line(drawing->cr, at, skrov_draw_place(drawing, to));
    }
}

/* Returns the number of vertices. */
static guint add_shapes(const SkrovDrawing *drawing, bool as_dots)
{
    const GPtrArray *shapes = drawing->frame->outline;
    guint count = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const GPtrArray *shape = shapes->pdata[i];
        for (guint ring = 0; ring < shape->len; ring++) {
            add_ring(drawing, shape->pdata[ring], as_dots);
            count += ((const GArray *)shape->pdata[ring])->len;
        }
    }
    return count;
}

static void draw_polygons(SkrovDrawing *drawing)
{
    if (!drawing->frame->outline)
        return;
    g_autofree char *text = g_strdup_printf(_("Vertices: %u"), add_shapes(drawing, false));
    skrov_colour_stroke(drawing->cr, 0xFF2BD6FF, 1.5);
    if (drawing->frame->wordless)
        return;
    add_shapes(drawing, true);
    skrov_colour_fill(drawing->cr, SKROV_COLOUR_YELLOW);
    skrov_draw_label(drawing, (SkrovPlace){0, 0}, SKROV_COLOUR_WHITE, text);
}

const SkrovOverlay skrov_overlay_polygons = {.draw = draw_polygons};
