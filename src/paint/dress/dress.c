#include "dress.h"

#include "areas.h"
#include "base/parallel.h"
#include "level/game/standard.h"
#include "level/shapes/layers.h"
#include "paint/art.h"
#include "paint/form.h"
#include "paint/kinds.h"

typedef struct {
    const SkrovLevel *level;
    bool knows_insides, keeps_art_by_hand;
    const SkrovStencil *uncovered; /* where art by hand gives way all the same; may be NULL */
    SkrovDressedArea picture;      /* what all areas have in common */
    GArray *areas;                 /* SkrovRect, no two in one tile */
    SkrovPatch **patches;
} Dressing;

typedef struct {
    const Dressing *dressing;
    SkrovDressedArea picture;
} Block;

/* The 2 is for the chamfer distance's error. */
static int32_t get_rim_depth(const SkrovLevel *level)
{
    int32_t rim = level->settings->look.rim;
    return rim * SKROV_DEPTH_UNIT + (rim * 2 + 4) / 5;
}

static bool is_in_rim(const SkrovDressedArea *picture, size_t i, int32_t x, int32_t y)
{
    const SkrovLevel *level = picture->level;
    int32_t rim = level->settings->look.rim;
    /* Outside the level all is air. */
    return MIN(MIN(x, level->width - 1 - x), MIN(y, level->height - 1 - y)) < rim ||
           picture->relief.wall_depths[i] <= get_rim_depth(level);
}

/* No channel is at either end, so it is no marker, and neither black nor magenta. */
static void make_safe(SkrovPixel *colours, size_t count)
{
    uint8_t *channels = (uint8_t *)colours;
    for (size_t i = 0; i < count * sizeof *colours; i++)
        channels[i] = CLAMP(channels[i], 1, 254);
    for (size_t i = 0; i < count; i++)
        colours[i] |= SKROV_BLACK;
}

static inline SkrovTexel dress_texel(const Block *block, SkrovTexel old, int32_t x, int32_t y)
{
    const SkrovDressedArea *picture = &block->picture;
    bool stays =
        !picture->art ||
        (block->dressing->keeps_art_by_hand && old.indices[SKROV_LAYER_ART] == SKROV_BY_HAND &&
         !(block->dressing->uncovered && skrov_stencil_contains(block->dressing->uncovered, x, y)));
    SkrovPixel colour = stays ? old.art : *skrov_dressed_area_locate(picture, x, y);
    if (!picture->relief.wall_depths)
        return stays ? old : skrov_art_put(picture->level, old, colour, 0);

    size_t i = skrov_relief_locate(&picture->relief, x, y);
    uint8_t cell = picture->relief.cells[i];
    SkrovTexel texel = old;
    if (!stays) {
        bool is_marker = (cell & SKROV_CELL_PAD) || old.art == SKROV_RED;
        SkrovPixel mask = old.mask == SKROV_BLACK ? SKROV_BLACK : colour;
        /* The relief may take the spawn for part of its pad, but only solid may have a mask. */
        bool is_solid =
            old.art == SKROV_RED ? skrov_pixel_keyed_alpha(old.mask) > 0 : cell & SKROV_CELL_SOLID;
        texel = (SkrovTexel){is_marker ? old.art : colour, is_solid ? mask : SKROV_CLEAR};
    }
    if ((cell & SKROV_CELL_DRESSED_WALL) && is_in_rim(picture, i, x, y))
        texel.mask = SKROV_BLACK;
    else if ((cell & SKROV_CELL_DRESSED_WALL) &&
             (!stays || (picture->art && old.mask == SKROV_BLACK)))
        texel.mask = skrov_pixel_as_wall_inside(colour);
    return texel;
}

