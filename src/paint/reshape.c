#include "reshape.h"

#include "kinds.h"
#include "level/settings/placement.h"
#include "paint.h"
#include "paint/import/mapping.h"
#include "paint/import/shrink.h"
#include "paint/shapes/draw.h"
#include "paint/shapes/strokes.h"

static void paint_rect(SkrovLevel *level, SkrovRect rect, SkrovKind kind)
{
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(skrov_level_get_size(level), rect);
    skrov_level_paint(level, stencil, kind);
}

SkrovLevel *skrov_level_new_empty(SkrovPoint size, const SkrovLevel *model)
{
    bool has_sky = model->form == SKROV_FORM_MASKED && skrov_level_is_standard(model);
    return skrov_level_new_like(
        model, size,
        has_sky ? (SkrovTexel){SKROV_SKY}
                : skrov_kind_make_bare_texel(model,
                                             skrov_game_find_likest(skrov_level_get_game(model),
                                                                    model->form, SKROV_CELL_AIR)));
}

void skrov_level_put_pads(SkrovLevel *level, SkrovRect launch, SkrovRect goal)
{
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovCell soft = SKROV_CELL_SOLID | SKROV_CELL_PAD;
    paint_rect(level, launch, skrov_game_find_likest(game, level->form, soft));
    paint_rect(level, goal, skrov_game_find_likest(game, level->form, soft | SKROV_CELL_GOAL));
    if (!game->least_air)
        skrov_level_put_spawn(level, (SkrovPoint){launch.x + launch.width / 2, launch.y});
}

SkrovLevel *skrov_level_new_starter(SkrovPoint size, SkrovForm form, bool border,
                                    const SkrovSettings *settings)
{
    const int32_t wall = 8;
    const int32_t pad_height = 5;
    g_autoptr(SkrovLevel) model = skrov_level_new_model(settings, form);
    SkrovLevel *level = skrov_level_new_empty(size, model);
    SkrovKind rock = skrov_level_find_wall_kind(level);
    if (border) {
        SkrovRect bounds = skrov_level_get_bounds(level);
        g_autoptr(SkrovStencil) frame = skrov_stencil_new_rect(size, bounds);
        g_autoptr(SkrovStencil) inside =
            skrov_stencil_new_rect(size, skrov_rect_grow(bounds, -wall));
        skrov_stencil_subtract(frame, inside);
        skrov_level_paint(level, frame, rock);
    }

    /* The goal stays within a tankful of the start, however wide the level. */
    int32_t span = MIN(size.x, 1600);
    int32_t width = MIN(span / 3, 96);
    int32_t margin = MAX(span / 10, wall + 4);
    SkrovRect pad = {margin, size.y - 3 * wall - pad_height, width, pad_height};
    SkrovRect goal = {span - margin - width, pad.y, width, pad_height};
    paint_rect(level, (SkrovRect){pad.x, pad.y, width, size.y}, rock);
    paint_rect(level, (SkrovRect){goal.x, goal.y, width, size.y}, rock);
    skrov_level_put_pads(level, pad, goal);
    return level;
}

static SkrovAffine find_map(SkrovRect frame, SkrovPoint size)
{
    return skrov_affine_then(
        skrov_affine_shift(-frame.x, -frame.y),
        (SkrovAffine){.xx = (double)size.x / frame.width, .yy = (double)size.y / frame.height});
}

static void map_objects(SkrovLevel *level, SkrovRect frame)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    SkrovAffine map = find_map(frame, skrov_level_get_size(level));
    for (size_t i = 0; i < settings->objects->len; i++)
        skrov_level_object_transform(skrov_settings_get_object(settings, i), map);
    skrov_decor_transform(&settings->decor, map);
    skrov_level_set_settings(level, settings);
}

