#include "io/storage/recovery.h"
#include "level/game/games.h"
#include "paint/kinds.h"
#include "paint/paint.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/plain-png.h"

#define LEVELS "/usr/share/games/luola/levels"

enum {
    COLUMN = 10 * 480,
    WATER = 4,
    ICE = 15,
};

static const SkrovPoint spot = {3, 3};

static void test_the_index_decides(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = load_level(write_luola_level(scratch, LUOLA_TEXT));
    g_assert_cmpuint(count_kind(level, "free"), ==, (uint64_t)33 * COLUMN);
    g_assert_cmpuint(count_kind(level, "ground"), ==, (uint64_t)14 * COLUMN);
    g_assert_cmpuint(count_kind(level, "walkway"), ==, COLUMN);
    /* All but air, tunnel, water and the four currents. */
    g_assert_cmpuint(skrov_level_count_cells(level).solid, ==, (uint64_t)25 * COLUMN);
}

static void test_a_save_keeps_all_else(void)
{
    const char *text =
        "# \xE4\r\n[main]\r\n  collisionmap=map.png\r\nartwork = art.png\r\nthumbnail = t.png\r\n"
        "music = a.ogg\r\n[end]\r\n[objects]\r\n[object]\r\ntype = turret\r\n";
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovDiskState) disk = load_disk(write_luola_level(scratch, text));
    g_autoptr(GBytes) before = plain_png_read_indices(scratch_path(scratch, "map.png"));
    skrov_disk_state_unref(save_with_pixel(disk, spot, WATER, NULL));
    g_autoptr(GBytes) after = plain_png_read_indices(scratch_path(scratch, "map.png"));
    g_assert_cmpuint(count_differences(before, after), ==, 1);
    g_assert_cmpuint(((const uint8_t *)g_bytes_get_data(after, NULL))[3 * 640 + 3], ==, 4);
    g_autofree char *saved = read_text(disk->path);
    g_assert_cmpstr(saved, ==, text);
    g_assert_cmpstr(scratch_list(scratch), ==, "art.png cave.lev map.png t.png");
    g_autoptr(PlainImage) thumbnail = plain_png_read(scratch_path(scratch, "t.png"), false);
    g_assert_true(skrov_point_equal(thumbnail->size, (SkrovPoint){160, 120}));
}

static void test_a_palette_block_gets_the_kinds_that_it_lacks(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovDiskState) disk =
        load_disk(write_luola_level(scratch, LUOLA_TEXT "[palette]\n1-3 = water\n7 = base\n"));
    g_assert_cmpuint(count_kind(disk->level, "water"), ==, (uint64_t)3 * COLUMN);
    g_assert_cmpuint(count_kind(disk->level, "ground"), ==, 0);
    g_autoptr(SkrovDiskState) saved = save_with_pixel(disk, spot, ICE, NULL);
    g_autoptr(SkrovRecovery) recovery = skrov_recovery_new();
    g_assert_true(skrov_recovery_write(recovery, saved->level, "cave", saved, NULL, NULL));
    g_autoptr(SkrovDiskState) recalled = NULL;
    g_autoptr(SkrovLevel) recovered = skrov_recovery_load(recovery, &recalled, NULL, NULL);
    g_autoptr(SkrovLevel) reopened = load_level(disk->path);
    for (size_t i = 0; i < 2; i++) {
        g_assert_cmpuint(count_kind(i ? recovered : reopened, "ice"), ==, 1);
        g_assert_cmpuint(count_kind(i ? recovered : reopened, "free"), ==, 60 * COLUMN - 1);
    }
    g_autoptr(GError) error = NULL;
    g_assert_false(
        skrov_storage_check(reopened, &(SkrovSaveRequest){scratch_path(scratch, "b.png")}, &error));
    assert_message(error, "*must end in .lev");
}

static void append_number(GString *bytes, size_t number, size_t length)
{
    for (size_t i = 0; i < length; i++)
        g_string_append_c(bytes, (char)(number >> 8 * i));
}

static const char *write_archive(Scratch *scratch, size_t count)
{
    static const char *const items[][2] = {{"CONFIG", "cave.lev"},
                                           {"COLLISION", "map.png"},
                                           {"ARTWORK", "art.png"},
                                           {"ICON", "art.png"}};
    write_luola_level(scratch, "[main]\nname = Packed\n");
    g_autoptr(GString) archive = g_string_new("LDAT");
    g_autoptr(GString) contents = g_string_new(NULL);
    append_number(archive, 1, 2);
    append_number(archive, count, 2);
    size_t start = archive->len;
    for (size_t i = 0; i < count; i++)
        start += 11 + strlen(items[i][0]);
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GBytes) data = read_bytes(scratch_path(scratch, items[i][1]));
        append_number(archive, strlen(items[i][0]), 1);
        g_string_append(archive, items[i][0]);
        append_number(archive, 0, 2);
        append_number(archive, start + contents->len, 4);
        append_number(archive, g_bytes_get_size(data), 4);
        g_string_append_len(contents, g_bytes_get_data(data, NULL), (gssize)g_bytes_get_size(data));
    }
    g_string_append_len(archive, contents->str, (gssize)contents->len);
    return scratch_write(scratch, "packed/a.lev", archive->str, (gssize)archive->len);
}

