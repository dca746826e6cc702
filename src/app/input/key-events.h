/* Between GDK's key events and the keymap. */
#pragma once

#include "input/keymap.h"

#include <adwaita.h>

SkrovKeyPress skrov_key_press_read(GtkWidget *widget, guint keyval, guint keycode,
                                   GdkModifierType modifiers);

/* Whether a text or number field has the keyboard; and whether this key then belongs to it. */
bool skrov_window_is_typing(GtkWindow *window);
bool skrov_key_press_is_typed(GtkWindow *window, SkrovKeyPress key);

/* Activates its action. False if there is no command. */
bool skrov_activate_command(GtkWidget *window, const SkrovCommand *command_or_null);

/* Tells the keymap of the keyboard's layout, for as long as the window lasts. */
void skrov_keymap_follow_layout(SkrovKeymap *keymap, GtkWidget *window);
