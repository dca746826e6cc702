#include "io/png/writer.h"
#include "io/storage/storage.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/plain-png.h"
#include "support/scratch.h"
#include "support/system.h"

#include <string.h>
#include <unistd.h>

/* A copy of a masked level, opened. */
typedef struct {
    Scratch *scratch;
    const char *art, *mask;
    SkrovDiskState *disk;
    SkrovLevel *level;
    GError *error;
} Fixture;

static void reopen(Fixture *desk)
{
    g_clear_pointer(&desk->disk, skrov_disk_state_unref);
    g_clear_pointer(&desk->level, skrov_level_free);
    desk->disk = skrov_storage_load(desk->art, NULL, &desk->error);
    g_assert_no_error(desk->error);
    desk->level = skrov_level_copy(desk->disk->level);
}

static void set_up(Fixture *desk, gconstpointer data)
{
    desk->scratch = scratch_new();
    desk->art = scratch_copy_fixture(desk->scratch, "conformance", "rocks.png");
    desk->mask = scratch_copy_fixture(desk->scratch, "conformance", "rocks_masked.png");
    reopen(desk);
}

static void tear_down(Fixture *desk, gconstpointer data)
{
    g_clear_error(&desk->error);
    skrov_level_free(desk->level);
    skrov_disk_state_unref(desk->disk);
    scratch_free(desk->scratch);
}

static bool save_as_asked(Fixture *desk, SkrovSaveRequest request)
{
    g_clear_error(&desk->error);
    request.path = desk->art;
    request.previous = desk->disk;
    SkrovDiskState *disk = skrov_storage_save(desk->level, &request, &desk->error);
    if (disk) {
        skrov_disk_state_unref(desk->disk);
        desk->disk = disk;
        g_assert_true(skrov_disk_state_is_current(disk));
    }
    return disk != NULL;
}

static bool save(Fixture *desk)
{
    return save_as_asked(desk, (SkrovSaveRequest){0});
}

static SkrovSaveEffects foresee(const Fixture *desk)
{
    return skrov_storage_preview(desk->level, &(SkrovSaveRequest){desk->art, desk->disk});
}

static void edit(Fixture *desk, SkrovLayer layer)
{
    SkrovTexel texel = skrov_level_get_texel(desk->level, 5, 5);
    *(layer == SKROV_LAYER_ART ? &texel.art : &texel.mask) ^= SKROV_RGBA(0x12345600);
    fill_rect(desk->level, (SkrovRect){5, 5, 1, 1}, texel);
}

static void set_preset(SkrovLevel *level, SkrovPreset preset)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_preset(settings, preset);
    skrov_level_set_settings(level, settings);
}

static void assert_file_holds(const char *path, const SkrovLevel *level, SkrovLayer layer)
{
    g_autoptr(PlainImage) image = plain_png_read(path, true);
    g_assert_true(skrov_point_equal(image->size, skrov_level_get_size(level)));
    for (int32_t i = 0; i < level->width * level->height; i++) {
        SkrovTexel texel = skrov_level_get_texel(level, i % level->width, i / level->width);
        g_assert_true(image->pixels[i] == (layer == SKROV_LAYER_ART ? texel.art : texel.mask));
    }
}

/* The random pixels have colour under zero alpha, and magenta. The last level is large enough to
 * be written for speed. */
static void test_round_trip(Fixture *desk, gconstpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t i = 0; i <= 24; i++) {
        SkrovPoint size =
            i < 24 ? (SkrovPoint){1 + i * 47 % 150, 1 + i * 31 % 140} : (SkrovPoint){4100, 1030};
        g_autoptr(SkrovLevel) level = random_level(random, size, i % 2);
        save_level(level, desk->art);
        assert_file_holds(desk->art, level, SKROV_LAYER_ART);
        if (level->form == SKROV_FORM_MASKED)
            assert_file_holds(desk->mask, level, SKROV_LAYER_MASK);
        reopen(desk);
        assert_same_pixels(desk->level, level);
    }
}