static void test_an_archive_stays_one_unless_it_is_unpacked(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovDiskState) disk = load_disk(write_archive(scratch, 3));
    g_autoptr(SkrovDiskState) saved = save_with_pixel(disk, spot, ICE, NULL);
    g_autoptr(SkrovDiskState) again = load_disk(disk->path);
    g_assert_null(again->files->paths[SKROV_PART_ART]);
    g_assert_cmpuint(count_kind(again->level, "ice"), ==, COLUMN + 1);

    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovDiskState) unpacked = skrov_storage_save(
        saved->level, &(SkrovSaveRequest){disk->path, saved, .unpack = true}, &error);
    g_assert_no_error(error);
    g_assert_nonnull(unpacked->files->paths[SKROV_PART_THUMBNAIL]);
    g_autofree char *text = read_text(disk->path);
    assert_matches(text, "[main]\nname = Packed\ncollisionmap = a-collision.png\n*");
    g_autoptr(SkrovLevel) loose = load_level(disk->path);
    assert_same_pixels(loose, saved->level);
}

static void test_unpacking_loses_no_item(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovDiskState) disk = load_disk(write_archive(scratch, 4));
    g_autoptr(SkrovDiskState) saved = save_with_pixel(disk, spot, ICE, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_storage_save(
        saved->level, &(SkrovSaveRequest){disk->path, saved, .unpack = true}, &error));
    assert_message(error, "*holds more than*");
}

static void test_saving_under_another_name_replaces_no_image(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovDiskState) disk = load_disk(write_luola_level(scratch, LUOLA_TEXT));
    scratch_write(scratch, "b-art.png", "mine", -1);
    for (int32_t time = 0; time < 2; time++)
        skrov_disk_state_unref(skrov_storage_save(
            disk->level, &(SkrovSaveRequest){scratch_path(scratch, "b.lev"), disk}, NULL));
    g_assert_true(skrov_disk_state_is_current(disk));
    g_assert_cmpstr(
        scratch_list(scratch), ==,
        "art.png b-art-2.png b-art.png b-collision.png b-thumbnail.png b.lev cave.lev map.png");
}

static void test_the_thumbnail_replaces_only_a_thumbnail(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *other = scratch_copy_fixture(scratch, "conformance", "box.png");
    SkrovFileVersion version = skrov_file_version_get(other);
    g_autoptr(SkrovDiskState) disk = load_disk(
        write_luola_level(scratch, "[main]\ncollisionmap = map.png\nthumbnail = box.png\n"));
    skrov_disk_state_unref(save_with_pixel(disk, spot, ICE, NULL));
    g_assert_true(skrov_file_version_equal(skrov_file_version_get(other), version));
}

static void test_a_save_asks_before_leaving_the_folder(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_luola_map(scratch_path(scratch, "map.png"));
    g_autoptr(SkrovDiskState) disk =
        load_disk(scratch_write(scratch, "in/a.lev", "[main]\ncollisionmap = ../map.png\n", -1));
    g_autoptr(GError) error = NULL;
    g_assert_null(save_with_pixel(disk, spot, ICE, &error));
    assert_message(error, "*map.png: *outside the level’s folder*");
    g_assert_true(skrov_disk_state_is_current(disk));
}

static void test_mistakes_name_the_key(void)
{
    static const char *const cases[][2] = {
        {"[main]\nartwork = art.png\n", "*cave.lev: *collisionmap*"},
        {"[main]\ncollisionmap = gone.png\n", "*cave.lev: collisionmap: *gone.png*"},
        {"[main]\ncollisionmap = map.png\nartwork = cave.lev\n", "*cave.lev: artwork: *not a PNG*"},
        {LUOLA_TEXT "[palette]\n300 = water\n", "*cave.lev: line 7: “300”*"},
        {LUOLA_TEXT "[palette]\n3 = indestructible\n", "*cave.lev: line 7: *indestructable*"},
        {"LDAT\x01", "*cave.lev: *"},
    };
    g_autoptr(Scratch) scratch = scratch_new();
    write_luola_level(scratch, "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = load_refused(scratch_write(scratch, "cave.lev", cases[i][0], -1));
        assert_message(error, cases[i][1]);
    }
}

