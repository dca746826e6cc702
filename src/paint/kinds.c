#include "kinds.h"

#include "level/game/standard.h"
#include "level/pixels/remap.h"
#include "level/shapes/layers.h"

static SkrovTexel put_index(const SkrovLevel *level, SkrovKind kind, int32_t index,
                            SkrovTexel texel)
{
    SkrovLayer layer = skrov_form_last_layer(level->form);
    const SkrovPalette *palette = skrov_level_get_palette(level, layer);
    skrov_texel_set(&texel, layer,
                    palette && index < palette->count
                        ? palette->colours[index]
                        : skrov_level_get_game(level)->kinds[kind].colour,
                    (uint8_t)index);
    return texel;
}

SkrovTexel skrov_kind_put(const SkrovLevel *level, SkrovKind kind, SkrovTexel texel)
{
    const SkrovGame *game = skrov_level_get_game(level);
    if (game->reading == SKROV_READ_INDEX)
        return put_index(level, kind, MAX(game->kinds[kind].index, 0), texel);
    skrov_texel_set(&texel, skrov_form_last_layer(level->form), game->kinds[kind].colour, 0);
    return texel;
}

static SkrovTexel make_standard(const SkrovLevel *level, SkrovKind kind, SkrovPixel picture)
{
    SkrovPixel colour = skrov_level_get_game(level)->kinds[kind].colour;
    if (level->form == SKROV_FORM_SINGLE || kind == SKROV_KIND_SPAWN)
        return (SkrovTexel){colour};
    SkrovPixel art = skrov_pixel_without_marker(picture);
    switch (kind) {
    case SKROV_KIND_AIR:
        return (SkrovTexel){art};
    case SKROV_KIND_WALL:
        return (SkrovTexel){art, colour};
    case SKROV_KIND_SOLID:
        return (SkrovTexel){art, skrov_pixel_as_harmless_solid(art)};
    default:
        return (SkrovTexel){colour, colour};
    }
}

SkrovTexel skrov_kind_make_texel(const SkrovLevel *level, SkrovKind kind, SkrovTexel picture)
{
    SkrovTexel art = {picture.art, .indices = {picture.indices[SKROV_LAYER_ART]}};
    return skrov_level_is_standard(level)
               ? skrov_texel_keep_indices(art, make_standard(level, kind, art.art))
               : skrov_kind_put(level, kind, art);
}

SkrovTexel skrov_kind_make_bare_texel(const SkrovLevel *level, SkrovKind kind)
{
    const SkrovGame *game = skrov_level_get_game(level);
    bool shows = !(game->kinds[kind].cell & SKROV_CELL_SPAWN);
    SkrovPixel art = skrov_game_get_kind_colour(game, shows ? kind : SKROV_KIND_AIR);
    return skrov_kind_make_texel(level, kind, (SkrovTexel){art});
}

SkrovTexel skrov_level_make_bare_air(const SkrovLevel *level, SkrovPixel air)
{
    return skrov_kind_make_texel(level, SKROV_KIND_AIR, (SkrovTexel){air});
}

SkrovKind skrov_level_find_wall_kind(const SkrovLevel *level)
{
    return skrov_game_find_likest(skrov_level_get_game(level), level->form,
                                  SKROV_CELL_SOLID | SKROV_CELL_HARMFUL);
}

SkrovKind skrov_kind_translate(const SkrovKindInfo *kind, const SkrovGame *game, SkrovForm form)
{
    SkrovKind namesake = skrov_game_find_kind(game, kind->id);
    /* Two games may have other ids for what they call the same. */
    for (SkrovKind other = 0; namesake == SKROV_NO_KIND && other < game->kind_count; other++) {
        if (kind->label && g_strcmp0(game->kinds[other].label, kind->label) == 0 &&
            game->kinds[other].cell == kind->cell)
            namesake = other;
    }
    return skrov_game_can_paint(game, form, namesake)
               ? namesake
               : skrov_game_find_likest(game, form, kind->cell);
}

SkrovTexel skrov_level_undress_texel(const SkrovLevel *level, SkrovTexel texel)
{
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovKind kind = skrov_level_classify(level, texel);
    if (!skrov_game_is_standard(game)) {
        SkrovTexel bare = skrov_kind_make_bare_texel(level, kind);
        skrov_texel_set(&texel, SKROV_LAYER_ART, bare.art, 0);
        return texel;
    }
    SkrovPixel art = skrov_pixel_is_marker(texel.art) ? texel.art : SKROV_SKY;
    if (level->form == SKROV_FORM_SINGLE)
        return (SkrovTexel){kind == SKROV_KIND_WALL ? SKROV_BLACK : art};
    if (texel.mask == SKROV_BLACK || skrov_texel_is_wall_inside(texel))
        return (SkrovTexel){art, SKROV_BLACK};
    SkrovPixel solid = skrov_pixel_is_pad(art) ? art : game->kinds[SKROV_KIND_SOLID].colour;
    return (SkrovTexel){art, skrov_pixel_keyed_alpha(texel.mask) ? solid : SKROV_CLEAR};
}

