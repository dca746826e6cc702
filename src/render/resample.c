#include "resample.h"

#include <math.h>
#include <string.h>

enum {
    DEEPEST = 5,                          /* a tile is 2×2 dots there */
    REDUCED_DOTS = SKROV_TILE_PIXELS / 3, /* of the depths 1 and up, one after the other */
    NEW_PICTURES_BETWEEN_SWEEPS = 256,
};

typedef struct {
    const SkrovTile *tile;
    size_t index; /* where it was last seen */
    uint64_t frame;
    uint32_t first_depth;     /* of the reduced ones */
    SkrovDot *full, *reduced; /* each made when first needed */
} Picture;

struct SkrovResampler {
    SkrovLook look;
    uint32_t outside;
    uint64_t material_hash; /* of the game that the pictures were painted for */
    GHashTable *pictures;   /* by tile, so that all the uniform tiles of a colour share one */
    uint64_t frame;
    uint32_t new_pictures;
};

static inline SkrovDot merge(SkrovDot a, SkrovDot b)
{
    return (a ^ b) >> 24 ? MAX(a, b) : (a & b) + ((a ^ b) >> 1 & 0x7F7F7F);
}

/* Where a depth begins among the reduced dots. */
static size_t get_offset(uint32_t depth)
{
    return (SKROV_TILE_PIXELS - (SKROV_TILE_PIXELS >> 2 * (depth - 1))) / 3;
}

static SkrovDot *reduce(const SkrovTile *tile, const SkrovGame *game, SkrovLook look,
                        uint32_t first_depth)
{
    SkrovDot full[SKROV_TILE_PIXELS];
    skrov_tile_paint(tile, game, look, full);
    SkrovDot reduced[REDUCED_DOTS];
    const SkrovDot *from = full;
    SkrovDot *to = reduced;
    for (size_t side = SKROV_TILE_SIZE / 2; side >= SKROV_TILE_SIZE >> DEEPEST; side /= 2) {
        for (size_t y = 0; y < side; y++) {
            const SkrovDot *upper = from + 4 * y * side;
            const SkrovDot *lower = upper + 2 * side;
            for (size_t x = 0; x < side; x++)
                to[y * side + x] = merge(merge(upper[2 * x], upper[2 * x + 1]),
                                         merge(lower[2 * x], lower[2 * x + 1]));
        }
        from = to;
        to += side * side;
    }
    return g_memdup2(reduced + get_offset(first_depth),
                     (REDUCED_DOTS - get_offset(first_depth)) * sizeof *reduced);
}

static const SkrovDot *get_dots(SkrovResampler *resampler, const SkrovLevel *level, size_t index,
                                uint32_t depth)
{
    const SkrovTile *tile = level->tiles[index];
    Picture *picture = g_hash_table_lookup(resampler->pictures, tile);
    if (!picture) {
        picture = g_new0(Picture, 1);
        picture->tile = skrov_tile_ref(tile);
        g_hash_table_insert(resampler->pictures, (gpointer)tile, picture);
    }
    picture->index = index;
    picture->frame = resampler->frame;
    if (depth == 0 && !picture->full) {
        picture->full = g_new(SkrovDot, SKROV_TILE_PIXELS);
        skrov_tile_paint(tile, skrov_level_get_game(level), resampler->look, picture->full);
        resampler->new_pictures++;
    } else if (depth > 0 && (!picture->reduced || depth < picture->first_depth)) {
        /* A view of all of a huge level needs only the smallest, and one step of zoom to spare. */
        picture->first_depth = MAX(depth - 1, 1);
        g_free(picture->reduced);
        picture->reduced =
            reduce(tile, skrov_level_get_game(level), resampler->look, picture->first_depth);
        resampler->new_pictures++;
    }
    if (depth == 0)
        return picture->full;
    return picture->reduced + (get_offset(depth) - get_offset(picture->first_depth));
}

static void picture_free(gpointer data)
{
    Picture *picture = data;
    skrov_tile_unref(picture->tile);
    g_free(picture->full);
    g_free(picture->reduced);
    g_free(picture);
}

