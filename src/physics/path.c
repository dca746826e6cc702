/* Where an object on a path is. Only exactly rounded operations are used, so that every system
 * gives the same bits. */
#include "vector.h"

static size_t count_stretches(const SkrovPath *path)
{
    return path->count < 2 || !(path->speed > 0) ? 0
           : path->loops                         ? path->count
                                                 : 2 * (path->count - 1);
}

/* The point that the object comes to after so many stretches of one round. */
static SkrovVector get_stop(const SkrovPath *path, size_t stretches)
{
    return path->points[stretches < path->count ? stretches
                        : path->loops           ? 0
                                                : 2 * (path->count - 1) - stretches];
}

static double measure_ticks(const SkrovPath *path, SkrovVector from, SkrovVector to)
{
    double x = (double)to.x - from.x;
    double y = (double)to.y - from.y;
    return sqrt(x * x + y * y) / path->speed;
}

double skrov_path_get_period(const SkrovPath *path)
{
    double period = 0;
    for (size_t i = 0; i < count_stretches(path); i++)
        period += measure_ticks(path, get_stop(path, i), get_stop(path, i + 1)) + path->pause;
    return period;
}

SkrovVector skrov_path_get_place(const SkrovPath *path, double ticks)
{
    double period = skrov_path_get_period(path);
    if (!(period > 0 && ticks > 0))
        return path->points[0];
    ticks -= floor(ticks / period) * period;
    for (size_t i = 0; i < count_stretches(path); i++) {
        SkrovVector from = get_stop(path, i);
        SkrovVector to = get_stop(path, i + 1);
        double length = measure_ticks(path, from, to);
        if (ticks < length) {
            double share = ticks > 0 ? ticks / length : 0;
            return (SkrovVector){(float)(from.x + ((double)to.x - from.x) * share),
                                 (float)(from.y + ((double)to.y - from.y) * share)};
        }
        ticks -= length + path->pause;
    }
    return path->points[0];
}
