#include "common.h"
#include "paint/paint.h"

static SkrovFinding *find_cut_off_goal(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    if (analysis->reach->goal_reachable || skrov_analysis_find(analysis, skrov_check_no_goal.id))
        return NULL;

    const char *ship = scene->level->settings->ship->name;
    const SkrovPassage *passage = &analysis->passage;
    if (passage->kind == SKROV_PASSAGE_NONE) {
        g_autoptr(SkrovStencil) goal = skrov_level_find_cells(scene->level, SKROV_CELL_GOAL);
        return skrov_finding_set_message(
            skrov_finding_new(skrov_stencil_get_bounds(goal)),
            _("%s cannot reach the goal upright: every way there is closed or too narrow"), ship);
    }

    SkrovRect span = skrov_rect_between(passage->ends[0], passage->ends[1]);
    SkrovFinding *finding =
        skrov_finding_new(skrov_rect_grow(span, skrov_hull_get_radius(scene->hull)));
    return skrov_finding_set_message(
        finding,
        passage->kind == SKROV_PASSAGE_GAP
            ? ngettext(
                  "%s cannot reach the goal upright. The gap that comes closest is %d pixel wide",
                  "%s cannot reach the goal upright. The gap that comes closest is %d pixels wide",
                  passage->width)
            : ngettext("%s cannot reach the goal upright. The wall in the way is %d pixel thick",
                       "%s cannot reach the goal upright. The wall in the way is %d pixels thick",
                       passage->width),
        ship, passage->width);
}

const SkrovCheck skrov_check_goal_unreachable = {
    .id = "goal-unreachable",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("Goal out of reach"),
    .remedy = N_("Open a way with the tunnel tool"),
    .needs = SKROV_NEEDS_START | SKROV_NEEDS_REACH | SKROV_NEEDS_GOAL_KIND,
    .run = find_cut_off_goal,
};
