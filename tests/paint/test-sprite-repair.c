#include "io/pictures/sprite-file.h"
#include "paint/sprites/faults.h"
#include "paint/sprites/repair.h"
#include "support/scratch.h"

enum {
    WIDTH = 21,
    HEIGHT = 30
};

/* A wedge with its nose up, a white window, and a mark on its left side. */
static SkrovPixel get_ship_pixel(int32_t x, int32_t y)
{
    if (y < 2 || y > HEIGHT - 3 || ABS(x - WIDTH / 2) > y / 3)
        return SKROV_CLEAR;
    if (x == WIDTH / 2 && y == 15)
        return SKROV_WHITE;
    return x < WIDTH / 2 ? SKROV_RGBA(0x803020FF) : SKROV_RGBA(0x505060FF);
}

typedef struct {
    int32_t columns, rows, frames;
    char nose;
    SkrovPixel background;
} Sheet;

static SkrovTexture *draw_sheet(Sheet sheet)
{
    SkrovPoint cell = sheet.nose == '^' ? (SkrovPoint){WIDTH, HEIGHT} : (SkrovPoint){HEIGHT, WIDTH};
    SkrovTexture *picture = skrov_texture_new(sheet.columns * cell.x, sheet.rows * cell.y);
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        int32_t x = i % picture->width % cell.x;
        int32_t y = i / picture->width % cell.y;
        SkrovPixel pixel = get_ship_pixel(x, y);
        if (sheet.nose != '^')
            pixel = sheet.nose == '>' ? get_ship_pixel(y, HEIGHT - 1 - x)
                                      : get_ship_pixel(WIDTH - 1 - y, x);
        bool is_used = i / picture->width / cell.y * sheet.columns + i % picture->width / cell.x <
                       sheet.frames;
        picture->pixels[i] = is_used && pixel != SKROV_CLEAR ? pixel : sheet.background;
    }
    return picture;
}

static void test_gives_the_ship(void)
{
    const Sheet sheets[] = {
        {1, 1, 1, '>'},
        {1, 1, 1, '<'},
        {4, 1, 4, '^'},
        {1, 3, 3, '^'},
        {3, 2, 5, '^'},
        {36, 1, 36, '^'},
        {1, 1, 1, '^', SKROV_WHITE},
        {4, 2, 8, '>', SKROV_RGBA(0x00FFFFFF)},
    };
    g_autoptr(SkrovTexture) wanted = draw_sheet((Sheet){1, 1, 1, '^'});
    size_t bytes = sizeof(SkrovPixel) * WIDTH * HEIGHT;
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "ship.png");
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_autoptr(SkrovTexture) picture = draw_sheet(sheets[i]);
        SkrovSpriteRepair repair = skrov_sprite_repair_suggest(picture);
        g_assert_true(skrov_sprite_needs_repair(picture));
        g_autoptr(SkrovTexture) frame = skrov_sprite_repair_apply(&repair, picture);
        g_autoptr(SkrovSprite) made = skrov_sprite_new_from_texture(frame, path, NULL);
        g_assert_true(skrov_sprite_save(made, path, NULL));
        g_autoptr(SkrovSprite) ship = skrov_sprite_load(path, NULL);
        g_assert_cmpint(ship->width, ==, WIDTH);
        g_assert_cmpmem(ship->pixels, sizeof(SkrovPixel) * ship->width * ship->height,
                        wanted->pixels, bytes);
    }
}

static void test_leaves_a_sound_ship(void)
{
    g_autoptr(SkrovSprite) skiff = skrov_sprite_load(SKROV_DEFAULT_SHIP, NULL);
    g_autoptr(SkrovTexture) picture = skrov_sprite_to_texture(skiff);
    g_assert_false(skrov_sprite_needs_repair(picture));
}

static void test_refuses_what_is_no_ship(void)
{
    g_autoptr(SkrovTexture) wide = draw_sheet((Sheet){36, 1, 36, '^'});
    g_assert_null(skrov_sprite_new_from_texture(wide, "wide.png", NULL));
    g_autoptr(SkrovTexture) speck =
        skrov_sprite_repair_apply(&(SkrovSpriteRepair){.columns = 9999, .rows = 9999}, wide);
    g_assert_true(speck->width == 1 && speck->height == 1);
    g_assert_null(skrov_sprite_new_from_texture(speck, "speck.png", NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprite-repair/gives-the-ship-that-was-drawn", test_gives_the_ship);
    g_test_add_func("/sprite-repair/leaves-a-sound-ship", test_leaves_a_sound_ship);
    g_test_add_func("/sprite-repair/refuses-what-is-no-ship", test_refuses_what_is_no_ship);
    return g_test_run();
}
