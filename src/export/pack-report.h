/* A pack's report: one HTML page that needs no other file. */
#pragma once

#include "io/pack-file.h"
#include "summary.h"

#include <stdio.h>

typedef struct SkrovPackReport SkrovPackReport;

/* Fails if it cannot make its temporary file. */
SkrovPackReport *skrov_pack_report_new(GError **error);
void skrov_pack_report_free(SkrovPackReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPackReport, skrov_pack_report_free)

/* Moves the next level's picture out of its summary into that file, so that no more than one is in
 * memory while the page waits for the figures that it opens with. */
bool skrov_pack_report_take_picture(SkrovPackReport *report, SkrovSummary *summary, GError **error);

/* `summaries` has a SkrovSummary for each level. `testers` is the pilot who flies like them, with a
 * pace of 0 for none. A failed write shows in ferror(). */
bool skrov_pack_report_write(SkrovPackReport *report, FILE *file, const SkrovPack *pack,
                             const GPtrArray *summaries, SkrovPilot testers, GError **error);
