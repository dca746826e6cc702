#include "art.h"

#include "level/game/standard.h"

#include <math.h>

#define STEP SKROV_RGBA(0x00000100) /* the least change of a colour */

static SkrovTexel put_standard(const SkrovLevel *level, SkrovTexel texel, SkrovPixel colour)
{
    SkrovCell cell = skrov_texel_cell(texel, level->form);
    bool has_meaning =
        skrov_pixel_is_marker(colour) || colour == SKROV_MAGENTA ||
        (colour == SKROV_BLACK && (level->form == SKROV_FORM_SINGLE || (cell & SKROV_CELL_SOLID)));
    colour ^= has_meaning ? STEP : 0;
    if (level->form == SKROV_FORM_SINGLE)
        return cell ? texel : (SkrovTexel){colour};
    bool is_inside = skrov_level_has_rims(level) && skrov_texel_is_wall_inside(texel);
    if ((cell & SKROV_CELL_SOLID) && !(cell & SKROV_CELL_HARMFUL))
        texel.mask = is_inside ? skrov_pixel_as_wall_inside(colour) : colour;
    if (!(cell & (SKROV_CELL_PAD | SKROV_CELL_SPAWN)))
        texel.art = colour;
    return texel;
}

static SkrovTexel put_in_profile(const SkrovLevel *level, SkrovTexel texel, SkrovPixel colour)
{
    const SkrovGame *game = skrov_level_get_game(level);
    if (level->form == SKROV_FORM_SINGLE) {
        if (skrov_level_classify(level, texel) != game->other)
            return texel;
        for (uint32_t tries = 1;
             tries <= SKROV_MAX_KINDS && skrov_game_find_colour(game, colour) != SKROV_NO_KIND;
             tries++)
            colour ^= SKROV_RGBA((tries ^ (tries - 1)) << 8);
    }
    texel.art = colour;
    return texel;
}

SkrovTexel skrov_art_put(const SkrovLevel *level, SkrovTexel texel, SkrovPixel colour,
                         uint8_t origin)
{
    if (!skrov_game_has_free_art(skrov_level_get_game(level), level->form))
        return texel;
    SkrovTexel painted = skrov_texel_keep_indices(
        texel, skrov_level_is_standard(level) ? put_standard(level, texel, colour)
                                              : put_in_profile(level, texel, colour));
    if (skrov_level_is_dressed(level))
        painted.indices[SKROV_LAYER_ART] = origin;
    return painted;
}

SkrovTexel skrov_level_get_picture_texel(const SkrovLevel *level, int32_t x, int32_t y)
{
    SkrovTexel texel = skrov_level_get_texel(level, x, y);
    bool is_bare_spawn = texel.art == SKROV_RED && !skrov_pixel_keyed_alpha(texel.mask) &&
                         skrov_level_is_standard(level) && skrov_level_is_dressed(level);
    return is_bare_spawn ? skrov_level_get_texel(level, x > 0 ? x - 1 : MIN(1, level->width - 1), y)
                         : texel;
}

/* Quarter turns are exact, so that they move every pixel whole. */
static SkrovVector get_turn(const SkrovStamp *stamp)
{
    double angle = stamp->degrees * G_PI / 180;
    return stamp->degrees % 90 ? (SkrovVector){(float)cos(angle), (float)sin(angle)}
                               : (SkrovVector){(float)round(cos(angle)), (float)round(sin(angle))};
}

SkrovRect skrov_stamp_get_bounds(const SkrovStamp *stamp)
{
    SkrovVector turn = get_turn(stamp);
    SkrovVector size = {(float)stamp->picture->width, (float)stamp->picture->height};
    int32_t width = (int32_t)ceilf(fabsf(turn.x) * size.x + fabsf(turn.y) * size.y);
    int32_t height = (int32_t)ceilf(fabsf(turn.y) * size.x + fabsf(turn.x) * size.y);
    return (SkrovRect){stamp->centre.x - width / 2, stamp->centre.y - height / 2, width, height};
}

