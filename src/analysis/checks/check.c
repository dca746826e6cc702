#include "common.h"

const SkrovCheck *const skrov_checks[] = {
    /* Errors */
    &skrov_check_game_cannot_load,
    &skrov_check_no_spawn,
    &skrov_check_no_goal,
    &skrov_check_spawn_blocked,
    &skrov_check_bad_reference,
    &skrov_check_goal_unreachable,
    &skrov_check_objective_unreachable,
    &skrov_check_missing_sprite,
    /* Warnings */
    &skrov_check_not_analysed,
    &skrov_check_game_ignores,
    &skrov_check_off_palette,
    &skrov_check_opaque_mask,
    &skrov_check_many_spawns,
    &skrov_check_near_colour,
    &skrov_check_looks_solid,
    &skrov_check_hollow_pad,
    &skrov_check_faint_solid,
    &skrov_check_invisible_wall,
    &skrov_check_thin_rim,
    &skrov_check_speck,
    &skrov_check_narrow_goal,
    &skrov_check_extra_unreachable,
    &skrov_check_pad_unreachable,
    &skrov_check_goal_at_start,
    &skrov_check_odd_ship,
    &skrov_check_unknown_setting,
    &skrov_check_undrawn_shapes,
    &skrov_check_unsafe_start,
    &skrov_check_object_on_spawn,
    &skrov_check_object_outside,
    &skrov_check_unfit_medals,
    /* Notes */
    &skrov_check_hidden_goal,
    &skrov_check_stray_damage,
    &skrov_check_leaves_level,
    NULL,
};

const char *skrov_severity_name(SkrovSeverity severity)
{
    static const char *const names[] = {
        [SKROV_SEVERITY_ERROR] = "error",
        [SKROV_SEVERITY_WARNING] = "warning",
        [SKROV_SEVERITY_NOTE] = "note",
    };
    return names[severity];
}

const char *skrov_severity_describe(SkrovSeverity severity)
{
    static const char *const words[] = {
        [SKROV_SEVERITY_ERROR] = N_("error"),
        [SKROV_SEVERITY_WARNING] = N_("warning"),
        [SKROV_SEVERITY_NOTE] = N_("note"),
    };
    return _(words[severity]);
}

void skrov_finding_free(SkrovFinding *finding)
{
    g_free(finding->message);
    g_clear_pointer(&finding->pixels, skrov_stencil_free);
    g_free(finding);
}
