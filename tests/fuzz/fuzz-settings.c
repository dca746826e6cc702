/* Any text is refused, or gives settings that survive being written and read again, and whose look
 * can be drawn. */
#include "io/settings-file.h"
#include "paint/dress/dress.h"
#include "support/levels.h"
#include "target.h"

static void draw_look(const SkrovSettings *settings)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){60, 40}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){5, 5, 50, 25}, (SkrovTexel){SKROV_WHITE});
    g_autoptr(SkrovSettings) own = skrov_settings_copy(level->settings);
    skrov_decor_clear(&own->decor);
    own->decor = skrov_decor_copy(&settings->decor);
    skrov_level_set_settings(level, own);
    g_autoptr(SkrovLevel) dressed = skrov_level_new_dressed(level, settings->look, NULL, NULL);
    g_assert_cmpuint(skrov_level_count_cells(dressed).solid, ==,
                     skrov_level_count_cells(level).solid);
}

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
    /* Unknown keys are renamed if the file has got a version in which they mean something. */
    g_autofree char *rewritten = skrov_settings_format(again, path);
    g_assert_true(skrov_settings_equal(again, settings) ||
                  (written && strstr(written, "\"old_") && g_strcmp0(rewritten, written) == 0));
    if (settings->look.theme)
        draw_look(settings);
    return 0;
}
