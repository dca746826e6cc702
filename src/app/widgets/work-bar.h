/* Runs one job at a time, and meanwhile shows its progress and a button that stops it. The job is
 * abandoned with the bar's window. */
#pragma once

#include "base/job.h"

#include <adwaita.h>

#define SKROV_TYPE_WORK_BAR (skrov_work_bar_get_type())
G_DECLARE_FINAL_TYPE(SkrovWorkBar, skrov_work_bar, SKROV, WORK_BAR, GtkBox)

/* Abandons the job before it. */
void skrov_work_bar_run(SkrovWorkBar *self, const char *label, const SkrovJobKind *kind,
                        gpointer input, gpointer owner);
void skrov_work_bar_abandon(SkrovWorkBar *self);
bool skrov_work_bar_is_busy(SkrovWorkBar *self);
