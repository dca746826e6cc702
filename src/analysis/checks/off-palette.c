#include "common.h"
#include "level/pixels/colours.h"
#include "level/pixels/patch.h"
#include "paint/kinds.h"

enum {
    /* In any channel. A soft edge is within the first of one of its two sides. */
    BLEND_DISTANCE = 128,
    SLIP_DISTANCE = 16,
    /* With more than this off the palette, a level of one image is a picture, and meant so. */
    PICTURE_PERCENT = 5,
};

/* The kind that a colour was probably meant as; SKROV_NO_KIND if none is that near. */
static SkrovKind find_meant_kind(const SkrovLevel *level, SkrovPixel pixel, int32_t limit)
{
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovKind best = SKROV_NO_KIND;
    for (SkrovKind kind = 0; game->reading == SKROV_READ_COLOUR && kind < game->kind_count;
         kind++) {
        const SkrovKindInfo *info = &game->kinds[kind];
        int32_t distance = info->colour == SKROV_CLEAR ? skrov_pixel_channels(pixel).alpha
                                                       : skrov_pixel_distance(pixel, info->colour);
        /* A blend of two other colours must not become a spawn or a goal. */
        bool is_marker = info->cell & (SKROV_CELL_SPAWN | SKROV_CELL_GOAL);
        if (distance <= limit && !(is_marker && distance > 2 * SLIP_DISTANCE)) {
            best = kind;
            limit = distance - 1;
        }
    }
    return best;
}

static bool is_off_palette(SkrovTexel texel, gconstpointer data)
{
    const SkrovLevel *level = data;
    SkrovLayer layer = skrov_form_last_layer(level->form);
    return skrov_game_match(skrov_level_get_game(level), skrov_texel_get(texel, layer),
                            texel.indices[layer]) == SKROV_NO_KIND;
}

static bool is_slip(SkrovTexel texel, gconstpointer level)
{
    if (!is_off_palette(texel, level))
        return false;
    SkrovKind meant = find_meant_kind(level, texel.art, SLIP_DISTANCE);
    return meant != SKROV_NO_KIND && meant != skrov_level_get_game(level)->other;
}

static SkrovFinding *find_off_palette(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    const SkrovGame *game = skrov_level_get_game(level);
    if (level->form == SKROV_FORM_SINGLE && skrov_level_is_dressed(level))
        return NULL;
    const SkrovStencil *pixels = skrov_pixel_cache_select(
        analysis->cache, (SkrovPixelKey){"off palette"}, is_off_palette, level);
    bool is_picture = level->form == SKROV_FORM_SINGLE && game->reading == SKROV_READ_COLOUR &&
                      skrov_stencil_count(pixels) * 100 >
                          (uint64_t)level->width * level->height * PICTURE_PERCENT;
    SkrovFinding *finding = skrov_finding_new_for_pixels(
        is_picture
            ? skrov_pixel_cache_select(analysis->cache, (SkrovPixelKey){"slips"}, is_slip, level)
            : pixels);
    if (!finding)
        return NULL;
    g_autofree char *example =
        skrov_level_format_terrain(level, skrov_level_get_texel(level, finding->x, finding->y));
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu pixel of the terrain is none of the game’s kinds (%s), and counts as “%s”",
                 "%lu pixels of the terrain are none of the game’s kinds (the first is %s), and "
                 "count as “%s”",
                 count),
        count, example, skrov_game_get_kind_label(game, game->other));
}

static SkrovTexel snap(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovLevel *level = data;
    SkrovKind meant = find_meant_kind(
        level, skrov_texel_get(old, skrov_form_last_layer(level->form)), BLEND_DISTANCE);
    return skrov_kind_put(level,
                          meant == SKROV_NO_KIND ? skrov_level_get_game(level)->other : meant, old);
}

static void snap_to_kinds(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_shade(level, finding->pixels,
                      &(SkrovShader){snap, level, .flat = true, .sets_indices = true});
}

const SkrovCheck skrov_check_off_palette = {
    .id = "off-palette",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Pixels of no kind"),
    .needs = SKROV_NEEDS_PROFILE,
    .run = find_off_palette,
    .fix = snap_to_kinds,
    .fix_label = N_("Make them the nearest kind"),
};
