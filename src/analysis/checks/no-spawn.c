#include "level/game/standard.h"
#include "lookalikes.h"

static SkrovFinding *find_missing_spawn(const SkrovAnalysis *analysis,
                                        const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    if (level->has_spawn)
        return NULL;
    if (!skrov_level_is_standard(level))
        return skrov_finding_set_message(
            skrov_finding_new(skrov_level_get_bounds(level)),
            _("No pixel is “%s”, so the ship has nowhere to start; place one"),
            skrov_level_get_marker_label(level, SKROV_CELL_SPAWN));
    SkrovFinding *finding =
        skrov_finding_new_for_pixels(skrov_find_lookalikes(analysis, SKROV_RED, progress));
    if (finding) {
        g_autofree char *colour =
            skrov_pixel_format(skrov_level_get_texel(level, finding->x, finding->y).art);
        finding->count = 1;
        return skrov_finding_set_message(
            finding, _("No pixel is pure red (#FF0000), so there is no spawn; this one is %s"),
            colour);
    }
    finding = skrov_finding_new(skrov_level_get_bounds(level));
    finding->x = finding->y = 0;
    return skrov_finding_set_message(finding,
                                     _("No pixel is pure red (#FF0000), so the game starts the "
                                       "ship in the top left corner; place a spawn"));
}

const SkrovCheck skrov_check_no_spawn = {
    .id = "no-spawn",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("No spawn"),
    .remedy = N_("Choose the Spawn swatch, and click above a pad"),
    .needs = SKROV_NEEDS_SPAWN_KIND,
    .run = find_missing_spawn,
};
