/* The rows of a boxed list that libadwaita 1.2 lacks. Their titles and tooltips name their
 * controls too. */
#pragma once

#include <adwaita.h>

/* A number. It has GtkAdjustment's properties "lower", "upper", "step-increment" and "value". */
#define SKROV_TYPE_NUMBER_ROW (skrov_number_row_get_type())
G_DECLARE_FINAL_TYPE(SkrovNumberRow, skrov_number_row, SKROV, NUMBER_ROW, AdwActionRow)

GtkSpinButton *skrov_number_row_get_field(SkrovNumberRow *self);
int32_t skrov_number_row_get_int(SkrovNumberRow *self);
void skrov_number_row_set(SkrovNumberRow *self, double value);

/* A switch, with the properties "active" and "toggles", the name of an action to follow. */
#define SKROV_TYPE_SWITCH_ROW (skrov_switch_row_get_type())
G_DECLARE_FINAL_TYPE(SkrovSwitchRow, skrov_switch_row, SKROV, SWITCH_ROW, AdwActionRow)

gboolean skrov_switch_row_get(SkrovSwitchRow *self);
void skrov_switch_row_set(SkrovSwitchRow *self, gboolean active);
