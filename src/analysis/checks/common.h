/* What the checks share. */
#pragma once

#include "analysis/analysis.h"

enum {
    SKROV_MAX_STRAY_AREA = 64 /* more black than this in one piece of a mask was meant as a wall */
};

extern const SkrovCheck skrov_check_game_cannot_load;
extern const SkrovCheck skrov_check_game_ignores;
extern const SkrovCheck skrov_check_off_palette;
extern const SkrovCheck skrov_check_no_spawn;
extern const SkrovCheck skrov_check_no_goal;
extern const SkrovCheck skrov_check_spawn_blocked;
extern const SkrovCheck skrov_check_goal_unreachable;
extern const SkrovCheck skrov_check_objective_unreachable;
extern const SkrovCheck skrov_check_extra_unreachable;
extern const SkrovCheck skrov_check_pad_unreachable;
extern const SkrovCheck skrov_check_bad_reference;
extern const SkrovCheck skrov_check_goal_at_start;
extern const SkrovCheck skrov_check_missing_sprite;

extern const SkrovCheck skrov_check_many_spawns;
extern const SkrovCheck skrov_check_near_colour;
extern const SkrovCheck skrov_check_hollow_pad;
extern const SkrovCheck skrov_check_faint_solid;
extern const SkrovCheck skrov_check_thin_rim;
extern const SkrovCheck skrov_check_speck;
extern const SkrovCheck skrov_check_not_analysed;
extern const SkrovCheck skrov_check_opaque_mask;
extern const SkrovCheck skrov_check_looks_solid;
extern const SkrovCheck skrov_check_narrow_goal;
extern const SkrovCheck skrov_check_odd_ship;
extern const SkrovCheck skrov_check_unknown_setting, skrov_check_undrawn_shapes;
extern const SkrovCheck skrov_check_unsafe_start;
extern const SkrovCheck skrov_check_unfit_medals;
extern const SkrovCheck skrov_check_object_on_spawn;
extern const SkrovCheck skrov_check_object_outside;
extern const SkrovCheck skrov_check_invisible_wall;
extern const SkrovCheck skrov_check_hidden_goal;
extern const SkrovCheck skrov_check_stray_damage;
extern const SkrovCheck skrov_check_leaves_level;

/* One case, in the middle of `bounds`. */
SkrovFinding *skrov_finding_new(SkrovRect bounds);

/* Copies `pixels`, counts them and points at the first. NULL if they are NULL or none. */
SkrovFinding *skrov_finding_new_for_pixels(const SkrovStencil *pixels);

/* Counts one more object in a finding, which is made at the first. */
void skrov_finding_add_object(SkrovFinding **finding, const SkrovObject *object);

/* Sets the message, and returns the finding. */
SkrovFinding *skrov_finding_set_message(SkrovFinding *finding, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* The count as ngettext() and %lu want it. */
static inline unsigned long skrov_finding_count(const SkrovFinding *finding)
{
    return (unsigned long)finding->count;
}

/* What the level's game calls its spawn or its goal, which it must have. */
const char *skrov_level_get_marker_label(const SkrovLevel *level, SkrovCell marker);

/* The square that a hull stays within. */
SkrovRect skrov_hull_bounds_at(const SkrovHull *hull, SkrovVector position);
