/* What the interiors of several themes have in common. */
#include "drawing.h"

enum {
    WIDTH = 1024,
    HEIGHT = 768,
    STEP = 8, /* the walls' outlines are worked out at every eighth pixel */
    WALLS = 3,
    STONE_TILE = 256,
};

/* Above 0 where the wall is, and growing by about 1 for each pixel into it. */
typedef struct {
    float coarse[HEIGHT / STEP][WIDTH / STEP];
    float spikes[WIDTH];
} Wall;

static void shape_wall(Wall *wall, const SkrovCavern *cavern, int32_t index)
{
    uint32_t seed = cavern->seed + 10 * index;
    SkrovNoise openings = {seed, {WIDTH, HEIGHT}, {5 + 2 * index, 4 + index}, 3};
    for (int32_t y = 0; y < HEIGHT; y += STEP) {
        for (int32_t x = 0; x < WIDTH; x += STEP)
            wall->coarse[y / STEP][x / STEP] =
                220 *
                (skrov_noise_get(&openings, (float)x, (float)y) - 0.55F + 0.015F * (float)index);
    }
    int32_t gap = 32 >> MIN(index, 1);
    for (int32_t x = 0; x < WIDTH; x++) {
        float length = skrov_noise_at(seed + 1, x / gap, 0);
        float point = 1 - fabsf(2 * ((float)(x % gap) + 0.5F) / (float)gap - 1);
        wall->spikes[x] = cavern->spikes * (float)gap * 1.1F * length * length * length * point *
                          point * (1.6F - 0.6F * point);
    }
}

static void read_wall(const Wall *wall, int32_t y, float depths[WIDTH])
{
    const float *upper = wall->coarse[y / STEP];
    const float *lower = wall->coarse[(y / STEP + 1) % (HEIGHT / STEP)];
    float down = (float)(y % STEP) / STEP;
    for (int32_t i = 0; i < WIDTH / STEP; i++) {
        int32_t next = (i + 1) % (WIDTH / STEP);
        float left = upper[i] + (lower[i] - upper[i]) * down;
        float right = upper[next] + (lower[next] - upper[next]) * down;
        for (int32_t x = 0; x < STEP; x++)
            depths[i * STEP + x] =
                left + (right - left) * (float)x / STEP + wall->spikes[i * STEP + x];
    }
}

/* How much lighter or darker each pixel of the nearest wall is, from -1 to 1. */
static float *new_stones(const SkrovCavern *cavern)
{
    SkrovNoise stones = {cavern->seed + 5, {STONE_TILE, STONE_TILE}, cavern->stones};
    float *tones = g_new(float, (size_t)STONE_TILE *STONE_TILE);
    for (int32_t y = 0; y < STONE_TILE; y++) {
        for (int32_t x = 0; x < STONE_TILE; x++) {
            SkrovNoiseCell stone = skrov_noise_get_cell(&stones, (float)x, (float)y);
            tones[y * STONE_TILE + x] = 0.7F * (stone.chance - 0.5F) -
                                        0.45F * skrov_ease(5, 1, stone.edge) * stone.facing.y -
                                        0.5F * skrov_ease(1.6F, 0.3F, stone.edge);
        }
    }
    return tones;
}

