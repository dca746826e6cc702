/* Any text is refused, or gives a game that the profile editor writes back with the same meaning.
 */
#include "io/profile/game-draft.h"
#include "io/profile/game-file.h"
#include "io/storage/file-set.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = target_write("game.skrov-game.json", data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovGame) game = skrov_game_load(path, &error);
    if (!game) {
        target_check_error(error);
        return 0;
    }
    skrov_file_set_free(
        skrov_file_set_new_for_game(scratch_path(target_get_scratch(), "a.png"), game));
    g_autoptr(SkrovLevel) picture = skrov_level_new_model(NULL, SKROV_FORM_SINGLE);
    g_autoptr(SkrovGameDraft) draft = skrov_game_draft_load(path, picture, NULL);
    g_autofree char *text = skrov_game_draft_format(draft, path);
    g_autoptr(SkrovGame) again = skrov_game_parse(text, path, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(again->meaning, ==, game->meaning);
    return 0;
}
