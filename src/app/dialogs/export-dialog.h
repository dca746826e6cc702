#pragma once

#include "export/export.h"
#include "session/session.h"

#include <adwaita.h>

/* Gives a request for the level or the pack as it is now. */
typedef SkrovExportRequest *(*SkrovExportRequestFunc)(gpointer owner);

/* With a session, its canvas shows the outline, and the dialog leaves the window in use. */
void skrov_show_export_dialog(GtkWindow *window, GSettings *preferences,
                              SkrovSession *session_or_null, SkrovExportRequestFunc new_request,
                              gpointer owner);
