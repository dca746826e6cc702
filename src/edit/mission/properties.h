/* What the Objects page sets. A change goes to each chosen object that has such a property, and a
 * quick run of one kind is one undo step. */
#pragma once

#include "edit/objects.h"

/* `field` is a row of skrov_object_fields, skrov_box_fields, skrov_path_fields or a role's fields.
 * For a place, the objects move together with the one chosen last. */
void skrov_objects_set_number(SkrovEditor *editor, const SkrovField *field, double value);

typedef enum {
    SKROV_FLAG_REPELS,
    SKROV_FLAG_REQUIRED,
    SKROV_FLAG_FINISH,
    SKROV_FLAG_LOOPS,
    SKROV_FLAG_BOX, /* setting it also fits a box that there already is to the sprite */
} SkrovObjectFlag;

void skrov_objects_set_flag(SkrovEditor *editor, SkrovObjectFlag flag, bool value);

/* An empty one is none. */
void skrov_objects_set_type(SkrovEditor *editor, const char *type);

/* The rest is of the object that was chosen last. */
bool skrov_objects_rename(SkrovEditor *editor, const char *id, GError **error);
void skrov_objects_move_point(SkrovEditor *editor, size_t index, SkrovVector to);

/* See own-fields.h. */
bool skrov_objects_change_own_field(SkrovEditor *editor, guint nth, const char *name,
                                    const char *value, GError **error);
void skrov_objects_add_own_field(SkrovEditor *editor);
void skrov_objects_remove_own_field(SkrovEditor *editor, guint nth);
