#include "dress.h"

#include "base/parallel.h"
#include "level/game/standard.h"
#include "level/pixels/plane.h"
#include "level/shapes/layers.h"
#include "paint/art.h"
#include "paint/form.h"
#include "paint/kinds.h"
#include "picture.h"

enum {
    REACH = 64,  /* how far along either axis a pixel's kind can change the picture */
    BLOCK = 512, /* the work is shared out in squares of whole tiles */
};

typedef struct {
    const SkrovLevel *level;
    bool knows_insides, keeps_art_by_hand;
    GArray *areas; /* SkrovRect, each in a block of its own */
    SkrovPatch **patches;
} Dressing;

typedef struct {
    const Dressing *dressing;
    SkrovDressedArea picture;
} Block;

static bool is_in_rim(const SkrovDressedArea *picture, size_t i, int32_t x, int32_t y)
{
    const SkrovLevel *level = picture->level;
    int32_t rim = level->settings->look.rim;
    /* Outside the level all is air. The 2 is for the chamfer distance's error. */
    return MIN(MIN(x, level->width - 1 - x), MIN(y, level->height - 1 - y)) < rim ||
           picture->relief.wall_depths[i] <= rim * SKROV_DEPTH_UNIT + (rim * 2 + 4) / 5;
}

/* No channel is at either end, so it is no marker, and neither black nor magenta. */
static inline SkrovPixel make_safe(SkrovPixel colour)
{
    SkrovChannels c = skrov_pixel_channels(colour);
    return skrov_pixel_new(CLAMP(c.red, 1, 254), CLAMP(c.green, 1, 254), CLAMP(c.blue, 1, 254),
                           0xFF);
}

static SkrovTexel dress_texel(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const Block *block = data;
    const SkrovDressedArea *picture = &block->picture;
    bool stays = !picture->art || (block->dressing->keeps_art_by_hand &&
                                   old.indices[SKROV_LAYER_ART] == SKROV_BY_HAND);
    SkrovPixel colour = stays ? old.art : make_safe(*skrov_dressed_area_locate(picture, x, y));
    if (!picture->relief.wall_depths)
        return stays ? old : skrov_art_put(picture->level, old, colour, 0);

    size_t i = skrov_relief_locate(&picture->relief, x, y);
    uint8_t cell = picture->relief.cells[i];
    SkrovTexel texel = old;
    if (!stays) {
        bool is_marker = (cell & SKROV_CELL_PAD) || old.art == SKROV_RED;
        SkrovPixel mask = old.mask == SKROV_BLACK ? SKROV_BLACK : colour;
        texel = (SkrovTexel){is_marker ? old.art : colour, cell ? mask : SKROV_CLEAR};
    }
    if ((cell & SKROV_CELL_DRESSED_WALL) && is_in_rim(picture, i, x, y))
        texel.mask = SKROV_BLACK;
    else if ((cell & SKROV_CELL_DRESSED_WALL) &&
             (!stays || (picture->art && old.mask == SKROV_BLACK)))
        texel.mask = skrov_pixel_as_wall_inside(colour);
    return texel;
}

static void dress_block(size_t index, gpointer data)
{
    const Dressing *dressing = data;
    const SkrovLevel *level = dressing->level;
    SkrovRect area = g_array_index(dressing->areas, SkrovRect, index);
    g_autofree SkrovPixel *colours = g_new(SkrovPixel, (size_t)area.width * area.height);
    g_auto(SkrovRelief) relief;
    skrov_relief_init(&relief, level, area, dressing->knows_insides);
    Block block = {
        dressing, {level, skrov_theme_get_art(level->settings->look.theme), area, relief, colours}};
    if (block.picture.art) {
        skrov_dress_air(&block.picture);
        skrov_dress_solid(&block.picture);
        skrov_dress_decorations(&block.picture);
        if (!skrov_level_is_standard(level))
            skrov_dress_kinds(&block.picture);
        skrov_dress_signs(&block.picture);
    }
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(skrov_level_get_size(level), area);
    dressing->patches[index] = skrov_patch_new_shaded(
        level, stencil, &(SkrovShader){dress_texel, &block, .sets_indices = true});
}

