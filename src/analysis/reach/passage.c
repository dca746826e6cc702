#include "passage.h"

#include "clearance.h"

#include <math.h>

enum {
    DIRECTIONS = 32
};

static bool is_side(const SkrovScene *scene, SkrovPoint at, bool of_wall)
{
    return of_wall ? skrov_level_contains(scene->level, at.x, at.y) &&
                         !skrov_scene_is_solid(scene, at.x, at.y)
                   : skrov_scene_is_solid(scene, at.x, at.y);
}

/* The nearest pixel within `range` that is solid if the centre is air, and the other way round. It
 * lies on the far side from `away`, which may be the centre itself to allow any side. */
static bool find_side(const SkrovScene *scene, SkrovPoint centre, SkrovPoint away, int32_t range,
                      SkrovPoint *side)
{
    bool of_wall = skrov_scene_is_solid(scene, centre.x, centre.y);
    SkrovPoint back = {centre.x - away.x, centre.y - away.y};
    double back_length = hypot(back.x, back.y);
    int32_t nearest = INT32_MAX;
    for (int32_t dy = -range; dy <= range; dy++) {
        for (int32_t dx = -range; dx <= range; dx++) {
            int32_t square = dx * dx + dy * dy;
            SkrovPoint at = {centre.x + dx, centre.y + dy};
            if (square < nearest && is_side(scene, at, of_wall) &&
                2 * (dx * back.x + dy * back.y) >= back_length * sqrt(square)) {
                nearest = square;
                *side = at;
            }
        }
    }
    return nearest < INT32_MAX;
}

static SkrovPoint step_toward(SkrovPoint from, SkrovPoint to)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    return (SkrovPoint){from.x + (int32_t)lround((to.x - from.x) / length),
                        from.y + (int32_t)lround((to.y - from.y) / length)};
}

SkrovPassage skrov_passage_measure(const SkrovReach *reach, SkrovPoint centre, int32_t distance)
{
    const SkrovScene *scene = reach->poses->scene;
    SkrovPassage passage = {reach->has_landings ? SKROV_PASSAGE_TIGHTEST : SKROV_PASSAGE_GAP,
                            centre};
    SkrovPoint *ends = passage.ends;
    int32_t range = 2 * distance + 2;
    if (!find_side(scene, centre, centre, range, &ends[0]) ||
        !find_side(scene, centre, ends[0], range, &ends[1]))
        return (SkrovPassage){SKROV_PASSAGE_NONE};
    passage.width = (int32_t)lround(hypot(ends[0].x - ends[1].x, ends[0].y - ends[1].y)) - 1;
    if (skrov_scene_is_solid(scene, centre.x, centre.y)) {
        passage.kind = SKROV_PASSAGE_WALL;
        ends[0] = step_toward(ends[0], centre);
        ends[1] = step_toward(ends[1], centre);
    }
    return passage;
}

/* Returns the solid pixels on the way; INT32_MAX if it never gets to where the ship does. */
static int32_t follow_line(const SkrovReach *reach, SkrovPoint from, double angle,
                           SkrovPassage *last_wall)
{
    const SkrovLevel *level = reach->poses->scene->level;
    SkrovVector step = {(float)cos(angle), (float)sin(angle)};
    int32_t solid = 0;
    bool was_solid = false;
    for (int32_t i = 0;; i++) {
        SkrovPoint at = {from.x + (int32_t)lroundf((float)i * step.x),
                         from.y + (int32_t)lroundf((float)i * step.y)};
        bool is_solid = skrov_level_is_solid(level, at.x, at.y);
        if (!is_solid && skrov_reach_contains(reach, at.x, at.y))
            return solid > 0 ? solid : INT32_MAX;
        if (!skrov_level_contains(level, at.x, at.y))
            return INT32_MAX;
        if (is_solid && !was_solid)
            *last_wall = (SkrovPassage){SKROV_PASSAGE_WALL, .ends[1] = at};
        if (is_solid) {
            last_wall->ends[0] = at;
            last_wall->width++;
            solid++;
        }
        was_solid = is_solid;
    }
}

SkrovPassage skrov_passage_find_thick_wall(const SkrovReach *reach, SkrovPoint goal)
{
    SkrovPassage best = {SKROV_PASSAGE_NONE};
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i <= DIRECTIONS; i++) {
        double angle = i < DIRECTIONS ? 2 * G_PI * i / DIRECTIONS
                                      : atan2(reach->start.y - goal.y, reach->start.x - goal.x);
        SkrovPassage wall = {SKROV_PASSAGE_NONE};
        int32_t solid = follow_line(reach, goal, angle, &wall);
        if (solid < least) {
            least = solid;
            best = wall;
        }
    }
    best.centre =
        (SkrovPoint){(best.ends[0].x + best.ends[1].x) / 2, (best.ends[0].y + best.ends[1].y) / 2};
    return best;
}

char *skrov_passage_describe(const SkrovPassage *passage)
{
    SkrovPoint at = passage->centre;
    int32_t width = passage->width;
    switch (passage->kind) {
    case SKROV_PASSAGE_TIGHTEST:
        return g_strdup_printf(ngettext("The tightest place, at %d, %d, is %d pixel wide",
                                        "The tightest place, at %d, %d, is %d pixels wide", width),
                               at.x, at.y, width);
    case SKROV_PASSAGE_GAP:
        return g_strdup_printf(ngettext("The gap that comes closest, at %d, %d, is %d pixel wide",
                                        "The gap that comes closest, at %d, %d, is %d pixels wide",
                                        width),
                               at.x, at.y, width);
    case SKROV_PASSAGE_WALL:
        return g_strdup_printf(ngettext("The wall at %d, %d is %d pixel thick",
                                        "The wall at %d, %d is %d pixels thick", width),
                               at.x, at.y, width);
    case SKROV_PASSAGE_NONE:
        break;
    }
    return NULL;
}
