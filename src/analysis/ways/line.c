#include "line.h"

enum {
    STRING_ROUNDS = 4,
    RELAX_ROUNDS = 6,
    RELAX_STEPS = 50,
};

/* The neighbour that is steepest down, among those that share one of `angles`; or the cell. */
static int32_t step_down(const SkrovNavGrid *grid, const float *distances, int32_t cell,
                         uint64_t angles)
{
    int32_t best = cell;
    float steepest = 0;
    for (int32_t i = 0; i < 9; i++) {
        int32_t next = cell + (i / 3 - 1) * grid->columns + i % 3 - 1;
        float slope = (distances[cell] - distances[next]) * (i % 2 ? 1 : (float)M_SQRT1_2);
        if ((grid->angles[next] & angles) && slope > steepest) {
            best = next;
            steepest = slope;
        }
    }
    return best;
}

/* Cell by cell. */
static GArray *trace(const SkrovChart *chart, const float *distances, SkrovNavTarget target,
                     SkrovVector at)
{
    const SkrovNavGrid *grid = chart->grid;
    int32_t cell = skrov_nav_grid_find_cell(grid, at);
    if (!isfinite(distances[cell]))
        cell = step_down(grid, distances, cell, UINT64_MAX);
    if (!isfinite(distances[cell]))
        return NULL;
    GArray *line = g_array_new(FALSE, FALSE, sizeof(SkrovVector));
    for (int32_t last = -1; cell != last;
         cell = step_down(grid, distances, cell, grid->angles[cell])) {
        g_array_append_val(line, at);
        at = skrov_nav_grid_get_centre(grid, cell);
        last = cell;
    }
    const SkrovLanding *landing = skrov_nav_target_find(target, cell);
    at = landing ? landing->spot : at;
    return g_array_append_val(line, at);
}

/* Takes the line, and gives one with the same ends and evenly spaced points. */
static GArray *respace(GArray *uneven, float spacing)
{
    g_autoptr(GArray) old = uneven;
    float length = 0;
    for (guint i = 1; i < old->len; i++)
        length += vector_distance(*skrov_line_get(old, i), *skrov_line_get(old, i - 1));
    guint steps = MAX((guint)lroundf(length / spacing), 1);

    GArray *line =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(SkrovVector)), old->data, 1);
    float passed = 0;
    for (guint i = 1; i < old->len; i++) {
        SkrovVector from = *skrov_line_get(old, i - 1);
        SkrovVector piece = vector_subtract(*skrov_line_get(old, i), from);
        while (line->len < steps &&
               (float)line->len * length / (float)steps < passed + vector_length(piece)) {
            SkrovVector at = vector_along(from, vector_unit(piece),
                                          (float)line->len * length / (float)steps - passed);
            g_array_append_val(line, at);
        }
        passed += vector_length(piece);
    }
    return g_array_append_vals(line, skrov_line_get(old, old->len), 1);
}

static SkrovVector get_middle(const GArray *line, guint index, guint apart)
{
    return vector_scale(
        vector_add(*skrov_line_get(line, index - apart), *skrov_line_get(line, index + apart)),
        0.5F);
}

/* Where a point would go if the line were a string, or a springy rod. A rod runs straight into a
 * narrow place, where a string would cut the corner. */
static SkrovVector straighten(const GArray *line, guint index, bool is_rod)
{
    SkrovVector at = *skrov_line_get(line, index);
    SkrovVector slack = vector_subtract(get_middle(line, index, 1), at);
    guint apart = MIN(MIN(index, line->len - 1 - index) / 2, SKROV_POINTS_IN_A_UNIT - 1);
    if (!is_rod || apart == 0)
        return vector_along(at, slack, 0.8F);
    SkrovVector near = get_middle(line, index, apart);
    SkrovVector unbent =
        vector_along(near, vector_subtract(near, get_middle(line, index, 2 * apart)), 1.0F / 3);
    return vector_along(vector_along(at, slack, 0.15F), vector_subtract(unbent, at), 0.3F);
}

/* The line straightens itself, and the walls push it away. */
static SkrovVector relax_point(const SkrovChart *chart, const GArray *line, guint index,
                               bool is_rod)
{
    const float wished_room = 1.7F * chart->unit;
    const float probe = chart->unit / 16;
    SkrovVector at = *skrov_line_get(line, index);
    SkrovVector normal = vector_normal(skrov_line_get_direction(line, index));
    SkrovVector moved = straighten(line, index, is_rod);
    float room = skrov_chart_get_room(chart, at);
    if (room < 0.5F) {
        float off = skrov_chart_measure_run(chart, moved, normal, chart->unit) -
                    skrov_chart_measure_run(chart, moved, vector_scale(normal, -1), chart->unit);
        moved = vector_along(moved, normal, CLAMP(off / 4, -probe / 2, probe / 2));
        return skrov_chart_fits(chart, moved) ? moved : at;
    }
    if (room < wished_room) {
        float rise = skrov_chart_get_room(chart, vector_along(moved, normal, probe)) -
                     skrov_chart_get_room(chart, vector_along(moved, normal, -probe));
        float closeness = 1 - room / wished_room;
        moved = vector_along(moved, normal, rise / 4 * closeness * (0.3F + 1.2F * closeness));
    }
    bool is_free = (room > wished_room / 2 ||
                    skrov_chart_get_room(chart, moved) >= fminf(room, 0.3F * chart->unit)) &&
                   !chart->grid->occupied[skrov_nav_grid_find_cell(chart->grid, moved)];
    return is_free ? moved : at;
}

/* Puts the last few points straight before the pad, as far as there is room. Returns how many
 * points are then fixed. */
static guint straighten_approach(const SkrovChart *chart, GArray *line)
{
    SkrovVector end = *skrov_line_get(line, line->len);
    SkrovVector approach = skrov_chart_find_approach(chart, end);
    guint fixed = 1;
    for (; vector_length(approach) > 0 && fixed < SKROV_APPROACH_POINTS && 2 * fixed < line->len;
         fixed++) {
        SkrovVector before =
            vector_along(end, approach, -(float)fixed * chart->unit / SKROV_POINTS_IN_A_UNIT);
        SkrovVector *place = skrov_line_get(line, line->len - 1 - fixed);
        if (skrov_chart_get_room(chart, before) + 1 < 0.6F * skrov_chart_get_room(chart, *place))
            break;
        *place = before;
    }
    return fixed;
}

GArray *skrov_line_new(const SkrovChart *chart, const float *distances, SkrovNavTarget target,
                       SkrovVector start, SkrovLineEnd end)
{
    float spacing = chart->unit / SKROV_POINTS_IN_A_UNIT;
    GArray *line = trace(chart, distances, target, start);
    if (line && end == SKROV_LINE_TO_PAD) {
        SkrovVector *spot = skrov_line_get(line, line->len);
        *spot = skrov_chart_centre_on_goal(chart, *spot);
    }
    for (int32_t round = 0; line && round < RELAX_ROUNDS; round++) {
        line = respace(line, spacing);
        guint free_end =
            line->len - (end == SKROV_LINE_IN_FLIGHT ? 1 : straighten_approach(chart, line));
        /* Odd and even points take turns, so that neither end is favoured. */
        for (int32_t step = 0; step < 2 * RELAX_STEPS; step++) {
            for (guint i = 1 + step % 2; i < free_end; i += 2)
                *skrov_line_get(line, i) = relax_point(chart, line, i, round >= STRING_ROUNDS);
        }
    }
    return line ? respace(line, spacing) : NULL;
}
