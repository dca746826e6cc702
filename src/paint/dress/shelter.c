#include "shelter.h"

#include "paint/noise.h"

#include <math.h>

enum {
    BLOCK = SKROV_DAYLIGHT_BLOCK,
    RINGS = 2, /* of partly solid blocks, which take the light of their neighbours */
};

bool skrov_level_needs_daylight(const SkrovLevel *level)
{
    return !level->settings->look.is_first_edition &&
           level->settings->decor.backdrop == SKROV_BACKDROP_AUTOMATIC;
}

/* Here a blocked block is 0, and any other is one more than its light. */
static void light_next_ring(uint8_t *lights, SkrovRect blocks)
{
    int32_t width = blocks.width;
    g_autofree uint8_t *beside = g_memdup2(lights, (size_t)width * blocks.height);
    for (int32_t i = 1; i < width * blocks.height - 1; i++)
        beside[i] = MAX(MAX(lights[i - 1], lights[i + 1]), lights[i]);
    for (int32_t i = width; i < width * (blocks.height - 1); i++) {
        uint8_t around = MAX(MAX(beside[i - width], beside[i + width]), beside[i]);
        lights[i] = lights[i] ? lights[i] : around;
    }
}

static void read_daylight(SkrovShelter *shelter, const SkrovDaylight *lighting)
{
    size_t count = (size_t)shelter->blocks.width * shelter->blocks.height;
    g_autofree uint8_t *lights = skrov_daylight_measure(lighting, shelter->blocks);
    for (size_t i = 0; i < count; i++)
        lights[i] = lights[i] == SKROV_DAYLIGHT_BLOCKED ? 0 : lights[i] + 1;
    for (int32_t ring = 0; ring < RINGS; ring++)
        light_next_ring(lights, shelter->blocks);
    uint16_t shares[SKROV_FULL_DAYLIGHT + 2] = {SKROV_INDOORS};
    for (int32_t light = 0; light <= SKROV_FULL_DAYLIGHT; light++)
        shares[light + 1] =
            (uint16_t)(SKROV_INDOORS * skrov_ease(SKROV_FULL_DAYLIGHT, 0, (float)light));
    for (size_t i = 0; i < count; i++)
        shelter->shares[i] = shares[lights[i]];
}

static float measure_distance(SkrovPoint point, SkrovPoint from, SkrovPoint to)
{
    SkrovVector edge = {(float)(to.x - from.x), (float)(to.y - from.y)};
    SkrovVector off = {(float)(point.x - from.x), (float)(point.y - from.y)};
    float along = (off.x * edge.x + off.y * edge.y) / fmaxf(edge.x * edge.x + edge.y * edge.y, 1);
    along = CLAMP(along, 0, 1);
    off = (SkrovVector){off.x - along * edge.x, off.y - along * edge.y};
    return sqrtf(off.x * off.x + off.y * off.y);
}

/* Fills in how much of each block of a row a zone covers, from 0 to 1. */
static void cover_row(const SkrovZone *zone, SkrovRect row, float *covers)
{
    int32_t y = row.y * BLOCK + BLOCK / 2;
    for (int32_t i = 0; i < row.width; i++)
        covers[i] = -SKROV_ZONE_FEATHER; /* for now, how far within the zone its middle lies */
    for (int32_t i = 0, last = zone->count - 1; i < zone->count; last = i++) {
        SkrovPoint a = zone->points[last];
        SkrovPoint b = zone->points[i];
        SkrovRect near = skrov_rect_grow(skrov_rect_between(a, b), SKROV_ZONE_FEATHER);
        bool crosses = (a.y > y) != (b.y > y);
        double crossing = crosses ? a.x + (double)(b.x - a.x) * (y - a.y) / (b.y - a.y) : -INFINITY;
        for (int32_t j = 0; y >= near.y && y < near.y + near.height && j < row.width; j++) {
            SkrovPoint middle = {(row.x + j) * BLOCK + BLOCK / 2, y};
            if (skrov_rect_contains(near, middle.x, y))
                covers[j] =
                    copysignf(fminf(fabsf(covers[j]), measure_distance(middle, a, b)), covers[j]);
            covers[j] = middle.x < crossing ? -covers[j] : covers[j];
        }
    }
    for (int32_t i = 0; i < row.width; i++)
        covers[i] = skrov_ease(-SKROV_ZONE_FEATHER, SKROV_ZONE_FEATHER, covers[i]);
}

