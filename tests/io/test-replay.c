#include "io/flights/replay.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/scratch.h"

enum {
    W = SKROV_KEY_W,
    A = SKROV_KEY_A,
    S = SKROV_KEY_S,
    D = SKROV_KEY_D,
};

static const uint8_t flown[] = {W | A, W | A, 0, S | D};

static void assert_loads(const char *bytes, gssize size)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovReplay) replay =
        skrov_replay_load(scratch_write(scratch, "a.keys", bytes, size), &error);
    g_assert_no_error(error);
    g_assert_cmpmem(replay->data, replay->len, flown, sizeof flown);
}

static void test_as_typed(void)
{
    assert_loads("2 WA\n1 -\n1 SD\n", -1);
    assert_loads("\xEF\xBB\xBF# start\r\n\r\n\t2\taw # left\r\n0 W\r\n 1 - \r\n1 d s", -1);
    assert_loads("2 WA\r1 -\r1\xC2\xA0SD\r", -1);
}

static void test_other_encodings(void)
{
    const char *encodings[] = {"UTF-16LE", "UTF-16BE", "WINDOWS-1251"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size = 0;
        g_autofree char *bytes =
            g_convert("# вверх\r\n2 WA\r\n", -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(Scratch) scratch = scratch_new();
        g_autoptr(GError) error = NULL;
        g_assert_null(
            skrov_replay_load(scratch_write(scratch, "a.keys", bytes, (gssize)size), &error));
        assert_message(error, "*/a.keys: *save it as UTF-8");
    }
}

static void test_mistakes(void)
{
    const char *lines[] = {"5", "W", "5 X", "-5 W", "1.5 W", "5 -W", "5 W-", "5 W 5 A", "5 Ц"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *text = g_strdup_printf("1 W\n# note\n\n%s\n1 W\n", lines[i]);
        g_autofree char *pattern = g_strdup_printf("a.keys: line 4: “%s” is not *", lines[i]);
        g_autoptr(GError) error = NULL;
        g_assert_null(skrov_replay_parse(text, "a.keys", &error));
        assert_message(error, pattern);
    }
}

static void test_binary(void)
{
    g_autofree char *path = fixture_path("conformance", "box.png");
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_replay_load(path, &error));
    assert_message(error, "*box.png: this is not UTF-8 text*");
}

static void test_empty(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovReplay) replay = skrov_replay_load(scratch_write(scratch, "a", "", 0), NULL);
    g_assert_cmpuint(replay->len, ==, 0);
    g_autoptr(SkrovReplay) copy = skrov_replay_copy(replay);
    g_autofree char *text = skrov_replay_format(copy, NULL);
    g_assert_cmpstr(text, ==, "");
}

static void test_save(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovReplay) replay = g_byte_array_append(skrov_replay_new(), flown, sizeof flown);
    const char *path = scratch_path(scratch, "a.keys");
    g_assert_true(skrov_replay_save(replay, "first\r9 W", path, NULL));
    g_autofree char *text = read_text(path);
    g_assert_cmpstr(text, ==, "# first\n# 9 W\n2 WA\n1 -\n1 SD\n");
    g_assert_cmpstr(scratch_list(scratch), ==, "a.keys");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/replay/is-read-as-people-type-it", test_as_typed);
    g_test_add_func("/replay/other-encodings-than-utf-8-are-refused", test_other_encodings);
    g_test_add_func("/replay/a-mistake-is-quoted-with-its-line", test_mistakes);
    g_test_add_func("/replay/a-binary-file-is-refused", test_binary);
    g_test_add_func("/replay/may-be-empty", test_empty);
    g_test_add_func("/replay/is-saved-as-runs-below-its-comment", test_save);
    return g_test_run();
}
