/* How the first edition of the look draws water, currents and fuel pads. Levels that were saved
 * with it get seams if this changes. */
#include "paint/kinds.h"
#include "picture.h"

#include <math.h>

/* A current is strewn with arrowheads that point its way, to the nearest quarter turn. */
static bool is_on_arrow(SkrovVector push, int32_t x, int32_t y)
{
    const int32_t side = 32;
    if (push.x == 0 && push.y == 0)
        return false;
    bool is_level = fabsf(push.x) > fabsf(push.y);
    int32_t along = (is_level ? x : y) % side - side / 2;
    int32_t across = ABS((is_level ? y : x) % side - side / 2);
    return across < 8 && ABS(((is_level ? push.x : push.y) > 0 ? along : -along) + across) < 2;
}

void skrov_dress_kinds_of_first_edition(const SkrovDressedArea *job)
{
    const SkrovLevel *level = job->level;
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovKind wall = skrov_level_find_wall_kind(level);
    SkrovKind air = level->form == SKROV_FORM_SINGLE ? game->other : SKROV_KIND_AIR;
    SkrovRect area = job->area;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x, end; x < area.x + area.width; x = end) {
            const SkrovTile *tile = skrov_level_get_tile(level, x >> 6, y >> 6);
            end = MIN((x & ~63) + skrov_tile_find_run_end(tile, skrov_form_last_layer(level->form),
                                                          x & 63, y & 63),
                      area.x + area.width);
            SkrovKind kind = skrov_level_get_kind(level, x, y);
            const SkrovMaterial *material = &game->materials[kind];
            bool is_drawn = game->kinds[kind].cell & (SKROV_CELL_PAD | SKROV_CELL_SPAWN) &&
                            !(material->refuel > 0);
            if (kind == wall || kind == air || is_drawn)
                continue;
            SkrovPixel tint = skrov_game_get_kind_colour(game, kind);
            for (int32_t at = x; at < end; at++) {
                bool is_surface = y > 0 && !game->kinds[kind].cell &&
                                  skrov_level_get_kind(level, at, y - 1) == air;
                SkrovPixel *out = skrov_dressed_area_locate(job, at, y);
                *out = is_surface || is_on_arrow(material->push, at, y)
                           ? skrov_pixel_mix(tint, SKROV_WHITE, 110)
                           : skrov_pixel_mix(*out, tint, 140);
            }
        }
    }
}
