/* Places what floats over the canvas, and moves it to the other side when the ship comes near. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

/* A child's alignment gives its usual place. The overlay keeps what this makes. */
void skrov_overlay_layout_install(GtkOverlay *overlay, SkrovSession *session);