static void assert_same_chunk(const char *path, const char *name, GBytes *expected)
{
    g_autoptr(GBytes) actual = plain_png_find_chunk(path, name);
    g_assert_true(actual && expected ? g_bytes_equal(actual, expected) : actual == expected);
}

static void test_chunks(Fixture *desk, gconstpointer data)
{
    g_autoptr(GBytes) resolution = g_bytes_new("\0\0\x0B\x13\0\0\x0B\x13\1", 9);
    g_autoptr(GBytes) text = g_bytes_new("Title\0Rocks", 11);
    plain_png_insert_chunk(desk->art, "IDAT", "pHYs", resolution);
    plain_png_insert_chunk(desk->mask, "IEND", "tEXt", text);
    reopen(desk);
    edit(desk, SKROV_LAYER_ART);
    edit(desk, SKROV_LAYER_MASK);
    g_assert_true(save(desk));
    assert_same_chunk(desk->art, "pHYs", resolution);
    assert_same_chunk(desk->mask, "tEXt", text);
    assert_same_chunk(desk->art, "tEXt", NULL);
}

static void test_colour_chunks(Fixture *desk, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"gamma-1.png", "gAMA"}, {"display-p3.png", "cHRM"}, {"broken-profile.png", "iCCP"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        desk->art = scratch_copy_fixture(desk->scratch, "saved-as", cases[i][0]);
        g_autoptr(GBytes) chunk = plain_png_find_chunk(desk->art, cases[i][1]);
        g_assert_nonnull(chunk);
        reopen(desk);
        edit(desk, SKROV_LAYER_ART);
        g_assert_true(save(desk));
        assert_same_chunk(desk->art, cases[i][1], chunk);
        assert_file_holds(desk->art, desk->level, SKROV_LAYER_ART);
    }
}

static size_t count_entries(const char *path)
{
    g_autoptr(GBytes) palette = plain_png_find_chunk(path, "PLTE");
    return palette ? g_bytes_get_size(palette) / 3 : 0;
}

/* Its unused entries go only when there is no other room, and the palette only after that. */
static void test_indexed(Fixture *desk, gconstpointer data)
{
    desk->art = scratch_copy_fixture(desk->scratch, "saved-as", "indexed-4-bit.png");
    size_t entries = count_entries(desk->art);
    reopen(desk);
    fill_rect(desk->level, skrov_level_get_bounds(desk->level), (SkrovTexel){SKROV_WHITE});
    for (int32_t colours = 2; colours <= 257; colours++) {
        SkrovTexel texel = {skrov_pixel_new(1, 2, 3, colours % 256)};
        fill_rect(desk->level, (SkrovRect){colours, 0, 1, 1}, texel);
        if (colours > 2 && colours < 256)
            continue;
        g_assert_true(save(desk));
        plain_image_free(plain_png_read(desk->art, false));
        assert_file_holds(desk->art, desk->level, SKROV_LAYER_ART);
        g_assert_cmpuint(count_entries(desk->art), ==,
                         colours == 2 ? entries + 1 : (size_t)colours % 257);
    }
}

static void test_unedited(Fixture *desk, gconstpointer data)
{
    uint64_t art = skrov_file_version_get(desk->art).inode;
    uint64_t mask = skrov_file_version_get(desk->mask).inode;
    edit(desk, SKROV_LAYER_ART);
    edit(desk, SKROV_LAYER_ART); /* and back */
    edit(desk, SKROV_LAYER_MASK);
    g_assert_true(save(desk));
    g_assert_cmpuint(skrov_file_version_get(desk->art).inode, ==, art);
    g_assert_cmpuint(skrov_file_version_get(desk->mask).inode, !=, mask);

    mask = skrov_file_version_get(desk->mask).inode;
    edit(desk, SKROV_LAYER_ART);
    g_assert_true(save(desk));
    g_assert_cmpuint(skrov_file_version_get(desk->mask).inode, ==, mask);
    assert_file_holds(desk->art, desk->level, SKROV_LAYER_ART);
}

