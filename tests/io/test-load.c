#include "io/pictures/picture-file.h"
#include "io/pictures/sprite-file.h"
#include "io/storage/storage.h"
#include "support/assertions.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/plain-png.h"
#include "support/scratch.h"

#include <zlib.h>

static char *checksum(const SkrovLevel *level)
{
    g_autofree SkrovPixel *row = g_new(SkrovPixel, level->width);
    uLong crc = 0;
    for (int32_t y = 0; y < level->height; y++) {
        skrov_level_read_row(level, SKROV_LAYER_ART, y, row);
        crc = crc32(crc, (const Bytef *)row, level->width * sizeof *row);
    }
    return g_strdup_printf("%08lx", crc);
}

static void test_pngsuite(void)
{
    g_autofree char *list = test_data_path_or_skip("pngsuite", "expected.csv");
    if (!list)
        return;
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Csv) images = csv_load(list);
    g_assert_cmpuint(csv_get_row_count(images), >, 150);
    for (size_t row = 0; row < csv_get_row_count(images); row++) {
        g_autofree char *path = test_data_path("pngsuite", csv_get(images, row, "file"));
        g_autoptr(GError) error = NULL;
        g_autoptr(SkrovLevel) level = skrov_png_load(path, NULL, &error);
        g_autofree char *sum = level ? checksum(level) : g_strdup("refused");
        g_assert_cmpstr(sum, ==, csv_get(images, row, "rgba8_crc32"));
        if (!level) {
            g_assert_error(error, SKROV_ERROR, SKROV_ERROR_INVALID);
            continue;
        }
        g_assert_cmpint(level->width, ==, csv_get_int(images, row, "width"));
        g_assert_cmpint(level->height, ==, csv_get_int(images, row, "height"));

        save_level(level, scratch_path(scratch, "saved.png"));
        g_autoptr(PlainImage) saved = plain_png_read(scratch_path(scratch, "saved.png"), false);
        uLong crc = crc32(0, (const Bytef *)saved->pixels, 4 * saved->size.x * saved->size.y);
        g_assert_cmphex(crc, ==, g_ascii_strtoull(sum, NULL, 16));
    }
}

static void test_saved_as(void)
{
    g_autoptr(SkrovLevel) box = load_fixture_level("conformance", "box.png", NULL, NULL);
    g_autofree char *path = fixture_path("saved-as", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    size_t files = 0;
    for (const char *name; (name = g_dir_read_name(folder)); files++) {
        g_autoptr(SkrovLevel) level = load_fixture_level("saved-as", name, NULL, NULL);
        g_assert_true(skrov_point_equal(skrov_level_get_size(level), skrov_level_get_size(box)));
        g_assert_true(level->has_spawn && skrov_point_equal(level->spawn, box->spawn));
        for (int32_t y = 0; y < box->height; y++) {
            for (int32_t x = 0; x < box->width; x++)
                g_assert_true(skrov_level_get_cell(level, x, y) == skrov_level_get_cell(box, x, y));
        }
    }
    g_assert_cmpuint(files, ==, 11);
}

static void check_facts(const char *name, const char *expected)
{
    g_autofree char *path = test_data_path_or_skip("spacerace", name);
    if (!path)
        return;
    g_autoptr(SkrovLevel) level = load_level(path);
    SkrovCellCounts counts = skrov_level_count_cells(level);
    g_autofree char *facts = g_strdup_printf(
        "%dx%d at %d,%d: %u %u %u %u", level->width, level->height, level->spawn.x, level->spawn.y,
        (guint)counts.solid, (guint)counts.harmful, (guint)counts.pad, (guint)counts.goal);
    g_assert_cmpstr(facts, ==, expected);
}

static void test_spacerace(void)
{
    check_facts("level01.png", "896x865 at 423,783: 123230 192 522 299");
    check_facts("level02_masked.png", "896x512 at 789,438: 303704 7 315 152");
}

static void test_any_name_of_the_level(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *art = fixture_path("conformance", "rocks.png");
    g_autoptr(SkrovLevel) expected = load_level(art);
    g_assert_cmpint(expected->form, ==, SKROV_FORM_MASKED);
    const char *names[] = {
        scratch_copy(scratch, art, "rocks.PNG"),
        scratch_copy_fixture(scratch, "conformance", "rocks_masked.png"),
        scratch_write(scratch, "rocks.skrov.json", "{\"version\": 1}", -1),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(SkrovDiskState) disk = skrov_storage_load(names[i], NULL, NULL);
        g_assert_cmpstr(disk->path, ==, names[0]);
        assert_same_pixels(disk->level, expected);
    }
}

static void assert_refused(const char *path, const char *pattern)
{
    g_autoptr(GError) error = load_refused(path);
    assert_message(error, pattern);
}

static void test_truncated(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *names[] = {"interlaced.png", "display-p3.png", "indexed-4-bit.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GBytes) whole = read_bytes(scratch_copy_fixture(scratch, "saved-as", names[i]));
        for (gssize size = (gssize)g_bytes_get_size(whole) - 1; size > 0; size -= 1 + size / 20) {
            assert_refused(scratch_write(scratch, "cut.png", g_bytes_get_data(whole, NULL), size),
                           "*/cut.png: *truncated*");
        }
    }
}

static void test_not_a_png(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    assert_refused(scratch_write(scratch, "a.png", "\xFF\xD8\xFF\xE0\0\x10JFIF", 10),
                   "*/a.png: this is a JPEG image*");
    assert_refused(scratch_write(scratch, "b.png", "hello", -1), "*/b.png: this is not a PNG*");
    assert_refused(scratch_write(scratch, "c.png", "", 0), "*/c.png: the file is empty");
    assert_refused(scratch_path(scratch, "new\nline\xFF.png"), "*/new?line?.png: cannot open: *");
    assert_refused(scratch_get_folder(scratch), "*: cannot open: Is a directory");
    assert_refused("builtin:nothing", "builtin:nothing: cannot open: *");
}

static void test_damaged(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GByteArray) file =
        g_bytes_unref_to_array(read_bytes(scratch_copy_fixture(scratch, "conformance", "box.png")));
    file->data[file->len / 2] ^= 1;
    assert_refused(scratch_write(scratch, "box.png", file->data, file->len), "*box.png: *damaged*");
}

