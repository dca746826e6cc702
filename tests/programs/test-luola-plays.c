/* The real game loads and plays what Skrov saves, and refuses what Skrov says that it will. */
#include "analysis/analysis.h"
#include "analysis/checks/fixes.h"
#include "io/formats/luola/lev.h"
#include "io/profile/game-file.h"
#include "io/storage/storage.h"
#include "paint/reshape.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/wait.h>

#define LUOLA "/usr/games/luola"
#define LEVEL ".luola/levels/made.lev"

static GBytes *run(const char *command)
{
    g_autoptr(GSubprocess) child =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "sh", "-c", command, NULL);
    GBytes *output = NULL;
    g_assert_true(g_subprocess_communicate(child, NULL, NULL, &output, NULL, NULL));
    return output;
}

static size_t count_colour(GBytes *screen, SkrovPixel colour)
{
    SkrovChannels c = skrov_pixel_channels(colour);
    const uint8_t wanted[] = {c.blue, c.green, c.red};
    const uint8_t *bytes = g_bytes_get_data(screen, NULL);
    size_t count = 0;
    for (size_t i = 0; i + sizeof wanted <= g_bytes_get_size(screen); i++)
        count += memcmp(bytes + i, wanted, sizeof wanted) == 0;
    return count;
}

/* Whether the game comes to show the level's air all over its window, and then goes on moving.
 * The limit is only there so that a failure ends. */
static bool plays(Scratch *scratch, SkrovPixel air)
{
    g_auto(GStrv) variables =
        g_environ_setenv(g_get_environ(), "HOME", scratch_get_folder(scratch), TRUE);
    variables = g_environ_setenv(variables, "SDL_AUDIODRIVER", "dummy", TRUE);
    const char *arguments[] = {LUOLA, "--window", "--nosounds", "--nopad", "--no-menu-animation",
                               NULL};
    GPid game;
    g_assert_true(g_spawn_async(NULL, (char **)arguments, variables,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                                &game, NULL));
    /* The game replaces its window as it starts. */
    g_autofree char *enter_level = g_strdup_printf(
        "for try in 1 2 3; do timeout 20 xdotool search --sync --onlyvisible --pid %d sleep 1 "
        "windowactivate --sync && break; done; "
        "xdotool key --delay 400 Return Return Up Up Return Right Right Right Right Right Return "
        "Return",
        game);
    g_bytes_unref(run(enter_level));
    g_autoptr(GBytes) first = NULL;
    for (gint64 limit = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;
         waitpid(game, NULL, WNOHANG) == 0;) {
        g_assert_cmpint(g_get_monotonic_time(), <, limit);
        g_autoptr(GBytes) screen = run("xdotool key Up sleep 0.2; xwd -root -silent");
        bool shows_level = count_colour(screen, air) > 200000;
        /* An error stands in a red frame. */
        if (shows_level ? first && !g_bytes_equal(first, screen)
                        : count_colour(screen, SKROV_RED) > 4000) {
            g_assert_no_errno(kill(game, SIGKILL));
            return waitpid(game, NULL, 0) == game && shows_level;
        }
        if (shows_level && !first)
            first = g_steal_pointer(&screen);
    }
    return false;
}

/* NULL, with the test skipped, without the game. */
static SkrovLevel *new_level(int32_t height)
{
    if (!g_file_test(LUOLA, G_FILE_TEST_EXISTS)) {
        skip_without("luola");
        return NULL;
    }
    g_autoptr(SkrovGame) game = skrov_game_load("luola", NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game);
    return skrov_level_new_starter((SkrovPoint){640, height}, SKROV_FORM_MASKED, true, settings);
}

static void assert_game_agrees(Scratch *scratch, const SkrovLevel *level, bool loads)
{
    g_autoptr(SkrovLevel) saved = load_level(scratch_path(scratch, LEVEL));
    g_autoptr(SkrovScene) scene = skrov_scene_new(saved);
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, NULL, NULL);
    g_assert_cmpint(!skrov_analysis_find(analysis, "game-cannot-load"), ==, loads);
    g_assert_cmpint(plays(scratch, skrov_level_get_texel(level, 100, 100).art), ==, loads);
}

static void test_a_new_level(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = new_level(480);
    if (!level)
        return;
    save_level(level, scratch_path(scratch, LEVEL));
    assert_game_agrees(scratch, level, true);
}

