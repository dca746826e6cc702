/* What is past a limit is refused before it costs much. The whole program runs under a memory cap,
 * except with a sanitizer, which reserves terabytes of addresses. */
#include "io/flights/replay.h"
#include "io/pictures/sprite-file.h"
#include "io/storage/storage.h"
#include "support/assertions.h"
#include "support/levels.h"
#include "support/plain-png.h"
#include "support/scratch.h"

#include <unistd.h>
#ifdef G_OS_UNIX
#include <sys/resource.h>
#endif

static void assert_too_large(const char *path, const char *pattern)
{
    g_autoptr(GError) error = load_refused(path);
    g_assert_error(error, SKROV_ERROR, SKROV_ERROR_TOO_LARGE);
    assert_message(error, pattern);
}

/* The files hold a few rows at most, so any work beyond the header would call them damaged. */
static void test_level_side(void)
{
    static const uint32_t sizes[][2] = {{16385, 1}, {1, 16385}, {INT32_MAX, INT32_MAX}};
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_copy_fixture(scratch, "saved-as", "interlaced.png");
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        plain_png_claim_size(path, sizes[i][0], sizes[i][1]);
        assert_too_large(path, "*interlaced.png: *limit is 16384 pixels*");
    }
    const char *art = scratch_copy_fixture(scratch, "conformance", "rocks.png");
    scratch_copy(scratch, path, "rocks_masked.png");
    assert_too_large(art, "*rocks_masked.png: *");
}

static void test_false_size(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *names[] = {"interlaced.png", "16-bit.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *path = scratch_copy_fixture(scratch, "saved-as", names[i]);
        plain_png_claim_size(path, 16384, 16384);
        g_autoptr(GError) error = load_refused(path);
        assert_message(error, "*.png: *");
    }
}

static void test_longest_sides(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const SkrovPoint sizes[] = {{16384, 3}, {1, 16384}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(i);
        g_autoptr(SkrovLevel) level = random_level(random, sizes[i], SKROV_FORM_MASKED);
        save_level(level, scratch_path(scratch, "long.png"));
        g_autoptr(SkrovLevel) loaded = load_level(scratch_path(scratch, "long.png"));
        assert_same_pixels(loaded, level);
    }
}

static void test_largest_level(void)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){16384, 16384}, SKROV_FORM_MASKED, (SkrovTexel){0});
    fill_rect(level, skrov_level_get_bounds(level), (SkrovTexel){SKROV_WHITE, SKROV_BLACK});
    g_assert_cmpuint(skrov_level_count_cells(level).harmful, ==, 16384 * 16384);
}

static void test_sprite_side(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "ship.png");
    SkrovPixel pixels[513] = {SKROV_WHITE};
    plain_png_write(&(PlainImage){{512, 1}, pixels}, path);
    g_autoptr(SkrovSprite) widest = skrov_sprite_load(path, NULL);
    g_assert_nonnull(widest);

    plain_png_write(&(PlainImage){{1, 513}, pixels}, path);
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_sprite_load(path, &error));
    assert_message(error, "*ship.png: *1×513*limit is 512*");
}

/* A level whose settings have `count` items in the list under `key`. */
static const char *write_list(Scratch *scratch, const char *key, const char *item, size_t count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "{\"version\":1,\"%s\":[%s", key, item);
    for (size_t i = 1; i < count; i++)
        g_string_append(g_string_append_c(text, ','), item);
    scratch_write(scratch, "box.skrov.json", g_string_append(text, "]}")->str, -1);
    return scratch_copy_fixture(scratch, "conformance", "box.png");
}

static void test_objects(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *item = "{\"body\":{\"shape\":\"box\"}}";
    g_autoptr(SkrovLevel) level = load_level(write_list(scratch, "objects", item, 10000));
    save_level(level, scratch_path(scratch, "full.png"));
    g_autoptr(SkrovLevel) loaded = load_level(scratch_path(scratch, "full.png"));
    g_assert_cmpuint(loaded->settings->objects->len, ==, 10000);

    g_autoptr(SkrovSettings) settings = skrov_settings_copy(loaded->settings);
    g_assert_null(skrov_settings_add_object(settings, settings->ship));
    assert_too_large(write_list(scratch, "objects", item, 10001), "*at most 10,000 objects");
}

static void test_json_size(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    assert_too_large(write_list(scratch, "objects", "{}", 5000000), "*too many values");
    assert_too_large(write_list(scratch, "x", "[0", 1000000), "*too deeply nested");
}

static void test_text_size(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_copy_fixture(scratch, "conformance", "box.png");
    const char *settings = scratch_write(scratch, "box.skrov.json", "", 0);
    g_assert_no_errno(truncate(settings, (16 << 20) + 1));
    assert_too_large(path, "*box.skrov.json: *at most 16 MiB");
    g_assert_no_errno(truncate(settings, 1 << 30));
    assert_too_large(path, "*box.skrov.json: *at most 16 MiB");

#ifdef G_OS_UNIX
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_replay_load("/dev/zero", &error));
    g_assert_error(error, SKROV_ERROR, SKROV_ERROR_TOO_LARGE);
#endif
}

static void test_replay_ticks(void)
{
    g_autoptr(SkrovReplay) longest = skrov_replay_parse("999999 W\n1 -", "f", NULL);
    g_assert_cmpuint(longest->len, ==, 1000000);
    const char *texts[] = {"1000000 W\n1 -", "1 W\n4294967297 W", "\n99999999999999999999999 -"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(skrov_replay_parse(texts[i], "f", &error));
        assert_message(error, "f: line 2: *at most 1,000,000 ticks");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

#ifdef G_OS_UNIX
    if (!SANITIZED)
        g_assert_no_errno(setrlimit(RLIMIT_AS, &(struct rlimit){512000000, 512000000}));
#endif
    g_test_add_func("/limits/a-longer-side-is-refused-by-its-header", test_level_side);
    g_test_add_func("/limits/a-header-that-lies-is-refused", test_false_size);
    g_test_add_func("/limits/the-longest-sides-round-trip", test_longest_sides);
    g_test_add_func("/limits/the-largest-flat-level-can-be-filled", test_largest_level);
    g_test_add_func("/limits/a-sprite-has-at-most-512-pixels-a-side", test_sprite_side);
    g_test_add_func("/limits/a-level-has-at-most-10000-objects", test_objects);
    g_test_add_func("/limits/json-cannot-exhaust-memory-or-stack", test_json_size);
    g_test_add_func("/limits/a-text-file-has-at-most-16-mib", test_text_size);
    g_test_add_func("/limits/a-replay-has-at-most-a-million-ticks", test_replay_ticks);
    return g_test_run();
}
