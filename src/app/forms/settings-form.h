/* Rows in which to choose a game, a ship, rules and a theme. It signals "changed". */
#pragma once

#include "session/pack/pack-writing.h"

#include <adwaita.h>

#define SKROV_TYPE_SETTINGS_FORM (skrov_settings_form_get_type())
G_DECLARE_FINAL_TYPE(SkrovSettingsForm, skrov_settings_form, SKROV, SETTINGS_FORM,
                     AdwPreferencesGroup)

typedef enum {
    SKROV_FORM_FOR_NEW_LEVELS,
    SKROV_FORM_FOR_A_CHANGE, /* a row counts only if it is ticked */
} SkrovFormPurpose;

/* Fills the form with the game, the ship and the rules of `model`. Call it only once. */
void skrov_settings_form_fill(SkrovSettingsForm *self, SkrovFormPurpose purpose,
                              GSettings *preferences, const SkrovSettings *model);

SkrovSettings *skrov_settings_form_dup_settings(SkrovSettingsForm *self, bool *theme_follows_style);
/* The change that the form describes, with no levels in it yet. */
SkrovLevelsChange *skrov_settings_form_dup_change(SkrovSettingsForm *self);
