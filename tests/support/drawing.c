#include "drawing.h"

#include <math.h>
#include <string.h>

static Drawing *begin(int32_t width, int32_t height)
{
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){{width, height}, g_new0(SkrovPixel, width * height)};
    return drawing;
}

static Drawing *finish(Drawing *drawing)
{
    drawing->hull =
        skrov_hull_new((const uint8_t *)drawing->pixels, drawing->size.x, drawing->size.y);
    g_assert_nonnull(drawing->hull);
    return drawing;
}

Drawing *drawing_new(const char *rows)
{
    int32_t width = (int32_t)strcspn(rows, " ");
    Drawing *drawing = begin(width, ((int32_t)strlen(rows) + 1) / (width + 1));
    SkrovPixel *next = drawing->pixels;
    for (const char *c = rows; *c; c++) {
        if (*c != ' ')
            *next++ = *c == '#' ? SKROV_WHITE : SKROV_CLEAR;
    }
    return finish(drawing);
}

Drawing *drawing_new_block(int32_t width, int32_t height)
{
    Drawing *drawing = begin(width, height);
    for (int32_t i = 0; i < width * height; i++)
        drawing->pixels[i] = SKROV_WHITE;
    return finish(drawing);
}

Drawing *drawing_new_ring(int32_t diameter, double hole)
{
    Drawing *drawing = begin(diameter, diameter);
    double radius = diameter / 2.0;
    for (int32_t y = 0; y < diameter; y++) {
        for (int32_t x = 0; x < diameter; x++) {
            double distance = hypot(x + 0.5 - radius, y + 0.5 - radius);
            if (distance >= hole && distance <= radius)
                drawing->pixels[y * diameter + x] = SKROV_WHITE;
        }
    }
    return finish(drawing);
}

Drawing *drawing_new_random(GRand *random, int32_t longest_side)
{
    static const uint32_t opaque[] = {0xFFFFFFFF, 0x00000015, 0xFF00FFFE};
    static const uint32_t clear[] = {0x00000000, 0xFFFFFF14, 0xFF00FFFF};
    static const double densities[] = {0, 0.03, 0.5, 0.97, 1, 1};

    int32_t width = g_rand_int_range(random, 1, longest_side + 1);
    int32_t height = g_rand_int_range(random, 1, longest_side + 1);
    double density = densities[g_rand_int_range(random, 0, G_N_ELEMENTS(densities))];
    double radius = g_rand_double_range(random, 0.3, 0.8);
    Drawing *drawing = begin(width, height);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            bool inside = hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) < radius;
            const uint32_t *colours = inside && g_rand_double(random) < density ? opaque : clear;
            drawing->pixels[y * width + x] = SKROV_RGBA(colours[g_rand_int_range(random, 0, 3)]);
        }
    }
    drawing->pixels[g_rand_int_range(random, 0, width * height)] = SKROV_WHITE;
    return finish(drawing);
}

void drawing_free(Drawing *drawing)
{
    skrov_hull_free(drawing->hull);
    g_free(drawing->pixels);
    g_free(drawing);
}
