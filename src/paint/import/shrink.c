#include "shrink.h"

typedef struct {
    const SkrovLevel *level;
    SkrovPoint size;
} Shrinking;

static int32_t get_priority(SkrovCell cell)
{
    if (cell & SKROV_CELL_PAD)
        return cell & SKROV_CELL_GOAL ? 4 : 3;
    if (cell & SKROV_CELL_SOLID)
        return cell & SKROV_CELL_HARMFUL ? 2 : 1;
    return 0;
}

/* The first old pixel that goes into this new one. */
static int32_t find_first(int32_t place, int32_t old_length, int32_t new_length)
{
    return (place * old_length + new_length - 1) / new_length;
}

static SkrovTexel choose_texel(int32_t x, int32_t y, gconstpointer data)
{
    const Shrinking *shrinking = data;
    const SkrovLevel *level = shrinking->level;
    SkrovPoint first = {find_first(x, level->width, shrinking->size.x),
                        find_first(y, level->height, shrinking->size.y)};
    SkrovPoint end = {find_first(x + 1, level->width, shrinking->size.x),
                      find_first(y + 1, level->height, shrinking->size.y)};
    SkrovPoint best = {(first.x + end.x) / 2, (first.y + end.y) / 2};
    bool in_one_tile = first.x >> 6 == (end.x - 1) >> 6 && first.y >> 6 == (end.y - 1) >> 6;
    if (in_one_tile && skrov_level_get_tile(level, first.x >> 6, first.y >> 6)->uniform)
        return skrov_level_get_texel(level, best.x, best.y);

    int32_t most = get_priority(skrov_level_get_cell(level, best.x, best.y));
    for (SkrovPoint at = first; at.y < end.y; at.y++) {
        for (at.x = first.x; at.x < end.x; at.x++) {
            int32_t weight = get_priority(skrov_level_get_cell(level, at.x, at.y));
            if (weight > most) {
                most = weight;
                best = at;
            }
        }
    }
    return skrov_level_get_texel(level, best.x, best.y);
}

SkrovLevel *skrov_level_new_shrunk(const SkrovLevel *level, SkrovPoint size)
{
    return skrov_level_new_like_from_texels(level, size, choose_texel, &(Shrinking){level, size});
}
