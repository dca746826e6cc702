#pragma once

#include "session/runners/analysis-runner.h"

#include <gtk/gtk.h>

/* `kind` is "ok", "autopilot" or the name of a severity. */
void skrov_show_status_icon(GtkImage *icon, const char *kind);

/* Green only for a proved landing in a level with no warning. */
void skrov_show_verdict_icon(GtkImage *icon, SkrovAnalysisStatus status);
