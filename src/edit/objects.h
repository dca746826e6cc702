/* Editing the objects that are chosen in an editor. Each operation is one undo step. */
#pragma once

#include "editor.h"

#include "mission/group.h"

/* An arrow shows this many ticks of travel, beyond the sprite's rim. */
enum {
    SKROV_ARROW_TICKS = SKROV_TICKS_PER_SECOND
};

/* The object that was chosen last, or NULL. */
const SkrovLevelObject *skrov_objects_get_current(const SkrovEditor *editor);

/* Its index. There must be one. */
guint skrov_objects_get_current_index(const SkrovEditor *editor);

bool skrov_objects_is_chosen(const SkrovEditor *editor, guint index);
void skrov_objects_choose_none(SkrovEditor *editor);
void skrov_objects_choose_ship(SkrovEditor *editor);
void skrov_objects_choose_all(SkrovEditor *editor);

/* Adds to the choice, and makes it the one chosen last. */
void skrov_objects_choose(SkrovEditor *editor, guint index);

/* Replaces the choice with an array of guint. */
void skrov_objects_choose_these(SkrovEditor *editor, const GArray *indices);

/* Cancels any gesture, and returns a copy of the settings to change; NULL if no object is chosen.
 */
SkrovSettings *skrov_objects_edit(SkrovEditor *editor);

/* Makes the settings one undo step. If they are past a limit, or `failure` is not NULL, the editor
 * refuses them instead. */
bool skrov_objects_commit(SkrovEditor *editor, const char *label, const SkrovSettings *settings,
                          const GError *failure);

/* The `nth` of the chosen objects, in settings that are being edited. */
SkrovLevelObject *skrov_objects_get_chosen(const SkrovEditor *editor, const SkrovSettings *settings,
                                           size_t nth);

/* Within a transaction. They return false if nothing was added, and refuse what is past a limit. */
bool skrov_objects_place(SkrovEditor *editor, SkrovPoint at);
bool skrov_objects_scatter(SkrovEditor *editor, SkrovRect area);
void skrov_objects_shift(SkrovEditor *editor, SkrovPoint offset);

/* Replaces the objects from `first` on. */
void skrov_objects_scatter_again(SkrovEditor *editor, SkrovRect area, guint first);
bool skrov_objects_duplicate(SkrovEditor *editor);
void skrov_objects_delete(SkrovEditor *editor);
SkrovObjectGroup *skrov_objects_copy(const SkrovEditor *editor);

/* Adds copies round `centre`, and chooses them. */
bool skrov_objects_paste(SkrovEditor *editor, const SkrovObjectGroup *group, SkrovPoint centre);

/* The box that a new object would get at this place, if it is of a role that fits the terrain. */
bool skrov_objects_snap_new(const SkrovEditor *editor, SkrovPoint at, SkrovRect *box);

void skrov_objects_set_sprite(SkrovEditor *editor, const SkrovSprite *sprite);

/* Where the arrow that sets the velocity ends. */
SkrovVector skrov_object_get_arrow_tip(const SkrovObject *object);

/* The box whose corners can be dragged: the current object's or the ship's. */
bool skrov_objects_get_current_box(const SkrovEditor *editor, SkrovPlacedBody *box);
