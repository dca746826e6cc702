#include "png-info.h"

static void clear_chunk(gpointer data)
{
    g_bytes_unref(((SkrovPngChunk *)data)->data);
}

static void clear_info(gpointer data)
{
    SkrovPngInfo *info = data;
    g_clear_pointer(&info->by_hand, g_bytes_unref);
    g_array_unref(info->chunks);
}

SkrovPngInfo *skrov_png_info_new(void)
{
    SkrovPngInfo *info = g_atomic_rc_box_new0(SkrovPngInfo);
    info->chunks = g_array_new(FALSE, FALSE, sizeof(SkrovPngChunk));
    g_array_set_clear_func(info->chunks, clear_chunk);
    return info;
}

const SkrovPngInfo *skrov_png_info_ref(const SkrovPngInfo *info)
{
    return g_atomic_rc_box_acquire((SkrovPngInfo *)info);
}

void skrov_png_info_unref(const SkrovPngInfo *info)
{
    g_atomic_rc_box_release_full((SkrovPngInfo *)info, clear_info);
}
