/* Editing the objects that are chosen in an editor. Each operation is one undo step. */
#pragma once

#include "editor.h"

/* An arrow shows this many ticks of travel, beyond the sprite's rim. */
enum {
    SKROV_ARROW_TICKS = SKROV_TICKS_PER_SECOND
};

/* The object that was chosen last, or NULL. */
const SkrovLevelObject *skrov_objects_get_current(const SkrovEditor *editor);

bool skrov_objects_is_chosen(const SkrovEditor *editor, guint index);
void skrov_objects_choose_none(SkrovEditor *editor);
void skrov_objects_choose_ship(SkrovEditor *editor);
void skrov_objects_choose_all(SkrovEditor *editor);
void skrov_objects_choose(SkrovEditor *editor, guint index);

/* The `nth` of the chosen objects, in settings that are being edited. */
SkrovLevelObject *skrov_objects_get_chosen(const SkrovEditor *editor, const SkrovSettings *settings,
                                           size_t nth);

/* Within a transaction. They return false if the level has no room for another object. */
bool skrov_objects_place(SkrovEditor *editor, SkrovPoint at);
bool skrov_objects_scatter(SkrovEditor *editor, SkrovRect area);
void skrov_objects_shift(SkrovEditor *editor, SkrovPoint offset);

/* Replaces the objects from `first` on. */
void skrov_objects_scatter_again(SkrovEditor *editor, SkrovRect area, guint first);
bool skrov_objects_duplicate(SkrovEditor *editor);
void skrov_objects_delete(SkrovEditor *editor);
void skrov_objects_set_sprite(SkrovEditor *editor, const SkrovSprite *sprite);

/* Where the arrow that sets the velocity ends. */
SkrovVector skrov_object_get_arrow_tip(const SkrovObject *object);

/* The box whose corners can be dragged: the current object's or the ship's. */
bool skrov_objects_get_current_box(const SkrovEditor *editor, SkrovPlacedBody *box);
