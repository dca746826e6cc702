#include "common.h"

static SkrovFinding *list_skipped_checks(const SkrovAnalysis *analysis,
                                         const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    if (level->has_spawn || (skrov_level_get_game(level)->cells & SKROV_CELL_SPAWN))
        return NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const SkrovCheck *const *check = skrov_checks; *check; check++) {
        if ((*check)->needs & SKROV_NEEDS_START)
            g_strv_builder_add(builder, _((*check)->title));
    }
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    g_autofree char *list = g_strjoinv(", ", titles);
    SkrovFinding *finding = skrov_finding_new(skrov_level_get_bounds(level));
    finding->count = g_strv_length(titles);
    /* Translators: %s lists the titles of checks. */
    return skrov_finding_set_message(finding,
                                     _("The game marks no spawn; place a start for test flights. "
                                       "Until then these checks cannot be run: %s"),
                                     list);
}

const SkrovCheck skrov_check_not_analysed = {
    .id = "not-analysed",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Not fully checked"),
    .remedy = N_("Choose the Start swatch, and click in open air"),
    .needs = SKROV_NEEDS_GOAL_KIND,
    .run = list_skipped_checks,
};
