/* What the analysis has found. */
#include "render/drawing.h"

#include <math.h>

/* An analysis outlives the edits that make it stale, but is no use on a level of another size. */
static const SkrovAnalysis *get_analysis(const SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    bool fits =
        frame->analysis && skrov_point_equal(skrov_level_get_size(frame->level),
                                             skrov_level_get_size(frame->analysis->scene->level));
    return fits ? frame->analysis : NULL;
}

static SkrovColour reach_colour(const SkrovFrame *frame, int32_t x, int32_t y)
{
    if (skrov_level_is_solid(frame->level, x, y))
        return 0;
    if (skrov_sweep_contains(frame->analysis->sweep, x, y) ||
        skrov_reach_contains(frame->analysis->reach, x, y))
        return skrov_colour_fade(SKROV_COLOUR_SKY, 0.4);
    bool stripe = (int32_t)((x + y) * frame->view.zoom) % 10 < 4;
    return skrov_colour_fade(SKROV_COLOUR_ORANGE, stripe ? 0.8 : 0.4);
}

static void draw_reach(SkrovDrawing *drawing)
{
    const SkrovAnalysis *analysis = get_analysis(drawing);
    if (!analysis)
        return;
    skrov_draw_tint(drawing, reach_colour);
    skrov_draw_legend_row(drawing, SKROV_COLOUR_SKY, _("the ship gets here"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_ORANGE, _("out of reach (striped)"));
}

static const SkrovColour room_colours[] = {
    [SKROV_ROOM_NONE] = 0x3B1B6BA0,
    [SKROV_ROOM_SOME_ANGLES] = 0xFF9A1FB8,
    [SKROV_ROOM_EVERY_ANGLE] = 0x56C4FF70,
};

static SkrovColour room_colour(const SkrovFrame *frame, int32_t x, int32_t y)
{
    return skrov_level_is_solid(frame->level, x, y)
               ? 0
               : room_colours[skrov_pose_map_get_room(frame->analysis->reach->poses, x, y)];
}

static void draw_room(SkrovDrawing *drawing)
{
    const SkrovAnalysis *analysis = get_analysis(drawing);
    if (!analysis)
        return;
    skrov_draw_tint(drawing, room_colour);
    skrov_draw_legend_row(drawing, room_colours[SKROV_ROOM_EVERY_ANGLE], _("fits at any angle"));
    skrov_draw_legend_row(drawing, room_colours[SKROV_ROOM_SOME_ANGLES], _("fits at some angles"));
    skrov_draw_legend_row(drawing, room_colours[SKROV_ROOM_NONE], _("fits at no angle"));
}

static void draw_passage(SkrovDrawing *drawing)
{
    const SkrovAnalysis *analysis = get_analysis(drawing);
    if (!analysis || analysis->passage.kind == SKROV_PASSAGE_NONE ||
        skrov_frame_is_for_pilot(drawing->frame))
        return;
    const SkrovPassage *passage = &analysis->passage;
    g_autofree char *text = NULL;
    if (passage->kind == SKROV_PASSAGE_TIGHTEST)
        text = g_strdup_printf(_("Tightest: %d px"), passage->width);
    else if (passage->kind == SKROV_PASSAGE_GAP)
        text = g_strdup_printf(_("Too narrow: %d px"), passage->width);
    else
        text = g_strdup_printf(_("Thinnest wall: %d px"), passage->width);

    SkrovColour colour =
        passage->kind == SKROV_PASSAGE_TIGHTEST ? SKROV_COLOUR_WHITE : SKROV_COLOUR_ORANGE;
    SkrovPlace a = skrov_draw_pixel_place(drawing, passage->ends[0]);
    SkrovPlace b = skrov_draw_pixel_place(drawing, passage->ends[1]);
    SkrovPlace middle = {(a.x + b.x) / 2, (a.y + b.y) / 2};
    skrov_path_arrow(drawing->cr, middle, a);
    skrov_path_arrow(drawing->cr, middle, b);
    skrov_colour_stroke_outlined(drawing->cr, colour, 1.5);
    skrov_draw_label(
        drawing,
        (SkrovPlace){middle.x, fmin(fmin(a.y, b.y) - 16, middle.y - 25 - drawing->view->zoom)},
        colour, text);
}

static void draw_findings(SkrovDrawing *drawing)
{
    const SkrovAnalysis *analysis = get_analysis(drawing);
    for (size_t i = 0; analysis && i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        if (finding->pixels)
            skrov_draw_stencil(drawing, finding->pixels, skrov_colour_fade(SKROV_COLOUR_PINK, 0.7));
    }
    for (size_t i = 0; analysis && i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        SkrovPlace at = skrov_draw_pixel_place(drawing, (SkrovPoint){finding->x, finding->y});
        double radius = 12 + drawing->view->zoom;
        skrov_path_circle(drawing->cr, at, radius);
        skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_PINK, 2);
        skrov_draw_label(drawing, (SkrovPlace){at.x, at.y + radius + 13}, SKROV_COLOUR_PINK,
                         _(finding->check->title));
    }
}

const SkrovOverlay skrov_overlay_reach = {
    .id = "reach",
    .label = N_("Where the ship can get to"),
    .group = SKROV_GROUP_ANALYSIS,
    .draw = draw_reach,
};

const SkrovOverlay skrov_overlay_room = {
    .id = "room",
    .label = N_("Room for the ship"),
    .group = SKROV_GROUP_ANALYSIS,
    .draw = draw_room,
};

const SkrovOverlay skrov_overlay_passage = {
    .id = "tightest",
    .label = N_("Tightest place"),
    .group = SKROV_GROUP_ANALYSIS,
    .initially_shown = true,
    .draw = draw_passage,
};

const SkrovOverlay skrov_overlay_findings = {
    .id = "findings",
    .label = N_("Pixels at fault"),
    .group = SKROV_GROUP_ANALYSIS,
    .draw = draw_findings,
};
