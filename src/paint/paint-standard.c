#include "paint-standard.h"

#include "level/game/standard.h"

enum {
    FARTHEST_NEIGHBOUR = 4
};

static SkrovPixel commonest(const SkrovPixel *colours, size_t count)
{
    size_t best = 0;
    size_t most = 0;
    for (size_t i = 0; i < count - most; i++) {
        size_t same = 0;
        for (size_t j = i; j < count; j++)
            same += colours[j] == colours[i];
        if (same > most) {
            best = i;
            most = same;
        }
    }
    return colours[best];
}

/* The commonest colour on the nearest ring that has any which is no marker. */
static SkrovPixel colour_around(const SkrovPaint *paint, int32_t x, int32_t y)
{
    for (int32_t ring = 1; ring <= FARTHEST_NEIGHBOUR; ring++) {
        SkrovPixel colours[8 * FARTHEST_NEIGHBOUR];
        size_t count = 0;
        for (int32_t dy = -ring; dy <= ring; dy++) {
            for (int32_t dx = -ring; dx <= ring; dx += ABS(dy) == ring ? 1 : 2 * ring) {
                if (!skrov_level_contains(paint->level, x + dx, y + dy))
                    continue;
                colours[count] = skrov_level_get_texel(paint->level, x + dx, y + dy).art;
                count += !skrov_pixel_is_marker(colours[count]);
            }
        }
        if (count > 0)
            return commonest(colours, count);
    }
    return paint->air;
}

/* A spawn with a pad on two sides was part of it, however thin the pad and much the air. */
static SkrovPixel fill_old_spawn(const SkrovPaint *paint, SkrovTexel old, int32_t x, int32_t y)
{
    static const SkrovPoint sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    SkrovPixel pads[G_N_ELEMENTS(sides)];
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        SkrovCell cell = skrov_level_get_cell(paint->level, x + sides[i].x, y + sides[i].y);
        if (cell & SKROV_CELL_PAD)
            pads[count++] = cell & SKROV_CELL_GOAL ? SKROV_BLUE : SKROV_GREEN;
    }
    bool can_be_pad = paint->level->form == SKROV_FORM_SINGLE || skrov_pixel_keyed_alpha(old.mask);
    return count >= 2 && can_be_pad ? commonest(pads, count) : colour_around(paint, x, y);
}

static SkrovTexel shade_masked(const SkrovPaint *paint, SkrovTexel old, int32_t x, int32_t y)
{
    bool solid = skrov_pixel_keyed_alpha(old.mask) > 0;
    if (paint->kind == SKROV_KIND_SOLID)
        return (SkrovTexel){old.art, skrov_pixel_as_harmless_solid(old.art)};
    if (paint->kind == SKROV_KIND_PAD || paint->kind == SKROV_KIND_GOAL) {
        SkrovPixel colour = paint->kind == SKROV_KIND_PAD ? SKROV_GREEN : SKROV_BLUE;
        return (SkrovTexel){colour, solid && old.mask != SKROV_BLACK ? old.mask : colour};
    }
    SkrovPixel art = skrov_pixel_is_marker(old.art) ? colour_around(paint, x, y) : old.art;
    if (paint->kind == SKROV_KIND_WALL)
        return (SkrovTexel){art, SKROV_BLACK};
    return (SkrovTexel){art, solid ? SKROV_CLEAR : old.mask};
}

static SkrovTexel shade(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovPaint *paint = data;
    if (paint->kind == SKROV_KIND_SPAWN) {
        if (!paint->moves_spawn || skrov_point_equal(paint->spawn, (SkrovPoint){x, y}))
            old.art = SKROV_RED;
        else if (old.art == SKROV_RED)
            old.art = fill_old_spawn(paint, old, x, y);
        return old;
    }
    if (paint->level->form == SKROV_FORM_MASKED)
        return shade_masked(paint, old, x, y);
    if (paint->kind == SKROV_KIND_AIR)
        old.art = paint->backdrop ? skrov_backdrop_get(paint->backdrop, x, y) : paint->air;
    else if (paint->kind != SKROV_KIND_SOLID)
        old.art = skrov_level_get_game(paint->level)->kinds[paint->kind].colour;
    return old;
}

static bool has_flat_backdrop(SkrovRect area, gconstpointer data)
{
    const SkrovPaint *paint = data;
    if (!skrov_level_get_tile(paint->level, area.x >> 6, area.y >> 6)->uniform)
        return false;
    SkrovPixel first = skrov_backdrop_get(paint->backdrop, area.x, area.y);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        if (skrov_backdrop_get(paint->backdrop, area.x, y) != first ||
            skrov_backdrop_get(paint->backdrop, area.x + area.width - 1, y) != first)
            return false;
    }
    return true;
}

SkrovShader skrov_paint_get_standard_shader(const SkrovPaint *paint)
{
    if (paint->kind == SKROV_KIND_AIR && paint->backdrop && paint->level->form == SKROV_FORM_SINGLE)
        return (SkrovShader){shade, paint, .is_flat_within = has_flat_backdrop};
    return (SkrovShader){shade, paint, .flat = !paint->moves_spawn};
}
