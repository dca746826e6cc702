#include "regions.h"

#include "level/game/standard.h"
#include "paint/paint.h"

#include <math.h>

/* Enough to straighten a diagonal, and less than the pixel that a region is grown by. */
#define GROWN_TOLERANCE 0.75

typedef struct {
    GArray *regions;
    double tolerance;
    const SkrovProgress *progress;
    GError **error;
} Tracing;

static void region_clear(gpointer region)
{
    g_ptr_array_unref(((SkrovRegion *)region)->shapes);
}

static SkrovStencil *find_kind(const SkrovLevel *level, SkrovKind kind)
{
    SkrovStencil *pixels = skrov_stencil_new(skrov_level_get_size(level));
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        SkrovStencilTile tile = {i % level->columns, i / level->columns};
        for (int32_t y = 0; y < level->tiles[i]->size.y; y++)
            tile.rows[y] =
                skrov_tile_match_kind(level->tiles[i], skrov_level_get_game(level), kind, y);
        skrov_stencil_add_tile(pixels, &tile);
    }
    return pixels;
}

/* Takes the stencil. The result is moved by `pixels` to the right and down, to have room. */
static SkrovStencil *grow(SkrovStencil *stencil, int32_t pixels)
{
    SkrovPoint size = skrov_stencil_get_size(stencil);
    for (int32_t pass = 0; pass < 2; pass++) {
        g_autoptr(SkrovStencil) before = stencil;
        stencil = skrov_stencil_new((SkrovPoint){size.x + 2 * pixels, size.y + 2 * pixels});
        for (int32_t step = 0; step <= 2 * pixels; step++)
            skrov_stencil_add_shifted(stencil, before,
                                      pass == 0 ? (SkrovPoint){step, 0} : (SkrovPoint){0, step});
    }
    return stencil;
}

static void move_back(GPtrArray *shapes, SkrovPoint by)
{
    for (guint i = 0; i < shapes->len; i++) {
        const GPtrArray *shape = shapes->pdata[i];
        for (guint index = 0; index < shape->len; index++) {
            const GArray *ring = shape->pdata[index];
            for (SkrovPoint *at = (SkrovPoint *)ring->data;
                 at < (SkrovPoint *)ring->data + ring->len; at++)
                *at = (SkrovPoint){at->x - by.x, at->y - by.y};
        }
    }
}

/* Takes the stencil. */
static bool add_region(const Tracing *tracing, SkrovRegion region, SkrovStencil *found, bool grows)
{
    int32_t growth = grows ? (int32_t)ceil(tracing->tolerance) + 1 : 0;
    g_autoptr(SkrovStencil) pixels = grows ? grow(found, growth) : found;
    region.shapes = skrov_outline_new(
        pixels, grows ? fmin(tracing->tolerance, GROWN_TOLERANCE) : tracing->tolerance,
        tracing->progress, tracing->error);
    if (!region.shapes)
        return false;
    move_back(region.shapes, (SkrovPoint){growth, growth});
    if (region.shapes->len > 0 || tracing->regions->len == 0)
        g_array_append_val(tracing->regions, region);
    else
        region_clear(&region);
    return true;
}

static const char *const ids[] = {"solid",     "harmful", "pad",     "goal",
                                  "collision", "markers", "objects", NULL};
static const SkrovCell cells[] = {SKROV_CELL_SOLID, SKROV_CELL_HARMFUL, SKROV_CELL_PAD,
                                  SKROV_CELL_GOAL};

static bool repeats_cell(const SkrovKindInfo *kind)
{
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        if (g_str_equal(kind->id, ids[i]))
            return kind->cell & cells[i];
    }
    return false;
}

static const char *name_kind(const SkrovKindInfo *kind)
{
    g_autofree char *other = g_strconcat(kind->id, "-kind", NULL);
    return g_strv_contains(ids, kind->id) ? g_intern_string(other) : kind->id;
}

GArray *skrov_level_trace_regions(const SkrovLevel *level, double tolerance, SkrovRegionSize size,
                                  const SkrovProgress *progress, GError **error)
{

    const SkrovPixel colours[] = {SKROV_RGBA(0x808890FF), SKROV_BLACK, SKROV_GREEN, SKROV_BLUE};
    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(SkrovRegion));
    g_array_set_clear_func(regions, region_clear);
    Tracing tracing = {regions, tolerance, progress, error};
    bool grows = size == SKROV_REGIONS_GROWN;
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        if (!add_region(&tracing, (SkrovRegion){ids[i], colours[i]},
                        skrov_level_find_cells(level, cells[i]), grows && i > 0))
            return NULL;
    }
    const SkrovGame *game = skrov_level_get_game(level);
    uint64_t counts[SKROV_MAX_KINDS] = {0};
    if (!skrov_game_is_standard(game))
        skrov_level_count_kinds(level, counts);
    for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
        const SkrovKindInfo *info = &game->kinds[kind];
        if (counts[kind] == 0 || (kind == SKROV_KIND_AIR && info->cell == SKROV_CELL_AIR) ||
            (info->cell & SKROV_CELL_SPAWN) || repeats_cell(info))
            continue;
        if (!add_region(&tracing,
                        (SkrovRegion){name_kind(info), skrov_game_get_kind_colour(game, kind)},
                        find_kind(level, kind), grows && (info->cell & SKROV_CELL_SOLID)))
            return NULL;
    }
    return g_steal_pointer(&regions);
}

GPtrArray *skrov_region_split(const SkrovRegion *region)
{
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < region->shapes->len; i++)
        g_ptr_array_extend_and_steal(pieces, skrov_shape_split(region->shapes->pdata[i]));
    return pieces;
}

GPtrArray *skrov_object_split(const SkrovObject *object, double tolerance)
{
    const SkrovBody *body = &object->body;
    bool is_box = body->shape == SKROV_SHAPE_BOX;
    SkrovPoint size =
        is_box ? (SkrovPoint){(int32_t)lroundf(body->width), (int32_t)lroundf(body->height)}
               : skrov_hull_get_size(object->hull);
    g_autoptr(SkrovStencil) pixels =
        is_box ? skrov_stencil_new_rect(size, (SkrovRect){0, 0, size.x, size.y})
               : skrov_hull_find_opaque(object->hull);
    g_autoptr(GPtrArray) shapes = skrov_outline_new(pixels, is_box ? 0 : tolerance, NULL, NULL);
    move_back(shapes, (SkrovPoint){size.x / 2, size.y / 2});
    return skrov_region_split(&(SkrovRegion){.shapes = shapes});
}

static SkrovTexel get_sprite_texel(int32_t x, int32_t y, gconstpointer hull)
{
    return (SkrovTexel){SKROV_CLEAR, skrov_hull_is_opaque(hull, x, y) ? SKROV_WHITE : SKROV_CLEAR};
}

SkrovLevel *skrov_level_new_from_sprite(const SkrovSprite *sprite)
{
    return skrov_level_new_from_texels((SkrovPoint){sprite->width, sprite->height},
                                       SKROV_FORM_MASKED, get_sprite_texel, sprite->hull);
}
