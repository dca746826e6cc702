#include "form.h"

#include "dress/rim.h"
#include "kinds.h"
#include "level/game/standard.h"
#include "level/pixels/remap.h"
#include "paint.h"

/* What black art becomes where it is air: still dark, but plainly not a wall. */
#define DARK_AIR SKROV_RGBA(0x404040FF)

static SkrovTexel blacken(SkrovTexel texel, gconstpointer data)
{
    if (skrov_texel_is_wall_inside(texel))
        texel.mask = SKROV_BLACK;
    return texel;
}

SkrovLevel *skrov_level_new_with_black_walls(const SkrovLevel *level)
{
    return skrov_level_has_rims(level) ? skrov_level_remap(level, level, blacken, NULL, NULL, NULL)
                                       : skrov_level_copy(level);
}

/* Pixels that the single form cannot keep as they are. */
typedef struct {
    uint32_t harmless;     /* solid that does no damage, and is no pad */
    uint32_t harmful_pads; /* pads under a black mask */
    uint32_t false_air;    /* air whose art is black, green or blue */
} Losses;

/* Air goes behind the walls, so that erasing one does not leave its picture standing. */
static SkrovTexel to_masked(SkrovTexel texel, gconstpointer air)
{
    if (texel.art == SKROV_BLACK)
        return (SkrovTexel){*(const SkrovPixel *)air, SKROV_BLACK};
    texel.mask = skrov_pixel_is_pad(texel.art) ? texel.art : SKROV_CLEAR;
    return texel;
}

static SkrovTexel merge(SkrovTexel texel)
{
    SkrovCell cell = skrov_texel_cell(texel, SKROV_FORM_MASKED);
    if (cell & SKROV_CELL_SOLID)
        return (SkrovTexel){cell & SKROV_CELL_PAD ? texel.art : SKROV_BLACK};
    if (cell & SKROV_CELL_SPAWN)
        return (SkrovTexel){SKROV_RED};
    return (SkrovTexel){texel.art == SKROV_BLACK ? DARK_AIR
                                                 : skrov_pixel_without_marker(texel.art)};
}

static SkrovTexel to_single(SkrovTexel texel, gconstpointer data)
{
    return skrov_texel_keep_indices(texel, merge(texel));
}

/* The terrain image keeps its palette and its chunks, whichever layer it is. */
static SkrovLevel *new_model(const SkrovLevel *level, SkrovForm form)
{
    SkrovLevel *model = skrov_level_new_model(level->settings, form);
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
        skrov_level_set_png_info(model, layer, level->png_info[layer]);
    if (!skrov_level_is_standard(level))
        skrov_level_set_png_info(model, skrov_form_last_layer(form),
                                 level->png_info[skrov_form_last_layer(level->form)]);
    return model;
}

SkrovLevel *skrov_level_convert(const SkrovLevel *level, SkrovForm form, SkrovProgress *progress,
                                GError **error)
{
    if (form == level->form)
        return skrov_level_copy(level);
    g_autoptr(SkrovLevel) model = new_model(level, form);
    if (!skrov_level_is_standard(level))
        return skrov_level_new_repainted(level, model, false, progress, error);
    if (form == SKROV_FORM_MASKED) {
        SkrovPixel air = SKROV_WHITE;
        skrov_level_find_air(level, &air);
        return skrov_level_remap(level, model, to_masked, &air, progress, error);
    }
    SkrovLevel *single = skrov_level_remap(level, model, to_single, NULL, progress, error);
    if (single)
        skrov_level_replace_shapes_kind(single, level, SKROV_KIND_SOLID, SKROV_KIND_WALL);
    if (single && level->has_spawn)
        skrov_level_mark_spawn(single, level->spawn);
    return single;
}

bool skrov_level_can_take_form(const SkrovLevel *level, SkrovForm form)
{
    const SkrovGame *game = skrov_level_get_game(level);
    return form == level->form || game->layout != SKROV_LAYOUT_PATTERNS;
}

SkrovForm skrov_level_choose_form_for_game(const SkrovLevel *level, const SkrovGame *game)
{
    bool gets_art =
        game->meaning != skrov_level_get_game(level)->meaning && !skrov_level_is_standard(level);
    return skrov_game_choose_form(game, gets_art ? SKROV_FORM_MASKED : level->form);
}