static void test_settings_file(Fixture *desk, gconstpointer data)
{
    set_preset(desk->level, SKROV_PRESET_DRIFT);
    g_assert_true(save(desk));
    g_assert_cmpstr(scratch_list(desk->scratch), ==, "rocks.png rocks.skrov.json rocks_masked.png");
    reopen(desk);
    g_assert_cmpint(desk->level->settings->preset, ==, SKROV_PRESET_DRIFT);
    set_preset(desk->level, SKROV_PRESET_SPACERACE);
    g_assert_true(save(desk));
    g_assert_cmpstr(scratch_list(desk->scratch), ==, "rocks.png rocks_masked.png");
}

static void test_foreseen_effects(Fixture *desk, gconstpointer data)
{
    g_assert_cmphex(foresee(desk), ==, 0);
    g_assert_cmphex(skrov_storage_preview(desk->level, &(SkrovSaveRequest){desk->art}), ==,
                    SKROV_SAVE_REPLACES_OTHER);

    skrov_level_free(desk->level);
    desk->level = load_fixture_level("conformance", "box.png", NULL, NULL);
    g_assert_cmphex(foresee(desk), ==, SKROV_SAVE_REMOVES_MASK);
    g_assert_true(save(desk));
    g_assert_cmpstr(scratch_list(desk->scratch), ==, "rocks.png");

    desk->art = scratch_copy_fixture(desk->scratch, "saved-as", "16-bit.png");
    reopen(desk);
    g_assert_cmphex(foresee(desk), ==, 0);
    edit(desk, SKROV_LAYER_ART);
    g_assert_cmphex(foresee(desk), ==, SKROV_SAVE_LOSES_DEPTH);
}

static void test_outside_change(Fixture *desk, gconstpointer data)
{
    const char *names[] = {"rocks.png", "rocks_masked.png", "rocks.skrov.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *path = scratch_write(desk->scratch, names[i], "theirs", -1);
        edit(desk, SKROV_LAYER_ART);
        g_assert_false(skrov_disk_state_is_current(desk->disk));
        g_assert_cmphex(foresee(desk), ==, SKROV_SAVE_LOSES_CHANGES);
        g_assert_false(save(desk));
        g_assert_error(desk->error, SKROV_ERROR, SKROV_ERROR_CHANGED_ON_DISK);
        g_autofree char *text = read_text(path);
        g_assert_cmpstr(text, ==, "theirs");

        g_assert_true(save_as_asked(desk, (SkrovSaveRequest){.overwrite_changes = true}));
        g_assert_cmpstr(scratch_list(desk->scratch), ==, "rocks.png rocks_masked.png");
        g_autoptr(SkrovLevel) saved = load_level(desk->art);
        assert_same_pixels(saved, desk->level);
    }
}

static void test_deleted_outside(Fixture *desk, gconstpointer data)
{
    g_assert_no_errno(unlink(desk->mask));
    g_assert_true(save(desk));
    assert_file_holds(desk->mask, desk->level, SKROV_LAYER_MASK);
}

static void test_cancelled(Fixture *desk, gconstpointer data)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    edit(desk, SKROV_LAYER_MASK);
    g_assert_false(
        save_as_asked(desk, (SkrovSaveRequest){.progress = &(SkrovProgress){cancellable}}));
    g_assert_error(desk->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_true(skrov_disk_state_is_current(desk->disk));
    g_assert_cmpstr(scratch_list(desk->scratch), ==, "rocks.png rocks_masked.png");
}

static void test_names(Fixture *desk, gconstpointer data)
{
    desk->art = desk->mask;
    g_assert_false(save(desk));
    assert_message(desk->error, "*/rocks_masked.png: *part of the level*");
    desk->art = "builtin:first-hop";
    g_assert_false(save(desk));
    assert_message(desk->error, "*built-in*");

    /* The mask's name is then as long as a name can be, and a draft's would be longer. */
    g_autofree char *stem = g_strnfill(255 - strlen("_masked.png"), 'x');
    g_autofree char *name = g_strconcat(stem, ".png", NULL);
    desk->art = scratch_path(desk->scratch, name);
    g_assert_true(save(desk));
    g_autoptr(SkrovLevel) saved = load_level(desk->art);
    assert_same_pixels(saved, desk->level);
}

