/* The window's keys. Application accelerators would steal letters from entries, so commands are
 * matched last, after the focused widget; steering is matched first. */
#pragma once

#include "app/window/window.h"

/* The window keeps what this makes. */
void skrov_keyboard_install(SkrovWindow *window);
