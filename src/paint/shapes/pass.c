#include "pass.h"

#include "level/game/standard.h"
#include "paint/air.h"
#include "paint/dress/dress.h"
#include "paint/kinds.h"

typedef struct {
    const SkrovPass *pass;
    const SkrovLevel *level;
    SkrovLayers *layers;
    GPtrArray *before, *after; /* the shapes near the area */
    SkrovTilePool *pool;
    SkrovPatch *patch;
    SkrovStencil *changed;
    bool is_dressed;

    /* Of the tile in hand. */
    SkrovTop tops[2][SKROV_TILE_PIXELS];
    SkrovLayerTile kept;
    SkrovTileBuffer buffer;
} Job;

SkrovLayers *skrov_level_copy_layers(const SkrovLevel *level)
{
    const SkrovLayers *layers = skrov_level_get_layers(level);
    return layers ? skrov_layers_copy(layers)
                  : skrov_layers_new(skrov_level_get_size(level), level->form);
}

static void apply(SkrovRedraw *redraw, SkrovLevel *level, SkrovPatch *patch)
{
    SkrovRect area = skrov_patch_swap(patch, level);
    if (redraw) {
        skrov_patch_absorb(redraw->undo, patch);
        redraw->area = skrov_rect_union(redraw->area, area);
    }
}

static void apply_and_dress(SkrovRedraw *redraw, SkrovLevel *level, SkrovPatch *patch,
                            const SkrovStencil *changed)
{
    if (skrov_patch_is_empty(patch))
        return;
    apply(redraw, level, patch);
    g_autoptr(SkrovPatch) dressing = skrov_patch_new_dressed(level, changed);
    apply(redraw, level, dressing);
}

void skrov_redraw_shade(SkrovRedraw *redraw_or_null, SkrovLevel *level, const SkrovStencil *stencil,
                        const SkrovShader *shader)
{
    g_autoptr(SkrovPatch) patch = skrov_patch_new_shaded(level, stencil, shader);
    apply_and_dress(redraw_or_null, level, patch, stencil);
}

static GPtrArray *list_near(const GPtrArray *shapes, SkrovRect area)
{
    GPtrArray *near = g_ptr_array_new();
    for (guint i = 0; i < shapes->len; i++) {
        SkrovRect bounds = skrov_shape_get_bounds(skrov_shapes_get(shapes, i));
        if (!skrov_rect_is_empty(skrov_rect_intersect(bounds, area)))
            g_ptr_array_add(near, shapes->pdata[i]);
    }
    return near;
}

static bool kept_equal(SkrovKeptPixel a, SkrovKeptPixel b)
{
    return a.state == b.state && (!a.state || skrov_texel_equal(a.texel, b.texel));
}

static bool is_alike(const SkrovLayeredPixel *a, const SkrovLayeredPixel *b)
{
    return skrov_texel_equal(a->shown, b->shown) && skrov_top_equal(a->before, b->before) &&
           skrov_top_equal(a->after, b->after) && kept_equal(a->ground, b->ground) &&
           kept_equal(a->art, b->art);
}

/* Returns the pixels that now show something else. */
static uint64_t pass_row(Job *job, const SkrovTexels *texels, SkrovPoint start, uint64_t bits)
{
    const SkrovPixel *air = job->layers->air ? g_bytes_get_data(job->layers->air, NULL) : NULL;
    SkrovLayeredPixel asked = {0};
    SkrovLayeredPixel answer = {0};
    uint64_t changed = 0;
    for (; bits; bits &= bits - 1) {
        int32_t x = __builtin_ctzll(bits);
        size_t i = (size_t)(start.y & 63) * SKROV_TILE_SIZE + x;
        SkrovTexel texel = skrov_texels_get(texels, i);
        if (job->is_dressed && skrov_level_draws_texel(job->level, texel))
            texel = skrov_level_undress_texel(job->level, texel);
        SkrovLayeredPixel pixel = {job->level,
                                   {start.x + x, start.y},
                                   air ? air[start.y] : SKROV_SKY,
                                   job->tops[0][i],
                                   job->tops[1][i],
                                   job->kept.ground[i],
                                   job->kept.art[i],
                                   texel};
        if (!asked.level || !is_alike(&pixel, &asked)) {
            asked = answer = pixel;
            job->pass->step(&answer);
        }
        job->kept.ground[i] = answer.ground;
        job->kept.art[i] = answer.art;
        if (!skrov_texel_equal(answer.shown, texel)) {
            skrov_texels_set(texels, i, answer.shown);
            changed |= UINT64_C(1) << x;
        }
    }
    return changed;
}

/* Returns whether any pixel is left. */
static bool drop_unchanged(const Job *job, SkrovStencilTile *area)
{
    uint64_t any = 0;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++) {
        for (uint64_t bits = area->rows[y]; bits; bits &= bits - 1) {
            size_t i = y * SKROV_TILE_SIZE + __builtin_ctzll(bits);
            if (skrov_top_equal(job->tops[0][i], job->tops[1][i]))
                area->rows[y] ^= bits & -bits;
        }
        any |= area->rows[y];
    }
    return any != 0;
}

static void pass_tile(Job *job, SkrovStencilTile area)
{
    SkrovPoint place = {area.column, area.row};
    skrov_shapes_find_tops(job->before, job->level, place, job->tops[0]);
    skrov_shapes_find_tops(job->after, job->level, place, job->tops[1]);
    if (job->pass->skips_unchanged && !drop_unchanged(job, &area))
        return;

    const SkrovTile *old = skrov_level_get_tile(job->level, place.x, place.y);
    SkrovTileSource source = skrov_tile_buffer_load(&job->buffer, old);
    skrov_layers_unpack(job->layers, place, &job->kept);
    uint64_t any = 0;
    for (int32_t y = 0; y < old->size.y; y++) {
        SkrovPoint start = {place.x * SKROV_TILE_SIZE, place.y * SKROV_TILE_SIZE + y};
        any |= area.rows[y] = pass_row(job, &source.texels, start, area.rows[y]);
    }
    skrov_layers_pack(job->layers, place, &job->kept);
    if (!any)
        return;
    skrov_patch_take_tile(job->patch, place.y * job->level->columns + place.x,
                          skrov_tile_new(job->pool, &source));
    skrov_stencil_add_tile(job->changed, &area);
}

void skrov_pass_run(const SkrovPass *pass, SkrovLevel *level, SkrovRedraw *redraw_or_null)
{
    bool is_dressed = skrov_level_is_dressed(level);
    g_autoptr(SkrovLayers) layers = skrov_level_copy_layers(level);
    if (!layers->air && !is_dressed)
        layers->air = skrov_level_find_air_by_row(level);

    SkrovRect bounds = skrov_stencil_get_bounds(pass->area);
    g_autoptr(GPtrArray) before = list_near(layers->drawn, bounds);
    g_autoptr(GPtrArray) after = list_near(pass->after ? pass->after : layers->drawn, bounds);
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new(skrov_level_get_game(level));
    g_autoptr(SkrovPatch) patch = skrov_patch_new();
    g_autoptr(SkrovStencil) changed = skrov_stencil_new(skrov_level_get_size(level));
    g_autofree Job *job = g_new(Job, 1);
    *job = (Job){pass, level, layers, before, after, pool, patch, changed, is_dressed};
    for (size_t i = 0; i < skrov_stencil_get_tile_count(pass->area); i++)
        pass_tile(job, *skrov_stencil_get_tile(pass->area, i));

    skrov_level_set_layers(level, level->settings->shapes, layers);
    apply_and_dress(redraw_or_null, level, patch, changed);
}
