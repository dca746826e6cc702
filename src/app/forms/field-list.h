/* A boxed list for a table of fields. The signal "edited" carries the const SkrovField * and its
 * new value, a double. What cannot be taken is reported through the action "win.notice". */
#pragma once

#include "level/settings/fields.h"

#include <adwaita.h>

#define SKROV_TYPE_FIELD_LIST (skrov_field_list_get_type())
G_DECLARE_FINAL_TYPE(SkrovFieldList, skrov_field_list, SKROV, FIELD_LIST, AdwPreferencesGroup)

/* Makes a row for each field. Call it only once. */
void skrov_field_list_set_fields(SkrovFieldList *self, const SkrovField *fields);

/* The fields that differ from `defaults`, which may be NULL, are marked. */
void skrov_field_list_show(SkrovFieldList *self, gconstpointer record, gconstpointer defaults);

/* Hides or shows the rows of one field. */
void skrov_field_list_set_visible(SkrovFieldList *self, const SkrovField *field, bool visible);