SkrovTexture *skrov_texture_new_cavern(const SkrovCavern *cavern)
{
    g_autofree Wall *walls = g_new(Wall, WALLS);
    for (int32_t i = 0; i < WALLS; i++)
        shape_wall(&walls[i], cavern, i);
    g_autofree float *stones = new_stones(cavern);
    const uint32_t inks[WALLS + 1] = {cavern->near, skrov_ink_mix(cavern->near, cavern->far, 0.55F),
                                      cavern->far, cavern->glow};
    SkrovTexture *texture = skrov_texture_new(WIDTH, HEIGHT);
    for (int32_t y = 0; y < HEIGHT; y++) {
        float depths[WALLS][WIDTH];
        for (int32_t i = 0; i < WALLS; i++)
            read_wall(&walls[i], y, depths[i]);
        for (int32_t x = 0; x < WIDTH; x++) {
            int32_t front = 0;
            while (front < WALLS && depths[front][x] < 1)
                front++;
            uint32_t ink =
                skrov_ink_mix(cavern->far, cavern->glow, 0.45F - depths[WALLS - 1][x] / 60);
            for (int32_t i = MIN(front, WALLS - 1); i >= 0; i--) {
                /* The light from behind catches a wall's edge. */
                float edge = 1 - depths[i][x] / 14;
                if (depths[i][x] > 0)
                    ink = skrov_ink_mix(
                        ink, skrov_ink_mix(inks[i], inks[i + 1], edge > 0 ? 0.3F * edge * edge : 0),
                        depths[i][x]);
            }
            float tone = front == 0 ? stones[y % STONE_TILE * STONE_TILE + x % STONE_TILE] : 0;
            ink = skrov_ink_mix(ink, tone > 0 ? cavern->glow : 0x000000FF, 0.16F * fabsf(tone));
            texture->pixels[y * WIDTH + x] = SKROV_RGBA(ink | 0xFF);
        }
    }
    return texture;
}

static void draw_dripstone(const SkrovPen *pen, SkrovShoot shoot, uint32_t lit, uint32_t shaded)
{
    const int32_t rings = 7;
    double halves[8];
    for (int32_t i = 0; i <= rings; i++)
        halves[i] =
            shoot.width / 2 * pow(1 - (double)i / rings, 1.25) * skrov_pen_roll(pen, 0.85, 1.15) +
            0.4;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i <= rings; i++)
            cairo_line_to(pen->cr, shoot.x - halves[i],
                          shoot.y - cos(shoot.angle) * shoot.length * i / rings);
        for (int32_t i = rings; i >= 0; i--)
            cairo_line_to(pen->cr, shoot.x + (pass ? -0.1 : 1) * halves[i],
                          shoot.y - cos(shoot.angle) * shoot.length * i / rings);
        skrov_pen_fill(pen, pass ? lit : shaded);
    }
}

void skrov_pen_dripstones(const SkrovPen *pen, bool hangs, uint32_t lit, uint32_t shaded)
{
    static const double places[] = {0.5, 0.28, 0.72, 0.42, 0.86, 0.14};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        double share = i == 0 ? skrov_pen_roll(pen, 0.8, 1)
                              : skrov_pen_roll(pen, 0.6, 1) * (0.72 - 0.1 * (double)i);
        draw_dripstone(pen,
                       (SkrovShoot){pen->width * (places[i] + skrov_pen_roll(pen, -0.04, 0.04)),
                                    hangs ? 0 : pen->height, hangs ? G_PI : 0, pen->height * share,
                                    pen->width * (0.1 + 0.36 * share)},
                       lit, shaded);
    }
}

void skrov_pen_fringe(const SkrovPen *pen, int32_t count, uint32_t lit, uint32_t shaded)
{
    for (int32_t i = 0; i < count; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double length = 4 + (pen->height - 4) * pow(skrov_pen_roll(pen, 0, 1), 3);
        draw_dripstone(pen, (SkrovShoot){x, 0, G_PI, length, 4 + length / 4}, lit, shaded);
    }
}

void skrov_pen_rubble(const SkrovPen *pen, int32_t count, uint32_t lit, uint32_t shaded)
{
    for (int32_t i = 0; i < count; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double radius = 1 + (pen->height - 1) * pow(skrov_pen_roll(pen, 0, 1), 4);
        skrov_pen_disc(pen, x, pen->height + radius / 4, radius, shaded);
        skrov_pen_disc(pen, x - radius / 4, pen->height, radius * 0.7, lit);
    }
}

