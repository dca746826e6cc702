#include "look.h"

#include "level/game/standard.h"
#include "paint/marks.h"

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

/* How one value of the terrain image is shown, in a game that has kinds of its own. */
typedef struct {
    bool is_known;
    SkrovPixel pixel;
    uint8_t index;
    SkrovPixel colour;
    const SkrovHatching *hatching; /* may be NULL */
    uint32_t ink;
} KindLook;

typedef struct {
    const SkrovTile *tile;
    const SkrovGame *game;
    SkrovLook look;
    KindLook last; /* most pixels are of the same kind as the one before */
} Painting;

static const KindLook *get_kind_look(Painting *painting, SkrovTexel texel)
{
    SkrovLayer terrain = skrov_form_last_layer(painting->tile->form);
    SkrovPixel pixel = skrov_texel_get(texel, terrain);
    uint8_t index = (uint8_t)texel.indices[terrain];
    KindLook *last = &painting->last;
    if (last->is_known && last->pixel == pixel && last->index == index)
        return last;
    SkrovKind kind = skrov_game_get_kind(painting->game, painting->tile->form, texel);
    *last = (KindLook){true, pixel, index, skrov_game_get_kind_colour(painting->game, kind),
                       skrov_kind_get_hatching(painting->game, kind)};
    if (last->hatching) {
        /* Water covers much of a level, and its waves should not compete with the arrows. */
        bool is_faint = skrov_kind_get_mark(painting->game, kind) == SKROV_MARK_WATER;
        SkrovPixel ink = skrov_mark_choose_ink(last->colour);
        last->ink = SKROV_RGBA(skrov_pixel_mix(last->colour, ink, is_faint ? 110 : 256)) >> 8;
    }
    return last;
}

/* A dot, and what it is instead where bit x % SKROV_HATCHING_SIDE of `marks` is set. */
typedef struct {
    SkrovDot plain, marked;
    uint32_t marks;
} Dots;

static Dots paint_dots(Painting *painting, int32_t x, int32_t y)
{
    const SkrovTile *tile = painting->tile;
    const SkrovGame *game = painting->game;
    SkrovTexel texel = skrov_tile_get_texel(tile, x, y);
    if (painting->look == SKROV_LOOK_PLAYER)
        return (Dots){SKROV_RGBA(skrov_game_compose(game, texel)) >> 8};
    if (painting->look == SKROV_LOOK_ART)
        return (Dots){over_chequers(texel.art, x, y)};
    SkrovCell cell = skrov_terrain_tile_cell(&tile->cells, x, y) & ~SKROV_CELL_SPAWN;
    SkrovDot weight = (SkrovDot)cell << 24;
    bool shows_art = painting->look == SKROV_LOOK_EDITING;
    if (skrov_game_is_standard(game))
        return (Dots){weight | (shows_art ? over_chequers(skrov_texel_flatten(texel), x, y)
                                          : cell_rgb(cell))};

    const KindLook *kind = get_kind_look(painting, texel);
    uint32_t rgb = shows_art ? over_chequers(texel.art, x, y) : SKROV_RGBA(kind->colour) >> 8;
    /* Art that someone has drawn is shown as it is. */
    bool is_flat = !shows_art || texel.art == kind->colour || texel.art == kind->pixel;
    return (Dots){weight | rgb, weight | kind->ink,
                  is_flat && kind->hatching ? kind->hatching->rows[y % SKROV_HATCHING_SIDE] : 0};
}

static void paint_row(Painting *painting, int32_t y, SkrovDot row[SKROV_TILE_SIZE])
{
    const SkrovTile *tile = painting->tile;
    SkrovLayer terrain = skrov_form_last_layer(tile->form);
    const SkrovPixel *art = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
    const SkrovPixel *mask = skrov_tile_get_row(tile, terrain, y);
    const uint8_t *index = skrov_tile_get_index_row(tile, terrain, y);
    int32_t width = tile->size.x;
    for (int32_t x = 0, end; x < width; x = end) {
        /* Only a pixel that shows the chequers differs from its like further on. */
        bool is_opaque = (art[x] & SKROV_BLACK) == SKROV_BLACK && art[x] != SKROV_MAGENTA;
        int32_t limit = is_opaque ? width : MIN((x | (CHEQUER - 1)) + 1, width);
        for (end = x + 1;
             end < limit && art[end] == art[x] && mask[end] == mask[x] && index[end] == index[x];)
            end++;
        Dots dots = paint_dots(painting, x, y);
        for (int32_t at = x; at < end; at++)
            row[at] = dots.marks >> at % SKROV_HATCHING_SIDE & 1 ? dots.marked : dots.plain;
    }
    for (int32_t x = width; x < SKROV_TILE_SIZE; x++)
        row[x] = row[width - 1];
}

void skrov_tile_paint(const SkrovTile *tile, const SkrovGame *game, SkrovLook look,
                      SkrovDot dots[SKROV_TILE_PIXELS])
{
    Painting painting = {tile, game, look};
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++, dots += SKROV_TILE_SIZE)
        paint_row(&painting, MIN(y, tile->size.y - 1), dots);
}