static void add_test(const char *name, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

static void test_frames_and_comments(Fixture *desk, gconstpointer data)
{
    g_autoptr(GBytes) animation = g_bytes_new("\0\0\0\2\0\0\0\0", 8);
    plain_png_insert_chunk(desk->art, "IDAT", "acTL", animation);
    const char *typed = "{\"version\": 1} // keep this\n";
    const char *settings = scratch_write(desk->scratch, "rocks.skrov.json", typed, -1);
    reopen(desk);
    edit(desk, SKROV_LAYER_MASK);
    g_assert_cmphex(foresee(desk), ==, 0);
    g_assert_true(save(desk));
    g_autofree char *text = read_text(settings);
    g_assert_cmpstr(text, ==, typed);

    edit(desk, SKROV_LAYER_ART);
    set_preset(desk->level, SKROV_PRESET_DRIFT);
    g_assert_cmphex(foresee(desk), ==, SKROV_SAVE_LOSES_FRAMES | SKROV_SAVE_LOSES_COMMENTS);
}

#ifdef G_OS_UNIX
#include <sys/stat.h>
#include <sys/xattr.h>

static struct stat status_of(const char *path)
{
    struct stat status;
    g_assert_no_errno(lstat(path, &status));
    return status;
}

static void test_permissions(Fixture *desk, gconstpointer data)
{
    g_assert_no_errno(chmod(desk->art, 0660));
    if (geteuid() == 0)
        g_assert_no_errno(chown(desk->art, 1234, 4321));
    struct stat before = status_of(desk->art);
    edit(desk, SKROV_LAYER_ART);
    g_assert_true(save(desk));
    struct stat after = status_of(desk->art);
    g_assert_cmpuint(after.st_ino, !=, before.st_ino);
    g_assert_cmpuint(after.st_mode, ==, before.st_mode);
    g_assert_true(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
}

static void test_links(Fixture *desk, gconstpointer data)
{
    const char *target = scratch_path(desk->scratch, "game/real.png");
    g_assert_no_errno(rename(desk->art, target));
    make_link("real.png", scratch_path(desk->scratch, "game/alias.png"));
    make_link("game/alias.png", desk->art);
    edit(desk, SKROV_LAYER_ART);
    g_assert_true(save(desk));
    g_assert_true(S_ISLNK(status_of(desk->art).st_mode));
    assert_file_holds(target, desk->level, SKROV_LAYER_ART);
}

static void save_without_rights(gpointer data)
{
    Fixture *desk = data;
    child_leave_root();
    reopen(desk);
    g_autoptr(SkrovLevel) old = skrov_level_copy(desk->level);
    edit(desk, SKROV_LAYER_ART);
    edit(desk, SKROV_LAYER_MASK);
    g_assert_false(save(desk));
    assert_message(desk->error, "*/rocks*.png: cannot write: Permission denied");
    g_assert_cmpstr(scratch_list(desk->scratch), ==, "rocks.png rocks_masked.png");
    assert_file_holds(desk->art, old, SKROV_LAYER_ART);
}

static void test_read_only(Fixture *desk, gconstpointer data)
{
    g_assert_no_errno(chmod(desk->art, 0666));
    g_assert_no_errno(chmod(desk->mask, 0666));
    g_assert_no_errno(chmod(scratch_get_folder(desk->scratch), 0555));
    child_run(save_without_rights, desk);

    g_assert_no_errno(chmod(desk->mask, 0444));
    g_assert_no_errno(chmod(scratch_get_folder(desk->scratch), 0777));
    child_run(save_without_rights, desk);
}

static void test_full_device(Fixture *desk, gconstpointer data)
{
    g_autoptr(FILE) full = fopen("/dev/full", "r+be");
    g_assert_nonnull(full);
    g_assert_cmpint(setvbuf(full, NULL, _IONBF, 0), ==, 0);
    g_assert_false(skrov_png_write(full, "a.png", &(SkrovPngJob){desk->level}, &desk->error));
    assert_message(desk->error, "a.png: cannot write: No space left on device");
}

static void test_attributes(Fixture *desk, gconstpointer data)
{
    /* user::rw- user:1234:rw- group::--- mask::rw- other::--- */
    static const char acl[] = "\2\0\0\0"
                              "\1\0\6\0\xFF\xFF\xFF\xFF"
                              "\2\0\6\0\xD2\4\0\0"
                              "\4\0\0\0\xFF\xFF\xFF\xFF"
                              "\x10\0\6\0\xFF\xFF\xFF\xFF"
                              "\x20\0\0\0\xFF\xFF\xFF\xFF";
    if (setxattr(desk->art, "system.posix_acl_access", acl, sizeof acl - 1, 0) != 0 ||
        setxattr(desk->art, "user.tag", "mine", 4, 0) != 0) {
        g_test_skip("the file system has no extended attributes");
        return;
    }
    g_assert_no_errno(setxattr(scratch_get_folder(desk->scratch), "system.posix_acl_default", acl,
                               sizeof acl - 1, 0));
    edit(desk, SKROV_LAYER_ART);
    edit(desk, SKROV_LAYER_MASK);
    g_assert_true(save(desk));
    char value[64];
    ssize_t size = getxattr(desk->art, "system.posix_acl_access", value, sizeof value);
    g_assert_cmpmem(value, (int)size, acl, sizeof acl - 1);
    size = getxattr(desk->art, "user.tag", value, sizeof value);
    g_assert_cmpmem(value, (int)size, "mine", 4);
    g_assert_cmpint(getxattr(desk->mask, "system.posix_acl_access", value, sizeof value), ==, -1);
}

static void drop_mask_without_rights(gpointer data)
{
    Fixture *desk = data;
    child_leave_root();
    skrov_level_free(desk->level);
    desk->level = filled_level((SkrovPoint){9, 9}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    g_assert_false(save(desk));
    assert_message(desk->error, "*/rocks_masked.png: cannot write: Permission denied");
    g_assert_true(skrov_disk_state_is_current(desk->disk));
}

static void test_read_only_mask(Fixture *desk, gconstpointer data)
{
    g_assert_no_errno(chmod(desk->art, 0666));
    g_assert_no_errno(chmod(desk->mask, 0444));
    g_assert_no_errno(chmod(scratch_get_folder(desk->scratch), 0777));
    child_run(drop_mask_without_rights, desk);
}
#endif

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/save/round-trips-every-byte-of-every-pixel", test_round_trip);
    add_test("/save/keeps-resolution-and-text", test_chunks);
    add_test("/save/keeps-colour-chunks", test_colour_chunks);
    add_test("/save/stays-indexed-up-to-256-colours", test_indexed);
    add_test("/save/leaves-an-unedited-file-alone", test_unedited);
    add_test("/save/writes-settings-only-when-they-differ", test_settings_file);
    add_test("/save/says-first-what-would-be-lost", test_foreseen_effects);
    add_test("/save/overwrites-an-outside-change-only-when-told", test_outside_change);
    add_test("/save/brings-back-a-deleted-file", test_deleted_outside);
    add_test("/save/can-be-cancelled", test_cancelled);
    add_test("/save/takes-any-name-that-is-a-levels-own", test_names);
    add_test("/save/says-first-that-frames-and-comments-go", test_frames_and_comments);
#ifdef G_OS_UNIX
    add_test("/save/keeps-permissions-and-owner", test_permissions);
    add_test("/save/writes-through-links", test_links);
    add_test("/save/a-read-only-folder-or-file-loses-nothing", test_read_only);
    add_test("/save/a-full-device-is-named", test_full_device);
    add_test("/save/keeps-access-lists-and-attributes", test_attributes);
    add_test("/save/never-removes-a-read-only-file", test_read_only_mask);
#endif
    return g_test_run();
}
