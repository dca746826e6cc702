/* A pack's window: its levels in order, under its difficulty curve. */
#pragma once

#include "app/actions/pack-actions.h"

#define SKROV_TYPE_PACK_WINDOW (skrov_pack_window_get_type())
G_DECLARE_FINAL_TYPE(SkrovPackWindow, skrov_pack_window, SKROV, PACK_WINDOW, AdwApplicationWindow)

/* Its dialogs start from the game, the ship and the rules of `model`. */
SkrovPackWindow *skrov_pack_window_new(GtkApplication *application, GSettings *preferences,
                                       const SkrovPack *pack, const SkrovSettings *model,
                                       SkrovPackOpenFunc open);
SkrovPackActions *skrov_pack_window_get_actions(SkrovPackWindow *self);
