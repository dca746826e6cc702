#include "box-fit.h"

#include <math.h>

/* How much of a column or row of the sprite a centred span covers. Bodies are centred on the
 * sprite's true middle, which for an odd side is the middle of a pixel. */
static double coverage(int32_t pixel, int32_t side, double span)
{
    double start = pixel - side / 2.0;
    return fmax(fmin(start + 1, span / 2) - fmax(start, -span / 2), 0);
}

SkrovBoxFit skrov_box_fit_measure(const SkrovHull *hull, SkrovBody box)
{
    SkrovPoint size = skrov_hull_get_size(hull);
    double opaque = 0;
    double covered = 0;
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++) {
            if (!skrov_hull_is_opaque(hull, x, y))
                continue;
            opaque++;
            covered += coverage(x, size.x, box.width) * coverage(y, size.y, box.height);
        }
    }
    double area = (double)box.width * box.height;
    return (SkrovBoxFit){opaque, area, fmax(opaque - covered, 0), fmax(area - covered, 0)};
}

/* The centred span that just holds a hull point's pixel. */
static float span_holding(int32_t coordinate, int32_t side)
{
    int32_t pixel = coordinate + side / 2;
    return fabsf((float)(2 * pixel + 1 - side)) + 1;
}

SkrovBody skrov_box_fit_to_hull(const SkrovHull *hull)
{
    SkrovPoint size = skrov_hull_get_size(hull);
    SkrovBody box = {SKROV_SHAPE_BOX, 1, 1};
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++) {
        SkrovPoint point = skrov_hull_get_points(hull)[i];
        box.width = fmaxf(box.width, span_holding(point.x, size.x));
        box.height = fmaxf(box.height, span_holding(point.y, size.y));
    }
    return box;
}