static void test_the_games_own_levels_keep_every_index(void)
{
    static const char *const names[] = {"bunker.lev", "cottages.lev", "outpost.lev",
                                        "urban.lev",  "valley.lev",   "winter.lev"};
    if (!g_file_test(LEVELS "/bunker.lev", G_FILE_TEST_EXISTS)) {
        skip_without("luola-levels");
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Scratch) scratch = scratch_new();
        g_autofree char *path = g_build_filename(LEVELS, names[i], NULL);
        g_autoptr(SkrovDiskState) disk = load_disk(path);
        g_autoptr(SkrovDiskState) saved = skrov_storage_save(
            disk->level, &(SkrovSaveRequest){scratch_path(scratch, names[i]), disk}, NULL);
        const char *old = disk->files->paths[SKROV_PART_MASK];
        const char *new = saved->files->paths[SKROV_PART_MASK];
        g_autoptr(GBytes) before = plain_png_read_indices(old);
        g_autoptr(GBytes) after = plain_png_read_indices(new);
        g_assert_true(g_bytes_equal(before, after));
        g_autoptr(GBytes) old_palette = plain_png_find_chunk(old, "PLTE");
        g_autoptr(GBytes) new_palette = plain_png_find_chunk(new, "PLTE");
        g_assert_true(g_bytes_equal(old_palette, new_palette));
        g_autofree char *old_text = read_text(path);
        g_autofree char *new_text = read_text(saved->path);
        g_assert_cmpstr(new_text, ==, old_text);
    }
}

static void test_a_shared_image_is_left_to_the_other_level(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovDiskState) day = load_disk(write_luola_level(scratch, LUOLA_TEXT));
    g_autoptr(SkrovDiskState) night =
        load_disk(scratch_write(scratch, "night.lev", LUOLA_TEXT, -1));
    g_autoptr(SkrovDiskState) saved = save_with_pixel(night, spot, ICE, NULL);
    g_assert_true(skrov_disk_state_is_current(day));
    g_autoptr(SkrovLevel) reopened = load_level(night->path);
    g_assert_cmpint(skrov_level_get_kind(reopened, spot.x, spot.y), ==, ICE);
    assert_matches(saved->files->paths[SKROV_PART_MASK], "*/night-collision.png");
}

/* Each was tried in the game. */
static void test_the_text_is_read_as_the_game_reads_it(void)
{
    static const char *const texts[] = {
        "collisionmap = map.png\n",
        "\xEF\xBB\xBF[main]\r\ncollisionmap = map.png\r\nname = \xCF\xE5\xF9\xE5\xF0\xE0\r\n",
        "[main]\ncollisionmap = map.png\n[end]\ncollisionmap = gone.png\n",
        "[main]\ncollisionmap = gone.png\n[end]\n[main]\ncollisionmap = map.png\xC2\xA0\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Scratch) scratch = scratch_new();
        g_autoptr(SkrovDiskState) disk = load_disk(write_luola_level(scratch, texts[i]));
        g_assert_null(skrov_level_get_game(disk->level)->cut_name);
        skrov_disk_state_unref(save_with_pixel(disk, spot, ICE, NULL));
        g_autofree char *text = read_text(disk->path);
        g_auto(GStrv) lines = g_strsplit(texts[i], "\n", -1);
        for (char **line = lines; *line; line++)
            g_assert_nonnull(strstr(text, *line));
    }
}

static void test_currents_stay_currents_between_games(void)
{
    g_autoptr(SkrovGame) own = skrov_game_new_builtin("diver");
    g_autoptr(SkrovGame) luola = skrov_game_new_builtin("luola");
    SkrovKind left = skrov_game_find_kind(own, "current-left");
    SkrovKind there = skrov_kind_translate(&own->kinds[left], luola, SKROV_FORM_MASKED);
    g_assert_cmpstr(luola->kinds[there].id, ==, "waterleft");
    g_assert_cmpint(skrov_kind_translate(&luola->kinds[there], own, SKROV_FORM_MASKED), ==, left);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    g_test_add_func("/luola/the-index-decides", test_the_index_decides);
    g_test_add_func("/luola/a-save-keeps-all-else", test_a_save_keeps_all_else);
    g_test_add_func("/luola/a-palette-block-gets-the-kinds-that-it-lacks",
                    test_a_palette_block_gets_the_kinds_that_it_lacks);
    g_test_add_func("/luola/an-archive-stays-one-unless-it-is-unpacked",
                    test_an_archive_stays_one_unless_it_is_unpacked);
    g_test_add_func("/luola/unpacking-loses-no-item", test_unpacking_loses_no_item);
    g_test_add_func("/luola/saving-under-another-name-replaces-no-image",
                    test_saving_under_another_name_replaces_no_image);
    g_test_add_func("/luola/the-thumbnail-replaces-only-a-thumbnail",
                    test_the_thumbnail_replaces_only_a_thumbnail);
    g_test_add_func("/luola/a-save-asks-before-leaving-the-folder",
                    test_a_save_asks_before_leaving_the_folder);
    g_test_add_func("/luola/mistakes-name-the-key", test_mistakes_name_the_key);
    g_test_add_func("/luola/the-games-own-levels-keep-every-index",
                    test_the_games_own_levels_keep_every_index);
    g_test_add_func("/luola/a-shared-image-is-left-to-the-other-level",
                    test_a_shared_image_is_left_to_the_other_level);
    g_test_add_func("/luola/the-text-is-read-as-the-game-reads-it",
                    test_the_text_is_read_as_the_game_reads_it);
    g_test_add_func("/luola/currents-stay-currents-between-games",
                    test_currents_stay_currents_between_games);
    return g_test_run();
}
