#include "repair.h"

#include "faults.h"

/* A key colour is chosen for not being in the picture, but white or black may well be. */
static bool is_key_colour(SkrovPixel colour)
{
    SkrovChannels c = skrov_pixel_channels(colour);
    return MAX(c.red, MAX(c.green, c.blue)) - MIN(c.red, MIN(c.green, c.blue)) > 128;
}

static void clear_background(SkrovTexture *frame, SkrovPixel background)
{
    SkrovRect bounds = {0, 0, frame->width, frame->height};
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    for (int32_t i = 0; i < frame->width * frame->height; i++) {
        SkrovPoint at = {i % frame->width, i / frame->width};
        if (is_key_colour(background) ||
            !skrov_rect_contains(skrov_rect_grow(bounds, -1), at.x, at.y))
            g_array_append_val(pending, at);
        while (pending->len > 0) {
            at = g_array_index(pending, SkrovPoint, pending->len - 1);
            g_array_set_size(pending, pending->len - 1);
            SkrovPixel *pixel = skrov_rect_contains(bounds, at.x, at.y)
                                    ? &frame->pixels[at.y * frame->width + at.x]
                                    : NULL;
            if (!pixel || *pixel == SKROV_CLEAR || !skrov_pixel_is_background(*pixel, background))
                continue;
            *pixel = SKROV_CLEAR;
            const SkrovPoint next[] = {
                {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
            g_array_append_vals(pending, next, G_N_ELEMENTS(next));
        }
    }
}

SkrovTexture *skrov_sprite_repair_apply(const SkrovSpriteRepair *repair,
                                        const SkrovTexture *picture)
{
    int32_t columns = CLAMP(repair->columns, 1, picture->width);
    int32_t rows = CLAMP(repair->rows, 1, picture->height);
    int32_t number = CLAMP(repair->frame, 0, columns * rows - 1);
    SkrovRect cell = {number % columns * picture->width / columns,
                      number / columns * picture->height / rows, picture->width / columns,
                      picture->height / rows};
    SkrovTexture *frame = repair->turns % 2 ? skrov_texture_new(cell.height, cell.width)
                                            : skrov_texture_new(cell.width, cell.height);
    for (int32_t i = 0; i < cell.width * cell.height; i++) {
        SkrovPoint at = {i % cell.width, i / cell.width};
        SkrovPoint far = {cell.width - 1 - at.x, cell.height - 1 - at.y};
        SkrovPoint to = (SkrovPoint[]){at, {far.y, at.x}, far, {at.y, far.x}}[repair->turns & 3];
        frame->pixels[to.y * frame->width + to.x] =
            skrov_texture_get(picture, cell.x + at.x, cell.y + at.y);
    }
    if (repair->has_background)
        clear_background(frame, repair->background);
    return frame;
}

/* The opaque pixels that the lines between frames would part from their neighbours. */
static int32_t count_cut_pixels(const SkrovTexture *sheet, int32_t columns, int32_t rows)
{
    int32_t cut = 0;
    for (int32_t column = 1; column < columns; column++) {
        int32_t x = column * sheet->width / columns;
        for (int32_t y = 0; y < sheet->height; y++)
            cut += skrov_sprite_is_opaque(sheet, x - 1, y) && skrov_sprite_is_opaque(sheet, x, y);
    }
    for (int32_t row = 1; row < rows; row++) {
        int32_t y = row * sheet->height / rows;
        for (int32_t x = 0; x < sheet->width; x++)
            cut += skrov_sprite_is_opaque(sheet, x, y - 1) && skrov_sprite_is_opaque(sheet, x, y);
    }
    return cut;
}

/* The last row may be short. Among grids that cut equally little, that with the squarest frames. */
static void choose_grid(SkrovSpriteRepair *repair, const SkrovTexture *sheet, int32_t frames)
{
    int64_t best = INT64_MAX;
    for (int32_t columns = 1; columns <= MIN(frames, sheet->width); columns++) {
        int32_t rows = (frames + columns - 1) / columns;
        if (rows > sheet->height)
            continue;
        int64_t cost = (int64_t)count_cut_pixels(sheet, columns, rows) * SKROV_MAX_TEXTURE_SIDE +
                       ABS(sheet->width / columns - sheet->height / rows);
        if (cost < best) {
            best = cost;
            repair->columns = columns;
            repair->rows = rows;
        }
    }
}

SkrovSpriteRepair skrov_sprite_repair_suggest(const SkrovTexture *picture)
{
    const int32_t most_frames = 256; /* more are specks */
    SkrovSpriteRepair repair = {.columns = 1, .rows = 1};
    repair.has_background = skrov_sprite_find_background(picture, &repair.background);
    if (!repair.has_background)
        repair.background = picture->pixels[0];
    g_autoptr(SkrovTexture) sheet = skrov_sprite_repair_apply(&repair, picture);
    int32_t frames = skrov_sprite_count_frames(sheet);
    if (frames <= most_frames)
        choose_grid(&repair, sheet, frames);
    g_autoptr(SkrovTexture) frame = skrov_sprite_repair_apply(&repair, picture);
    repair.turns = skrov_sprite_guess_turns(frame);
    return repair;
}

bool skrov_sprite_needs_repair(const SkrovTexture *picture)
{
    SkrovSpriteRepair repair = skrov_sprite_repair_suggest(picture);
    return repair.has_background || repair.columns * repair.rows > 1 || repair.turns != 0;
}
