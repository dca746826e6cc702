#include "pattern.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    BATCH = 8, /* points between looks at whether a band is full */
    LANES = 4, /* loops of a fixed length like this become vector instructions on any processor */
};

static size_t neighbourhood_height(int32_t radius)
{
    return SKROV_TILE_SIZE + (2 * (size_t)radius + LANES - 1) / LANES * LANES;
}

/* Each batch takes points from all over the outline, so that a blocked band is known early. The
 * last batches are padded with points that have been used already. */
SkrovPattern *skrov_pattern_new(const SkrovPoint *points, size_t count, int32_t radius)
{
    size_t batches = (count + BATCH - 1) / BATCH;
    SkrovPattern *pattern = g_malloc(sizeof *pattern + batches * BATCH * sizeof *pattern->offsets);
    pattern->radius = radius;
    pattern->count = batches * BATCH;
    for (size_t i = 0; i < pattern->count; i++) {
        SkrovPoint point = points[(i % BATCH * batches + i / BATCH) % count];
        pattern->offsets[i] = (point.x + radius) * neighbourhood_height(radius) + point.y + radius;
    }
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

/* Looks at every bit within the radius of a band, whose first row is at `strips`. */
static SkrovBand classify_band(const uint64_t *strips, int32_t radius, int32_t side)
{
    int32_t unused = side * SKROV_TILE_SIZE - radius;
    uint64_t set = 0;
    uint64_t clear = 0;
    for (int32_t i = 0; i <= 2 * side && !(set && clear);
         i++, strips += neighbourhood_height(radius)) {
        uint64_t used = (i == 0 ? UINT64_MAX << unused : UINT64_MAX) &
                        (i == 2 * side ? UINT64_MAX >> unused : UINT64_MAX);
        for (int32_t y = 0; y < SKROV_BAND_ROWS + 2 * radius; y++) {
            set |= strips[y] & used;
            clear |= ~strips[y] & used;
        }
    }
    return (set ? SKROV_BAND_FULL : 0) | (clear ? SKROV_BAND_EMPTY : 0);
}

SkrovNeighbourhood skrov_neighbourhood_read(SkrovPoint tile, int32_t radius, SkrovBitmapFunc bitmap,
                                            gconstpointer data)
{
    size_t height = neighbourhood_height(radius);
    int32_t side = (radius + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE;
    g_autofree uint64_t *strips = g_new0(uint64_t, (2 * side + 2) * height);
    for (int32_t i = 0; i <= 2 * side; i++) {
        read_strip(strips + i * height, tile.x - side + i, tile.y * SKROV_TILE_SIZE - radius,
                   height, bitmap, data);
    }

    SkrovNeighbourhood neighbourhood = {.radius = radius};
    for (size_t i = 0; i < G_N_ELEMENTS(neighbourhood.bands); i++) {
        neighbourhood.bands[i] = classify_band(strips + i * SKROV_BAND_ROWS, radius, side);
        neighbourhood.whole |= neighbourhood.bands[i];
    }
    if (neighbourhood.whole != SKROV_BAND_MIXED)
        return neighbourhood;

    neighbourhood.words = g_new(uint64_t, (2 * radius + 1) * height);
    for (int32_t dx = -radius; dx <= radius; dx++) {
        const uint64_t *left = strips + (side + (dx >> 6)) * height;
        shift_strip(neighbourhood.words + (dx + radius) * height, left, left + height, height,
                    dx & 63);
    }
    return neighbourhood;
}

void skrov_neighbourhood_clear(SkrovNeighbourhood *neighbourhood)
{
    g_free(neighbourhood->words);
}

/* The kernels stop as soon as every position has been hit. */

static void match_portable(const uint64_t *words, const SkrovPattern *pattern, uint64_t *hits)
{
    uint64_t sums[SKROV_BAND_ROWS] = {0};
    uint64_t all = 0;
    for (size_t batch = 0; batch < pattern->count && all != UINT64_MAX; batch += BATCH) {
        for (size_t i = batch; i < batch + BATCH; i++) {
            const uint64_t *rows = words + pattern->offsets[i];
#pragma GCC unroll 16
            for (size_t y = 0; y < SKROV_BAND_ROWS; y++)
                sums[y] |= rows[y];
        }
        all = UINT64_MAX;
        for (size_t y = 0; y < SKROV_BAND_ROWS; y++)
            all &= sums[y];
    }
    memcpy(hits, sums, sizeof sums);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void match_avx2(const uint64_t *words,
                                                       const SkrovPattern *pattern, uint64_t *hits)
{
    __m256i sums[4] = {0};
    for (size_t batch = 0; batch < pattern->count; batch += BATCH) {
#pragma GCC unroll 8
        for (size_t i = 0; i < BATCH; i++) {
            const __m256i_u *rows = (const __m256i_u *)(words + pattern->offsets[batch + i]);
            sums[0] |= rows[0];
            sums[1] |= rows[1];
            sums[2] |= rows[2];
            sums[3] |= rows[3];
        }
        if (_mm256_testc_si256(sums[0] & sums[1] & sums[2] & sums[3], _mm256_set1_epi64x(-1)))
            break;
    }
    memcpy(hits, sums, sizeof sums);
}

__attribute__((target("avx512f"))) static void
match_avx512(const uint64_t *words, const SkrovPattern *pattern, uint64_t *hits)
{
    __m512i sums[2] = {0};
    for (size_t batch = 0; batch < pattern->count; batch += BATCH) {
#pragma GCC unroll 8
        for (size_t i = 0; i < BATCH; i++) {
            const __m512i_u *rows = (const __m512i_u *)(words + pattern->offsets[batch + i]);
            sums[0] |= rows[0];
            sums[1] |= rows[1];
        }
        if (!_mm512_cmpneq_epi64_mask(sums[0] & sums[1], _mm512_set1_epi64(-1)))
            break;
    }
    memcpy(hits, sums, sizeof sums);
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

void skrov_neighbourhood_match(const SkrovNeighbourhood *neighbourhood, const SkrovPattern *pattern,
                               SkrovPlane *hits)
{
    g_assert(neighbourhood->radius == pattern->radius);
    SkrovKernel kernel = skrov_get_kernel(skrov_count_kernels() - 1);
    for (size_t top = 0; top < SKROV_TILE_SIZE; top += SKROV_BAND_ROWS) {
        SkrovBand band = neighbourhood->bands[top / SKROV_BAND_ROWS];
        if (band == SKROV_BAND_MIXED)
            kernel(neighbourhood->words + top, pattern, hits->rows + top);
        else
            memset(hits->rows + top, band == SKROV_BAND_FULL ? 0xFF : 0,
                   SKROV_BAND_ROWS * sizeof *hits->rows);
    }
}
