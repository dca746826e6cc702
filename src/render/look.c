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

static inline SkrovDot paint_dot(Painting *painting, int32_t x, int32_t y)
{
    const SkrovTile *tile = painting->tile;
    const SkrovGame *game = painting->game;
    SkrovTexel texel = skrov_tile_get_texel(tile, x, y);
    if (painting->look == SKROV_LOOK_ART)
        return over_chequers(texel.art, x, y);
    SkrovCell cell = skrov_terrain_tile_cell(&tile->cells, x, y) & ~SKROV_CELL_SPAWN;
    SkrovDot weight = (SkrovDot)cell << 24;
    if (painting->look == SKROV_LOOK_EDITING)
        return weight | over_chequers(skrov_game_get_picture(game, texel), x, y);
    return weight |
           (skrov_game_is_standard(game) ? cell_rgb(cell)
                                         : SKROV_RGBA(get_kind_look(painting, texel)->colour) >> 8);
}

/* A dressed level is shown this way, and hardly two of its neighbours are alike. */
static void compose_row(const SkrovTile *tile, const SkrovGame *game, int32_t y,
                        SkrovDot row[SKROV_TILE_SIZE])
{
    const SkrovPixel *art = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
    const SkrovPixel *mask = skrov_tile_get_row(tile, skrov_form_last_layer(tile->form), y);
    bool is_masked = tile->form == SKROV_FORM_MASKED;
    for (int32_t x = 0, width = tile->size.x; x < width; x++) {
        SkrovTexel texel = {art[x], is_masked ? mask[x] : SKROV_CLEAR};
        /* Mostly the mask is clear or has the art's own colour, and there is nothing to blend. */
        bool is_art = skrov_pixel_keyed_alpha(texel.art) == 0xFF &&
                      (texel.mask == SKROV_CLEAR || (texel.mask | SKROV_BLACK) == texel.art);
        if (is_art)
            row[x] = SKROV_RGBA(texel.art) >> 8;
        else if (x > 0 && art[x] == art[x - 1] && mask[x] == mask[x - 1])
            row[x] = row[x - 1];
        else
            row[x] = SKROV_RGBA(skrov_game_compose(game, texel)) >> 8;
    }
}

static void paint_row(Painting *painting, int32_t y, SkrovDot row[SKROV_TILE_SIZE])
{
    const SkrovTile *tile = painting->tile;
    SkrovLayer terrain = skrov_form_last_layer(tile->form);
    const SkrovPixel *art = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
    const SkrovPixel *mask = skrov_tile_get_row(tile, terrain, y);
    const uint8_t *index = skrov_tile_get_index_row(tile, terrain, y);
    int32_t width = tile->size.x;
    SkrovDot dot = paint_dot(painting, 0, y);
    /* Most rows of flat colours are one dot throughout, unless the chequers show. */
    if (skrov_pixel_keyed_alpha(art[0]) == 0xFF && art[0] == art[width - 1] &&
        skrov_tile_find_run_end(tile, SKROV_LAYER_ART, 0, y) == width &&
        skrov_tile_find_run_end(tile, terrain, 0, y) == width) {
        for (int32_t x = 0; x < SKROV_TILE_SIZE; x++)
            row[x] = dot;
        return;
    }
    row[0] = dot;
    for (int32_t x = 1; x < width; x++) {
        bool repeats = x % CHEQUER != 0 && art[x] == art[x - 1] && mask[x] == mask[x - 1] &&
                       index[x] == index[x - 1];
        if (!repeats)
            dot = paint_dot(painting, x, y);
        row[x] = dot;
    }
}

static void hatch_row(Painting *painting, int32_t y, SkrovDot row[SKROV_TILE_SIZE])
{
    const SkrovTile *tile = painting->tile;
    const SkrovPixel *art = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
    for (int32_t x = 0, end; x < tile->size.x; x = end) {
        end = skrov_tile_find_run_end(tile, skrov_form_last_layer(tile->form), x, y);
        const KindLook *kind = get_kind_look(painting, skrov_tile_get_texel(tile, x, y));
        uint64_t bits = kind->hatching ? skrov_hatching_get_tile_row(kind->hatching, y) : 0;
        for (bits = bits >> x << x; bits && __builtin_ctzll(bits) < end; bits &= bits - 1) {
            int32_t at = __builtin_ctzll(bits);
            /* Art that someone has drawn is shown as it is. */
            if (painting->look == SKROV_LOOK_CELLS || art[at] == kind->colour ||
                art[at] == kind->pixel)
                row[at] = (row[at] & 0xFF000000) | kind->ink;
        }
    }
}

void skrov_tile_paint(const SkrovTile *tile, const SkrovGame *game, SkrovLook look,
                      SkrovDot dots[SKROV_TILE_PIXELS])
{
    Painting painting = {tile, game, look};
    bool is_hatched =
        !skrov_game_is_standard(game) && (look == SKROV_LOOK_EDITING || look == SKROV_LOOK_CELLS);
    for (int32_t row = 0; row < SKROV_TILE_SIZE; row++, dots += SKROV_TILE_SIZE) {
        int32_t y = MIN(row, tile->size.y - 1);
        if (look == SKROV_LOOK_PLAYER)
            compose_row(tile, game, y, dots);
        else
            paint_row(&painting, y, dots);
        if (is_hatched)
            hatch_row(&painting, y, dots);
        for (int32_t x = tile->size.x; x < SKROV_TILE_SIZE; x++)
            dots[x] = dots[x - 1];
    }
}
