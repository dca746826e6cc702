/* The pointer, the wheel and the arrow keys on the canvas. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

/* The canvas keeps what this makes. */
void skrov_canvas_input_install(GtkWidget *canvas, SkrovSession *session);
