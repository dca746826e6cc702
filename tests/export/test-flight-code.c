#include "base/deflate.h"
#include "io/flights/recording.h"
#include "support/assertions.h"
#include "support/scratch.h"

/* By Python's zlib and base64: "# level: cave\n# id: a\n30 W\n5 -\n---\n# level: cave\n# id: b\n7
 * AD\n". */
#define START "eJxTVshJLUvNsVJITixL5VJWyEyxUk"
#define REST "jkMjZQCOcyVdDl0tXVBQpiKkniMldwdOECAPdqD08"
#define CODE "skrov1:" START REST

static GPtrArray *load(const char *source, GError **error)
{
    g_autoptr(GPtrArray) flights = skrov_recordings_new();
    return skrov_recordings_load(flights, source, NULL, NULL, error) ? g_steal_pointer(&flights)
                                                                     : NULL;
}

static void test_a_code_is_found_however_it_was_sent(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *const sources[] = {
        CODE,
        "https://example.org/game.html#" CODE,
        "Here you are: " CODE " and thanks: it was fun!",
        "It is the text that starts with skrov1: below.\n" CODE,
        "> skrov1:" START "\r\n> " REST "\r\n",
        scratch_write(scratch, "mail.txt", "Hello\n" CODE "\n", -1),
        "# level: cave\r\n30 W\r\n5 -\r\n---\r\n# level: skrov1:cave\r\n7 AD\r\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) flights = load(sources[i], &error);
        g_assert_no_error(error);
        g_assert_cmpuint(flights->len, ==, 2);
        const SkrovRecording *first = flights->pdata[0];
        g_assert_cmpstr(first->level, ==, "cave");
        g_assert_cmpuint(first->keys->len, ==, 35);
        g_assert_cmpuint(((const SkrovRecording *)flights->pdata[1])->keys->data[6], ==,
                         SKROV_KEY_A | SKROV_KEY_D);
    }
    g_autoptr(GPtrArray) both = load("Ann: " CODE "\nBo: " CODE, NULL);
    g_assert_cmpuint(both->len, ==, 4);
}

static char *make_endless_code(void)
{
    g_autoptr(GBytes) spaces =
        g_bytes_new_take(g_strnfill(SKROV_MAX_TEXT_BYTES + 1, ' '), SKROV_MAX_TEXT_BYTES + 1);
    g_autoptr(GBytes) packed =
        skrov_deflate(spaces, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, SKROV_DEFLATE_FASTEST);
    g_autofree char *digits =
        g_base64_encode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    return g_strconcat("skrov1:", digits, NULL);
}

static void test_a_bad_code_gets_one_message(void)
{
    g_autofree char *endless = make_endless_code();
    const char *const cases[][2] = {
        {"skrov1:" START, "Pasted text: *cut short*"},
        {"skrov1:", "Pasted text: *cut short*"},
        {"skrov1:" START "x" REST, "Pasted text: *damaged*"},
        {endless, "Pasted text: *too long*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(load(cases[i][0], &error));
        assert_message(error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flight-code/is-found-however-it-was-sent",
                    test_a_code_is_found_however_it_was_sent);
    g_test_add_func("/flight-code/a-bad-one-gets-one-message", test_a_bad_code_gets_one_message);
    return g_test_run();
}
