/* The ways that ships have gone, or would go. */
#include "render/drawing.h"

#include <math.h>

enum {
    LONGEST_TRAIL = 10 * 60 * SKROV_TICKS_PER_SECOND,
    COAST_TICKS = 3 * SKROV_TICKS_PER_SECOND,
};

/* Leaves out the points that would add nothing to see, since cairo pays for each. */
static void add_path(const SkrovDrawing *drawing, const SkrovFlightSample *samples, size_t count)
{
    SkrovPlace last = {0};
    for (size_t i = 0; i < count; i++) {
        SkrovPlace at = skrov_draw_place(drawing, samples[i].position);
        if (i > 0 && i + 1 < count && fabs(at.x - last.x) + fabs(at.y - last.y) < 4)
            continue;
        if (i > 0 && skrov_draw_is_visible(drawing, samples[i].position, samples[i].speed))
            cairo_line_to(drawing->cr, at.x, at.y);
        else
            cairo_move_to(drawing->cr, at.x, at.y);
        last = at;
    }
}

static void draw_route(SkrovDrawing *drawing)
{
    /* From dark to bright, so that it reads without colour too. */
    static const SkrovColour ramp[] = {0x3B4CC0FF, 0x2F7BE8FF, 0x2FA8D8FF,
                                       0x2FD6B0FF, 0xA8E660FF, 0xFFE94AFF};
    const size_t fastest = G_N_ELEMENTS(ramp) - 1;
    const SkrovTrack *route = drawing->frame->route;
    if (!route || route->count < 2 || skrov_frame_is_for_pilot(drawing->frame))
        return;
    float top_speed = 1e-6F;
    for (size_t i = 0; i < route->count; i++)
        top_speed = fmaxf(top_speed, route->samples[i].speed);

    double opacity = drawing->frame->route_stale ? 0.35 : 1;
    add_path(drawing, route->samples, route->count);
    skrov_colour_stroke(drawing->cr, skrov_colour_fade(SKROV_COLOUR_DARK, 0.55 * opacity), 4.5);
    for (size_t start = 0, end = 1; end < route->count; end++) {
        long shade = lroundf(route->samples[start].speed / top_speed * (float)fastest);
        if (end + 1 < route->count &&
            shade == lroundf(route->samples[end].speed / top_speed * (float)fastest))
            continue;
        add_path(drawing, route->samples + start, end - start + 1);
        skrov_colour_stroke(drawing->cr, skrov_colour_fade(ramp[shade], opacity), 2.5);
        start = end;
    }
    if (route->end.outcome != SKROV_OUTCOME_LANDED && !drawing->frame->route_stale) {
        SkrovPlace end = skrov_draw_place(drawing, route->end.position);
        skrov_path_circle(drawing->cr, end, 6);
        skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_ORANGE, 2);
        skrov_draw_label(drawing, (SkrovPlace){end.x, end.y - 20}, SKROV_COLOUR_ORANGE,
                         _("The best try ends here"));
    }
    g_autofree char *key =
        g_strdup_printf(_("route, from 0 to %.0f px/s"), top_speed * SKROV_TICKS_PER_SECOND);
    skrov_captions_add_key(drawing->captions, ramp, G_N_ELEMENTS(ramp), key);
}

static void draw_comparison(SkrovDrawing *drawing, const SkrovTrack *earlier,
                            const SkrovTrack *later)
{
    add_path(drawing, earlier->samples, earlier->count);
    skrov_colour_stroke_dashed(drawing->cr, SKROV_COLOUR_GREY, 1.5);
    add_path(drawing, later->samples, later->count);
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_ORANGE, 1.5);
    skrov_draw_legend_row(drawing, SKROV_COLOUR_GREY, _("your keys before the edit"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_ORANGE, _("the same keys now"));

    uint32_t tick;
    if (!skrov_track_find_parting(earlier, later, &tick))
        return;
    SkrovPlace at = skrov_draw_place(drawing, skrov_track_get_sample(later, tick)->position);
    skrov_path_circle(drawing->cr, at, 7);
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_ORANGE, 2);
    g_autofree char *text =
        g_strdup_printf(_("The paths part after %.2f s"), (double)tick / SKROV_TICKS_PER_SECOND);
    skrov_draw_label(drawing, (SkrovPlace){at.x, at.y - 22}, SKROV_COLOUR_ORANGE, text);
}

static void draw_trail(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    if (frame->earlier && frame->later)
        draw_comparison(drawing, frame->earlier, frame->later);
    if (!frame->trail || frame->trail_length < 2)
        return;
    size_t count = MIN(frame->trail_length, LONGEST_TRAIL);
    add_path(drawing, frame->trail + frame->trail_length - count, count);
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_WHITE, 1.3);
}

static void draw_ghost(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    if (!frame->ghost || !frame->moment)
        return;
    add_path(drawing, frame->ghost->samples, frame->ghost->count);
    skrov_colour_stroke_outlined(drawing->cr, skrov_colour_fade(SKROV_COLOUR_TEAL, 0.7), 1.3);
    const SkrovFlightSample *sample = skrov_track_get_sample(frame->ghost, frame->moment->tick);
    skrov_draw_ship(drawing, sample->position, sample->rotation, 0.45);
}

static void draw_coast(SkrovDrawing *drawing)
{
    const SkrovMoment *moment = drawing->frame->moment;
    if (!moment || skrov_moment_is_final(moment))
        return;
    g_autoptr(SkrovTrack) coast = skrov_track_new_coasting(moment, COAST_TICKS);
    add_path(drawing, coast->samples, coast->count);
    skrov_colour_stroke_dashed(drawing->cr, skrov_colour_fade(SKROV_COLOUR_SKY, 0.9), 1.2);
}

const SkrovOverlay skrov_overlay_route = {
    .id = "route",
    .label = N_("The autopilot’s route"),
    .group = SKROV_GROUP_ANALYSIS,
    .initially_shown = true,
    .draw = draw_route,
};

const SkrovOverlay skrov_overlay_trail = {
    .id = "trail",
    .label = N_("Trail"),
    .group = SKROV_GROUP_FLIGHT,
    .initially_shown = true,
    .draw = draw_trail,
};

const SkrovOverlay skrov_overlay_ghost = {
    .id = "ghost",
    .label = N_("Ghost of the best landing"),
    .group = SKROV_GROUP_FLIGHT,
    .initially_shown = true,
    .draw = draw_ghost,
};

const SkrovOverlay skrov_overlay_coast = {
    .id = "coast",
    .label = N_("Where the ship would coast"),
    .group = SKROV_GROUP_FLIGHT,
    .initially_shown = true,
    .draw = draw_coast,
};
