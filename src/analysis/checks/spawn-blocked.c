#include "analysis/start.h"
#include "common.h"

static SkrovFinding *find_overlap(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    g_autoptr(SkrovStencil) overlap = skrov_start_find_overlap(scene);
    SkrovFinding *finding = scene->level->has_spawn ? skrov_finding_new_for_pixels(overlap) : NULL;
    if (!finding)
        return NULL;
    finding->bounds = skrov_hull_bounds_at(scene->hull, skrov_flight_start(scene->world).position);
    finding->message = skrov_start_describe_overlap(scene);
    return finding;
}

const SkrovCheck skrov_check_spawn_blocked = {
    .id = "spawn-blocked",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("Blocked spawn"),
    .remedy = N_("Move the spawn, or erase the terrain round it"),
    .run = find_overlap,
};
