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

/* Far enough from the marker that neither a designer nor a check takes it for one. */
SkrovPixel skrov_pixel_without_marker(SkrovPixel pixel)
{
    return skrov_pixel_is_marker(pixel) ? pixel & SKROV_RGBA(0xA0A0A0FF) : pixel;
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