/* Whether the theme draws all of a run, and it has neither a marker nor the level's edge near. */
static bool is_plain(const SkrovDressedArea *picture, const SkrovTexels *texels, SkrovRect run)
{
    const SkrovLevel *level = picture->level;
    const uint8_t *cells =
        &picture->relief.cells[skrov_relief_locate(&picture->relief, run.x, run.y)];
    uint8_t special = 0;
    for (int32_t i = 0; i < run.width; i++)
        special |= texels->indices[SKROV_LAYER_ART][i];
    if (special || !picture->art || level->form != SKROV_FORM_MASKED)
        return false;
    if (!skrov_level_is_standard(level))
        return true;
    for (int32_t i = 0; i < run.width; i++)
        special |= (cells[i] & SKROV_CELL_PAD) | texels->indices[SKROV_LAYER_MASK][i] |
                   (texels->pixels[SKROV_LAYER_ART][i] == SKROV_RED);
    SkrovRect inner = skrov_rect_grow(skrov_level_get_bounds(level), -level->settings->look.rim);
    return !special && skrov_rect_equal(skrov_rect_intersect(run, inner), run);
}

/* What dress_texel() does to a plain run, many pixels at a time. */
static void dress_plain_run(const SkrovDressedArea *picture, const SkrovTexels *texels,
                            SkrovRect run)
{
    const SkrovPixel *restrict colours = skrov_dressed_area_locate(picture, run.x, run.y);
    memcpy(texels->pixels[SKROV_LAYER_ART], colours, run.width * sizeof *colours);
    if (!picture->relief.wall_depths)
        return;
    size_t start = skrov_relief_locate(&picture->relief, run.x, run.y);
    const uint8_t *restrict cells = &picture->relief.cells[start];
    const uint8_t *restrict depths = &picture->relief.wall_depths[start];
    SkrovPixel *restrict masks = texels->pixels[SKROV_LAYER_MASK];
    int32_t rim = get_rim_depth(picture->level);
    for (int32_t i = 0; i < run.width; i++) {
        SkrovPixel inside = skrov_pixel_as_wall_inside(colours[i]);
        SkrovPixel wall = depths[i] <= rim ? SKROV_BLACK : inside;
        SkrovPixel other = cells[i] & SKROV_CELL_SOLID ? colours[i] : SKROV_CLEAR;
        masks[i] = cells[i] & SKROV_CELL_DRESSED_WALL ? wall : other;
    }
}

static void dress_run(const SkrovTexels *texels, SkrovRect run, gconstpointer data)
{
    const Block *block = data;
    if (is_plain(&block->picture, texels, run)) {
        dress_plain_run(&block->picture, texels, run);
        return;
    }
    for (int32_t i = 0; i < run.width; i++)
        skrov_texels_set(texels, i,
                         dress_texel(block, skrov_texels_get(texels, i), run.x + i, run.y));
}

static void draw_picture(const SkrovDressedArea *picture)
{
    skrov_dress_air(picture);
    skrov_dress_solid(picture);
    skrov_dress_decorations(picture);
    if (!skrov_level_is_standard(picture->level))
        (picture->level->settings->look.is_first_edition ? skrov_dress_kinds_of_first_edition
                                                         : skrov_dress_kinds)(picture);
    skrov_dress_water_decorations(picture);
    skrov_dress_pad_signs(picture);
    skrov_dress_signs(picture);
    make_safe(picture->colours, (size_t)picture->area.width * picture->area.height);
}

static void dress_block(size_t index, gpointer data)
{
    const Dressing *dressing = data;
    const SkrovLevel *level = dressing->level;
    SkrovRect area = g_array_index(dressing->areas, SkrovRect, index);
    g_autofree SkrovPixel *colours = g_new(SkrovPixel, (size_t)area.width * area.height);
    g_auto(SkrovRelief) relief;
    skrov_relief_init(&relief, level, area, dressing->knows_insides);
    const SkrovDaylight *lighting = dressing->picture.lighting;
    g_auto(SkrovShelter) shelter = skrov_shelter_new(
        level, lighting, skrov_rect_grow(area, SKROV_DRESS_REACH - SKROV_SHELTER_REACH));
    Block block = {dressing,
                   {level, dressing->picture.art, area, relief, colours, lighting, shelter}};
    if (block.picture.art)
        draw_picture(&block.picture);
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(skrov_level_get_size(level), area);
    dressing->patches[index] = skrov_patch_new_shaded(
        level, stencil,
        &(SkrovShader){.data = &block, .sets_indices = true, .shade_run = dress_run});
}