/* It has no shapes. */
static SkrovLevel *new_mapped_pixels(const SkrovLevel *level, SkrovRect frame, SkrovPoint size)
{
    /* The spawn is lifted first, since scaling would multiply it or lose it. */
    g_autoptr(SkrovLevel) source = skrov_level_copy(level);
    skrov_level_put_spawn(source, (SkrovPoint){-1, -1});
    skrov_level_set_layers(source, NULL, NULL);
    SkrovMapping mapping = {
        source, frame, {0, 0, size.x, size.y}, .outside = {SKROV_WHITE, SKROV_CLEAR}};
    SkrovPoint least = {MIN(size.x, frame.width), MIN(size.y, frame.height)};
    g_autoptr(SkrovLevel) shrunk = least.x < frame.width || least.y < frame.height
                                       ? skrov_level_new_shrunk(source, least)
                                       : NULL;
    if (shrunk) {
        mapping.source = shrunk;
        mapping.from = skrov_level_get_bounds(shrunk);
    }
    skrov_level_find_air(source, &mapping.outside.art);
    if (!skrov_level_is_standard(level))
        mapping.outside = skrov_level_make_bare_air(level, mapping.outside.art);

    g_autoptr(SkrovStencil) all = skrov_stencil_new_rect(size, mapping.to);
    SkrovLevel *mapped = skrov_mapping_new_level(&mapping, all);

    map_objects(mapped, frame);
    if (level->has_spawn) {
        /* The top of its old pixel, so that it stays on the surface of its pad. */
        int32_t x = skrov_stretch(level->spawn.x - frame.x, frame.width, size.x);
        int32_t y = (int32_t)((int64_t)(level->spawn.y - frame.y) * size.y / frame.height);
        skrov_level_put_spawn(mapped,
                              (SkrovPoint){CLAMP(x, 0, size.x - 1), CLAMP(y, 0, size.y - 1)});
    }
    return mapped;
}

/* Those that end up wholly outside the level are left out. */
static GPtrArray *map_shapes(const GPtrArray *shapes, SkrovRect frame, SkrovPoint size)
{
    GPtrArray *mapped = skrov_shapes_new();
    for (guint i = 0; i < shapes->len; i++) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i);
        if (!skrov_rect_is_empty(skrov_rect_intersect(skrov_shape_get_bounds(shape), frame)))
            skrov_shapes_add(mapped, skrov_shape_new_transformed(shape, find_map(frame, size)));
    }
    return mapped;
}

/* The shapes are drawn anew on the mapped ground, and so stay sharp. What was painted over them is
 * taken from the mapped pixels. */
static SkrovLevel *new_mapped(const SkrovLevel *level, SkrovRect frame, SkrovPoint size)
{
    g_autoptr(SkrovLevel) pixels = new_mapped_pixels(level, frame, size);
    g_autoptr(GPtrArray) shapes = map_shapes(level->settings->shapes, frame, size);
    if (!skrov_level_get_layers(level) || !skrov_shapes_check_limits(shapes, NULL, NULL)) {
        skrov_level_set_layers(pixels, skrov_level_get_layers(level) ? NULL : shapes, NULL);
        return g_steal_pointer(&pixels);
    }
    g_auto(SkrovLevelParts) parts = skrov_level_take_apart(level);
    SkrovLevel *mapped = new_mapped_pixels(parts.ground, frame, size);
    skrov_level_set_shapes(mapped, shapes, NULL);

    SkrovMapping mapping = {level, frame, skrov_level_get_bounds(mapped)};
    g_autoptr(SkrovStencil) pinned = skrov_mapping_new_stencil(&mapping, parts.pinned);
    g_autoptr(SkrovStencil) by_hand = skrov_mapping_new_stencil(&mapping, parts.art);
    skrov_stencil_add_shifted(by_hand, pinned, (SkrovPoint){0, 0});
    if (frame.width == size.x && frame.height == size.y)
        skrov_stencil_add_rect(by_hand,
                               (SkrovRect){-frame.x, -frame.y, level->width, level->height});
    SkrovPoint spawn = mapped->has_spawn ? mapped->spawn : pixels->spawn;
    SkrovMapping copying = skrov_mapping_at(pixels, (SkrovPoint){0, 0});
    SkrovShader shader = skrov_mapping_get_shader(&copying);
    skrov_level_shade(mapped, by_hand, &shader);
    skrov_level_pin_stroke(mapped, pinned);
    skrov_level_put_spawn(mapped, level->has_spawn ? spawn : (SkrovPoint){-1, -1});
    return mapped;
}

SkrovLevel *skrov_level_new_reframed(const SkrovLevel *level, SkrovRect frame)
{
    return new_mapped(level, frame, (SkrovPoint){frame.width, frame.height});
}

SkrovLevel *skrov_level_new_scaled(const SkrovLevel *level, SkrovPoint size)
{
    return new_mapped(level, skrov_level_get_bounds(level), size);
}
