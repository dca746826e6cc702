#include "common.h"

static SkrovFinding *list_skipped_checks(const SkrovAnalysis *analysis,
                                         const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    bool lacks_start =
        !level->has_spawn && !(skrov_level_get_game(level)->cells & SKROV_CELL_SPAWN);
    const char *cause = lacks_start ? _("The game marks no spawn; place a start for test flights")
                                    : analysis->too_large;
    if (!cause)
        return NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const SkrovCheck *const *check = skrov_checks; *check; check++) {
        if ((*check)->needs & (lacks_start ? SKROV_NEEDS_START : SKROV_NEEDS_REACH))
            g_strv_builder_add(builder, (*check)->id);
    }
    g_auto(GStrv) ids = g_strv_builder_end(builder);
    g_autofree char *list = g_strjoinv(", ", ids);
    SkrovFinding *finding = skrov_finding_new(skrov_level_get_bounds(level));
    finding->count = g_strv_length(ids);
    /* Translators: the first %s lists the ids of checks, and the second is a sentence. */
    return skrov_finding_set_message(
        finding,
        _("It is not known whether the ship can reach the goal, because these "
          "checks could not be run: %s. %s"),
        list, cause);
}

const SkrovCheck skrov_check_not_analysed = {
    .id = "not-analysed",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Not fully checked"),
    .needs = SKROV_NEEDS_GOAL_KIND,
    .run = list_skipped_checks,
};
