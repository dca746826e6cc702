/* Any bytes are refused as a level's layers, or give layers that can be drawn with and saved. The
 * input is what the file holds deflated, since a fuzzer would never get past the checksum. */
#include "io/storage/layers-file.h"
#include "support/levels.h"
#include "target.h"

#include <gio/gio.h>

static GBytes *pack(const uint8_t *data, size_t size)
{
    g_autoptr(GZlibCompressor) deflater = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(deflater));
    g_output_stream_printf(memory, NULL, NULL, NULL, "skrov-layers 1\n");
    g_output_stream_write_all(stream, data, size, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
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
