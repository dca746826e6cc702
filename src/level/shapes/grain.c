#include "grain.h"

#include "base/hash.h"

#include <math.h>

/* Each part is from -1 to 1. */
static SkrovOffset get_knot(uint64_t seed, int64_t column, int64_t row)
{
    uint64_t hash = skrov_hash_mix(skrov_hash_mix(seed, (uint64_t)column), (uint64_t)row);
    hash = skrov_hash_mix(hash, hash >> 29);
    return (SkrovOffset){(double)(hash >> 48) / 0x8000 - 1,
                         (double)(hash >> 32 & 0xFFFF) / 0x8000 - 1};
}

static SkrovOffset mix(SkrovOffset a, SkrovOffset b, double share)
{
    return (SkrovOffset){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static SkrovOffset get_noise(SkrovOffset point, int32_t period, uint64_t seed)
{
    double left = floor(point.x / period);
    double top = floor(point.y / period);
    double across = point.x / period - left;
    int64_t column = (int64_t)left;
    int64_t row = (int64_t)top;
    return mix(mix(get_knot(seed, column, row), get_knot(seed, column + 1, row), across),
               mix(get_knot(seed, column, row + 1), get_knot(seed, column + 1, row + 1), across),
               point.y / period - top);
}

SkrovOffset skrov_grain_displace(SkrovOffset point, int32_t depth, int32_t seed)
{
    if (depth == 0)
        return point;
    SkrovOffset shift = mix(get_noise(point, 4 * depth + 8, 2 * (uint64_t)seed + 1),
                            get_noise(point, 3 * depth / 2 + 4, 2 * (uint64_t)seed + 2), 0.25);
    double reach = depth / fmax(sqrt(shift.x * shift.x + shift.y * shift.y), 0.75);
    return (SkrovOffset){point.x + shift.x * reach, point.y + shift.y * reach};
}
