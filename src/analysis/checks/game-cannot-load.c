#include "common.h"
#include "io/formats/format.h"
#include "level/pixels/patch.h"
#include "paint/form.h"

static bool has_wrong_form(const SkrovLevel *level)
{
    return skrov_game_choose_form(skrov_level_get_game(level), level->form) != level->form;
}

/* One entry that is wholly clear is taken for a colour key, and does no harm. */
static bool has_forbidden_alpha(const SkrovLevel *level)
{
    const SkrovPalette *palette =
        skrov_level_get_palette(level, skrov_form_last_layer(level->form));
    int32_t keys = 0;
    for (int32_t i = 0; palette && i < palette->count; i++) {
        uint8_t alpha = skrov_pixel_channels(palette->colours[i]).alpha;
        keys += alpha == 0xFF ? 0 : alpha == 0 ? 1 : 2;
    }
    return keys > 1 && skrov_level_get_game(level)->needs_opaque_palette;
}

static char *describe_image_fault(const SkrovLevel *level, const char *name)
{
    if (skrov_level_lacks_palette(level))
        return g_strdup_printf(
            _("%s reads the indices of the terrain image, but this is not an indexed PNG"), name);
    if (has_forbidden_alpha(level))
        return g_strdup_printf(_("%s exits on a terrain image whose palette is partly transparent"),
                               name);
    if (!has_wrong_form(level))
        return NULL;
    return level->form == SKROV_FORM_SINGLE
               ? g_strdup_printf(
                     _("%s needs two images, the art and a mask, and this level has only one"),
                     name)
               : g_strdup_printf(
                     _("%s loads only one image, and this level has its terrain in a second one"),
                     name);
}

static char *describe_name_fault(const SkrovGame *game, const char *name)
{
    g_autofree char *file = game->cut_name ? skrov_printable(game->cut_name) : NULL;
    return file ? g_strdup_printf(
                      _("%s drops letters outside English from both ends of a file’s name, "
                        "so it does not find %s"),
                      name, file)
                : NULL;
}

static char *describe_size_fault(const SkrovLevel *level, const char *name)
{
    const SkrovGame *game = skrov_level_get_game(level);
    if (level->width < game->min_size.x || level->height < game->min_size.y)
        return g_strdup_printf(_("The level is %d×%d, but %s needs at least %d×%d; resize it"),
                               level->width, level->height, name, game->min_size.x,
                               game->min_size.y);
    if (level->width > game->max_size.x || level->height > game->max_size.y)
        return g_strdup_printf(
            _("The level is %d×%d, but %s loads at most %d×%d; crop or scale it"), level->width,
            level->height, name, game->max_size.x, game->max_size.y);
    return NULL;
}

static bool is_air(SkrovTexel texel, gconstpointer data)
{
    const SkrovLevel *level = data;
    return skrov_game_get_kind(skrov_level_get_game(level), level->form, texel) == SKROV_KIND_AIR;
}

static char *describe_air_fault(const SkrovAnalysis *analysis, const char *name)
{
    const SkrovLevel *level = analysis->scene->level;
    const SkrovGame *game = skrov_level_get_game(level);
    if (game->least_air == 0)
        return NULL;
    const SkrovStencil *air =
        skrov_pixel_cache_select(analysis->cache, (SkrovPixelKey){"air"}, is_air, level);
    if (skrov_stencil_count(air) * game->least_air >= (uint64_t)level->width * level->height)
        return NULL;
    return g_strdup_printf(
        _("%s starts its ships in “%s”, and the level has too little of it; paint more"), name,
        skrov_game_get_kind_label(game, SKROV_KIND_AIR));
}

static SkrovFinding *find_refusal(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    const SkrovGame *game = skrov_level_get_game(level);
    const char *name = skrov_game_get_name(game);
    char *faults[] = {
        game->problem ? skrov_settings_dup_flight_obstacle(level->settings)
                      : describe_image_fault(level, name),
        describe_name_fault(game, name),
        describe_size_fault(level, name),
        describe_air_fault(analysis, name),
    };
    SkrovFinding *finding = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *fault = faults[i];
        if (fault && !finding) {
            finding = skrov_finding_new(skrov_level_get_bounds(level));
            finding->message = g_steal_pointer(&fault);
            finding->is_fixable = i <= 1 && !game->problem;
            /* Merging two images, or choosing indices by colour, may lose something. */
            finding->may_be_meant = (has_wrong_form(level) && level->form == SKROV_FORM_MASKED) ||
                                    skrov_level_lacks_palette(level);
        } else if (fault) {
            g_autofree char *earlier = finding->message;
            finding->message = g_strconcat(earlier, ". ", fault, NULL);
            finding->count++;
        }
    }
    return finding;
}

static SkrovTexel shade_opaque(SkrovTexel old, int32_t x, int32_t y, gconstpointer level)
{
    SkrovLayer layer = skrov_form_last_layer(((const SkrovLevel *)level)->form);
    skrov_texel_set(&old, layer, skrov_texel_get(old, layer) | SKROV_BLACK, old.indices[layer]);
    return old;
}

static void make_palette_opaque(SkrovLevel *level)
{
    SkrovLayer layer = skrov_form_last_layer(level->form);
    SkrovPngInfo *info = skrov_png_info_new();
    const SkrovPngInfo *old = level->png_info[layer];
    for (guint i = 0; i < old->chunks->len; i++) {
        SkrovPngChunk chunk = g_array_index(old->chunks, SkrovPngChunk, i);
        g_bytes_ref(chunk.data);
        g_array_append_val(info->chunks, chunk);
    }
    info->palette = old->palette;
    info->palette.alpha_count = 0;
    for (int32_t i = 0; i < info->palette.count; i++)
        info->palette.colours[i] |= SKROV_BLACK;
    skrov_level_set_png_info(level, layer, info);
    skrov_png_info_unref(info);
    g_autoptr(SkrovStencil) all =
        skrov_stencil_new_rect(skrov_level_get_size(level), skrov_level_get_bounds(level));
    skrov_level_shade(level, all,
                      &(SkrovShader){shade_opaque, level, .sets_indices = true, .flat = true});
}

static void convert(SkrovLevel *level, const SkrovFinding *finding)
{
    if (skrov_level_get_game(level)->cut_name)
        skrov_game_get_format(skrov_level_get_game(level))->own_file->mend_names(level);
    if (has_forbidden_alpha(level))
        make_palette_opaque(level);
    if (skrov_level_lacks_palette(level))
        skrov_level_set_png_info(level, skrov_form_last_layer(level->form), NULL);
    g_autoptr(SkrovLevel) other = skrov_level_convert(
        level, skrov_game_choose_form(skrov_level_get_game(level), level->form), NULL, NULL);
    SkrovLevel converted = *other;
    *other = *level;
    *level = converted;
}

const SkrovCheck skrov_check_game_cannot_load = {
    .id = "game-cannot-load",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("The game cannot load it"),
    .remedy = N_("Change the level to suit its game, or choose another game"),
    .run = find_refusal,
    .fix = convert,
    .fix_label = N_("Convert it for the game"),
};
