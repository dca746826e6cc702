/* The part of a level that the game shows at once. */
#pragma once

#include "level/level.h"

/* Of the size `view`, centred on the ship, and held inside the level. */
static inline SkrovRect skrov_player_view(SkrovPoint view, SkrovPoint level_size, SkrovVector ship)
{
    double left = MIN(ship.x - view.x / 2.0, level_size.x - view.x);
    double top = MIN(ship.y - view.y / 2.0, level_size.y - view.y);
    return (SkrovRect){(int32_t)MAX(left, 0), (int32_t)MAX(top, 0), view.x, view.y};
}
