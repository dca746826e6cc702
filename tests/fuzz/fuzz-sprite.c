/* Whatever is suggested for a picture can be carried out. The first byte is its width, and each of
 * the others a pixel. */
#include "paint/sprites/repair.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const SkrovPixel colours[] = {SKROV_CLEAR, SKROV_WHITE, SKROV_BLACK, SKROV_MAGENTA};
    int32_t width = size > 0 ? data[0] + 1 : 1;
    int32_t height = size > 0 ? (int32_t)MIN((size - 1) / width, SKROV_MAX_TEXTURE_SIDE) : 0;
    if (height == 0)
        return 0;
    g_autoptr(SkrovTexture) picture = skrov_texture_new(width, height);
    for (int32_t i = 0; i < width * height; i++)
        picture->pixels[i] = colours[data[i + 1] % G_N_ELEMENTS(colours)];
    SkrovSpriteRepair repair = skrov_sprite_repair_suggest(picture);
    g_autoptr(SkrovTexture) frame = skrov_sprite_repair_apply(&repair, picture);
    int32_t area = frame->width * frame->height;
    g_assert_true(area > 0 && area == width / repair.columns * (height / repair.rows));
    return 0;
}
