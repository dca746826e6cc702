#include "lookalikes.h"

#include "level/game/standard.h"
#include "level/pixels/islands.h"

enum {
    HUE_LEAD = 64,      /* of one channel over both of the others */
    LARGEST_SPAWN = 24, /* pixels on a side */
    THICKEST_PAD = 48,
    NARROWEST_PAD = 8,
    MOST_PADS = 8,
    NEAR_SPAWN = 8,
};

SkrovPixel skrov_pixel_find_marker_hue(SkrovPixel pixel)
{
    SkrovChannels c = skrov_pixel_channels(pixel);
    if (c.alpha < 128)
        return SKROV_CLEAR;
    if (c.red >= MAX(c.green, c.blue) + HUE_LEAD && ABS(c.green - c.blue) < HUE_LEAD)
        return SKROV_RED;
    if (c.green >= MAX(c.red, c.blue) + HUE_LEAD)
        return SKROV_GREEN;
    return c.blue >= MAX(c.red, c.green) + HUE_LEAD ? SKROV_BLUE : SKROV_CLEAR;
}

typedef struct {
    const SkrovLevel *level;
    SkrovPixel marker;
} Wanted;

static bool has_hue(SkrovTexel texel, gconstpointer data)
{
    const Wanted *wanted = data;
    bool could_be_pad =
        wanted->level->form == SKROV_FORM_SINGLE || skrov_pixel_keyed_alpha(texel.mask) > 0;
    return texel.art != wanted->marker &&
           skrov_pixel_find_marker_hue(texel.art) == wanted->marker &&
           (wanted->marker == SKROV_RED || could_be_pad);
}

static bool has_shape(const SkrovIsland *island, gconstpointer data)
{
    const Wanted *wanted = data;
    const SkrovLevel *level = wanted->level;
    SkrovRect bounds = skrov_island_get_bounds(island);
    if (wanted->marker == SKROV_RED)
        return MAX(bounds.width, bounds.height) <= LARGEST_SPAWN;
    bool is_pad = bounds.width >= MAX(bounds.height, NARROWEST_PAD) &&
                  bounds.height <= THICKEST_PAD && bounds.width < level->width &&
                  island->area * 2 >= (uint32_t)(bounds.width * bounds.height);
    /* A level needs no launch pad, so green is taken for one only where the ship starts. */
    return is_pad && (wanted->marker == SKROV_BLUE || !level->has_spawn ||
                      skrov_rect_contains(skrov_rect_grow(bounds, NEAR_SPAWN), level->spawn.x,
                                          level->spawn.y));
}

static bool has_launch_pad(const SkrovLevel *level)
{
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTerrainTile *cells = &level->tiles[i]->cells;
        if ((cells->any & SKROV_CELL_PAD) &&
            memcmp(cells->pad, cells->goal, sizeof cells->pad) != 0)
            return true;
    }
    return false;
}

static bool lacks(const SkrovLevel *level, SkrovPixel marker)
{
    if (marker == SKROV_RED)
        return !level->has_spawn;
    if (marker == SKROV_BLUE)
        return !skrov_level_has_cell(level, SKROV_CELL_GOAL);
    /* In the masked form, green art over solid ground is grass unless the goal is off too. */
    return !has_launch_pad(level) &&
           (level->form == SKROV_FORM_SINGLE || !skrov_level_has_cell(level, SKROV_CELL_GOAL));
}

const SkrovStencil *skrov_find_lookalikes(const SkrovAnalysis *analysis, SkrovPixel marker,
                                          const SkrovProgress *progress)
{
    Wanted wanted = {analysis->scene->level, marker};
    if (!lacks(wanted.level, marker))
        return NULL;
    SkrovIslandSearch search = {
        skrov_pixel_cache_select(analysis->cache, (SkrovPixelKey){"hue", marker}, has_hue, &wanted),
        .test = has_shape, &wanted};
    const SkrovStencil *found = skrov_pixel_cache_keep_islands(
        analysis->cache, (SkrovPixelKey){"lookalikes", marker}, &search);
    /* Any more, and they are part of the art. */
    return skrov_count_islands(found, progress) <= (marker == SKROV_RED ? 1 : MOST_PADS) ? found
                                                                                         : NULL;
}
