/* The part of a level that the game shows at once. */
#pragma once

#include "level.h"

enum {
    SKROV_PLAYER_VIEW_WIDTH = 480,
    SKROV_PLAYER_VIEW_HEIGHT = 270,
};

/* Centred on the ship, and held inside the level. */
static inline SkrovRect skrov_player_view(SkrovPoint level_size, double ship_x, double ship_y)
{
    double left =
        MIN(ship_x - SKROV_PLAYER_VIEW_WIDTH / 2.0, level_size.x - SKROV_PLAYER_VIEW_WIDTH);
    double top =
        MIN(ship_y - SKROV_PLAYER_VIEW_HEIGHT / 2.0, level_size.y - SKROV_PLAYER_VIEW_HEIGHT);
    return (SkrovRect){(int32_t)MAX(left, 0), (int32_t)MAX(top, 0), SKROV_PLAYER_VIEW_WIDTH,
                       SKROV_PLAYER_VIEW_HEIGHT};
}
