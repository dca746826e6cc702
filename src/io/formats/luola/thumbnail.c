#include "lev.h"

enum {
    HEIGHT = SKROV_LEV_THUMBNAIL_HEIGHT,
    MOST_SAMPLES = 8, /* along each side of the area that one pixel shows */
};

typedef struct {
    const SkrovLevel *level;
    SkrovPoint size;
} Thumbnail;

static SkrovTexel average(int32_t x, int32_t y, gconstpointer data)
{
    const Thumbnail *thumbnail = data;
    const SkrovLevel *level = thumbnail->level;
    int32_t samples = CLAMP(level->height / HEIGHT, 1, MOST_SAMPLES);
    uint32_t sums[3] = {0};
    for (int32_t i = 0; i < samples * samples; i++) {
        int64_t across = (int64_t)(x * samples + i % samples) * level->width;
        int64_t down = (int64_t)(y * samples + i / samples) * level->height;
        SkrovChannels colour = skrov_pixel_channels(
            skrov_level_get_texel(level, (int32_t)(across / samples / thumbnail->size.x),
                                  (int32_t)(down / samples / HEIGHT))
                .art);
        sums[0] += colour.red;
        sums[1] += colour.green;
        sums[2] += colour.blue;
    }
    uint32_t count = samples * samples;
    return (SkrovTexel){skrov_pixel_new(sums[0] / count, sums[1] / count, sums[2] / count, 0xFF)};
}

SkrovLevel *skrov_lev_new_thumbnail(const SkrovLevel *level)
{
    int32_t width = (level->width * HEIGHT + level->height / 2) / level->height;
    Thumbnail thumbnail = {level, {CLAMP(width, 1, SKROV_MAX_LEVEL_SIDE), HEIGHT}};
    return skrov_level_new_from_texels(thumbnail.size, SKROV_FORM_SINGLE, average, &thumbnail);
}