static SkrovRect find_bounds(const SkrovStencilTile *tile)
{
    SkrovRect bounds = {0};
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
        uint64_t bits = tile->rows[y];
        int32_t left = bits ? __builtin_ctzll(bits) : 0;
        if (bits)
            bounds = skrov_rect_union(bounds, (SkrovRect){tile->column * SKROV_TILE_SIZE + left,
                                                          tile->row * SKROV_TILE_SIZE + y,
                                                          64 - __builtin_clzll(bits) - left, 1});
    }
    return bounds;
}

/* `blocks` has what is to be dressed in each of the level's, by rows. */
static void add_area(SkrovRect *blocks, const SkrovLevel *level, SkrovRect area)
{
    int32_t columns = (level->width + BLOCK - 1) / BLOCK;
    area = skrov_rect_intersect(area, skrov_level_get_bounds(level));
    for (int32_t y = area.y / BLOCK; y * BLOCK < area.y + area.height; y++) {
        for (int32_t x = area.x / BLOCK; x * BLOCK < area.x + area.width; x++) {
            SkrovRect part =
                skrov_rect_intersect(area, (SkrovRect){x * BLOCK, y * BLOCK, BLOCK, BLOCK});
            blocks[y * columns + x] = skrov_rect_union(blocks[y * columns + x], part);
        }
    }
}

static GArray *list_areas(const SkrovLevel *level, const SkrovStencil *edited)
{
    size_t count =
        (size_t)((level->width + BLOCK - 1) / BLOCK) * ((level->height + BLOCK - 1) / BLOCK);
    g_autofree SkrovRect *blocks = g_new0(SkrovRect, count);
    if (!edited)
        add_area(blocks, level, skrov_level_get_bounds(level));
    for (size_t i = 0; edited && i < skrov_stencil_get_tile_count(edited); i++) {
        SkrovRect bounds = find_bounds(skrov_stencil_get_tile(edited, i));
        if (!skrov_rect_is_empty(bounds))
            add_area(blocks, level, skrov_rect_grow(bounds, REACH));
    }
    GArray *areas = g_array_new(FALSE, FALSE, sizeof(SkrovRect));
    for (size_t i = 0; i < count; i++) {
        if (!skrov_rect_is_empty(blocks[i]))
            g_array_append_val(areas, blocks[i]);
    }
    return areas;
}

static SkrovPatch *dress(Dressing dressing, const SkrovStencil *edited, SkrovProgress *progress,
                         GError **error)
{
    const size_t grain = 3; /* a dab may straddle four blocks, and is not worth a thread */
    g_autoptr(GArray) areas = dressing.areas = list_areas(dressing.level, edited);
    g_autofree SkrovPatch **patches = dressing.patches = g_new0(SkrovPatch *, areas->len);
    bool whole = skrov_loop_run(
        &(SkrovLoop){dress_block, &dressing, areas->len, edited ? grain : 1}, progress, error);
    g_autoptr(SkrovPatch) all = skrov_patch_new();
    for (guint i = 0; i < areas->len; i++) {
        g_autoptr(SkrovPatch) part = patches[i];
        if (part)
            skrov_patch_absorb(all, part);
    }
    return whole ? g_steal_pointer(&all) : NULL;
}

SkrovPatch *skrov_patch_new_dressed(const SkrovLevel *level, const SkrovStencil *edited)
{
    return skrov_level_is_dressed(level) ? dress((Dressing){level, true, true}, edited, NULL, NULL)
                                         : skrov_patch_new();
}

void skrov_level_redress(SkrovLevel *level, const SkrovStencil *edited)
{
    g_autoptr(SkrovPatch) patch = skrov_patch_new_dressed(level, edited);
    skrov_patch_swap(patch, level);
}

static SkrovForm choose_form(const SkrovLevel *level)
{
    return skrov_game_choose_form(skrov_level_get_game(level), SKROV_FORM_MASKED);
}

bool skrov_level_check_dressable(const SkrovLevel *level, GError **error)
{
    const SkrovGame *game = skrov_level_get_game(level);
    if (game->problem)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL, "%s", game->problem);
    return skrov_game_has_free_art(game, choose_form(level)) ||
           skrov_fail(error, SKROV_ERROR_INVALID, game->id,
                      _("the game’s levels are one image in which every colour has a meaning, so "
                        "they cannot be dressed"));
}

