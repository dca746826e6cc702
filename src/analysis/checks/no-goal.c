#include "level/game/standard.h"
#include "lookalikes.h"

static SkrovFinding *find_missing_goal(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    if (skrov_level_has_ending(level))
        return NULL;
    if (!skrov_level_is_standard(level))
        return skrov_finding_set_message(
            skrov_finding_new(skrov_level_get_bounds(level)),
            _("No pixel is “%s”, so there is nowhere to land; paint some"),
            skrov_level_get_marker_label(level, SKROV_CELL_GOAL));
    SkrovFinding *finding =
        skrov_finding_new_for_pixels(skrov_find_lookalikes(analysis, SKROV_BLUE, progress));
    if (finding) {
        g_autofree char *colour =
            skrov_pixel_format(skrov_level_get_texel(level, finding->x, finding->y).art);
        finding->count = 1;
        finding->remedy = N_("Paint the pad with the goal’s own colour");
        return skrov_finding_set_message(
            finding,
            _("No solid pixel is pure blue (#0000FF), so there is nowhere to "
              "land; this pad is %s"),
            colour);
    }
    return skrov_finding_set_message(
        skrov_finding_new(skrov_level_get_bounds(level)),
        _("No solid pixel is pure blue (#0000FF), so there is nowhere to land; paint a goal pad"));
}

const SkrovCheck skrov_check_no_goal = {
    .id = "no-goal",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("No goal"),
    .remedy = N_("Drop a goal pad with the pad stamp"),
    .needs = SKROV_NEEDS_GOAL_KIND,
    .run = find_missing_goal,
};