/* A look follows the level to the new game, whose walls or craters may ask more of it. */
static SkrovSettings *new_settings_for_game(const SkrovLevel *level, const SkrovGame *game)
{
    SkrovSettings *settings = skrov_settings_copy(level->settings);
    skrov_settings_set_game(settings, game);
    SkrovLevel changed = *level;
    changed.settings = settings;
    if (settings->look.theme && !skrov_level_has_rims(level))
        settings->look.rim = skrov_level_choose_rim(&changed);
    if (settings->look.theme && game->meaning != skrov_level_get_game(level)->meaning)
        settings->look.is_dark = game->has_black_craters;
    return settings;
}

SkrovLevel *skrov_level_new_for_game(const SkrovLevel *level, const SkrovGame *game,
                                     SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovSettings) settings = new_settings_for_game(level, game);
    SkrovForm form = skrov_level_choose_form_for_game(level, game);
    if (game->meaning == skrov_level_get_game(level)->meaning) {
        g_autoptr(SkrovLevel) same = skrov_level_copy(level);
        skrov_level_set_settings(same, settings);
        return skrov_level_convert(same, form, progress, error);
    }
    g_autoptr(SkrovLevel) model = skrov_level_new_model(settings, form);
    if (form == SKROV_FORM_MASKED)
        skrov_level_set_png_info(model, SKROV_LAYER_ART, level->png_info[SKROV_LAYER_ART]);
    /* A spawn that became air would be taken for a stroke over its pad. */
    g_autoptr(SkrovLevel) source = skrov_level_copy(level);
    if (skrov_level_get_layers(level) && !(game->cells & SKROV_CELL_SPAWN))
        skrov_level_put_spawn(source, (SkrovPoint){-1, -1});
    SkrovLevel *result = skrov_level_new_repainted(source, model, false, progress, error);
    /* A game whose ships start anywhere needs no start, but a course that is flown in it does. */
    if (result && level->has_spawn && !result->has_spawn &&
        (!game->least_air || skrov_settings_have_finish(settings)))
        skrov_level_put_spawn(result, level->spawn);
    return result;
}

static SkrovTexel take_terrain(SkrovTexel texel, gconstpointer level)
{
    SkrovLayer layer = skrov_form_last_layer(((const SkrovLevel *)level)->form);
    return (SkrovTexel){skrov_texel_get(texel, layer), .indices = {texel.indices[layer]}};
}

SkrovLevel *skrov_level_new_terrain_picture(const SkrovLevel *level)
{
    g_autoptr(SkrovLevel) model = skrov_level_new_model(NULL, SKROV_FORM_SINGLE);
    skrov_level_set_png_info(model, SKROV_LAYER_ART,
                             level->png_info[skrov_form_last_layer(level->form)]);
    return skrov_level_remap(level, model, take_terrain, level, NULL, NULL);
}

static void count_loss(Losses *losses, SkrovTexel texel, SkrovCell cell, uint32_t count)
{
    SkrovCell nature = cell & (SKROV_CELL_SOLID | SKROV_CELL_HARMFUL | SKROV_CELL_PAD);
    if (nature == SKROV_CELL_SOLID)
        losses->harmless += count;
    else if ((nature & SKROV_CELL_PAD) && (nature & SKROV_CELL_HARMFUL))
        losses->harmful_pads += count;
    else if (!nature && (texel.art == SKROV_BLACK || skrov_pixel_is_pad(texel.art)))
        losses->false_air += count;
}

static Losses count_losses(const SkrovLevel *level)
{
    Losses losses = {0};
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTile *tile = level->tiles[i];
        SkrovPoint size = tile->uniform ? (SkrovPoint){1, 1} : tile->size;
        uint32_t weight = tile->uniform ? tile->size.x * tile->size.y : 1;
        for (int32_t y = 0; y < size.y; y++) {
            for (int32_t x = 0; x < size.x; x++) {
                SkrovTexel texel = skrov_tile_get_texel(tile, x, y);
                if (!skrov_level_has_rims(level) || !skrov_texel_is_wall_inside(texel))
                    count_loss(&losses, texel, skrov_texel_cell(texel, SKROV_FORM_MASKED), weight);
            }
        }
    }
    return losses;
}

