/* Shows a session's level, and keeps a flight's time. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define SKROV_TYPE_CANVAS (skrov_canvas_get_type())
G_DECLARE_FINAL_TYPE(SkrovCanvas, skrov_canvas, SKROV, CANVAS, GtkWidget)

/* Connects the canvas to a session and to its scrollbars. Call it only once. */
void skrov_canvas_attach(SkrovCanvas *self, SkrovSession *session, GtkScrollbar *across,
                         GtkScrollbar *down);
