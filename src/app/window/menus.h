/* The window's menus, made from the tables of commands and overlays. */
#pragma once

#include <gio/gio.h>

GMenuModel *skrov_main_menu_new(void);
GMenuModel *skrov_pack_menu_new(void);
GMenuModel *skrov_overlay_menu_new(void);

/* Follows the preferences for as long as it lives. */
GMenuModel *skrov_recent_menu_new(GSettings *preferences);
