#pragma once

#include "export/export.h"
#include "session/session.h"

#include <gtk/gtk.h>

/* Gives a request for the level or the pack as it is now. */
typedef SkrovExportRequest *(*SkrovExportRequestFunc)(gpointer owner);

/* With a session, its canvas shows the outline, and the dialog leaves the window in use. */
void skrov_show_export_dialog(GtkWindow *window, GSettings *preferences,
                              SkrovSession *session_or_null, SkrovExportRequestFunc new_request,
                              gpointer owner);

/* A job's work, whose input is a request and whose result is a plan. */
gpointer skrov_export_work(gpointer request, SkrovProgress *progress, GError **error);
/* Shows the error, or else any warnings. Returns whether there was nothing to show. */
bool skrov_report_export(GtkWindow *window, const SkrovExportPlan *plan, const GError *error);
