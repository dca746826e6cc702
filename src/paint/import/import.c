#include "import.h"

#include "level/game/games.h"
#include "level/pixels/remap.h"
#include "paint/kinds.h"
#include "paint/paint.h"

typedef struct {
    const SkrovImport *import;
    const SkrovLevel *model;
    const SkrovPalette *palette; /* the picture's, or NULL */
    SkrovKind wall;
    bool keep_spawns;
} Pass;

static bool passes_threshold(const SkrovImport *import, SkrovPixel pixel)
{
    switch (import->by) {
    case SKROV_THRESHOLD_BRIGHTNESS:
        if (import->invert)
            return skrov_pixel_keyed_alpha(pixel) &&
                   skrov_pixel_brightness(pixel, 0) >= import->threshold;
        return skrov_pixel_brightness(pixel, 255) < import->threshold;
    case SKROV_THRESHOLD_ALPHA:
        return (skrov_pixel_keyed_alpha(pixel) > import->threshold) != import->invert;
    case SKROV_THRESHOLD_NONE:
        break;
    }
    return false;
}

static SkrovKind classify(const Pass *pass, SkrovTexel texel)
{
    const SkrovImport *import = pass->import;
    SkrovPixel colour = skrov_pixel_colour(texel.art);
    int32_t index =
        pass->palette ? skrov_palette_find(pass->palette, texel.art, texel.indices[0]) : -1;
    for (size_t i = import->rule_count; i-- > 0;) {
        const SkrovColourRule *rule = &import->rules[i];
        if (rule->by_index ? index >= rule->first && index <= rule->last : rule->colour == colour)
            return rule->kind;
    }
    return passes_threshold(import, texel.art) ? pass->wall : import->rest;
}

static SkrovTexel import_texel(SkrovTexel texel, gconstpointer data)
{
    const Pass *pass = data;
    SkrovKind kind = classify(pass, texel);
    if (!pass->keep_spawns &&
        (skrov_level_get_game(pass->model)->kinds[kind].cell & SKROV_CELL_SPAWN))
        kind = SKROV_KIND_AIR;
    return skrov_kind_make_texel(pass->model, kind, texel);
}

static SkrovTexel take_art(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const Pass *pass = data;
    SkrovKind kind = skrov_game_get_kind(skrov_level_get_game(pass->model), SKROV_FORM_MASKED, old);
    return skrov_kind_make_texel(pass->model, kind, skrov_level_get_texel(pass->import->art, x, y));
}

bool skrov_import_needs_mask(const SkrovImport *import)
{
    const SkrovGame *game = import->settings ? import->settings->game : skrov_no_game();
    for (size_t i = 0; i < import->rule_count; i++) {
        if (!skrov_game_can_paint(game, SKROV_FORM_SINGLE, import->rules[i].kind))
            return true;
    }
    return import->art || !skrov_game_can_paint(game, SKROV_FORM_SINGLE, import->rest);
}

static bool check_import(const SkrovLevel *picture, const SkrovImport *import, GError **error)
{
    for (size_t i = 0; i < import->rule_count; i++) {
        if (import->rules[i].by_index && !skrov_level_get_palette(picture, SKROV_LAYER_ART))
            return skrov_fail(
                error, SKROV_ERROR_INVALID, NULL,
                _("the picture is not indexed, so its pixels can be chosen only by colour"));
    }
    const SkrovLevel *art = import->art;
    if (art && import->form == SKROV_FORM_SINGLE)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("a level of one image has no art apart from its terrain"));
    if (art && !skrov_point_equal(skrov_level_get_size(art), skrov_level_get_size(picture)))
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("the art is %d×%d but the terrain is %d×%d; they must be of one size"),
                          art->width, art->height, picture->width, picture->height);
    return import->form == SKROV_FORM_MASKED || !skrov_import_needs_mask(import) ||
           skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                      _("the single form has no harmless solid; choose the masked form, or wall"));
}

static SkrovLevel *import_terrain(const SkrovLevel *picture, Pass *pass, SkrovProgress *progress,
                                  GError **error)
{
    SkrovLevel *level =
        skrov_level_remap(picture, pass->model, import_texel, pass, progress, error);
    if (!level || skrov_level_count_cells(level).spawn <= 1)
        return level;

    SkrovPoint spawn = level->spawn;
    skrov_level_free(level);
    pass->keep_spawns = false;
    level = skrov_level_remap(picture, pass->model, import_texel, pass, progress, error);
    if (level)
        skrov_level_mark_spawn(level, spawn);
    return level;
}

SkrovLevel *skrov_import_picture(const SkrovLevel *picture, const SkrovImport *import,
                                 SkrovProgress *progress, GError **error)
{
    if (!check_import(picture, import, error))
        return NULL;
    g_autoptr(SkrovLevel) model = skrov_level_new_model(import->settings, import->form);
    /* A terrain image in a game's own kinds has nothing left of the picture. */
    if (import->form == SKROV_FORM_MASKED || skrov_level_is_standard(model))
        skrov_level_set_png_info(model, SKROV_LAYER_ART,
                                 (import->art ? import->art : picture)->png_info[SKROV_LAYER_ART]);
    Pass pass = {import, model, skrov_level_get_palette(picture, SKROV_LAYER_ART),
                 skrov_level_find_wall_kind(model), .keep_spawns = true};
    SkrovLevel *level = import_terrain(picture, &pass, progress, error);
    if (level && import->art) {
        g_autoptr(SkrovStencil) all =
            skrov_stencil_new_rect(skrov_level_get_size(level), skrov_level_get_bounds(level));
        skrov_level_shade(level, all, &(SkrovShader){take_art, &pass, .sets_indices = true});
    }
    return level;
}
