/* The tries of a play-test: as a cloud of paths, and as ships that all fly at once. */
#include "render/charts.h"
#include "render/drawing.h"

#include <math.h>

enum {
    /* Of each group. More would only be slower to draw. */
    MOST_PATHS = 25,
    MOST_SHIPS = 40,
};

static void add_path(const SkrovDrawing *drawing, const GArray *poses)
{
    SkrovPlace last = {0};
    for (guint i = 0; i < poses->len; i++) {
        SkrovVector position = g_array_index(poses, SkrovRunPose, i).position;
        SkrovPlace at = skrov_draw_place(drawing, position);
        if (i > 0 && i + 1 < poses->len && fabs(at.x - last.x) + fabs(at.y - last.y) < 8)
            continue;
        if (i > 0 && skrov_draw_is_visible(drawing, position, 100))
            cairo_line_to(drawing->cr, at.x, at.y);
        else
            cairo_move_to(drawing->cr, at.x, at.y);
        last = at;
    }
}

static void draw_paths(SkrovDrawing *drawing, const SkrovSeries *series, size_t count)
{
    cairo_save(drawing->cr);
    cairo_set_antialias(drawing->cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_line_join(drawing->cr, CAIRO_LINE_JOIN_BEVEL);
    for (size_t i = 0; i < count; i++) {
        const GPtrArray *runs = series[i].results->runs;
        for (guint run = runs->len - MIN(runs->len, MOST_PATHS); run < runs->len; run++) {
            add_path(drawing, ((const SkrovRun *)runs->pdata[run])->poses);
            skrov_colour_stroke(
                drawing->cr,
                skrov_colour_fade(series[i].colour, drawing->frame->playtest_stale ? 0.2 : 0.55),
                1);
        }
        skrov_draw_legend_row(drawing, series[i].colour, series[i].label);
    }
    cairo_restore(drawing->cr);
}

static void draw_cloud(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    SkrovSeries series[SKROV_MAX_SERIES];
    if (frame->playtest && !frame->way)
        draw_paths(drawing, series, skrov_series_list(frame->playtest, frame->people, series));
}

/* Its line shows a way that no pilot has tried. */
static void draw_way(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    if (!frame->way || skrov_frame_is_for_pilot(frame))
        return;
    for (guint i = 0; i < frame->way->way->legs->len; i++) {
        const SkrovLeg *leg = frame->way->way->legs->pdata[i];
        for (int32_t point = 0; point < leg->count; point++) {
            SkrovPlace at = skrov_draw_place(drawing, leg->points[point].position);
            cairo_line_to(drawing->cr, at.x, at.y);
        }
    }
    skrov_colour_stroke(drawing->cr, skrov_colour_fade(SKROV_COLOUR_PINK, 0.35), 6);
    SkrovSeries series[SKROV_MAX_SERIES];
    skrov_series_list(frame->playtest, frame->people, series);
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++)
        series[pilot].results = &frame->way->pilots[pilot];
    draw_paths(drawing, series, SKROV_N_PILOTS);
}

static void draw_crowd(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    if (!frame->crowd || !frame->playtest || !frame->moment || frame->playtest_stale)
        return;
    SkrovSeries series[SKROV_MAX_SERIES];
    size_t count = skrov_series_list(frame->playtest, frame->people, series);
    for (size_t i = 0; i < count; i++) {
        const GPtrArray *runs = series[i].results->runs;
        for (guint index = 0; index < runs->len; index++) {
            const SkrovRun *run = runs->pdata[index];
            SkrovRunPose pose = skrov_run_get_pose(run, frame->moment->tick);
            if (index < MOST_SHIPS && frame->moment->tick < run->keys->len)
                skrov_draw_ship(drawing, pose.position, pose.rotation, 0.3);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const GPtrArray *runs = series[i].results->runs;
        for (guint index = 0; index < runs->len; index++) {
            SkrovRunPose pose = skrov_run_get_pose(runs->pdata[index], frame->moment->tick);
            skrov_path_circle(drawing->cr, skrov_draw_place(drawing, pose.position), 2);
            skrov_colour_fill(drawing->cr, series[i].colour);
        }
        if (!skrov_frame_shows(frame, &skrov_overlay_cloud))
            skrov_draw_legend_row(drawing, series[i].colour, series[i].label);
    }
}

const SkrovOverlay skrov_overlay_cloud = {
    .id = "cloud",
    .label = N_("Cloud of paths"),
    .group = SKROV_GROUP_PLAYTEST,
    .draw = draw_cloud,
};

const SkrovOverlay skrov_overlay_crowd = {.draw = draw_crowd};
const SkrovOverlay skrov_overlay_way = {.draw = draw_way};
