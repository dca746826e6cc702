#include "own-art.h"

#include "level/shapes/layers.h"

typedef enum {
    VIEW_PICTURE,
    VIEW_ART, /* which a mask may hide */
    N_VIEWS,
} View;

/* The colour that most pixels have, if there is one, by Boyer and Moore's vote. */
typedef struct {
    SkrovPixel colour;
    int64_t lead;
} Majority;

typedef struct {
    const SkrovLevel *before, *after;
    Majority flat[SKROV_MAX_KINDS][N_VIEWS];
} Comparison;

static SkrovPixel see(const SkrovLevel *level, SkrovTexel texel, View view)
{
    SkrovPixel pixel =
        view == VIEW_ART ? texel.art : skrov_game_get_picture(skrov_level_get_game(level), texel);
    return skrov_pixel_channels(pixel).alpha ? pixel : SKROV_CLEAR;
}

static void vote(Comparison *comparison, SkrovTexel texel, int32_t pixels)
{
    Majority *flat = comparison->flat[skrov_level_classify(comparison->before, texel)];
    for (View view = 0; view < N_VIEWS; view++) {
        SkrovPixel colour = see(comparison->before, texel, view);
        flat[view].lead += colour == flat[view].colour ? pixels : -pixels;
        if (flat[view].lead < 0)
            flat[view] = (Majority){colour, -flat[view].lead};
    }
}

static void find_flat_colours(Comparison *comparison)
{
    for (size_t i = 0; i < skrov_level_get_tile_count(comparison->before); i++) {
        const SkrovTile *tile = comparison->before->tiles[i];
        int32_t area = tile->size.x * tile->size.y;
        for (int32_t at = 0; at < (tile->uniform ? 1 : area); at++)
            vote(comparison, skrov_tile_get_texel(tile, at % tile->size.x, at / tile->size.x),
                 tile->uniform ? area : 1);
    }
}

static bool is_drawn(const Comparison *comparison, SkrovTexel texel, View view)
{
    const SkrovLevel *level = comparison->before;
    if (skrov_level_is_dressed(level))
        return texel.indices[SKROV_LAYER_ART] == SKROV_BY_HAND &&
               (view == VIEW_ART || (skrov_level_has_rims(level) && texel.mask != SKROV_BLACK));
    SkrovKind kind = skrov_level_classify(level, texel);
    SkrovPixel colour = see(level, texel, view);
    /* The air's own colour may be that of a cloud. */
    return colour != comparison->flat[kind][view].colour &&
           (kind == SKROV_KIND_AIR || colour != skrov_level_get_game(level)->kinds[kind].colour);
}

static bool is_lost(const Comparison *comparison, SkrovTexel old, SkrovTexel new)
{
    for (View view = 0; view < N_VIEWS; view++) {
        SkrovPixel colour = see(comparison->before, old, view);
        if (colour != see(comparison->after, new, VIEW_PICTURE) &&
            colour != see(comparison->after, new, VIEW_ART) && is_drawn(comparison, old, view))
            return true;
    }
    return false;
}

static bool is_kept_lost(const Comparison *comparison, SkrovKeptPixel old, SkrovKeptPixel new)
{
    return old.state && is_lost(comparison, old.texel, new.state ? new.texel : (SkrovTexel){0});
}

/* Art that a shape hides is art all the same. */
static bool loses_hidden_art(const Comparison *comparison)
{
    const SkrovLayers *before = skrov_level_get_layers(comparison->before);
    const SkrovLayers *after = skrov_level_get_layers(comparison->after);
    if (!before || before == after)
        return false;
    g_autofree SkrovLayerTile *tiles = g_new0(SkrovLayerTile, 2);
    SkrovPoint grid = skrov_layers_get_grid(before);
    for (int32_t i = 0; i < grid.x * grid.y; i++) {
        SkrovPoint place = {i % grid.x, i / grid.x};
        if (!skrov_layers_get_runs(before, place))
            continue;
        skrov_layers_unpack(before, place, &tiles[0]);
        if (after)
            skrov_layers_unpack(after, place, &tiles[1]);
        for (size_t at = 0; at < SKROV_TILE_PIXELS; at++) {
            if (is_kept_lost(comparison, tiles[0].ground[at], tiles[1].ground[at]) ||
                is_kept_lost(comparison, tiles[0].art[at], tiles[1].art[at]))
                return true;
        }
    }
    return false;
}

bool skrov_level_loses_own_art(const SkrovLevel *before, const SkrovLevel *after)
{
    if (!skrov_point_equal(skrov_level_get_size(before), skrov_level_get_size(after)))
        return true;
    /* Art that a theme drew says so, even if the settings have lost their look. */
    const SkrovPngInfo *info = before->png_info[SKROV_LAYER_ART];
    if (!skrov_level_is_dressed(before) && info && info->by_hand &&
        g_bytes_get_size(info->by_hand) == 0)
        return false;
    Comparison comparison = {before, after};
    if (!skrov_level_is_dressed(before))
        find_flat_colours(&comparison);
    for (size_t i = 0; i < skrov_level_get_tile_count(before); i++) {
        const SkrovTile *old = before->tiles[i];
        const SkrovTile *new = after->tiles[i];
        for (int32_t at = 0; old != new &&at < old->size.x * old->size.y; at++) {
            SkrovPoint pixel = {at % old->size.x, at / old->size.x};
            if (is_lost(&comparison, skrov_tile_get_texel(old, pixel.x, pixel.y),
                        skrov_tile_get_texel(new, pixel.x, pixel.y)))
                return true;
        }
    }
    return loses_hidden_art(&comparison);
}
