#include "analysis/reach/objectives.h"
#include "common.h"
#include "paint/paint.h"

static SkrovFinding *find_cut_off_goal(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    if (skrov_reach_has_ending(analysis->reach) ||
        !skrov_level_has_cell(scene->level, SKROV_CELL_GOAL))
        return NULL;

    SkrovCutOff cut_off = skrov_reach_explain(analysis->reach, SKROV_NO_OBJECT);
    if (cut_off.door != SKROV_NO_OBJECT) {
        SkrovFinding *finding = NULL;
        skrov_finding_add_object(&finding, &scene->objects[cut_off.door]);
        finding->message = skrov_cut_off_describe(cut_off, scene);
        finding->remedy = N_("Link a switch that the ship can reach to the door");
        return finding;
    }

    const char *ship = scene->level->settings->ship->name;
    const SkrovPassage *passage = &analysis->passage;
    if (passage->kind == SKROV_PASSAGE_NONE) {
        g_autoptr(SkrovStencil) goal = skrov_level_find_cells(scene->level, SKROV_CELL_GOAL);
        return skrov_finding_set_message(
            skrov_finding_new(skrov_stencil_get_bounds(goal)),
            _("The ship cannot reach the goal: every way there is closed or too narrow for %s"),
            ship);
    }

    SkrovRect span = skrov_rect_between(passage->ends[0], passage->ends[1]);
    SkrovFinding *finding =
        skrov_finding_new(skrov_rect_grow(span, skrov_hull_get_radius(scene->hull)));
    return skrov_finding_set_message(
        finding,
        passage->kind == SKROV_PASSAGE_GAP
            ? ngettext(
                  "The ship %s cannot reach the goal. The gap that comes closest is %d pixel wide",
                  "The ship %s cannot reach the goal. The gap that comes closest is %d pixels wide",
                  passage->width)
            : ngettext("The ship %s cannot reach the goal. The wall in the way is %d pixel thick",
                       "The ship %s cannot reach the goal. The wall in the way is %d pixels thick",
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
