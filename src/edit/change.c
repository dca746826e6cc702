#include "change.h"

#include "level/pixels/plane.h"

SkrovChange skrov_change_for_patch(const SkrovPatch *patch, const SkrovLevel *level, SkrovRect area)
{
    if (skrov_rect_is_empty(area))
        return (SkrovChange){0};
    return (SkrovChange){
        skrov_patch_changes_cells(patch, level) ? SKROV_CHANGE_PIXELS : SKROV_CHANGE_ART, area};
}

SkrovChangeFlags skrov_change_between_settings(const SkrovSettings *a, const SkrovSettings *b)
{
    SkrovSettingsChange change = skrov_settings_compare(a, b);
    bool offers_same_ship = !a->ship_beside == !b->ship_beside;
    return (change & SKROV_SETTINGS_GAME ? SKROV_CHANGE_GAME | SKROV_CHANGE_PIXELS : 0) |
           (change & SKROV_SETTINGS_FLIGHT ? SKROV_CHANGE_RULES : 0) |
           (change & SKROV_SETTINGS_SHAPES ? SKROV_CHANGE_SHAPES : 0) |
           (change & SKROV_SETTINGS_OBJECTS ? SKROV_CHANGE_OBJECTS : 0) |
           ((change & SKROV_SETTINGS_DETAILS) || !offers_same_ship ? SKROV_CHANGE_DETAILS : 0);
}

SkrovChange skrov_change_between_levels(const SkrovLevel *a, const SkrovLevel *b)
{
    SkrovChange change = {skrov_change_between_settings(a->settings, b->settings)};
    SkrovRect bounds = skrov_level_get_bounds(b);
    if (a->form != b->form || !skrov_point_equal(skrov_level_get_size(a), skrov_level_get_size(b)))
        return (SkrovChange){change.what | SKROV_CHANGE_PIXELS | SKROV_CHANGE_SIZE, bounds};

    for (int32_t i = 0; i < b->columns * b->rows; i++) {
        if (a->tiles[i] == b->tiles[i])
            continue;
        change.what |= skrov_level_terrain_equal(b, a->tiles[i], b->tiles[i]) ? SKROV_CHANGE_ART
                                                                              : SKROV_CHANGE_PIXELS;
        SkrovRect tile = skrov_tile_rect((SkrovPoint){i % b->columns, i / b->columns});
        change.area = skrov_rect_union(change.area, skrov_rect_intersect(tile, bounds));
    }
    return change;
}