/* Forgets the tiles that the level has lost, and the full pictures of those out of sight. */
static void sweep(SkrovResampler *resampler, const SkrovLevel *level)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, resampler->pictures);
    for (Picture *picture; g_hash_table_iter_next(&iter, NULL, (gpointer *)&picture);) {
        if (picture->frame == resampler->frame)
            continue;
        g_clear_pointer(&picture->full, g_free);
        if (!picture->reduced || picture->index >= skrov_level_get_tile_count(level) ||
            level->tiles[picture->index] != picture->tile)
            g_hash_table_iter_remove(&iter);
    }
    resampler->new_pictures = 0;
}

SkrovResampler *skrov_resampler_new(void)
{
    SkrovResampler *resampler = g_new0(SkrovResampler, 1);
    resampler->pictures = g_hash_table_new_full(NULL, NULL, NULL, picture_free);
    return resampler;
}

void skrov_resampler_free(SkrovResampler *resampler)
{
    g_hash_table_unref(resampler->pictures);
    g_free(resampler);
}

void skrov_resampler_set_look(SkrovResampler *resampler, SkrovLook look, uint32_t outside_rgb)
{
    if (look != resampler->look)
        g_hash_table_remove_all(resampler->pictures);
    resampler->look = look;
    resampler->outside = outside_rgb;
}

/* One axis of the view: the device pixels from `first` up to `end` show the level, and device
 * pixel i shows the dots from low[i] to high[i], which are the same or neighbours. */
typedef struct {
    int32_t first, end;
    int32_t *low, *high;
} Axis;

static Axis map_axis(int32_t pixels, double corner, double zoom, int32_t level_size, uint32_t depth)
{
    Axis axis = {pixels, 0, g_new0(int32_t, pixels), g_new0(int32_t, pixels)};
    double step = zoom * (1U << depth);
    double last = (level_size - 1) >> depth;
    for (int32_t i = 0; i < pixels; i++) {
        double middle = (corner + i + 0.5) / zoom;
        if (middle < 0 || middle >= level_size)
            continue;
        axis.first = MIN(axis.first, i);
        axis.end = i + 1;
        double low = floor((corner + i + (step < 1 ? 0 : 0.5)) / step);
        double high = step < 1 ? floor((corner + i + 1) / step) - 1 : low;
        axis.low[i] = (int32_t)fmin(fmax(low, 0), last);
        axis.high[i] = (int32_t)fmin(fmax(high, axis.low[i]), last);
    }
    /* The level's last dot may lie under a device pixel whose middle is outside. */
    if (axis.end > axis.first && (corner + axis.end + 0.5) / zoom >= level_size)
        axis.high[axis.end - 1] = (int32_t)last;
    return axis;
}

static void axis_clear(Axis *axis)
{
    g_free(axis->low);
    g_free(axis->high);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Axis, axis_clear)

/* The visible tiles of one row of the level, from which lines of dots are gathered. */
typedef struct {
    SkrovResampler *resampler;
    const SkrovLevel *level;
    uint32_t depth;
    int32_t side; /* dots across a tile */
    int32_t first_column, columns, row;
    const SkrovDot **tiles;
} Band;

static inline void copy_rows(const Band *band, int32_t y, SkrovDot *line, size_t side)
{
    for (int32_t i = 0; i < band->columns; i++, line += side)
        memcpy(line, band->tiles[i] + (size_t)y % side * side, side * sizeof *line);
}

static void gather(Band *band, int32_t y, SkrovDot *line)
{
    if (band->row < 0 || y / band->side != band->row) {
        band->row = y / band->side;
        size_t first = (size_t)band->row * band->level->columns + band->first_column;
        for (int32_t i = 0; i < band->columns; i++) {
            bool repeats =
                i > 0 && band->level->tiles[first + i] == band->level->tiles[first + i - 1];
            band->tiles[i] = repeats
                                 ? band->tiles[i - 1]
                                 : get_dots(band->resampler, band->level, first + i, band->depth);
        }
    }
    /* A call to memcpy() costs more than these few dots; a constant size makes it a move. */
    if (band->side == 4)
        copy_rows(band, y, line, 4);
    else if (band->side == 8)
        copy_rows(band, y, line, 8);
    else
        copy_rows(band, y, line, band->side);
}

