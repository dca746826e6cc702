/* Runs an export in the background, and asks first if it would replace a file that is not Skrov's.
 */
#pragma once

#include "app/widgets/widgets.h"
#include "base/job.h"
#include "export/export.h"

typedef struct {
    GtkWindow *window;
    gpointer owner; /* it must last as long as the window */
    /* Starts a job, which takes `input` and has `owner` as its own. */
    void (*start)(gpointer owner, const SkrovJobKind *kind, gpointer input);
    /* `plan` is NULL if nothing was exported. Any error has been shown by then. */
    void (*done)(gpointer owner, const SkrovExportRequest *request, const SkrovExportPlan *plan);
} SkrovExportHost;

/* Takes the request. */
void skrov_run_export(SkrovExportHost host, SkrovExportRequest *request);

/* Returns whether there were any. */
bool skrov_show_export_warnings(GtkWindow *window, const SkrovExportPlan *plan);