static void test_an_archive(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = new_level(480);
    if (!level)
        return;
    save_level(level, scratch_path(scratch, "loose.lev"));
    g_autoptr(GBytes) map = read_bytes(scratch_path(scratch, "loose-collision.png"));
    /* Two items, of which the map comes last and lacks only its size. */
    static const char head[] = "LDAT\1\0\2\0"
                               "\6CONFIG\0\0\x2D\0\0\0\x0E\0\0\0"
                               "\11COLLISION\0\0\x3B\0\0\0";
    uint32_t size = GUINT32_TO_LE(g_bytes_get_size(map));
    g_autoptr(GString) archive = g_string_new_len(head, sizeof head - 1);
    g_string_append(g_string_append_len(archive, (const char *)&size, sizeof size),
                    "[main]\nname=A\n");
    g_string_append_len(archive, g_bytes_get_data(map, NULL), (gssize)g_bytes_get_size(map));
    g_autoptr(SkrovLevel) packed =
        load_level(scratch_write(scratch, "packed.lev", archive->str, (gssize)archive->len));
    save_level(packed, scratch_path(scratch, LEVEL));
    assert_game_agrees(scratch, packed, true);
}

static void test_a_level_that_is_too_small(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = new_level(479);
    if (!level)
        return;
    save_level(level, scratch_path(scratch, LEVEL));
    assert_game_agrees(scratch, level, false);
}

static void test_a_small_level_that_the_game_enlarges(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = new_level(240);
    if (!level)
        return;
    save_level(level, scratch_path(scratch, LEVEL));
    scratch_write(scratch, LEVEL, "[main]\nname = Z\ncollisionmap = made-collision.png\nzoom = 2\n",
                  -1);
    assert_game_agrees(scratch, level, true);
}

static void mend(const char *path)
{
    g_autoptr(SkrovDiskState) disk = load_disk(path);
    g_autoptr(SkrovScene) scene = skrov_scene_new(disk->level);
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, NULL, NULL);
    g_autoptr(SkrovFixes) fixes = skrov_fix_all(analysis, NULL, NULL);
    skrov_disk_state_unref(
        skrov_storage_save(fixes->analysis->scene->level, &(SkrovSaveRequest){path, disk}, NULL));
}

static void test_names_outside_english(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = new_level(480);
    if (!level)
        return;
    const char *first = scratch_path(scratch, ".luola/levels/Пещера.lev");
    save_level(level, first);
    g_assert_no_errno(rename(first, scratch_path(scratch, LEVEL)));
    assert_game_agrees(scratch, level, true);

    scratch_write(scratch, LEVEL, "name = A\ncollisionmap = Пещера-collision.png\n", -1);
    assert_game_agrees(scratch, level, false);
    mend(scratch_path(scratch, LEVEL));
    assert_game_agrees(scratch, level, true);
}

static void test_a_partly_transparent_palette(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = new_level(480);
    if (!level)
        return;
    save_level(level, scratch_path(scratch, LEVEL));
    g_autoptr(GBytes) map = read_bytes(scratch_path(scratch, ".luola/levels/made-collision.png"));
    g_autoptr(GString) png =
        g_string_new_len(g_bytes_get_data(map, NULL), (gssize)g_bytes_get_size(map));
    /* The second entry becomes half clear. The chunk goes after the palette, which ends the header.
     */
    static const char chunk[] = "\0\0\0\2tRNS\xFF\x80\x08\x0F\xB3\x6A";
    size_t palette = (size_t)(uint8_t)png->str[35] << 8 | (uint8_t)png->str[36];
    g_string_insert_len(png, (gssize)(33 + 12 + palette), chunk, sizeof chunk - 1);
    scratch_write(scratch, ".luola/levels/made-collision.png", png->str, (gssize)png->len);
    assert_game_agrees(scratch, level, false);
    mend(scratch_path(scratch, LEVEL));
    assert_game_agrees(scratch, level, true);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/luola-plays/a-new-level", test_a_new_level);
    g_test_add_func("/luola-plays/an-archive", test_an_archive);
    g_test_add_func("/luola-plays/a-level-that-is-too-small", test_a_level_that_is_too_small);
    g_test_add_func("/luola-plays/a-small-level-that-the-game-enlarges",
                    test_a_small_level_that_the_game_enlarges);
    g_test_add_func("/luola-plays/names-outside-english", test_names_outside_english);
    g_test_add_func("/luola-plays/a-partly-transparent-palette", test_a_partly_transparent_palette);
    return g_test_run();
}
