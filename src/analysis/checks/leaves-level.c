#include "common.h"

static SkrovFinding *find_way_out(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    const SkrovReach *reach = analysis->reach;
    /* A drifting ship is held inside, however open the level is. */
    if (!reach->leaves_level || scene->rules->steering == SKROV_STEERING_DRIFT)
        return NULL;
    SkrovRect exit = {CLAMP(reach->exit.x, 0, scene->level->width - 1),
                      CLAMP(reach->exit.y, 0, scene->level->height - 1), 1, 1};
    return skrov_finding_set_message(
        skrov_finding_new(skrov_rect_grow(exit, skrov_hull_get_radius(scene->hull))),
        _("The ship can fly out of the image, where all is air; close the edge with a wall unless "
          "that is meant"));
}

const SkrovCheck skrov_check_leaves_level = {
    .id = "leaves-level",
    .severity = SKROV_SEVERITY_NOTE,
    .title = N_("Open edge"),
    .remedy = N_("Close the opening with a wall"),
    .needs = SKROV_NEEDS_START | SKROV_NEEDS_REACH | SKROV_NEEDS_OPEN_EDGE,
    .run = find_way_out,
};
