/* One level of an open pack, with what was last found out about it. It signals "changed". */
#pragma once

#include "export/summary.h"

#define SKROV_TYPE_PACK_ROW (skrov_pack_row_get_type())
G_DECLARE_FINAL_TYPE(SkrovPackRow, skrov_pack_row, SKROV, PACK_ROW, GObject)

enum {
    SKROV_THUMBNAIL_SIDE = 256
};

SkrovPackRow *skrov_pack_row_new(const char *name, const char *path);
/* As the pack's file has it. */
const char *skrov_pack_row_get_name(SkrovPackRow *self);
const char *skrov_pack_row_get_path(SkrovPackRow *self);
/* Never NULL. At first it holds only the name. */
const SkrovSummary *skrov_pack_row_get_summary(SkrovPackRow *self);
/* Whether the summary is not of the files as they are. */
bool skrov_pack_row_is_stale(SkrovPackRow *self);

/* Turns stale if one of the files that the summary rests on has changed. */
void skrov_pack_row_poll(SkrovPackRow *self);
/* Turns stale, whatever its files. */
void skrov_pack_row_outdate(SkrovPackRow *self);
/* Makes a new summary in the background. See SkrovSummaryRequest for `testers`. */
void skrov_pack_row_refresh(SkrovPackRow *self, SkrovPilot testers);
bool skrov_pack_row_is_refreshing(SkrovPackRow *self);
void skrov_pack_row_stop(SkrovPackRow *self);
