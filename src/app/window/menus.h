/* The window's menus, made from the tables of commands and overlays. Each shows the keys as they
 * are when it is made. */
#pragma once

#include "input/keymap.h"

GMenuModel *skrov_main_menu_new(SkrovKeymap *keymap);
GMenuModel *skrov_start_menu_new(SkrovKeymap *keymap);
GMenuModel *skrov_pack_menu_new(SkrovKeymap *keymap);
GMenuModel *skrov_overlay_menu_new(SkrovKeymap *keymap);

/* Follows the preferences for as long as it lives. */
GMenuModel *skrov_recent_menu_new(SkrovKeymap *keymap, GSettings *preferences);
