/* What a level is to be like, and the drawing of one, not yet tried by anyone. */
#pragma once

#include "level/level.h"
#include "style.h"

enum {
    SKROV_LARGEST_ORDER = 4096, /* pixels a side */
    SKROV_USUAL_DIFFICULTY = 40,
};

typedef struct {
    const SkrovSettings *settings; /* its game, ship, rules and look; the rest is left out */
    const SkrovStyle *style;
    SkrovPoint size;
    int32_t difficulty;
    uint32_t seed;
    SkrovMissionKind mission;
    SkrovExtras extras;
} SkrovOrder;

typedef struct {
    SkrovPoint least, usual, most;
} SkrovSizeRange;

/* The sizes that the game loads and the ship has room in. `least` may exceed `most`. */
SkrovSizeRange skrov_order_get_sizes(const SkrovSettings *settings);
/* Fails, with the reason, if no level can be made to this order. */
bool skrov_order_check(const SkrovOrder *order, GError **error);

/* What the generator varies to meet an order. */
typedef struct {
    uint32_t layout;
    float room, distance; /* see SkrovSketch */
    int32_t grain;
} SkrovVariant;

/* Drawn with shapes, in flat colours whatever the look. */
SkrovLevel *skrov_order_draw(const SkrovOrder *order, SkrovVariant variant);
