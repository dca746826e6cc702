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

SkrovFinding *skrov_finding_new_for_pixels(const SkrovStencil *pixels)
{
    SkrovRect bounds = pixels ? skrov_stencil_get_bounds(pixels) : (SkrovRect){0};
    if (skrov_rect_is_empty(bounds))
        return NULL;
    SkrovFinding *finding = skrov_finding_new(bounds);
    finding->pixels = skrov_stencil_copy(pixels);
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
