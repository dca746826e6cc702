#include "deflate.h"

GBytes *skrov_deflate(GBytes *bytes, GZlibCompressorFormat format, int effort)
{
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(format, effort);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zlib));
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    if (size > 0)
        g_output_stream_write_all(stream, data, size, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

GBytes *skrov_inflate(GBytes *packed, size_t most)
{
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    g_autoptr(GString) plain = g_string_new(NULL);
    gsize left;
    const char *next = g_bytes_get_data(packed, &left);
    GConverterResult result = left > 0 ? G_CONVERTER_CONVERTED : G_CONVERTER_ERROR;
    while (result == G_CONVERTER_CONVERTED && plain->len <= most) {
        char block[16384];
        gsize read = 0;
        gsize written = 0;
        g_autoptr(GError) damage = NULL;
        result = g_converter_convert(G_CONVERTER(zlib), next, left, block, sizeof block,
                                     G_CONVERTER_INPUT_AT_END, &read, &written, &damage);
        g_string_append_len(plain, block, (gssize)written);
        next += read;
        left -= read;
    }
    return result == G_CONVERTER_ERROR ? NULL : g_string_free_to_bytes(g_steal_pointer(&plain));
}
