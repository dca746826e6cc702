#include "games.h"

#include "paint/paint.h"
#include "plain-png.h"

static void put_rect(const PlainImage *image, SkrovRect rect, uint32_t rgba)
{
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++)
            image->pixels[y * image->size.x + x] = SKROV_RGBA(rgba);
    }
}

static void write_flat_image(const char *path, SkrovPoint size)
{
    g_autofree SkrovPixel *pixels = g_new(SkrovPixel, (size_t)size.x * size.y);
    PlainImage image = {size, pixels};
    put_rect(&image, (SkrovRect){0, 0, size.x, size.y}, 0x000000FF);
    plain_png_write(&image, path);
}

void write_diver_images(Scratch *scratch, const char *art, const char *terrain)
{
    g_autofree SkrovPixel *pixels = g_new(SkrovPixel, (size_t)300 * 200);
    PlainImage image = {{300, 200}, pixels};
    put_rect(&image, (SkrovRect){0, 0, 300, 200}, 0xFFFFFFFF);
    put_rect(&image, (SkrovRect){10, 10, 280, 180}, 0x12345600);
    put_rect(&image, (SkrovRect){20, 185, 80, 5}, 0xFFFF00FF);
    put_rect(&image, (SkrovRect){200, 185, 80, 5}, 0x00FFFFFF);
    put_rect(&image, (SkrovRect){130, 170, 40, 20}, 0x0000FFFF);
    put_rect(&image, (SkrovRect){60, 184, 1, 1}, 0xFF00FFFF);
    plain_png_write(&image, scratch_path(scratch, terrain));
    if (art)
        write_flat_image(scratch_path(scratch, art), image.size);
}

const char *write_diver_level(Scratch *scratch)
{
    scratch_write(scratch, "diver.skrov-game.json", DIVER_PROFILE, -1);
    scratch_write(scratch, "cave.skrov.json",
                  "{\"version\": 2, \"game\": \"diver.skrov-game.json\"}", -1);
    write_diver_images(scratch, "cave.png", "cave-solid.png");
    return scratch_path(scratch, "cave.png");
}

void write_luola_map(const char *path)
{
    g_autofree uint8_t *indices = g_malloc((size_t)640 * 480);
    for (int32_t i = 0; i < 640 * 480; i++)
        indices[i] = (uint8_t)(MAX(i % 640 - 320, 0) / 10);
    SkrovPixel colours[40];
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++)
        colours[i] = SKROV_RGBA(0x405060FF);
    plain_png_write_indexed(path, (SkrovPoint){640, 480}, indices, colours, G_N_ELEMENTS(colours));
}

const char *write_luola_level(Scratch *scratch, const char *text)
{
    write_luola_map(scratch_path(scratch, "map.png"));
    write_flat_image(scratch_path(scratch, "art.png"), (SkrovPoint){640, 480});
    return scratch_write(scratch, "cave.lev", text, -1);
}

SkrovDiskState *load_disk(const char *path)
{
    g_autoptr(GError) error = NULL;
    SkrovDiskState *disk = skrov_storage_load(path, NULL, &error);
    g_assert_no_error(error);
    return disk;
}

SkrovDiskState *save_with_pixel(const SkrovDiskState *disk, SkrovPoint at, SkrovKind kind,
                                GError **error)
{
    g_autoptr(SkrovLevel) level = skrov_level_copy(disk->level);
    g_autoptr(SkrovStencil) pixel =
        skrov_stencil_new_rect(skrov_level_get_size(level), (SkrovRect){at.x, at.y, 1, 1});
    skrov_level_paint(level, pixel, kind);
    return skrov_storage_save(level, &(SkrovSaveRequest){disk->path, disk}, error);
}

uint64_t count_kind(const SkrovLevel *level, const char *id)
{
    uint64_t counts[SKROV_MAX_KINDS];
    skrov_level_count_kinds(level, counts);
    SkrovKind kind = skrov_game_find_kind(skrov_level_get_game(level), id);
    g_assert_cmpint(kind, !=, SKROV_NO_KIND);
    return counts[kind];
}

size_t count_differences(GBytes *a, GBytes *b)
{
    g_assert_cmpuint(g_bytes_get_size(a), ==, g_bytes_get_size(b));
    const uint8_t *first = g_bytes_get_data(a, NULL);
    const uint8_t *second = g_bytes_get_data(b, NULL);
    size_t count = 0;
    for (size_t i = 0; i < g_bytes_get_size(a); i++)
        count += first[i] != second[i];
    return count;
}
