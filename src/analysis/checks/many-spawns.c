#include "common.h"
#include "paint/paint.h"

static SkrovFinding *find_extra_spawns(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    g_autoptr(SkrovStencil) spawns = skrov_level_find_spawns(level);
    if (skrov_stencil_count(spawns) < 2)
        return NULL;
    SkrovFinding *finding = skrov_finding_new_for_pixels(spawns);
    finding->x = level->spawn.x;
    finding->y = level->spawn.y;
    unsigned long count = skrov_finding_count(finding);
    if (!skrov_level_is_standard(level))
        return skrov_finding_set_message(
            finding,
            ngettext("%lu pixel marks the start; Skrov takes the leftmost",
                     "%lu pixels mark the start; Skrov takes the leftmost", count),
            count);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu pixel is pure red; the game starts at the leftmost",
                 "%lu pixels are pure red; the game starts at the leftmost", count),
        count);
}

static void keep_first_spawn(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_put_spawn(level, level->spawn);
}

const SkrovCheck skrov_check_many_spawns = {
    .id = "many-spawns",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Several spawns"),
    .needs = SKROV_NEEDS_SPAWN_KIND,
    .run = find_extra_spawns,
    .fix = keep_first_spawn,
    .fix_label = N_("Keep one spawn"),
};
