/* Sets of numbers that are joined one pair at a time. A set's root is its lowest number. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Each number is in a set of its own. Free with g_free(). */
static inline uint32_t *skrov_sets_new(size_t count)
{
    uint32_t *parents = g_new0(uint32_t, count);
    for (size_t i = 0; i < count; i++)
        parents[i] = (uint32_t)i;
    return parents;
}

static inline uint32_t skrov_sets_find(uint32_t *parents, uint32_t item)
{
    for (; parents[item] != item; item = parents[item])
        parents[item] = parents[parents[item]];
    return item;
}

static inline void skrov_sets_join(uint32_t *parents, uint32_t first, uint32_t second)
{
    uint32_t a = skrov_sets_find(parents, first);
    uint32_t b = skrov_sets_find(parents, second);
    parents[MAX(a, b)] = MIN(a, b);
}
