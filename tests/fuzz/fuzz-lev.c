/* Any bytes are refused, or give a .lev that means the same after a key is set and it is written.
 */
#include "io/formats/luola/config.h"
#include "io/formats/luola/lev.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovLev) lev = skrov_lev_parse(bytes, "a.lev", &error);
    g_autoptr(SkrovGame) game = lev ? skrov_lev_new_game(lev, "a.lev", &error) : NULL;
    if (!game) {
        target_check_error(error);
        return 0;
    }
    skrov_config_set(lev->text, "main", "thumbnail", "t.png");
    g_autoptr(GBytes) written = skrov_lev_format(lev);
    g_autoptr(SkrovLev) again = skrov_lev_parse(written, "a.lev", &error);
    g_assert_no_error(error);
    g_autofree char *thumbnail = skrov_config_dup_value(again->text->str, "main", "thumbnail");
    g_assert_cmpstr(thumbnail, ==, "t.png");
    g_autoptr(SkrovGame) same = skrov_lev_new_game(again, "a.lev", NULL);
    g_assert_cmpuint(same->meaning, ==, game->meaning);
    return 0;
}
