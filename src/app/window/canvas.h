/* Shows a session's level, and keeps a flight's time. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

#define SKROV_TYPE_CANVAS (skrov_canvas_get_type())
G_DECLARE_FINAL_TYPE(SkrovCanvas, skrov_canvas, SKROV, CANVAS, GtkWidget)

/* Connects the canvas to a session and to the scrollbars' adjustments. Call it only once. */
void skrov_canvas_attach(SkrovCanvas *self, SkrovSession *session, GtkAdjustment *across,
                         GtkAdjustment *down);
