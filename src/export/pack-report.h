/* A pack's report: one HTML page that needs no other file. It is written a level at a time, so that
 * no more than one picture is in memory. A failed write shows in ferror(). */
#pragma once

#include "io/pack-file.h"
#include "summary.h"

#include <stdio.h>

void skrov_pack_report_begin(FILE *file, const char *title);

/* `index` counts from 0. */
void skrov_pack_report_add(FILE *file, const SkrovPack *pack, const SkrovSummary *summary,
                           guint index);

/* Adds the difficulty curve of all the summaries, which the page shows first. */
void skrov_pack_report_end(FILE *file, const GPtrArray *summaries);