static bool is_wall(const SkrovLevel *level, int32_t x, int32_t y)
{
    if (!skrov_level_contains(level, x, y))
        return false;
    SkrovTexel texel = skrov_level_get_texel(level, x, y);
    return texel.mask == SKROV_BLACK || skrov_texel_is_wall_inside(texel);
}

/* Whether it was dressed once, and has since lost its settings file. Another program's soft edges
 * have the insides' alpha too, but no rim round them. */
static bool has_orphaned_insides(const SkrovLevel *level)
{
    bool found = false;
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        const SkrovTerrainTile *cells = &level->tiles[i]->cells;
        for (int32_t row = 0; cells->any && row < SKROV_TILE_SIZE; row++) {
            for (uint64_t left = cells->solid[row] & ~cells->harmful[row]; left; left &= left - 1) {
                int32_t x = i % level->columns * SKROV_TILE_SIZE + __builtin_ctzll(left);
                int32_t y = i / level->columns * SKROV_TILE_SIZE + row;
                if (!is_wall(level, x, y))
                    continue;
                if (!is_wall(level, x - 1, y) || !is_wall(level, x + 1, y) ||
                    !is_wall(level, x, y - 1) || !is_wall(level, x, y + 1))
                    return false;
                found = true;
            }
        }
    }
    return found;
}

static SkrovTexel undress(SkrovTexel texel, gconstpointer level)
{
    return skrov_level_undress_texel(level, texel);
}

/* A new theme replaces the art under the shapes too. */
static void undress_layers(SkrovLevel *level)
{
    const SkrovLayers *old = skrov_level_get_layers(level);
    g_autoptr(SkrovLayers) layers =
        old ? skrov_layers_new_remapped(old, level->form, undress, level) : NULL;
    if (layers)
        skrov_level_set_layers(level, level->settings->shapes, layers);
}

SkrovLevel *skrov_level_new_dressed(const SkrovLevel *level, SkrovDressing look,
                                    SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovLevel) result =
        skrov_level_check_dressable(level, error)
            ? skrov_level_convert(level, choose_form(level), progress, error)
            : NULL;
    if (!result)
        return NULL;
    bool knows_insides = skrov_level_has_rims(result) ||
                         (skrov_level_is_standard(level) && level->form == SKROV_FORM_MASKED &&
                          has_orphaned_insides(level));
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(result->settings);
    look.is_dark = settings->game->has_black_craters;
    skrov_settings_set_look(settings, look);
    skrov_level_set_settings(result, settings);
    /* Their palettes and colour profiles were for other pixels. */
    skrov_level_set_png_info(result, SKROV_LAYER_ART, NULL);
    if (skrov_level_is_standard(result))
        skrov_level_set_png_info(result, SKROV_LAYER_MASK, NULL);

    g_autoptr(SkrovPatch) patch = dress((Dressing){result, knows_insides}, NULL, progress, error);
    if (!patch)
        return NULL;
    skrov_patch_swap(patch, result);
    undress_layers(result);
    return g_steal_pointer(&result);
}

bool skrov_level_wears(const SkrovLevel *level, const SkrovTheme *theme)
{
    return skrov_level_is_dressed(level) && level->form == choose_form(level) &&
           g_str_equal(level->settings->look.theme->id, theme->id);
}

SkrovLevel *skrov_level_new_adjusted(const SkrovLevel *level, SkrovDressing look)
{
    SkrovLevel *result = skrov_level_copy(level);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    look.is_dark = settings->game->has_black_craters;
    skrov_settings_set_look(settings, look);
    skrov_level_set_settings(result, settings);
    return result;
}

static SkrovTexel mark_if_different(SkrovTexel old, int32_t x, int32_t y, gconstpointer dressed)
{
    bool is_hidden = skrov_level_has_rims(dressed) && old.mask == SKROV_BLACK;
    SkrovTexel drawn = skrov_level_get_texel(dressed, x, y);
    old.indices[SKROV_LAYER_ART] =
        !is_hidden && (old.art != drawn.art || old.mask != drawn.mask) ? SKROV_BY_HAND : 0;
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
