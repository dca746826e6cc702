#include "concerns.h"

#include <glib/gi18n.h>

enum {
    SPOT_RADIUS = 120
};

static void add(GArray *concerns, SkrovConcern concern, bool has_place)
{
    for (guint i = 0; has_place && i < concerns->len; i++)
        concern.number = MAX(concern.number, g_array_index(concerns, SkrovConcern, i).number);
    concern.number += has_place;
    g_array_append_val(concerns, concern);
}

static void add_spot(GArray *concerns, SkrovConcern concern)
{
    concern.bounds = skrov_rect_grow(skrov_rect_between(concern.place, concern.place), SPOT_RADIUS);
    add(concerns, concern, true);
}

static void add_findings(GArray *concerns, const SkrovAnalysis *analysis, SkrovSeverity severity)
{
    for (guint i = 0; analysis && i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        bool is_everywhere =
            skrov_rect_equal(finding->bounds, skrov_level_get_bounds(analysis->scene->level));
        if (finding->check->severity == severity)
            add(concerns,
                (SkrovConcern){finding, .place = {finding->x, finding->y}, finding->bounds},
                finding->pixels || !is_everywhere);
    }
}

GArray *skrov_concerns_list(const SkrovAnalysis *analysis, const SkrovSolution *solution,
                            const SkrovPlaytest *playtest)
{
    GArray *concerns = g_array_new(FALSE, FALSE, sizeof(SkrovConcern));
    add_findings(concerns, analysis, SKROV_SEVERITY_ERROR);
    if (solution && solution->verdict == SKROV_VERDICT_NOT_FOUND)
        add_spot(concerns, (SkrovConcern){.best_try = solution, .place = solution->furthest});
    add_findings(concerns, analysis, SKROV_SEVERITY_WARNING);

    /* With the way closed, the pilots all fail at the wall, which says nothing new. */
    bool is_closed = solution && solution->verdict == SKROV_VERDICT_NO_ROUTE;
    for (guint i = 0; playtest && playtest->is_rated && !is_closed && i < playtest->hotspots->len;
         i++) {
        const SkrovHotspot *hotspot = &g_array_index(playtest->hotspots, SkrovHotspot, i);
        if (hotspot->share >= SKROV_LEAST_TROUBLE)
            add_spot(concerns, (SkrovConcern){.hotspot = hotspot, .place = hotspot->position});
    }
    add_findings(concerns, analysis, SKROV_SEVERITY_NOTE);
    return concerns;
}

const char *skrov_concern_get_title(const SkrovConcern *concern)
{
    if (concern->finding)
        return _(concern->finding->check->title);
    return concern->hotspot ? skrov_hotspot_get_title(concern->hotspot)
                            : _("The best try ends here");
}

char *skrov_concern_describe(const SkrovConcern *concern)
{
    if (concern->hotspot)
        return g_strdup_printf(_("It happens here in %.0f %% of the pilots’ flights"),
                               100 * concern->hotspot->share);
    return concern->finding ? g_strdup(concern->finding->message)
                            : skrov_solution_describe_obstacle(concern->best_try);
}

static const char *find_remedy_for_object(const SkrovObject *object)
{
    const SkrovBehaviour *behaviour = object->behaviour;
    if (!behaviour || (behaviour->role == SKROV_ROLE_DOOR && object->path))
        return N_("Slow the patrol down, or let it pause away from here");
    if (behaviour->role == SKROV_ROLE_DOOR)
        return behaviour->open > 0
                   ? N_("Keep the door open for more of its cycle")
                   : N_("Let the switch hold the door for longer, or leave more room before it");
    if (behaviour->max_speed > 0)
        return N_("Allow a higher speed for it, or make it larger");
    return object->path ? N_("Slow it down, or make it larger")
                        : N_("Make it larger, or give it more room");
}

const char *skrov_concern_get_remedy(const SkrovConcern *concern)
{
    static const char *const for_causes[SKROV_N_CAUSES] = {
        [SKROV_CAUSE_WALL] = N_("Give the ship more room here"),
        [SKROV_CAUSE_OBJECT] = N_("Move the object, or slow it down"),
        [SKROV_CAUSE_FUEL] = N_("Shorten the way, or burn less fuel in the rules"),
        [SKROV_CAUSE_TIME] = N_("Shorten the way, or raise the time limit"),
        [SKROV_CAUSE_STUCK] = N_("Widen the way, or straighten it"),
    };
    static const char *const for_obstacles[] = {
        [SKROV_OBSTACLE_NONE] = N_("Search for longer, or land it yourself"),
        [SKROV_OBSTACLE_TERRAIN] = N_("Widen the way, or straighten it"),
        [SKROV_OBSTACLE_SHIELD] = N_("Give the ship more room here"),
        [SKROV_OBSTACLE_FUEL] = N_("Shorten the way, or burn less fuel in the rules"),
        [SKROV_OBSTACLE_TIME_LIMIT] = N_("Shorten the way, or raise the time limit"),
        [SKROV_OBSTACLE_TOUCHDOWN] = N_("Make the goal wider and flatter"),
        [SKROV_OBSTACLE_BUDGET] = N_("Search for longer, or land it yourself"),
        [SKROV_OBSTACLE_TOUCH] = N_("Move it into the open, or make it larger"),
        [SKROV_OBSTACLE_DOOR] = N_("Keep the door open for longer"),
        [SKROV_OBSTACLE_PATROL] = N_("Slow the patrol down, or lengthen its path"),
    };
    if (concern->hotspot && concern->hotspot->object)
        return _(find_remedy_for_object(concern->hotspot->object));
    if (!concern->finding)
        return _(concern->hotspot ? for_causes[concern->hotspot->cause]
                                  : for_obstacles[concern->best_try->obstacle]);
    if (concern->finding->remedy)
        return _(concern->finding->remedy);
    const SkrovCheck *check = concern->finding->check;
    return _(skrov_finding_has_fix(concern->finding) || !check->remedy ? check->fix_label
                                                                       : check->remedy);
}