/* The blocks that hold these pixels. */
static SkrovRect find_blocks(SkrovRect area)
{
    return skrov_rect_between(
        (SkrovPoint){area.x >> 3, area.y >> 3},
        (SkrovPoint){(area.x + area.width - 1) >> 3, (area.y + area.height - 1) >> 3});
}

static void add_zone(SkrovShelter *shelter, const SkrovZone *zone)
{
    SkrovRect all = shelter->blocks;
    SkrovRect part = skrov_rect_intersect(find_blocks(skrov_zone_get_bounds(zone)), all);
    g_autofree float *covers = g_new(float, part.width);
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        cover_row(zone, (SkrovRect){part.x, y, part.width, 1}, covers);
        uint16_t *shares = &shelter->shares[(y - all.y) * all.width + part.x - all.x];
        for (int32_t i = 0; i < part.width; i++)
            shares[i] = (uint16_t)lrintf((float)shares[i] * (1 - covers[i]) +
                                         (zone->is_inside ? SKROV_INDOORS * covers[i] : 0));
    }
}

SkrovShelter skrov_shelter_new(const SkrovLevel *level, const SkrovDaylight *lighting,
                               SkrovRect area)
{
    const SkrovDecor *decor = &level->settings->decor;
    if (level->settings->look.is_first_edition)
        return (SkrovShelter){0};
    SkrovShelter shelter = {skrov_rect_grow(find_blocks(area), RINGS + 1),
                            .share = decor->backdrop == SKROV_BACKDROP_INSIDE ? SKROV_INDOORS : 0};
    if (!lighting && decor->zones->len == 0)
        return shelter;
    size_t count = (size_t)shelter.blocks.width * shelter.blocks.height;
    shelter.shares = g_new(uint16_t, count);
    for (size_t i = 0; i < count; i++)
        shelter.shares[i] = (uint16_t)shelter.share;
    if (lighting)
        read_daylight(&shelter, lighting);
    for (guint i = 0; i < decor->zones->len; i++)
        add_zone(&shelter, skrov_decor_get_zone(decor, i));
    return shelter;
}

void skrov_shelter_clear(SkrovShelter *shelter)
{
    g_clear_pointer(&shelter->shares, g_free);
}

int32_t skrov_shelter_read_run(const SkrovShelter *shelter, SkrovRect run, uint16_t *shares)
{
    if (!shelter->shares)
        return shelter->share;
    /* From the middle of the first block. */
    SkrovPoint start = {run.x - shelter->blocks.x * BLOCK - BLOCK / 2,
                        run.y - shelter->blocks.y * BLOCK - BLOCK / 2};
    const uint16_t *upper = &shelter->shares[(size_t)(start.y / BLOCK) * shelter->blocks.width];
    const uint16_t *lower = upper + shelter->blocks.width;
    int32_t first = upper[start.x / BLOCK];
    bool differ = false;
    for (int32_t x = start.x / BLOCK; x <= (start.x + run.width - 1) / BLOCK + 1; x++)
        differ |= upper[x] != first || lower[x] != first;
    if (!differ)
        return first;
    int32_t down = start.y % BLOCK;
    for (int32_t i = 0; i < run.width; i++) {
        int32_t x = (start.x + i) / BLOCK;
        int32_t across = (start.x + i) % BLOCK;
        shares[i] = (uint16_t)(((upper[x] * (BLOCK - down) + lower[x] * down) * (BLOCK - across) +
                                (upper[x + 1] * (BLOCK - down) + lower[x + 1] * down) * across) /
                               (BLOCK * BLOCK));
    }
    return -1;
}
