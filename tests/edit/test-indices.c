/* An indexed image keeps its palette and its indices, whatever is done to other pixels. */
#include "io/storage/recovery.h"
#include "support/editing.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/plain-png.h"

enum {
    WIDTH = 130,
    HEIGHT = 70,
};

/* Two whites, two blacks, an unused entry and a see-through one, in no order. */
static const char *write_image(Scratch *scratch)
{
    static const SkrovPixel colours[] = {SKROV_RGBA(0x123456FF),
                                         SKROV_WHITE,
                                         SKROV_BLACK,
                                         SKROV_RGBA(0x80808040),
                                         SKROV_WHITE,
                                         SKROV_BLACK,
                                         SKROV_GREEN};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint8_t indices[WIDTH * HEIGHT];
    for (size_t i = 0; i < sizeof indices; i++)
        indices[i] = (uint8_t)g_rand_int_range(random, 1, 6);
    const char *path = scratch_path(scratch, "a.png");
    plain_png_write_indexed(path, (SkrovPoint){WIDTH, HEIGHT}, indices, colours,
                            G_N_ELEMENTS(colours));
    return path;
}

static GBytes *save_indices(Scratch *scratch, const SkrovLevel *level)
{
    save_level(level, scratch_path(scratch, "b.png"));
    const char *chunks[] = {"IHDR", "PLTE", "tRNS"};
    for (size_t i = 0; i < G_N_ELEMENTS(chunks); i++) {
        g_autoptr(GBytes) before = plain_png_find_chunk(scratch_path(scratch, "a.png"), chunks[i]);
        g_autoptr(GBytes) after = plain_png_find_chunk(scratch_path(scratch, "b.png"), chunks[i]);
        g_assert_true(g_bytes_equal(before, after));
    }
    return plain_png_read_indices(scratch_path(scratch, "b.png"));
}

static size_t count_changed(Scratch *scratch, const SkrovLevel *level)
{
    g_autoptr(GBytes) before = plain_png_read_indices(scratch_path(scratch, "a.png"));
    g_autoptr(GBytes) after = save_indices(scratch, level);
    return count_differences(before, after);
}

static void test_one_pixel_changes_one_index(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovEditor) editor = editing_new(load_level(write_image(scratch)));
    editing_paint(editor, (SkrovRect){70, 5, 1, 1}, SKROV_KIND_PAD);
    g_assert_cmpuint(count_changed(scratch, skrov_editor_get_level(editor)), ==, 1);
    skrov_document_walk(editor->document, SKROV_UNDO);
    g_assert_cmpuint(count_changed(scratch, skrov_editor_get_level(editor)), ==, 0);
}

static void test_a_selection_carries_them(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovEditor) editor = editing_new(load_level(write_image(scratch)));
    editing_select(editor, (SkrovRect){0, 0, WIDTH, HEIGHT});
    skrov_selection_transform(editor->selection, SKROV_FLIP_LEFT_RIGHT);
    g_autoptr(GBytes) before = plain_png_read_indices(scratch_path(scratch, "a.png"));
    g_autoptr(GBytes) after = save_indices(scratch, skrov_editor_get_level(editor));
    const uint8_t *old = g_bytes_get_data(before, NULL);
    const uint8_t *flipped = g_bytes_get_data(after, NULL);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        g_assert_cmpuint(flipped[i], ==, old[i - i % WIDTH + WIDTH - 1 - i % WIDTH]);
}

static void test_the_clipboard_carries_them(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovEditor) editor = editing_new(load_level(write_image(scratch)));
    editing_select(editor, (SkrovRect){0, 0, WIDTH, HEIGHT});
    g_autoptr(SkrovClip) clip = editing_copy(editor);
    editing_paint(editor, (SkrovRect){0, 0, WIDTH, HEIGHT}, SKROV_KIND_PAD);
    skrov_selection_paste(editor->selection, clip, AT(WIDTH / 2, HEIGHT / 2), NULL);
    g_assert_cmpuint(count_changed(scratch, skrov_editor_get_level(editor)), ==, 0);
}

static void test_a_recovery_copy_carries_them(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = load_level(write_image(scratch));
    g_autoptr(SkrovRecovery) recovery = skrov_recovery_new();
    g_assert_true(skrov_recovery_write(recovery, level, "a", NULL, NULL, NULL));
    g_autoptr(SkrovDiskState) disk = NULL;
    g_autoptr(SkrovLevel) recovered = skrov_recovery_load(recovery, &disk, NULL, NULL);
    g_assert_cmpuint(count_changed(scratch, recovered), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    g_test_add_func("/indices/one-pixel-changes-one-index", test_one_pixel_changes_one_index);
    g_test_add_func("/indices/a-selection-carries-them", test_a_selection_carries_them);
    g_test_add_func("/indices/the-clipboard-carries-them", test_the_clipboard_carries_them);
    g_test_add_func("/indices/a-recovery-copy-carries-them", test_a_recovery_copy_carries_them);
    return g_test_run();
}