bool skrov_level_draws_texel(const SkrovLevel *level, SkrovTexel texel)
{
    return texel.indices[SKROV_LAYER_ART] != SKROV_BY_HAND && skrov_level_is_dressed(level) &&
           skrov_theme_get_art(level->settings->look.theme);
}

static GPtrArray *translate_shapes(const GPtrArray *shapes, const SkrovLevel *level,
                                   const SkrovLevel *old, const SkrovKind *kinds)
{
    const SkrovGame *from = skrov_level_get_game(old);
    const SkrovKindInfo *to = skrov_level_get_game(level)->kinds;
    GPtrArray *result = skrov_shapes_new();
    for (guint i = 0; i < shapes->len; i++) {
        SkrovLevelShape shape = *skrov_shapes_get(shapes, i);
        SkrovKind kind = skrov_game_find_kind(from, shape.kind);
        SkrovKind base = shape.base_kind ? skrov_game_find_kind(from, shape.base_kind)
                                         : skrov_level_find_wall_kind(old);
        if (kind != SKROV_NO_KIND)
            shape.kind = to[kinds[kind]].id;
        if (base != SKROV_NO_KIND && shape.base > 0)
            shape.base_kind =
                kinds[base] == skrov_level_find_wall_kind(level) ? NULL : to[kinds[base]].id;
        skrov_shapes_add(result, skrov_shape_new(&shape));
    }
    return result;
}

void skrov_level_translate_shapes(SkrovLevel *level, const SkrovLevel *old, const SkrovKind *kinds)
{
    /* A clip that is repainted for a level gets that level's settings, with their own shapes. */
    if (level->settings->shapes != old->settings->shapes || old->settings->shapes->len == 0)
        return;
    g_autoptr(GPtrArray) shapes = translate_shapes(level->settings->shapes, level, old, kinds);
    const SkrovLayers *kept = skrov_level_get_layers(level);
    g_autoptr(SkrovLayers) layers = kept ? skrov_layers_copy(kept) : NULL;
    g_autoptr(GPtrArray) drawn = kept ? translate_shapes(kept->drawn, level, old, kinds) : NULL;
    if (layers)
        skrov_layers_set_drawn(layers, skrov_shapes_equal(drawn, shapes) ? shapes : drawn);
    skrov_level_set_layers(level, shapes, layers);
}

void skrov_level_replace_shapes_kind(SkrovLevel *level, const SkrovLevel *old, SkrovKind from,
                                     SkrovKind to)
{
    SkrovKind kinds[SKROV_MAX_KINDS];
    for (SkrovKind kind = 0; kind < SKROV_MAX_KINDS; kind++)
        kinds[kind] = kind == from ? to : kind;
    skrov_level_translate_shapes(level, old, kinds);
}

typedef struct {
    const SkrovLevel *level, *model;
    bool by_colour;
    SkrovKind kinds[SKROV_MAX_KINDS]; /* the new one for each old one */
} Repainting;

static SkrovTexel repaint(SkrovTexel texel, gconstpointer data)
{
    const Repainting *job = data;
    const SkrovGame *from = skrov_level_get_game(job->level);
    const SkrovGame *to = skrov_level_get_game(job->model);
    SkrovKind kind = job->by_colour ? skrov_game_find_colour(to, texel.art) : SKROV_NO_KIND;
    if (!skrov_game_can_paint(to, job->model->form, kind))
        kind = job->kinds[skrov_level_classify(job->level, texel)];
    SkrovTexel picture = {skrov_game_get_picture(from, texel)};
    picture = skrov_texel_keep_indices(texel, picture);
    /* The rim of a dressed wall is no part of its art. */
    if (skrov_level_has_rims(job->level) && texel.mask == SKROV_BLACK)
        picture = (SkrovTexel){skrov_pixel_without_marker(texel.art),
                               .indices = {texel.indices[SKROV_LAYER_ART]}};

    /* An index that means the same in both games stays, though it may look different here. */
    int32_t index = texel.indices[skrov_form_last_layer(job->level->form)];
    if (from->reading == SKROV_READ_INDEX && to->reading == SKROV_READ_INDEX &&
        (to->kind_of_index[index] == SKROV_NO_KIND ? to->other : to->kind_of_index[index]) == kind)
        return put_index(job->model, kind, index, picture);
    return skrov_kind_make_texel(job->model, kind, picture);
}

SkrovLevel *skrov_level_new_repainted(const SkrovLevel *level, const SkrovLevel *model,
                                      bool by_colour, SkrovProgress *progress, GError **error)
{
    const SkrovGame *from = skrov_level_get_game(level);
    const SkrovGame *to = skrov_level_get_game(model);
    Repainting job = {level, model, by_colour};
    for (SkrovKind kind = 0; kind < from->kind_count; kind++)
        job.kinds[kind] = skrov_kind_translate(&from->kinds[kind], to, model->form);
    SkrovLevel *result = skrov_level_remap(level, model, repaint, &job, progress, error);
    if (result)
        skrov_level_translate_shapes(result, level, job.kinds);
    return result;
}
