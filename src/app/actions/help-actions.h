/* The actions that an editor's window and a pack's have alike. */
#pragma once

#include "input/keymap.h"

#include <adwaita.h>

/* The window is the action map. It must keep the keymap, which must follow the preferences. */
void skrov_help_actions_install(GtkWindow *window, SkrovKeymap *keymap);