static void draw_level(Band *band, const Axis *across, const Axis *down, SkrovBuffer buffer)
{
    size_t dots = (size_t)band->columns * band->side;
    g_autofree SkrovDot *line = g_new0(SkrovDot, dots);
    g_autofree SkrovDot *next = g_new0(SkrovDot, dots);
    int32_t origin = band->first_column * band->side;
    for (int32_t y = down->first; y < down->end; y++) {
        uint32_t *out = buffer.pixels + y * buffer.stride;
        if (y > down->first && down->high[y] == down->low[y - 1]) {
            memcpy(out + across->first, out + across->first - buffer.stride,
                   (across->end - across->first) * sizeof *out);
            continue;
        }
        gather(band, down->low[y], line);
        for (int32_t more = down->low[y] + 1; more <= down->high[y]; more++) {
            gather(band, more, next);
            for (size_t i = 0; i < dots; i++)
                line[i] = merge(line[i], next[i]);
        }
        for (int32_t x = across->first; x < across->end; x++) {
            SkrovDot dot = line[across->low[x] - origin];
            for (int32_t more = across->low[x] + 1; more <= across->high[x]; more++)
                dot = merge(dot, line[more - origin]);
            out[x] = dot | 0xFF000000;
        }
    }
}

static void draw_outside(uint32_t rgb, SkrovPoint size, SkrovRect level, SkrovBuffer buffer)
{
    g_autofree uint32_t *line = g_new(uint32_t, size.x);
    for (int32_t x = 0; x < size.x; x++)
        line[x] = rgb | 0xFF000000;
    for (int32_t y = 0; y < size.y; y++) {
        uint32_t *out = buffer.pixels + y * buffer.stride;
        bool crosses = skrov_rect_contains(level, level.x, y);
        int32_t right = crosses ? level.x + level.width : size.x;
        memcpy(out, line, (crosses ? level.x : size.x) * sizeof *out);
        memcpy(out + right, line, (size.x - right) * sizeof *out);
    }
}

void skrov_resampler_draw(SkrovResampler *resampler, const SkrovLevel *level,
                          const SkrovViewport *view, SkrovBuffer buffer)
{
    SkrovPoint size = {view->width * view->scale, view->height * view->scale};
    double zoom = view->zoom * view->scale;
    uint32_t depth = 0;
    while (depth < DEEPEST && zoom * (2U << depth) <= 1)
        depth++;
    g_auto(Axis) across =
        map_axis(size.x, round(view->left) * view->scale, zoom, level->width, depth);
    g_auto(Axis) down =
        map_axis(size.y, round(view->top) * view->scale, zoom, level->height, depth);
    SkrovRect covered = {across.first, down.first, across.end - across.first,
                         down.end - down.first};
    draw_outside(resampler->outside, size, covered, buffer);
    if (skrov_rect_is_empty(covered))
        return;

    /* An edited profile can give a kind another mark, and leave every tile as it was. */
    if (resampler->material_hash != skrov_level_get_game(level)->material_hash)
        g_hash_table_remove_all(resampler->pictures);
    resampler->material_hash = skrov_level_get_game(level)->material_hash;
    resampler->frame++;
    Band band = {resampler, level, depth, SKROV_TILE_SIZE >> depth, .row = -1};
    band.first_column = across.low[across.first] / band.side;
    band.columns = across.high[across.end - 1] / band.side - band.first_column + 1;
    g_autofree const SkrovDot **tiles = band.tiles = g_new0(const SkrovDot *, band.columns);
    draw_level(&band, &across, &down, buffer);
    if (resampler->new_pictures > NEW_PICTURES_BETWEEN_SWEEPS)
        sweep(resampler, level);
}
