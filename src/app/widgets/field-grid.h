/* Spin buttons for a table of fields. The signal "edited" carries the const SkrovField * and its
 * new value, a double. */
#pragma once

#include "level/settings/fields.h"

#include <gtk/gtk.h>

#define SKROV_TYPE_FIELD_GRID (skrov_field_grid_get_type())
G_DECLARE_FINAL_TYPE(SkrovFieldGrid, skrov_field_grid, SKROV, FIELD_GRID, GtkGrid)

/* Makes a row for each field. Call it only once. */
void skrov_field_grid_set_fields(SkrovFieldGrid *self, const SkrovField *fields);

/* The fields that differ from `defaults`, which may be NULL, are marked. */
void skrov_field_grid_show(SkrovFieldGrid *self, gconstpointer record, gconstpointer defaults);
