#include "mapping.h"

#include <string.h>

SkrovMapping skrov_mapping_at(const SkrovLevel *source, SkrovPoint corner)
{
    return (SkrovMapping){source, skrov_level_get_bounds(source),
                          .to = {corner.x, corner.y, source->width, source->height}};
}

static inline int32_t along(int32_t place, int32_t length, int32_t source_length, bool flip)
{
    place = skrov_stretch(place, length, source_length);
    return flip ? source_length - 1 - place : place;
}

static inline SkrovPoint source_point(const SkrovMapping *mapping, int32_t x, int32_t y)
{
    SkrovRect from = mapping->from;
    SkrovPoint at = {x - mapping->to.x, y - mapping->to.y};
    SkrovPoint size = {mapping->to.width, mapping->to.height};
    if (mapping->transposed) {
        at = (SkrovPoint){at.y, at.x};
        size = (SkrovPoint){size.y, size.x};
    }
    return (SkrovPoint){from.x + along(at.x, size.x, from.width, mapping->flip_x),
                        from.y + along(at.y, size.y, from.height, mapping->flip_y)};
}

static SkrovRect source_rect(const SkrovMapping *mapping, SkrovRect area)
{
    return skrov_rect_between(
        source_point(mapping, area.x, area.y),
        source_point(mapping, area.x + area.width - 1, area.y + area.height - 1));
}

static SkrovTexel shade(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovMapping *mapping = data;
    SkrovPoint from = source_point(mapping, x, y);
    return skrov_level_contains(mapping->source, from.x, from.y)
               ? skrov_level_get_texel(mapping->source, from.x, from.y)
               : mapping->outside;
}

static bool is_flat_within(SkrovRect area, gconstpointer data)
{
    const SkrovMapping *mapping = data;
    SkrovTexel first = shade((SkrovTexel){0}, area.x, area.y, mapping);
    SkrovRect all = source_rect(mapping, area);
    SkrovRect part = skrov_rect_intersect(all, skrov_level_get_bounds(mapping->source));
    if ((part.width != all.width || part.height != all.height) &&
        !skrov_texel_equal(first, mapping->outside))
        return false;
    for (int32_t top = part.y & ~63; top < part.y + part.height; top += SKROV_TILE_SIZE) {
        for (int32_t left = part.x & ~63; left < part.x + part.width; left += SKROV_TILE_SIZE) {
            const SkrovTile *tile = skrov_level_get_tile(mapping->source, left >> 6, top >> 6);
            if (!tile->uniform || !skrov_texel_equal(skrov_tile_get_texel(tile, 0, 0), first))
                return false;
        }
    }
    return true;
}

static void copy_run(const SkrovTexels *texels, SkrovRect run, gconstpointer data)
{
    const SkrovMapping *mapping = data;
    SkrovPoint from = source_point(mapping, run.x, run.y);
    for (int32_t done = 0; done < run.width;) {
        int32_t x = from.x + done;
        int32_t count = MIN(run.width - done, SKROV_TILE_SIZE - (x & 63));
        const SkrovTile *tile = skrov_level_get_tile(mapping->source, x >> 6, from.y >> 6);
        for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS && texels->pixels[layer]; layer++) {
            memcpy(texels->pixels[layer] + done,
                   skrov_tile_get_row(tile, layer, from.y & 63) + (x & 63),
                   count * sizeof(SkrovPixel));
            memcpy(texels->indices[layer] + done,
                   skrov_tile_get_index_row(tile, layer, from.y & 63) + (x & 63), count);
        }
        done += count;
    }
}

SkrovShader skrov_mapping_get_shader(const SkrovMapping *mapping)
{
    SkrovRect from = mapping->from;
    SkrovRect inside = skrov_rect_intersect(from, skrov_level_get_bounds(mapping->source));
    bool keeps_rows = !mapping->transposed && !mapping->flip_x && from.width == mapping->to.width &&
                      inside.width == from.width && inside.height == from.height;
    return (SkrovShader){shade, mapping, .sets_indices = true, .is_flat_within = is_flat_within,
                         .shade_run = keeps_rows ? copy_run : NULL};
}

SkrovLevel *skrov_mapping_new_level(const SkrovMapping *mapping, const SkrovStencil *shape)
{
    SkrovLevel *level = skrov_level_new_like(mapping->source, skrov_stencil_get_size(shape),
                                             (SkrovTexel){SKROV_CLEAR, SKROV_CLEAR});
    SkrovShader shader = skrov_mapping_get_shader(mapping);
    skrov_level_shade(level, shape, &shader);
    return level;
}

static void map_part(SkrovStencil *mapped, const SkrovMapping *mapping, const SkrovStencil *shape,
                     SkrovRect part)
{
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        uint64_t bits = 0;
        for (int32_t i = 0; i < part.width; i++) {
            SkrovPoint from = source_point(mapping, part.x + i, y);
            bits |= (uint64_t)skrov_stencil_contains(shape, from.x, from.y) << i;
        }
        skrov_stencil_add_bits(mapped, part.x, y, bits);
    }
}

SkrovStencil *skrov_mapping_new_stencil(const SkrovMapping *mapping, const SkrovStencil *shape)
{
    SkrovRect to = mapping->to;
    SkrovStencil *mapped = skrov_stencil_new((SkrovPoint){to.width, to.height});
    for (int32_t top = 0; top < to.height; top += SKROV_TILE_SIZE) {
        for (int32_t left = 0; left < to.width; left += SKROV_TILE_SIZE) {
            SkrovRect part =
                skrov_rect_intersect(to, (SkrovRect){left, top, SKROV_TILE_SIZE, SKROV_TILE_SIZE});
            SkrovCover cover = skrov_stencil_get_cover(shape, source_rect(mapping, part));
            if (cover == SKROV_COVER_ALL)
                skrov_stencil_add_rect(mapped, part);
            else if (cover == SKROV_COVER_SOME)
                map_part(mapped, mapping, shape, part);
        }
    }
    return mapped;
}
