#include "common.h"

static SkrovFinding *find_overlap(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    if (!scene->level->has_spawn)
        return NULL;

    SkrovVector start = skrov_flight_start(scene->world).position;
    const SkrovPoint *points = skrov_hull_get_points(scene->hull);
    SkrovStencil *overlap = skrov_stencil_new(skrov_level_get_size(scene->level));
    for (size_t i = 0; i < skrov_hull_get_count(scene->hull); i++) {
        SkrovPoint at = {(int32_t)start.x + points[i].x, (int32_t)start.y + points[i].y};
        if (skrov_level_is_solid(scene->level, at.x, at.y))
            skrov_stencil_add_point(overlap, at.x, at.y);
    }
    SkrovFinding *finding = skrov_finding_new_for_pixels(overlap);
    if (!finding)
        return NULL;
    finding->bounds = skrov_hull_bounds_at(scene->hull, start);
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_say(finding,
                             ngettext("%s starts with %lu pixel of its hull in solid; move the "
                                      "spawn or clear the room above it",
                                      "%s starts with %lu pixels of its hull in solid; move the "
                                      "spawn or clear the room above it",
                                      count),
                             scene->level->settings->ship->name, count);
}

const SkrovCheck skrov_check_spawn_blocked = {
    .id = "spawn-blocked",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("Blocked spawn"),
    .run = find_overlap,
};
