/* The outline that is drawn freehand round an area, for the tools that need one. */
#pragma once

#include "edit/tool.h"

typedef struct {
    GArray *points; /* SkrovPoint; NULL before the first */
} SkrovFreehand;

void skrov_freehand_clear(SkrovFreehand *outline);
void skrov_freehand_add(SkrovFreehand *outline, SkrovPoint point);

/* Whether it is more than a click or a line. */
bool skrov_freehand_has_area(const SkrovFreehand *outline);

/* Drops the points that matter least, until at most `most` are left and none is idle. */
void skrov_freehand_simplify(SkrovFreehand *outline, size_t most);

/* Draws a closed line through the points. */
void skrov_preview_polygon(const SkrovPreview *preview, const SkrovPoint *points, size_t count);
void skrov_freehand_preview(const SkrovFreehand *outline, const SkrovPreview *preview);
