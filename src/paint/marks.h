/* The marks that tell kinds of terrain apart where their colours do not: on the canvas, in a
 * dressed level and in the palette. They follow from what a kind does, never from its id. */
#pragma once

#include "level/game/game.h"

typedef enum {
    SKROV_MARK_NONE,
    SKROV_MARK_SPAWN,
    SKROV_MARK_GOAL,
    SKROV_MARK_FUEL,
    SKROV_MARK_REPAIR,
    SKROV_MARK_LAUNCH,
    SKROV_MARK_CURRENT,
    SKROV_MARK_WATER,
} SkrovMark;

/* Of a kind that does several things, it is the first of them in the list above. */
SkrovMark skrov_kind_get_mark(const SkrovGame *game, SkrovKind kind);

/* Whether it is not solid and has a drag of its own, as water and its currents have. */
bool skrov_kind_is_liquid(const SkrovGame *game, SkrovKind kind);

enum {
    SKROV_HATCHING_SIDE = 32 /* divides a tile's side, so equal tiles look the same anywhere */
};

/* A mark as a square of bits that repeats over the level. */
typedef struct {
    uint32_t rows[SKROV_HATCHING_SIDE];
} SkrovHatching;

/* NULL for a kind that is known by its colour alone. It lasts as long as the program. */
const SkrovHatching *skrov_kind_get_hatching(const SkrovGame *game, SkrovKind kind);

/* The pixels that a hatching marks in row `y` of any tile: bit x is column x. */
static inline uint64_t skrov_hatching_get_tile_row(const SkrovHatching *hatching, int32_t y)
{
    uint64_t bits = hatching->rows[(uint32_t)y % SKROV_HATCHING_SIDE];
    return bits << SKROV_HATCHING_SIDE | bits;
}

/* Whether a hatching marks a pixel of the level. */
static inline bool skrov_hatching_covers(const SkrovHatching *hatching, int32_t x, int32_t y)
{
    return hatching->rows[(uint32_t)y % SKROV_HATCHING_SIDE] >> (uint32_t)x % SKROV_HATCHING_SIDE &
           1;
}

/* The colour of a mark on an opaque ground: dark on a light one, and light on a dark one. */
SkrovPixel skrov_mark_choose_ink(SkrovPixel ground);