void skrov_pen_mushrooms(const SkrovPen *pen, uint32_t cap)
{
    skrov_pen_glow(pen, pen->width / 2, pen->height * 0.6, MIN(pen->width / 2, pen->height * 0.6),
                   skrov_ink_fade(cap, 0.7F));
    for (int32_t i = 0; i < 3; i++) {
        double x = pen->width * (0.32 + 0.18 * i);
        double y = pen->height * (skrov_pen_roll(pen, 0.62, 0.76) - (i == 1 ? 0.18 : 0));
        double radius = pen->width * (i == 1 ? 0.14 : 0.1);
        cairo_move_to(pen->cr, (x + pen->width / 2) / 2, pen->height);
        cairo_curve_to(pen->cr, x, pen->height - 4, x, y + 4, x, y);
        skrov_pen_stroke(pen, 0xD8E8DCD0, radius / 2.6);
        cairo_arc(pen->cr, x, y, radius, G_PI, 0);
        skrov_pen_fill(pen, cap);
        skrov_pen_disc(pen, x - radius / 3, y - radius / 2, radius / 5, 0xFFFFFFE0);
    }
}

static void draw_weed(const SkrovPen *pen)
{
    for (int32_t stalk = 0; stalk < 4; stalk++) {
        double foot = pen->width * (0.32 + 0.12 * stalk);
        double length = (pen->height - 10) * skrov_pen_roll(pen, 0.45, 1);
        double phase = skrov_pen_roll(pen, 0, 6);
        uint32_t ink = stalk % 2 ? 0x4CC8A0E0 : 0x2C9C8CE0;
        for (int32_t y = 0; y < length; y += 5) {
            double x = foot + pen->width * 0.14 * sin(y / 13.0 + phase) * y / pen->height;
            skrov_pen_leaf(pen, (SkrovShoot){x, pen->height - y, y % 10 ? 0.45 : -0.45, 12, 3.2},
                           y % 10 ? -2 : 2, ink);
        }
    }
}

static void draw_coral(const SkrovPen *pen)
{
    uint32_t ink = g_rand_boolean(pen->random) ? 0xF090B8FF : 0xC8A0F8FF;
    for (int32_t branch = -3; branch <= 3; branch++) {
        double angle = branch * 0.34 + skrov_pen_roll(pen, -0.1, 0.1);
        double length = pen->height * skrov_pen_roll(pen, 0.45, 0.62);
        double x = pen->width / 2 + length * sin(angle);
        double y = pen->height - length * cos(angle);
        cairo_move_to(pen->cr, pen->width / 2, pen->height);
        cairo_line_to(pen->cr, x, y);
        for (int32_t side = -1; side <= 1; side += 2) {
            cairo_move_to(pen->cr, x, y);
            cairo_rel_line_to(pen->cr, 6 * sin(angle / 2 + side * 0.5),
                              -6 * cos(angle / 2 + side * 0.5));
        }
        skrov_pen_stroke(pen, ink, 2);
    }
}

static void draw_bubbles(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 7; i++) {
        double x = pen->width / 2 + skrov_pen_roll(pen, -0.6, 0.6) * i;
        cairo_arc(pen->cr, x, pen->height - 6 - i * (pen->height - 11) / 6, 1 + 0.3 * i, 0,
                  2 * G_PI);
        skrov_pen_stroke(pen, 0xE0F8FFD0, 1);
    }
}

void skrov_scenery_draw_water_life(SkrovScenery *scenery)
{
    skrov_scenery_draw_decorations(scenery, SKROV_IN_WATER, (SkrovPoint){30, 50}, draw_weed, 3);
    skrov_scenery_draw_decorations(scenery, SKROV_IN_WATER, (SkrovPoint){42, 28}, draw_coral, 3);
    skrov_scenery_draw_decorations(scenery, SKROV_IN_WATER, (SkrovPoint){16, 56}, draw_bubbles, 1);
    skrov_scenery_draw_decorations(scenery, SKROV_IN_WATER, (SkrovPoint){44, 120}, draw_weed, 2);
}