static void test_bad_mask(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *other = fixture_path("conformance", "open.png");
    const char *mask = scratch_copy(scratch, other, "box_masked.png");
    assert_refused(mask, "*/box_masked.png: *level */box.png, which is missing");
    const char *art = scratch_copy_fixture(scratch, "conformance", "box.png");
    assert_refused(art, "*/box_masked.png is 360×260 but */box.png is 420×300; *");
    scratch_write(scratch, "box_masked.png", "GIF89a", -1);
    assert_refused(art, "*/box_masked.png: this is a GIF*");
}

static void test_clear_ship(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    SkrovPixel pixels[] = {SKROV_MAGENTA, SKROV_RGBA(0xFFFFFF14)};
    const char *path = scratch_path(scratch, "ghost.png");
    plain_png_write(&(PlainImage){{2, 1}, pixels}, path);
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_sprite_load(path, &error));
    assert_message(error, "*/ghost.png: *no opaque pixel*");
}

static void test_builtin_sprites(void)
{
    for (const char *const *name = skrov_builtin_objects; *name; name++) {
        g_autoptr(SkrovSprite) sprite = skrov_sprite_load(*name, NULL);
        g_assert_nonnull(sprite);
    }
}

static void test_cancelled(void)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_storage_load("builtin:first-hop", &(SkrovProgress){cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/load/pngsuite-decodes-and-saves-as-listed", test_pngsuite);
    g_test_add_func("/load/other-programs-files-give-the-same-terrain", test_saved_as);
    g_test_add_func("/load/spacerace-levels-have-their-known-counts", test_spacerace);
    g_test_add_func("/load/any-of-its-files-opens-the-level", test_any_name_of_the_level);
    g_test_add_func("/load/a-file-cut-anywhere-is-called-truncated", test_truncated);
    g_test_add_func("/load/what-is-no-png-is-named", test_not_a_png);
    g_test_add_func("/load/a-flipped-bit-is-called-damage", test_damaged);
    g_test_add_func("/load/a-bad-mask-is-named", test_bad_mask);
    g_test_add_func("/load/a-ship-needs-an-opaque-pixel", test_clear_ship);
    g_test_add_func("/load/built-in-objects-are-there", test_builtin_sprites);
    g_test_add_func("/load/can-be-cancelled", test_cancelled);
    return g_test_run();
}
