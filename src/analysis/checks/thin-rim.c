#include "common.h"
#include "paint/dress/rim.h"

static SkrovFinding *find_thin_rim(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    int32_t rim = level->settings->look.rim;
    int32_t safe = skrov_level_find_safe_rim(level);
    if (!skrov_level_has_rims(level) || rim >= safe ||
        !skrov_level_has_cell(level, SKROV_CELL_HARMFUL))
        return NULL;
    SkrovFinding *finding = skrov_finding_new(skrov_level_get_bounds(level));
    finding->is_fixable = true;
    return skrov_finding_set_message(
        finding,
        _("The ship can reach %.0f px/s here, and then passes the walls’ black rim of %d px "
          "unharmed; the rim needs %d px"),
        (double)skrov_level_find_fastest_hit(level) * SKROV_TICKS_PER_SECOND, rim, safe);
}

static void thicken(SkrovLevel *level, const SkrovFinding *finding)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->look.rim = skrov_level_choose_rim(level);
    skrov_level_set_settings(level, settings);
}

const SkrovCheck skrov_check_thin_rim = {
    .id = "thin-rim",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("The rim is too thin"),
    .run = find_thin_rim,
    .fix = thicken,
    .fix_label = N_("Thicken the rim"),
};
