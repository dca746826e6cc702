#include "io/storage/watcher.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/system.h"

#include <unistd.h>

typedef struct {
    Scratch *scratch;
    SkrovDiskState *disk;
    SkrovWatcher *watcher;
    GString *signals; /* 'L' for the level, and 'S' for the sprites */
} Fixture;

static void on_level(GString *signals)
{
    g_string_append_c(signals, 'L');
}

static void on_sprites(GString *signals)
{
    g_string_append_c(signals, 'S');
}

static void watch(Fixture *fixture, const SkrovDiskState *disk)
{
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(disk->level->settings);
    skrov_watcher_set_disk_state(fixture->watcher, disk);
    skrov_watcher_set_sprites(fixture->watcher, sprites);
}

/* The level is a link to a file in another folder. */
static void set_up(Fixture *fixture, gconstpointer data)
{
    g_autofree char *box = fixture_path("conformance", "box.png");
    Scratch *scratch = fixture->scratch = scratch_new();
    const char *path = scratch_path(scratch, "level.png");
    (ON_WINDOWS ? make_hard_link : make_link)(scratch_copy(scratch, box, "art/real.png"), path);
    scratch_copy_fixture(scratch, "conformance", "dart.png");
    scratch_write(scratch, "level.skrov.json", "{\"version\": 1, \"ship\": \"dart.png\"}", -1);

    fixture->disk = skrov_storage_load(path, NULL, NULL);
    fixture->signals = g_string_new(NULL);
    fixture->watcher = skrov_watcher_new();
    g_signal_connect_swapped(fixture->watcher, "level-changed", G_CALLBACK(on_level),
                             fixture->signals);
    g_signal_connect_swapped(fixture->watcher, "sprites-changed", G_CALLBACK(on_sprites),
                             fixture->signals);
    watch(fixture, fixture->disk);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_assert_finalize_object(fixture->watcher);
    g_string_free(fixture->signals, TRUE);
    skrov_disk_state_unref(fixture->disk);
    scratch_free(fixture->scratch);
}

static void assert_signals(Fixture *fixture, int32_t polls, const char *expected)
{
    for (int32_t i = 0; i < polls; i++)
        skrov_watcher_poll(fixture->watcher);
    g_assert_cmpstr(fixture->signals->str, ==, expected);
    g_string_truncate(fixture->signals, 0);
}

static void append_byte(Fixture *fixture, const char *name)
{
    g_autoptr(FILE) file = skrov_os_open(scratch_path(fixture->scratch, name), SKROV_OPEN_APPEND);
    g_assert_cmpint(fputc('x', file), ==, 'x');
}

static void test_a_change_is_signalled_once_it_has_settled(Fixture *fixture, gconstpointer data)
{
    assert_signals(fixture, 5, "");
    for (int32_t i = 0; i < 5; i++) {
        append_byte(fixture, "art/real.png");
        assert_signals(fixture, 1, "");
    }
    assert_signals(fixture, 5, "L");

    /* The load failed, and then the writer went on. */
    append_byte(fixture, "art/real.png");
    assert_signals(fixture, 5, "L");
}

static void test_files_may_come_go_and_be_replaced(Fixture *fixture, gconstpointer data)
{
    const char *mask = scratch_write(fixture->scratch, "level_masked.png", "mask", -1);
    assert_signals(fixture, 5, "L");
    g_autofree char *art = skrov_path_follow_links(scratch_path(fixture->scratch, "level.png"));
    g_assert_true(skrov_os_rename(mask, art));
    assert_signals(fixture, 5, "L");
    g_assert_no_errno(unlink(scratch_path(fixture->scratch, "level.skrov.json")));
    assert_signals(fixture, 5, "L");
    scratch_write(fixture->scratch, "other.png", "unrelated", -1);
    assert_signals(fixture, 5, "");
}

static void test_a_sprite_is_signalled_apart_and_not_again(Fixture *fixture, gconstpointer data)
{
    append_byte(fixture, "dart.png");
    assert_signals(fixture, 5, "S");
    watch(fixture, fixture->disk);
    assert_signals(fixture, 5, "");
    g_assert_no_errno(unlink(scratch_path(fixture->scratch, "dart.png")));
    assert_signals(fixture, 5, "S");
}

static void test_our_own_save_is_no_news(Fixture *fixture, gconstpointer data)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){8, 8}, SKROV_FORM_MASKED, (SkrovTexel){SKROV_WHITE});
    skrov_watcher_set_disk_state(fixture->watcher, NULL);
    g_autoptr(SkrovDiskState) saved =
        skrov_storage_save(level, &(SkrovSaveRequest){fixture->disk->path}, NULL);
    assert_signals(fixture, 5, "");
    watch(fixture, saved);
    assert_signals(fixture, 5, "");
}

static void test_the_main_loop_drives_it(Fixture *fixture, gconstpointer data)
{
    append_byte(fixture, "level.skrov.json");
    while (fixture->signals->len == 0)
        g_main_context_iteration(NULL, TRUE);
    assert_signals(fixture, 0, "L");
}

static void add_test(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/watcher/a-change-is-signalled-once-it-has-settled",
             test_a_change_is_signalled_once_it_has_settled);
    add_test("/watcher/files-may-come-go-and-be-replaced", test_files_may_come_go_and_be_replaced);
    add_test("/watcher/a-sprite-is-signalled-apart-and-not-again",
             test_a_sprite_is_signalled_apart_and_not_again);
    add_test("/watcher/our-own-save-is-no-news", test_our_own_save_is_no_news);
    add_test("/watcher/the-main-loop-drives-it", test_the_main_loop_drives_it);
    return g_test_run();
}