SkrovPixel skrov_stamp_get_pixel(const SkrovStamp *stamp, int32_t x, int32_t y)
{
    const SkrovTexture *picture = stamp->picture;
    SkrovRect bounds = skrov_stamp_get_bounds(stamp);
    SkrovVector turn = get_turn(stamp);
    SkrovVector off = {(float)(2 * (x - bounds.x) + 1 - bounds.width) / 2,
                       (float)(2 * (y - bounds.y) + 1 - bounds.height) / 2};
    float across = (off.x * turn.x + off.y * turn.y) * (stamp->flipped ? -1.0F : 1.0F);
    SkrovPoint at = {(int32_t)floorf(across + (float)picture->width / 2),
                     (int32_t)floorf(off.y * turn.x - off.x * turn.y + (float)picture->height / 2)};
    return skrov_rect_contains((SkrovRect){0, 0, picture->width, picture->height}, at.x, at.y)
               ? skrov_texture_get(picture, at.x, at.y)
               : SKROV_CLEAR;
}

SkrovStencil *skrov_stamp_new_stencil(const SkrovStamp *stamp, SkrovPoint size, uint8_t least_alpha)
{
    SkrovStencil *stencil = skrov_stencil_new(size);
    SkrovRect area =
        skrov_rect_intersect(skrov_stamp_get_bounds(stamp), (SkrovRect){0, 0, size.x, size.y});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (skrov_pixel_channels(skrov_stamp_get_pixel(stamp, x, y)).alpha >= least_alpha)
                skrov_stencil_add_point(stencil, x, y);
        }
    }
    return stencil;
}

static SkrovPixel sample(const SkrovArt *art, int32_t x, int32_t y)
{
    if (art->stamp)
        return skrov_stamp_get_pixel(art->stamp, x, y);
    if (art->pattern)
        return skrov_texture_get(art->pattern, x, y);
    if (!art->original)
        return art->colour;
    SkrovPoint from = {x + art->offset.x, y + art->offset.y};
    return skrov_level_contains(art->original, from.x, from.y)
               ? skrov_game_compose(skrov_level_get_game(art->original),
                                    skrov_level_get_texel(art->original, from.x, from.y))
               : SKROV_CLEAR;
}

static SkrovTexel shade(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovArt *art = data;
    if (art->erases && skrov_level_is_dressed(art->level)) {
        old.indices[SKROV_LAYER_ART] = 0;
        return old;
    }
    SkrovPixel colour = sample(art, x, y);
    if (!(colour & SKROV_BLACK))
        return old;
    SkrovPixel below = skrov_game_compose(skrov_level_get_game(art->level), old);
    return skrov_art_put(art->level, old, skrov_pixel_over(below, colour, 256), SKROV_BY_HAND);
}

SkrovShader skrov_art_get_shader(const SkrovArt *art)
{
    return (SkrovShader){shade, art, .sets_indices = true,
                         .flat = !art->stamp && !art->pattern && !art->original};
}

static SkrovTexel draw_guide(int32_t x, int32_t y, gconstpointer data)
{
    const SkrovLevel *level = data;
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovKind kind = skrov_level_get_kind(level, x, y);
    if (kind == SKROV_KIND_AIR)
        return (SkrovTexel){SKROV_CLEAR};
    bool is_edge = kind != skrov_level_get_kind(level, MAX(x - 1, 0), y) ||
                   kind != skrov_level_get_kind(level, MIN(x + 1, level->width - 1), y) ||
                   kind != skrov_level_get_kind(level, x, MAX(y - 1, 0)) ||
                   kind != skrov_level_get_kind(level, x, MIN(y + 1, level->height - 1));
    return (SkrovTexel){(skrov_game_get_kind_colour(game, kind) & ~SKROV_BLACK) |
                        SKROV_RGBA(is_edge ? 0xE0 : 0x60)};
}

SkrovLevel *skrov_level_new_guide(const SkrovLevel *level)
{
    return skrov_level_new_from_texels(skrov_level_get_size(level), SKROV_FORM_SINGLE, draw_guide,
                                       level);
}
