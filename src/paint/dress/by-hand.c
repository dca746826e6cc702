/* Telling what another program has painted from what the theme drew. */
#include "dress.h"
#include "lettering.h"
#include "level/game/standard.h"
#include "level/pixels/plane.h"

/* Another machine has other fonts, so any shade of ink on a sign's board may be the theme's. */
static bool may_be_lettering(const SkrovLevel *level, SkrovPixel art, int32_t x, int32_t y)
{
    const SkrovDecor *decor = &level->settings->decor;
    const SkrovThemeArt *theme = skrov_theme_get_art(level->settings->look.theme);
    bool is_ink = false;
    for (uint32_t shade = 0; theme && decor->signs->len > 0 && shade <= SKROV_LETTERING_SHADES;
         shade++)
        is_ink |=
            skrov_pixel_distance(art, skrov_pixel_mix(theme->board, theme->ink,
                                                      shade * 256 / SKROV_LETTERING_SHADES)) <= 1;
    for (guint i = 0; is_ink && i < decor->signs->len; i++) {
        if (skrov_rect_contains(skrov_sign_get_board(skrov_decor_get_sign(decor, i)), x, y))
            return true;
    }
    return false;
}

static SkrovTexel mark_if_different(SkrovTexel old, int32_t x, int32_t y, gconstpointer dressed)
{
    bool is_hidden = skrov_level_has_rims(dressed) && old.mask == SKROV_BLACK;
    SkrovTexel drawn = skrov_level_get_texel(dressed, x, y);
    /* Programs differ in what colour they save for a pixel that is wholly clear. */
    bool masks_differ = old.mask != drawn.mask && ((old.mask | drawn.mask) & SKROV_BLACK);
    bool differs = old.art != drawn.art ? !may_be_lettering(dressed, old.art, x, y) : masks_differ;
    old.indices[SKROV_LAYER_ART] = !is_hidden && differs ? SKROV_BY_HAND : 0;
    return old;
}

static void find_art_by_hand_within(SkrovLevel *level, const SkrovStencil *area)
{
    g_autoptr(SkrovLevel) dressed = skrov_level_copy(level);
    skrov_level_redress(dressed, area);
    skrov_level_shade(level, area,
                      &(SkrovShader){mark_if_different, dressed, .sets_indices = true});
}

void skrov_level_find_art_by_hand(SkrovLevel *level)
{
    g_autoptr(SkrovStencil) all =
        skrov_stencil_new_rect(skrov_level_get_size(level), skrov_level_get_bounds(level));
    find_art_by_hand_within(level, all);
}

/* Skrov gives the mask the art's own colour, except on a pad, whose art is its marker. */
static bool may_be_painted(SkrovTexel texel)
{
    return texel.mask != texel.art && texel.mask != SKROV_CLEAR && texel.mask != SKROV_BLACK &&
           texel.mask != skrov_pixel_as_wall_inside(texel.art) &&
           texel.indices[SKROV_LAYER_ART] != SKROV_BY_HAND;
}

void skrov_level_find_mask_by_hand(SkrovLevel *level)
{
    g_autoptr(SkrovStencil) suspects = skrov_stencil_new(skrov_level_get_size(level));
    for (int32_t i = 0; skrov_level_has_rims(level) && i < level->columns * level->rows; i++) {
        const SkrovTile *tile = level->tiles[i];
        SkrovRect at = skrov_tile_rect((SkrovPoint){i % level->columns, i / level->columns});
        for (int32_t y = 0; tile->cells.any && y < tile->size.y; y++) {
            for (int32_t x = 0; x < tile->size.x; x++) {
                if (may_be_painted(skrov_tile_get_texel(tile, x, y)))
                    skrov_stencil_add_point(suspects, at.x + x, at.y + y);
            }
        }
    }
    if (skrov_stencil_count(suspects) > 0)
        find_art_by_hand_within(level, suspects);
}
