/* Whatever the note of a recovery copy says, the copy is passed over, refused or loaded. */
#include "io/storage/recovery.h"
#include "support/levels.h"
#include "target.h"

#define COPY "skrov/recovery/copy/"

static SkrovLevel *make_level(void)
{
    return filled_level((SkrovPoint){9, 7}, SKROV_FORM_MASKED,
                        (SkrovTexel){SKROV_WHITE, SKROV_BLACK});
}

static void set_up_once(Scratch *scratch)
{
    const char *art = scratch_path(scratch, COPY "level-1.png");
    if (skrov_file_exists(art))
        return;
    g_setenv("XDG_STATE_HOME", scratch_get_folder(scratch), TRUE);
    g_assert_cmpstr(g_get_user_state_dir(), ==, scratch_get_folder(scratch));
    g_autoptr(SkrovLevel) level = make_level();
    save_level(level, art);
}

static void check_copy(SkrovRecovery *copy)
{
    g_assert_true(g_utf8_validate(skrov_recovery_get_title(copy), -1, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovDiskState) disk = NULL;
    g_autoptr(SkrovLevel) level = skrov_recovery_load(copy, &disk, NULL, &error);
    if (!level) {
        target_check_error(error);
        return;
    }
    g_autoptr(SkrovLevel) expected = make_level();
    assert_same_pixels(level, expected);
    g_assert_true(!disk || g_path_is_absolute(disk->path) || skrov_path_is_builtin(disk->path));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    set_up_once(target_get_scratch());
    target_write(COPY "note.ini", data, size);
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    for (size_t i = 0; i < copies->len; i++)
        check_copy(copies->pdata[i]);
    return 0;
}
