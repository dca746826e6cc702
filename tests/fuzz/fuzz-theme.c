/* Any theme.json is refused, or gives a theme that can dress a level. */
#include "io/pictures/theme-file.h"
#include "paint/dress/dress.h"
#include "support/levels.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){40, 40}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    fill_rect(level, (SkrovRect){0, 20, 40, 20}, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){25, 20, 10, 2}, (SkrovTexel){SKROV_BLUE});
    const char *picture = scratch_path(target_get_scratch(), "a.png");
    if (!skrov_file_exists(picture))
        save_level(level, picture);

    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovTheme) theme = skrov_theme_load(target_write("theme.json", data, size), &error);
    if (!theme) {
        target_check_error(error);
        return 0;
    }
    g_autoptr(SkrovLevel) dressed =
        skrov_level_new_dressed(level, (SkrovDressing){theme, 1, SKROV_DEFAULT_RIM}, NULL, NULL);
    g_assert_cmpuint(skrov_level_count_cells(dressed).solid, ==,
                     skrov_level_count_cells(level).solid);
    return 0;
}
