#pragma once

#include "skrov-physics.h"

/* The row on which the ship's centre starts, above a spawn on the row `spawn_y`. */
static inline int64_t skrov_start_row(int32_t spawn_y, int32_t ship_height, const SkrovRules *rules)
{
    return (int64_t)spawn_y - ship_height / 2 - rules->spawn_gap;
}
