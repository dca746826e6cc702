/* The designer's own fields of an object, as the text that is shown and typed. A value is a number,
 * true or false if it reads as one, and otherwise a text. Quotes make a text of anything. */
#pragma once

#include "level/settings/object.h"

/* Each name, followed by its value. */
GStrv skrov_own_fields_list(const SkrovLevelObject *object);

/* Changes the name or the value of a field; NULL leaves either as it is. Fails for a name that is
 * empty or taken. */
bool skrov_own_fields_change(SkrovLevelObject *object, guint nth, const char *name,
                             const char *value, GError **error);

/* Appends a field with a name that is free. */
void skrov_own_fields_add(SkrovLevelObject *object);
void skrov_own_fields_remove(SkrovLevelObject *object, guint nth);
