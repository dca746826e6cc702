#include "noise.h"

#include "level/pixels/texture.h"

#include <math.h>

float skrov_noise_at(uint32_t seed, int32_t x, int32_t y)
{
    uint32_t hash = seed * 0x9E3779B9U ^ (uint32_t)x * 0x85EBCA6BU ^ (uint32_t)y * 0xC2B2AE35U;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 12) * 0x297A2D39U;
    return (float)((hash ^ hash >> 15) >> 8) / (1 << 24);
}

static int32_t round_down(float value)
{
    return (int32_t)value - (value < (float)(int32_t)value);
}

static float get_octave(uint32_t seed, SkrovPoint cells, float x, float y)
{
    SkrovPoint low = {round_down(x), round_down(y)};
    float across = skrov_ease(0, 1, x - (float)low.x);
    float down = skrov_ease(0, 1, y - (float)low.y);
    low = (SkrovPoint){skrov_wrap(low.x, cells.x), skrov_wrap(low.y, cells.y)};
    SkrovPoint high = {low.x + 1 < cells.x ? low.x + 1 : 0, low.y + 1 < cells.y ? low.y + 1 : 0};
    float upper = skrov_noise_at(seed, low.x, low.y) * (1 - across) +
                  skrov_noise_at(seed, high.x, low.y) * across;
    float lower = skrov_noise_at(seed, low.x, high.y) * (1 - across) +
                  skrov_noise_at(seed, high.x, high.y) * across;
    return upper * (1 - down) + lower * down;
}

float skrov_noise_get(const SkrovNoise *noise, float x, float y)
{
    x *= (float)noise->cells.x / (float)noise->period.x;
    y *= (float)noise->cells.y / (float)noise->period.y;
    float sum = 0;
    float weights = 0;
    for (int32_t octave = 0; octave < noise->octaves; octave++) {
        float scale = (float)(1 << octave);
        SkrovPoint cells = {noise->cells.x << octave, noise->cells.y << octave};
        sum += get_octave(noise->seed + 101 * octave, cells, x * scale, y * scale) / scale;
        weights += 1 / scale;
    }
    return sum / weights;
}

SkrovNoiseCell skrov_noise_get_cell(const SkrovNoise *noise, float x, float y)
{
    SkrovVector size = {(float)noise->period.x / (float)noise->cells.x,
                        (float)noise->period.y / (float)noise->cells.y};
    SkrovVector at = {x / size.x, y / size.y};
    SkrovVector ways[9];
    float squares[9];
    int32_t nearest = 0;
    SkrovNoiseCell cell = {.edge = INFINITY};
    for (int32_t i = 0; i < 9; i++) {
        SkrovPoint square = {round_down(at.x) + i % 3 - 1, round_down(at.y) + i / 3 - 1};
        SkrovPoint id = {skrov_wrap(square.x, noise->cells.x),
                         skrov_wrap(square.y, noise->cells.y)};
        ways[i] = (SkrovVector){
            (float)square.x + 0.1F + 0.8F * skrov_noise_at(noise->seed, id.x, id.y) - at.x,
            (float)square.y + 0.1F + 0.8F * skrov_noise_at(noise->seed + 1, id.x, id.y) - at.y};
        squares[i] = ways[i].x * ways[i].x + ways[i].y * ways[i].y;
        if (squares[i] <= squares[nearest]) {
            nearest = i;
            cell.chance = skrov_noise_at(noise->seed + 2, id.x, id.y);
        }
    }
    cell.centre = (SkrovVector){-ways[nearest].x * size.x, -ways[nearest].y * size.y};
    for (int32_t i = 0; i < 9; i++) {
        SkrovVector apart = {(ways[i].x - ways[nearest].x) / size.x,
                             (ways[i].y - ways[nearest].y) / size.y};
        float length = sqrtf(apart.x * apart.x + apart.y * apart.y);
        float edge = i == nearest ? INFINITY : (squares[i] - squares[nearest]) / (2 * length);
        if (edge < cell.edge) {
            cell.edge = edge;
            cell.facing = (SkrovVector){apart.x / length, apart.y / length};
        }
    }
    return cell;
}
