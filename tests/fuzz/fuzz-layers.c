/* Any bytes are refused as a level's layers, or give layers that can be drawn with and saved. The
 * input is what the file holds deflated, since a fuzzer would never get past the checksum. */
#include "base/deflate.h"
#include "io/storage/layers-file.h"
#include "support/levels.h"
#include "target.h"

static GBytes *pack(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) plain = g_bytes_new(data, size);
    g_autoptr(GBytes) packed =
        skrov_deflate(plain, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, SKROV_DEFLATE_FASTEST);
    GString *file = g_string_new("skrov-layers 1\n");
    g_string_append_len(file, g_bytes_get_data(packed, NULL), (gssize)g_bytes_get_size(packed));
    return g_string_free_to_bytes(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){70, 20}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    set_shapes(level,
               "[{'type': 'pad', 'kind': 'pad', 'at': [50, 9], 'width': 30, 'spawn': true}]");
    g_autoptr(GBytes) file = pack(data, size);
    g_autoptr(GError) error = NULL;
    if (!skrov_layers_file_parse(level, file, "level.skrov.layers", &error)) {
        target_check_error(error);
        return 0;
    }
    set_shapes(level, "[{'type': 'tunnel', 'kind': 'air', 'points': [[0, 9, 12], [70, 9, 20]]}]");
    g_autoptr(GBytes) again = skrov_layers_file_format(level);
    g_assert_true(skrov_layers_file_parse(level, again, "level.skrov.layers", NULL));
    return 0;
}
