/* Any text is refused, or gives a pack that is written back with the same title and levels. */
#include "io/pack-file.h"
#include "target.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = target_write("a" SKROV_PACK_ENDING, data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovPack) pack = skrov_pack_load(path, &error);
    if (!pack) {
        target_check_error(error);
        return 0;
    }
    g_autofree char *text = skrov_pack_format(pack);
    target_write("a" SKROV_PACK_ENDING, (const uint8_t *)text, strlen(text));
    g_autoptr(SkrovPack) again = skrov_pack_load(path, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(again->title, ==, pack->title);
    g_assert_cmpuint(again->paths->len, ==, pack->paths->len);
    for (guint i = 0; i < pack->paths->len; i++)
        g_assert_cmpstr(again->paths->pdata[i], ==, pack->paths->pdata[i]);
    return 0;
}
