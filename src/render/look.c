#include "look.h"

#include "level/game/standard.h"

enum {
    CHEQUER = 8
};

/* Told apart by brightness as well as by hue. */
static uint32_t cell_rgb(SkrovCell cell)
{
    if (cell & SKROV_CELL_PAD)
        return cell & SKROV_CELL_GOAL ? 0x2F6BFF : 0x5FE3B4;
    if (cell & SKROV_CELL_SOLID)
        return cell & SKROV_CELL_HARMFUL ? 0x7A1F0C : 0x99A0AA;
    return 0xF6F7F9;
}

uint32_t skrov_kind_get_rgb(const SkrovGame *game, SkrovKind kind)
{
    return skrov_game_is_standard(game) ? cell_rgb(game->kinds[kind].cell)
                                        : SKROV_RGBA(skrov_game_get_kind_colour(game, kind)) >> 8;
}

static uint32_t over_chequers(SkrovPixel pixel, int32_t x, int32_t y)
{
    uint32_t rgba = SKROV_RGBA(pixel);
    /* The chequers are light in every theme, since walls are black. */
    uint32_t chequer = (x ^ y) & CHEQUER ? 0xD5D7DC : 0xE8E9ED;
    return (rgba & 0xFF) == 0xFF ? rgba >> 8 : skrov_rgb_blend(chequer, rgba >> 8, rgba & 0xFF);
}

static SkrovDot paint_dot(const SkrovTile *tile, const SkrovGame *game, SkrovLook look, int32_t x,
                          int32_t y)
{
    SkrovTexel texel = skrov_tile_get_texel(tile, x, y);
    if (look == SKROV_LOOK_PLAYER)
        return SKROV_RGBA(skrov_game_compose(game, texel)) >> 8;
    if (look == SKROV_LOOK_ART)
        return over_chequers(texel.art, x, y);
    SkrovCell cell = skrov_terrain_tile_cell(&tile->cells, x, y) & ~SKROV_CELL_SPAWN;
    SkrovDot weight = (SkrovDot)cell << 24;
    if (look == SKROV_LOOK_EDITING)
        return weight | over_chequers(skrov_game_get_picture(game, texel), x, y);
    return weight | (skrov_game_is_standard(game)
                         ? cell_rgb(cell)
                         : skrov_kind_get_rgb(game, skrov_game_get_kind(game, tile->form, texel)));
}

void skrov_tile_paint(const SkrovTile *tile, const SkrovGame *game, SkrovLook look,
                      SkrovDot dots[SKROV_TILE_PIXELS])
{
    SkrovLayer terrain = skrov_form_last_layer(tile->form);
    for (int32_t row = 0; row < SKROV_TILE_SIZE; row++) {
        int32_t y = MIN(row, tile->size.y - 1);
        const SkrovPixel *art = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
        const SkrovPixel *mask = skrov_tile_get_row(tile, terrain, y);
        const uint8_t *index = skrov_tile_get_index_row(tile, terrain, y);
        SkrovDot dot = 0;
        for (int32_t x = 0; x < SKROV_TILE_SIZE; x++) {
            bool repeats = x % CHEQUER != 0 && art[x] == art[x - 1] && mask[x] == mask[x - 1] &&
                           index[x] == index[x - 1];
            if (!repeats && x < tile->size.x)
                dot = paint_dot(tile, game, look, x, y);
            *dots++ = dot;
        }
    }
}