static SkrovPatch *dress(Dressing dressing, const SkrovStencil *edited, SkrovProgress *progress,
                         GError **error)
{
    const SkrovLevel *level = dressing.level;
    g_autoptr(SkrovDaylight) lighting =
        skrov_level_needs_daylight(level) ? skrov_daylight_new(level, edited) : NULL;
    dressing.picture = (SkrovDressedArea){level, skrov_theme_get_art(level->settings->look.theme),
                                          .lighting = lighting};
    g_autoptr(GArray) areas = dressing.areas = skrov_list_areas_to_dress(&dressing.picture, edited);
    g_autofree SkrovPatch **patches = dressing.patches = g_new0(SkrovPatch *, areas->len);
    size_t pixels = 0;
    for (guint i = 0; i < areas->len; i++)
        pixels += (size_t)g_array_index(areas, SkrovRect, i).width *
                  g_array_index(areas, SkrovRect, i).height;
    size_t grain = pixels > 2 * SKROV_DRESSING_FOR_A_THREAD ? 1 : areas->len + 1;
    bool whole =
        skrov_loop_run(&(SkrovLoop){dress_block, &dressing, areas->len, grain}, progress, error);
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

/* Adds the boards of the signs that only the first has. */
static void add_other_signs(SkrovStencil *stencil, const SkrovDecor *decor, const SkrovDecor *other)
{
    for (guint i = 0; i < decor->signs->len; i++) {
        const SkrovSign *sign = skrov_decor_get_sign(decor, i);
        guint j = 0;
        while (j < other->signs->len && !skrov_sign_equal(sign, skrov_decor_get_sign(other, j)))
            j++;
        if (j == other->signs->len)
            skrov_stencil_add_rect(stencil, skrov_sign_get_board(sign));
    }
}

/* Adds the zones that are not in the other list, in the same order. */
static void add_other_zones(SkrovStencil *stencil, const SkrovDecor *decor, const SkrovDecor *other)
{
    for (guint i = 0, next = 0; i < decor->zones->len; i++) {
        const SkrovZone *zone = skrov_decor_get_zone(decor, i);
        guint j = next;
        while (j < other->zones->len && !skrov_zone_equal(zone, skrov_decor_get_zone(other, j)))
            j++;
        if (j == other->zones->len)
            skrov_stencil_add_rect(stencil, skrov_zone_get_bounds(zone));
        else
            next = j + 1;
    }
}

SkrovPatch *skrov_patch_new_decorated(const SkrovLevel *level, const SkrovDecor *old)
{
    const SkrovDecor *decor = &level->settings->decor;
    if (!skrov_level_is_dressed(level) || skrov_decor_equal(decor, old))
        return skrov_patch_new();
    g_autoptr(SkrovStencil) new_signs = skrov_stencil_new(skrov_level_get_size(level));
    add_other_signs(new_signs, decor, old);
    g_autoptr(SkrovStencil) changed = skrov_stencil_copy(new_signs);
    add_other_signs(changed, old, decor);
    add_other_zones(changed, decor, old);
    add_other_zones(changed, old, decor);
    return dress((Dressing){level, true, true, new_signs},
                 decor->backdrop == old->backdrop ? changed : NULL, NULL, NULL);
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

static void set_look(SkrovLevel *level, SkrovDressing look)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_look(settings, look);
    skrov_level_set_settings(level, settings);
}

/* Fills in what follows from the level. That is settled here and not at each stroke, which would
 * change the whole picture at a touch. */
static void take_look(SkrovLevel *level, SkrovDressing look)
{
    const SkrovThemeArt *art = skrov_theme_get_art(look.theme);
    look.is_dark = skrov_level_get_game(level)->has_black_craters;
    look.is_sealed = art && art->is_airtight && !look.is_first_edition;
    set_look(level, look);
    look.is_sealed = look.is_sealed && skrov_level_starts_in_the_dark(level);
    set_look(level, look);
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
    take_look(result, look);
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
    take_look(result, look);
    return result;
}
