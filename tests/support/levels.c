#include "levels.h"

#include "fixtures.h"
#include "io/pictures/sprite-file.h"
#include "io/storage/storage.h"
#include "level/pixels/patch.h"
#include "level/settings/shape-keys.h"
#include "paint/dress/dress.h"
#include "paint/paint.h"
#include "paint/shapes/draw.h"

SkrovLevel *load_level(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(path, NULL, &error);
    g_assert_no_error(error);
    return skrov_level_copy(disk->level);
}

SkrovLevel *load_level_with(const char *path, const char *ship_path, const char *preset)
{
    SkrovLevel *level = load_level(path);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    if (ship_path) {
        g_autoptr(GError) error = NULL;
        g_autoptr(SkrovSprite) ship = skrov_sprite_load(ship_path, &error);
        g_assert_no_error(error);
        skrov_settings_set_ship(settings, ship);
    }
    if (preset) {
        int32_t index = skrov_names_find(skrov_preset_names, preset);
        g_assert_cmpint(index, >=, 0);
        skrov_settings_set_preset(settings, index);
    }
    skrov_level_set_settings(level, settings);
    return level;
}

SkrovLevel *load_fixture_level(const char *folder, const char *name, const char *ship,
                               const char *preset)
{
    g_autofree char *path = fixture_path(folder, name);
    g_autofree char *ship_path = ship ? fixture_path(folder, ship) : NULL;
    return load_level_with(path, ship_path, preset);
}

SkrovPixel random_pixel(GRand *random)
{
    static const uint32_t telling[] = {0x000000FF, 0x000000FF, 0xFFFFFFFF, 0xFFFFFFFF, 0x00000000,
                                       0x00000000, 0x00FF00FF, 0x0000FFFF, 0xFF0000FF, 0xFF00FFFF,
                                       0x010101FF, 0x000000FE, 0x12345600, 0x80808001};
    size_t choice = g_rand_int_range(random, 0, G_N_ELEMENTS(telling) + 3);
    return choice < G_N_ELEMENTS(telling) ? SKROV_RGBA(telling[choice]) : g_rand_int(random);
}

typedef struct {
    SkrovTexel *texels;
    size_t width;
} Picture;

static SkrovTexel picture_texel(int32_t x, int32_t y, gconstpointer data)
{
    const Picture *picture = data;
    return picture->texels[y * picture->width + x];
}

static SkrovTexel random_texel(GRand *random)
{
    SkrovPixel art = random_pixel(random);
    return (SkrovTexel){art, random_pixel(random)};
}

static SkrovRect random_rect(GRand *random, SkrovPoint size)
{
    SkrovRect rect;
    rect.x = g_rand_int_range(random, 0, size.x);
    rect.y = g_rand_int_range(random, 0, size.y);
    rect.width = g_rand_int_range(random, 0, MIN(size.x - rect.x, size.x / 3 + 1)) + 1;
    rect.height = g_rand_int_range(random, 0, MIN(size.y - rect.y, size.y / 3 + 1)) + 1;
    return rect;
}

SkrovLevel *random_level(GRand *random, SkrovPoint size, SkrovForm form)
{
    g_autofree SkrovTexel *texels = g_new(SkrovTexel, (size_t)size.x * size.y);
    for (int32_t i = 0; i < 12; i++) {
        SkrovRect rect = i == 0 ? (SkrovRect){0, 0, size.x, size.y} : random_rect(random, size);
        bool noisy = i % 4 == 3;
        SkrovTexel flat = random_texel(random);
        for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
            for (int32_t x = rect.x; x < rect.x + rect.width; x++)
                texels[(size_t)y * size.x + x] = noisy ? random_texel(random) : flat;
        }
    }
    return skrov_level_new_from_texels(size, form, picture_texel, &(Picture){texels, size.x});
}

static SkrovTexel shade_flat(SkrovTexel old, int32_t x, int32_t y, gconstpointer texel)
{
    return *(const SkrovTexel *)texel;
}

void fill_rect(SkrovLevel *level, SkrovRect rect, SkrovTexel texel)
{
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(skrov_level_get_size(level), rect);
    skrov_level_shade(level, stencil, &(SkrovShader){shade_flat, &texel, .flat = true});
}

GBytes *dup_texels(const SkrovLevel *level)
{
    size_t count = (size_t)level->width * level->height;
    SkrovTexel *texels = g_new(SkrovTexel, count);
    SkrovTexel *next = texels;
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = 0; x < level->width; x++)
            *next++ = skrov_level_get_texel(level, x, y);
    }
    return g_bytes_new_take(texels, count * sizeof *texels);
}

void assert_same_pixels(const SkrovLevel *actual, const SkrovLevel *expected)
{
    g_assert_cmpint(actual->width, ==, expected->width);
    g_assert_cmpint(actual->height, ==, expected->height);
    g_assert_cmpint(actual->form, ==, expected->form);
    for (int32_t y = 0; y < actual->height; y++) {
        for (int32_t x = 0; x < actual->width; x++) {
            SkrovTexel is = skrov_level_get_texel(actual, x, y);
            SkrovTexel wanted = skrov_level_get_texel(expected, x, y);
            if (!skrov_texel_equal(is, wanted)) {
                g_error("at (%d, %d) art and mask are %08X %08X, not %08X %08X", x, y,
                        SKROV_RGBA(is.art), SKROV_RGBA(is.mask), SKROV_RGBA(wanted.art),
                        SKROV_RGBA(wanted.mask));
            }
        }
    }
}

void save_level(const SkrovLevel *level, const char *path)
{
    g_autoptr(GError) error = NULL;
    SkrovDiskState *disk = skrov_storage_save(level, &(SkrovSaveRequest){path}, &error);
    g_assert_no_error(error);
    skrov_disk_state_unref(disk);
}

GError *load_refused(const char *path)
{
    GError *error = NULL;
    g_assert_null(skrov_storage_load(path, NULL, &error));
    g_assert_nonnull(error);
    return error;
}

SkrovLevel *filled_level(SkrovPoint size, SkrovForm form, SkrovTexel fill)
{
    g_autoptr(SkrovLevel) model = skrov_level_new_model(NULL, form);
    return skrov_level_new_like(model, size, fill);
}

void set_shapes(SkrovLevel *level, const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) list = skrov_json_parse(text, "shapes", &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) shapes =
        skrov_shapes_read(&(SkrovJsonScope){"shapes", &error, NULL, ""}, list, level);
    g_assert_no_error(error);
    skrov_level_set_shapes(level, shapes, NULL);
}

void paint_kind(SkrovLevel *level, SkrovRect rect, SkrovKind kind)
{
    g_autoptr(SkrovStencil) pixels = skrov_stencil_new_rect(skrov_level_get_size(level), rect);
    skrov_level_paint(level, pixels, kind);
    skrov_level_redress(level, pixels);
}
