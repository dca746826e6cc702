#include "palette-plan.h"

#include "level/pixels/colours.h"

typedef struct {
    SkrovPalette added; /* the colours that the old palette lacks */
    bool used[SKROV_PALETTE_SIZE];
    bool overflows;
} Survey;

static void survey_tile(Survey *survey, const SkrovTile *tile, SkrovLayer layer,
                        const SkrovPalette *old)
{
    for (int32_t y = 0; y < (tile->uniform ? 1 : tile->size.y) && !survey->overflows; y++) {
        for (int32_t x = 0; x < tile->size.x; x = skrov_tile_find_run_end(tile, layer, x, y)) {
            SkrovPixel pixel = skrov_tile_get_row(tile, layer, y)[x];
            int32_t entry =
                skrov_palette_find(old, pixel, skrov_tile_get_index_row(tile, layer, y)[x]);
            if (entry >= 0)
                survey->used[entry] = true;
            else if (skrov_palette_find(&survey->added, pixel, 0) >= 0)
                continue;
            else if (survey->added.count < SKROV_PALETTE_SIZE)
                survey->added.colours[survey->added.count++] = pixel;
            else
                survey->overflows = true;
        }
    }
}

static SkrovPaletteFate add_new_colours(const SkrovLevel *level, SkrovLayer layer,
                                        SkrovPalette *palette)
{
    Survey survey = {0};
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        survey_tile(&survey, level->tiles[i], layer, palette);
    if (survey.overflows)
        return SKROV_PALETTE_LOST;

    SkrovPaletteFate fate = SKROV_PALETTE_KEPT;
    int32_t spare = palette->count - 1;
    for (int32_t i = 0; i < survey.added.count; i++) {
        if (palette->count < SKROV_PALETTE_SIZE) {
            palette->colours[palette->count++] = survey.added.colours[i];
            continue;
        }
        while (spare >= 0 && survey.used[spare])
            spare--;
        if (spare < 0)
            return SKROV_PALETTE_LOST;
        palette->colours[spare--] = survey.added.colours[i];
        fate = SKROV_PALETTE_RECYCLED;
    }
    return fate;
}

/* A new image gets an entry for every kind, so that a paint program offers them all. */
static void add_kinds(const SkrovLevel *level, SkrovLayer layer, SkrovPalette *palette)
{
    const SkrovGame *game = skrov_level_get_game(level);
    uint32_t counts[SKROV_PALETTE_SIZE];
    skrov_level_count_entries(level, layer, counts);
    int32_t last = SKROV_PALETTE_SIZE - 1;
    while (counts[last] == 0)
        last--;
    for (SkrovKind kind = 0; palette->count == 0 && kind < game->kind_count; kind++)
        last = MAX(last, game->kinds[kind].index);
    for (; palette->count <= last; palette->count++) {
        SkrovKind kind = game->kind_of_index[palette->count];
        palette->colours[palette->count] =
            game->kinds[kind == SKROV_NO_KIND ? game->other : kind].colour;
    }
}

SkrovPaletteFate skrov_plan_palette(const SkrovLevel *level, SkrovLayer layer,
                                    SkrovPalette *palette)
{
    const SkrovPalette *old = skrov_level_get_palette(level, layer);
    bool by_index = skrov_level_is_read_by_index(level, layer);
    /* Paint programs open an indexed file in an indexed mode, so no other file becomes one. */
    if (!old && (!by_index || level->png_info[layer]))
        return SKROV_PALETTE_NONE;
    *palette = old ? *old : (SkrovPalette){.depth = 8};

    SkrovPaletteFate fate = SKROV_PALETTE_KEPT;
    if (by_index)
        add_kinds(level, layer, palette);
    else
        fate = add_new_colours(level, layer, palette);
    while (palette->count > 1 << palette->depth)
        palette->depth *= 2;
    for (int32_t i = palette->alpha_count; i < palette->count; i++) {
        if (skrov_pixel_channels(palette->colours[i]).alpha < 0xFF)
            palette->alpha_count = i + 1;
    }
    return fate;
}
