/* The shape of the terrain round an area, as dressing needs it: how deep each pixel lies, which way
 * the nearest surface faces, and what is straight above and below. */
#pragma once

#include "level/level.h"

enum {
    SKROV_DEPTH_UNIT = 5, /* to a pixel */
    SKROV_DEEPEST = 44 * SKROV_DEPTH_UNIT,
    SKROV_NO_GAP = UINT8_MAX,
};

/* What a relief's cells have beside the flags of a SkrovCell. */
enum {
    SKROV_CELL_LIQUID = SKROV_CELL_SPAWN, /* a relief has no spawn */
    SKROV_CELL_REFUELS = 1 << 5,
    SKROV_CELL_REPAIRS = 1 << 6,
    SKROV_CELL_SERVICES = SKROV_CELL_REFUELS | SKROV_CELL_REPAIRS,
    SKROV_CELL_DRESSED_WALL = 1 << 7, /* it needs a rim */
};

/* The SKROV_CELL_SERVICES of a pad or a harmless solid. With any, it is drawn as a pad. */
uint8_t skrov_kind_get_services(const SkrovGame *game, SkrovKind kind);

/* The arrays are by rows of `window`, but are right only within the area that was asked for. */
typedef struct {
    SkrovRect window;
    uint8_t *cells;
    uint8_t *depths;      /* how far it is from solid to air, or from air to solid */
    uint8_t *wall_depths; /* from wall to anything else; NULL unless the level has rims */
    uint8_t *roofs;       /* the pixels from air up to solid, or from solid up to a pad */
    uint8_t *floors;      /* from air down to solid */
    SkrovRect services;   /* the bounds of the cells that have any */
    bool has_liquid;
} SkrovRelief;

/* With `knows_insides`, the level has been dressed before. */
void skrov_relief_init(SkrovRelief *relief, const SkrovLevel *level, SkrovRect area,
                       bool knows_insides);
void skrov_relief_clear(SkrovRelief *relief);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovRelief, skrov_relief_clear)

static inline size_t skrov_relief_locate(const SkrovRelief *relief, int32_t x, int32_t y)
{
    return (size_t)(y - relief->window.y) * relief->window.width + (x - relief->window.x);
}

/* How many of the first cells have the same of these flags; at least one. */
static inline int32_t skrov_cells_count_alike(const uint8_t *cells, int32_t most, uint8_t flags)
{
    const uint64_t bytes = 0x0101010101010101;
    int32_t count = 0;
    for (uint64_t eight; count + 8 <= most; count += 8) {
        memcpy(&eight, cells + count, sizeof eight);
        if ((eight ^ cells[0] * bytes) & flags * bytes)
            break;
    }
    while (count < most && !((cells[count] ^ cells[0]) & flags))
        count++;
    return count;
}

/* Which way the air lies from the surface nearest to a pixel, in 256ths. */
SkrovPoint skrov_relief_get_normal(const SkrovRelief *relief, int32_t x, int32_t y);
