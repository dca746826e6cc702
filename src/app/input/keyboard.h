/* The window's keys. Application accelerators would steal letters from entries, so commands are
 * matched last, after the focused widget; steering is matched first. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

/* The window keeps what this makes. */
void skrov_keyboard_install(GtkWidget *window, SkrovSession *session);

/* Without one, only the commands that need none have their keys. */
void skrov_keyboard_set_has_level(GtkWidget *window, bool has_level);