/* Takes over the sentence. */
static void add_if(GStrvBuilder *sentences, bool wanted, char *sentence)
{
    if (wanted)
        g_strv_builder_add(sentences, sentence);
    g_free(sentence);
}

GStrv skrov_level_preview_conversion(const SkrovLevel *level, SkrovForm form)
{
    g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();
    if (form == level->form || form == SKROV_FORM_MASKED)
        return g_strv_builder_end(sentences);

    if (!skrov_level_is_standard(level)) {
        g_strv_builder_add(sentences,
                           _("The art is dropped, and the game will show the terrain image."));
        return g_strv_builder_end(sentences);
    }
    Losses losses = count_losses(level);
    SkrovCell spawn = skrov_level_get_cell(level, level->spawn.x, level->spawn.y);
    bool solid_spawn = level->has_spawn && (spawn & SKROV_CELL_SOLID);
    if (solid_spawn && !(spawn & SKROV_CELL_HARMFUL))
        losses.harmless--;

    add_if(sentences, losses.harmless > 0,
           g_strdup_printf(ngettext("%u pixel of harmless solid becomes black wall, which loses "
                                    "its picture and does damage.",
                                    "%u pixels of harmless solid become black wall, which loses "
                                    "their picture and does damage.",
                                    losses.harmless),
                           losses.harmless));
    add_if(sentences, losses.harmful_pads > 0,
           g_strdup_printf(ngettext("%u pad pixel that does damage becomes harmless.",
                                    "%u pad pixels that do damage become harmless.",
                                    losses.harmful_pads),
                           losses.harmful_pads));
    add_if(sentences, losses.false_air > 0,
           g_strdup_printf(
               ngettext("%u pixel of black, green or blue art changes its shade, to stay air.",
                        "%u pixels of black, green or blue art change their shade, to stay air.",
                        losses.false_air),
               losses.false_air));
    if (solid_spawn)
        g_strv_builder_add(sentences, _("The spawn’s own pixel stops being solid."));
    if (skrov_level_count_cells(level).harmful > 0)
        g_strv_builder_add(sentences, _("Any art behind the walls is dropped."));
    return g_strv_builder_end(sentences);
}

/* Such as "Wall (wall, harmful)". The cell is left out where it would only repeat the label. */
static char *describe_kind(const SkrovGame *game, SkrovKind kind)
{
    const char *label = skrov_game_get_kind_label(game, kind);
    const char *cell = skrov_cell_describe(game->kinds[kind].cell);
    g_autofree char *lower = g_utf8_strdown(label, -1);
    return g_str_equal(lower, cell) ? g_strdup(label) : g_strdup_printf("%s (%s)", label, cell);
}

GStrv skrov_level_preview_game(const SkrovLevel *level, const SkrovGame *game, SkrovForm form)
{
    const SkrovGame *own = skrov_level_get_game(level);
    if (game->meaning == own->meaning)
        return skrov_level_preview_conversion(level, form);

    g_autoptr(SkrovLevel) walled = skrov_level_new_with_black_walls(level);
    uint64_t counts[SKROV_MAX_KINDS];
    skrov_level_count_kinds(walled, counts);
    g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();
    for (SkrovKind kind = 0; kind < own->kind_count; kind++) {
        SkrovCell before = own->kinds[kind].cell;
        SkrovKind other = skrov_kind_translate(&own->kinds[kind], game, form);
        unsigned long count = counts[kind];
        /* The spawn is put back, as a start if need be. */
        bool changes =
            count > 0 && before != game->kinds[other].cell && !(before & SKROV_CELL_SPAWN);
        g_autofree char *from = describe_kind(own, kind);
        g_autofree char *to = describe_kind(game, other);
        /* Translators: “120 pixels of Solid art (solid, harmless) become Wall (wall, harmful).” */
        add_if(sentences, changes,
               g_strdup_printf(
                   ngettext("%lu pixel of %s becomes %s.", "%lu pixels of %s become %s.", count),
                   count, from, to));
    }
    if (level->form == SKROV_FORM_MASKED && form == SKROV_FORM_SINGLE)
        g_strv_builder_add(sentences,
                           _("The art is dropped, and the game will show the terrain image."));
    return g_strv_builder_end(sentences);
}
