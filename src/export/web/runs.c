#include "runs.h"

#include <string.h>

void skrov_row_above_set(SkrovRowAbove *above, const uint8_t *values)
{
    above->values = values;
    for (int32_t x = above->width - 1, end = above->width; x >= 0; x--) {
        above->ends[x] = (uint16_t)end;
        if (x > 0 && values[x - 1] != values[x])
            end = x;
    }
}

int32_t skrov_row_above_suggest_end(const SkrovRowAbove *above, int32_t x, uint8_t value)
{
    if (!above->values)
        return above->width;
    int32_t end = above->ends[x];
    /* Where an edge leans to the left, the run's own match starts a little later. */
    return above->values[x] == value || end == above->width ? end : above->ends[end];
}

const uint8_t *skrov_runs_decode(const uint8_t *data, SkrovPoint size, uint8_t *pixels,
                                 uint16_t *ends)
{
    size_t count = data[0] | data[1] << 8 | data[2] << 16 | (size_t)data[3] << 24;
    const uint8_t *value = data + sizeof(uint32_t);
    const uint8_t *next = value + count;
    SkrovRowAbove above = {size.x};
    above.ends = ends;
    for (int32_t y = 0; y < size.y; y++, pixels += size.x) {
        for (int32_t x = 0, end; x < size.x; x = end, value++) {
            int8_t distance = (int8_t)*next++;
            if (distance == SKROV_FAR_END) {
                end = next[0] | next[1] << 8;
                next += 2;
            } else {
                end = skrov_row_above_suggest_end(&above, x, *value) + distance;
            }
            memset(pixels + x, *value, end - x);
        }
        skrov_row_above_set(&above, pixels);
    }
    return next;
}
