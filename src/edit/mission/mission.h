/* Editing the part that the chosen objects have in a mission. Each operation is one undo step, or
 * is refused through the editor's signal. Those of one object take the one chosen last. */
#pragma once

#include "edit/objects.h"

void skrov_mission_set_role(SkrovEditor *editor, SkrovRole role);

/* Whether the switch opens the door at this index. */
void skrov_mission_link(SkrovEditor *editor, guint door, bool linked);

/* Takes out of the switch an id that no door has. */
void skrov_mission_drop_link(SkrovEditor *editor, const char *id);

/* How many checkpoints there are before this index. */
guint skrov_settings_count_checkpoints(const SkrovSettings *settings, guint before);

/* Gives the checkpoint this turn, from 0. The others keep their order. */
void skrov_mission_set_turn(SkrovEditor *editor, guint turn);

/* Fits the door across its passage, or the bonus onto its pad. */
void skrov_mission_snap(SkrovEditor *editor);

/* Adds a point after this one of the path, or removes this one. */
void skrov_mission_add_point(SkrovEditor *editor, size_t after);
void skrov_mission_remove_point(SkrovEditor *editor, size_t index);
void skrov_mission_remove_path(SkrovEditor *editor);

/* The point of its path that the arrows move and Delete removes; -1 for the whole object. */
void skrov_mission_choose_point(SkrovEditor *editor, int32_t index);

/* While that is on, each click of the objects tool adds a point to the end of the path. */
void skrov_mission_draw_path(SkrovEditor *editor, bool draws);
