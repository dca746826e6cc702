/* The length of the way from each cell of a chart to the goal. */
#pragma once

#include "chart.h"
#include "style.h"

/* In pixels, stretched near walls and round `snags`, which are SkrovPoints where earlier tries
 * stuck and may be NULL. INFINITY where there is no way. Free with g_free(). */
float *skrov_field_new(const SkrovChart *chart, const SkrovStyle *style, const GArray *snags,
                       const SkrovProgress *progress);
