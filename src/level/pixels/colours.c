#include "colours.h"

enum {
    CLEAR_SLOT = 1 << 24
};

/* A counter for every colour there is. A photograph has too many for a hash table, and a drawing
 * touches so few of these pages that the system never provides the rest. */
typedef struct {
    uint32_t *counts;
    GArray *seen; /* SkrovPixel, each once */
} Tally;

static uint32_t slot_of(SkrovPixel colour)
{
    return colour == SKROV_CLEAR ? CLEAR_SLOT : SKROV_RGBA(colour) >> 8;
}

static void tally_add(Tally tally, SkrovPixel pixel, uint32_t count)
{
    SkrovPixel colour = skrov_pixel_colour(pixel);
    uint32_t *counter = &tally.counts[slot_of(colour)];
    if (*counter == 0)
        g_array_append_val(tally.seen, colour);
    *counter += count;
}

static void tally_add_tile(Tally tally, const SkrovTile *tile)
{
    if (tile->uniform) {
        tally_add(tally, tile->pixels[0], tile->size.x * tile->size.y);
        return;
    }
    for (int32_t y = 0; y < tile->size.y; y++) {
        const SkrovPixel *row = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
        for (int32_t x = 0; x < tile->size.x; x++)
            tally_add(tally, row[x], 1);
    }
}

static int compare_commonest_first(gconstpointer first, gconstpointer second)
{
    const SkrovColourCount *a = first;
    const SkrovColourCount *b = second;
    return (a->count < b->count) - (a->count > b->count);
}

static void keep_commonest(GArray *colours, size_t limit)
{
    g_array_sort(colours, compare_commonest_first);
    g_array_set_size(colours, MIN(colours->len, limit));
}

GArray *skrov_level_list_colours(const SkrovLevel *level, size_t limit)
{
    g_autofree uint32_t *counts = g_new0(uint32_t, CLEAR_SLOT + 1);
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(SkrovPixel));
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        tally_add_tile((Tally){counts, seen}, level->tiles[i]);

    /* Sorting all of a photograph's colours takes seconds, so the list is cut as it grows. */
    GArray *commonest = g_array_new(FALSE, FALSE, sizeof(SkrovColourCount));
    uint32_t to_beat = 0;
    for (guint i = 0; i < seen->len && limit > 0; i++) {
        SkrovPixel colour = g_array_index(seen, SkrovPixel, i);
        SkrovColourCount entry = {colour, counts[slot_of(colour)]};
        if (entry.count > to_beat)
            g_array_append_val(commonest, entry);
        if (commonest->len / 2 >= limit) {
            keep_commonest(commonest, limit);
            to_beat = g_array_index(commonest, SkrovColourCount, limit - 1).count;
        }
    }
    keep_commonest(commonest, limit);
    return commonest;
}

static uint32_t round_channel(uint8_t value)
{
    if (value < 85)
        return 0;
    return value < 170 ? 128 : 255;
}

static SkrovTexel rounded_texel(int32_t x, int32_t y, gconstpointer picture)
{
    SkrovChannels in = skrov_pixel_channels(skrov_level_get_texel(picture, x, y).art);
    return (SkrovTexel){skrov_pixel_new(round_channel(in.red), round_channel(in.green),
                                        round_channel(in.blue), in.alpha)};
}

SkrovLevel *skrov_level_new_with_few_colours(const SkrovLevel *picture, size_t limit)
{
    g_autoptr(GArray) colours = skrov_level_list_colours(picture, limit);
    double listed = 0;
    for (size_t i = 0; i < colours->len; i++)
        listed += g_array_index(colours, SkrovColourCount, i).count;
    if (listed >= 0.98 * picture->width * picture->height)
        return skrov_level_copy(picture);
    return skrov_level_new_from_texels(skrov_level_get_size(picture), SKROV_FORM_SINGLE,
                                       rounded_texel, picture);
}

int32_t skrov_level_find_entry(const SkrovLevel *level, SkrovLayer layer, SkrovPixel pixel,
                               uint8_t index)
{
    return skrov_level_is_read_by_index(level, layer)
               ? index
               : skrov_palette_find(skrov_level_get_palette(level, layer), pixel, index);
}

void skrov_level_count_entries(const SkrovLevel *level, SkrovLayer layer,
                               uint32_t counts[SKROV_PALETTE_SIZE])
{
    memset(counts, 0, SKROV_PALETTE_SIZE * sizeof *counts);
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTile *tile = level->tiles[i];
        int32_t step = tile->uniform ? tile->size.y : 1;
        for (int32_t y = 0; y < tile->size.y; y += step) {
            for (int32_t x = 0, end; x < tile->size.x; x = end) {
                end = skrov_tile_find_run_end(tile, layer, x, y);
                int32_t entry =
                    skrov_level_find_entry(level, layer, skrov_tile_get_row(tile, layer, y)[x],
                                           skrov_tile_get_index_row(tile, layer, y)[x]);
                if (entry >= 0)
                    counts[entry] += (end - x) * step;
            }
        }
    }
}

char *skrov_level_describe_pixel(const SkrovLevel *level, SkrovPoint at)
{
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovTexel texel = skrov_level_get_texel(level, at.x, at.y);
    if (skrov_game_is_standard(game)) {
        g_autofree char *colour = skrov_pixel_format(skrov_game_get_picture(game, texel));
        return g_strdup_printf(
            "%s · %s", skrov_cell_describe(skrov_level_get_cell(level, at.x, at.y)), colour);
    }
    g_autofree char *value = skrov_level_format_terrain(level, texel);
    return g_strdup_printf(
        "%s · %s", skrov_game_get_kind_label(game, skrov_level_get_kind(level, at.x, at.y)), value);
}

char *skrov_level_format_terrain(const SkrovLevel *level, SkrovTexel texel)
{
    SkrovLayer layer = skrov_form_last_layer(level->form);
    return skrov_level_is_read_by_index(level, layer)
               ? g_strdup_printf(_("index %d"), texel.indices[layer])
               : skrov_pixel_format(skrov_texel_get(texel, layer));
}
