/* The window's keys. Application accelerators would steal letters from entries, so commands are
 * matched last, after the focused widget; steering is matched first. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

/* The window keeps what this makes. */
void skrov_keyboard_install(GtkWidget *window, SkrovSession *session);
