#include "common.h"

SkrovFinding *skrov_finding_new(SkrovRect bounds)
{
    SkrovFinding *finding = g_new(SkrovFinding, 1);
    *finding = (SkrovFinding){
        .x = bounds.x + bounds.width / 2,
        .y = bounds.y + bounds.height / 2,
        .count = 1,
        .bounds = bounds,
    };
    return finding;
}

SkrovFinding *skrov_finding_new_for_pixels(SkrovStencil *pixels)
{
    SkrovRect bounds = skrov_stencil_get_bounds(pixels);
    if (skrov_rect_is_empty(bounds)) {
        skrov_stencil_free(pixels);
        return NULL;
    }
    SkrovFinding *finding = skrov_finding_new(bounds);
    finding->pixels = pixels;
    finding->count = skrov_stencil_count(pixels);
    finding->x = bounds.x;
    finding->y = bounds.y;
    while (!skrov_stencil_contains(pixels, finding->x, finding->y))
        finding->x++;
    return finding;
}

const char *skrov_level_get_marker_label(const SkrovLevel *level, SkrovCell marker)
{
    const SkrovGame *game = skrov_level_get_game(level);
    return skrov_game_get_kind_label(game, skrov_game_find_marker(game, marker));
}

SkrovRect skrov_hull_bounds_at(const SkrovHull *hull, SkrovVector position)
{
    SkrovRect centre = {(int32_t)position.x, (int32_t)position.y, 1, 1};
    return skrov_rect_grow(centre, skrov_hull_get_radius(hull));
}

void skrov_finding_add_object(SkrovFinding **finding, const SkrovObject *object)
{
    if (*finding)
        (*finding)->count++;
    else
        *finding = skrov_finding_new(skrov_hull_bounds_at(object->hull, object->position));
}

SkrovFinding *skrov_finding_set_message(SkrovFinding *finding, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    finding->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return finding;
}

static uint64_t test_row(const SkrovTile *tile, int32_t y, SkrovTexelTest test, gconstpointer data)
{
    uint64_t bits = 0;
    SkrovTexel last = {0};
    bool passed = false;
    for (int32_t x = 0; x < tile->size.x; x++) {
        SkrovTexel texel = skrov_tile_get_texel(tile, x, y);
        if (x == 0 || !skrov_texel_equal(texel, last))
            passed = test(texel, data);
        last = texel;
        bits |= (uint64_t)passed << x;
    }
    return bits;
}

SkrovStencil *skrov_select_texels(const SkrovLevel *level, SkrovTexelTest test, gconstpointer data,
                                  const SkrovProgress *progress)
{
    SkrovStencil *stencil = skrov_stencil_new(skrov_level_get_size(level));
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        if (skrov_progress_is_cancelled(progress))
            break;
        const SkrovTile *tile = level->tiles[i];
        SkrovStencilTile found = {i % level->columns, i / level->columns};
        uint64_t any = 0;
        for (int32_t y = 0; y < tile->size.y; y++) {
            found.rows[y] = y > 0 && tile->uniform ? found.rows[0] : test_row(tile, y, test, data);
            any |= found.rows[y];
        }
        if (any)
            skrov_stencil_add_tile(stencil, &found);
    }
    return stencil;
}
