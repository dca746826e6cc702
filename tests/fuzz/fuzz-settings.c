/* Any text is refused, or gives settings that survive being written and read again. */
#include "io/settings-file.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = target_decode(data, size);
    if (!text)
        return 0;
    const char *path = scratch_path(target_get_scratch(), "level.skrov.json");
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovSettings) settings = skrov_settings_parse_for_game(text, path, NULL, &error);
    if (!settings) {
        target_check_error(error);
        return 0;
    }
    g_autofree char *written = skrov_settings_format(settings, path);
    g_autoptr(SkrovSettings) again =
        written ? skrov_settings_parse_for_game(written, path, NULL, &error) : skrov_settings_new();
    g_assert_no_error(error);
    g_assert_true(skrov_settings_equal(again, settings));
    return 0;
}
