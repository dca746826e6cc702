/* Any file is refused, or gives a level that survives being written and read again. */
#include "io/png/writer.h"
#include "io/storage/storage.h"
#include "support/levels.h"
#include "target.h"

#include <png.h>
#include <zlib.h>

enum {
    SIGNATURE = 8,
    FRAME = 12, /* of a chunk: its length, name and checksum */
    MOST_PIXELS = 1 << 20,
};

/* A mutation hardly ever gets past a checksum by itself. */
static void mend_checksums(uint8_t *file, size_t size)
{
    for (size_t at = SIGNATURE; at + FRAME <= size;) {
        size_t length = png_get_uint_32(file + at);
        if (length > size - at - FRAME)
            return;
        png_save_uint_32(file + at + 8 + length, crc32(0, file + at + 4, 4 + length));
        at += FRAME + length;
    }
}

/* Within the limits, but it would rightly take seconds and gigabytes. */
static bool is_slow(const uint8_t *file, size_t size)
{
    if (size < SIGNATURE + 16)
        return false;
    uint64_t width = png_get_uint_32(file + SIGNATURE + 8);
    uint64_t height = png_get_uint_32(file + SIGNATURE + 12);
    return MAX(width, height) <= SKROV_MAX_LEVEL_SIDE && width * height > MOST_PIXELS;
}

static void check_round_trip(const SkrovLevel *level)
{
    const char *path = scratch_path(target_get_scratch(), "written.png");
    g_autoptr(GError) error = NULL;
    (void)remove(path);
    g_autoptr(FILE) file = fopen(path, "wbe");
    skrov_png_write(file, path, &(SkrovPngJob){level, SKROV_LAYER_ART}, &error);
    g_assert_no_error(error);
    g_assert_no_errno(fflush(file));
    g_autoptr(SkrovLevel) again = load_level(path);
    g_assert_true(skrov_level_layer_equal(again, level, SKROV_LAYER_ART));
}

/* An input of odd length is its own mask. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0 || is_slow(data, size))
        return 0;
    g_autofree uint8_t *file = g_memdup2(data, size);
    mend_checksums(file, size);
    const char *path = target_write(size % 2 ? "pair.png" : "single.png", file, size);
    if (size % 2)
        target_write("pair_masked.png", file, size);

    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(path, NULL, &error);
    if (disk)
        check_round_trip(disk->level);
    else
        target_check_error(error);
    return 0;
}
