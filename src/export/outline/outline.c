#include "outline.h"

GPtrArray *skrov_outline_new(const SkrovStencil *pixels, double tolerance,
                             const SkrovProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) shapes = skrov_outline_trace(pixels, progress);
    if (tolerance > 0)
        skrov_outline_simplify(shapes, skrov_stencil_get_size(pixels), tolerance, progress);
    return skrov_progress_check(progress, error) ? g_steal_pointer(&shapes) : NULL;
}
