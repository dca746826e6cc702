#include "pattern.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    LANES = 4 /* loops of a fixed length like this become vector instructions on any processor */
};

static size_t window_height(int32_t radius)
{
    return SKROV_TILE_SIZE + (2 * (size_t)radius + LANES - 1) / LANES * LANES;
}

SkrovPattern *skrov_pattern_new(const SkrovPoint *points, size_t count, int32_t radius)
{
    SkrovPattern *pattern = g_malloc(sizeof *pattern + count * sizeof *pattern->offsets);
    pattern->radius = radius;
    pattern->count = count;
    for (size_t i = 0; i < count; i++)
        pattern->offsets[i] = (points[i].x + radius) * window_height(radius) + points[i].y + radius;
    return pattern;
}

/* Copies `height` words of one column of tiles, from the pixel row `top` down. */
static void read_strip(uint64_t *strip, int32_t column, int32_t top, size_t height,
                       SkrovBitmapFunc bitmap, gconstpointer data)
{
    for (size_t done = 0; done < height;) {
        int32_t y = top + (int32_t)done;
        size_t count = MIN((size_t)(SKROV_TILE_SIZE - (y & 63)), height - done);
        const uint64_t *rows = bitmap((SkrovPoint){column, y >> 6}, data);
        if (rows)
            memcpy(strip + done, rows + (y & 63), count * sizeof *strip);
        done += count;
    }
}

static void shift_strip(uint64_t *restrict shifted, const uint64_t *left, const uint64_t *right,
                        size_t height, int32_t shift)
{
    /* Shifting in two steps keeps a shift of 0 defined. */
    for (; height > 0; height -= LANES, shifted += LANES, left += LANES, right += LANES) {
        for (size_t i = 0; i < LANES; i++)
            shifted[i] = left[i] >> shift | right[i] << 1 << (63 - shift);
    }
}

/* Whether every bit within the radius of the tile is as in `fill`. */
static bool is_filled(const uint64_t *strips, int32_t radius, int32_t side, uint64_t fill)
{
    size_t height = window_height(radius);
    int32_t unused = side * SKROV_TILE_SIZE - radius;
    for (int32_t i = 0; i <= 2 * side; i++) {
        uint64_t used = UINT64_MAX;
        if (i == 0)
            used <<= unused;
        if (i == 2 * side)
            used >>= unused;
        for (size_t y = 0; y < height; y++) {
            if ((strips[i * height + y] ^ fill) & used)
                return false;
        }
    }
    return true;
}

SkrovWindow skrov_window_read(SkrovPoint tile, int32_t radius, SkrovBitmapFunc bitmap,
                              gconstpointer data)
{
    size_t height = window_height(radius);
    int32_t side = (radius + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE;
    g_autofree uint64_t *strips = g_new0(uint64_t, (2 * side + 2) * height);
    for (int32_t i = 0; i <= 2 * side; i++) {
        read_strip(strips + i * height, tile.x - side + i, tile.y * SKROV_TILE_SIZE - radius,
                   height, bitmap, data);
    }

    SkrovWindow window = {.radius = radius, .fill = strips[side * height] ? UINT64_MAX : 0};
    if (is_filled(strips, radius, side, window.fill))
        return window;

    window.words = g_new(uint64_t, (2 * radius + 1) * height);
    for (int32_t dx = -radius; dx <= radius; dx++) {
        const uint64_t *left = strips + (side + (dx >> 6)) * height;
        shift_strip(window.words + (dx + radius) * height, left, left + height, height, dx & 63);
    }
    return window;
}

void skrov_window_clear(SkrovWindow *window)
{
    g_free(window->words);
}

/* Each kernel takes as many rows at a time as it has registers for. */

static void match_portable(const uint64_t *words, const SkrovPattern *pattern, SkrovPlane *hits)
{
    for (size_t top = 0; top < SKROV_TILE_SIZE; top += 16) {
        uint64_t sums[16] = {0};
        for (size_t i = 0; i < pattern->count; i++) {
            const uint64_t *rows = words + pattern->offsets[i] + top;
#pragma GCC unroll 16
            for (size_t j = 0; j < 16; j++)
                sums[j] |= rows[j];
        }
        memcpy(hits->rows + top, sums, sizeof sums);
    }
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void
match_avx2(const uint64_t *words, const SkrovPattern *pattern, SkrovPlane *hits)
{
    for (size_t top = 0; top < SKROV_TILE_SIZE; top += 32) {
        __m256i sums[8] = {0};
        for (size_t i = 0; i < pattern->count; i++) {
            const uint64_t *rows = words + pattern->offsets[i] + top;
#pragma GCC unroll 8
            for (size_t j = 0; j < 8; j++)
                sums[j] |= _mm256_loadu_si256((const __m256i_u *)(rows + 4 * j));
        }
        memcpy(hits->rows + top, sums, sizeof sums);
    }
}

__attribute__((target("avx512f"))) static void
match_avx512(const uint64_t *words, const SkrovPattern *pattern, SkrovPlane *hits)
{
    __m512i sums[8] = {0};
    for (size_t i = 0; i < pattern->count; i++) {
        const uint64_t *rows = words + pattern->offsets[i];
#pragma GCC unroll 8
        for (size_t j = 0; j < 8; j++)
            sums[j] |= _mm512_loadu_si512(rows + 8 * j);
    }
    memcpy(hits->rows, sums, sizeof sums);
}
#endif

size_t skrov_count_kernels(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return __builtin_cpu_supports("avx512f") ? 3 : 2;
#endif
    return 1;
}

SkrovKernel skrov_get_kernel(size_t index)
{
    static const SkrovKernel kernels[] = {
        match_portable,
#ifdef __x86_64__
        match_avx2,
        match_avx512,
#endif
    };
    return kernels[index];
}

void skrov_window_match(const SkrovWindow *window, const SkrovPattern *pattern, SkrovPlane *hits)
{
    g_assert(window->radius == pattern->radius);
    if (window->words)
        skrov_get_kernel(skrov_count_kernels() - 1)(window->words, pattern, hits);
    else
        memset(hits, window->fill ? 0xFF : 0, sizeof *hits);
}
