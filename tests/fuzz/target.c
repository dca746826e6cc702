#include "target.h"

#include "io/file.h"

#include <stdlib.h>
#include <string.h>

static Scratch *scratch;

static void remove_scratch(void)
{
    scratch_free(scratch);
}

Scratch *target_get_scratch(void)
{
    if (!scratch) {
        scratch = scratch_new();
        g_assert_cmpint(atexit(remove_scratch), ==, 0);
    }
    return scratch;
}

const char *target_write(const char *name, const uint8_t *data, size_t size)
{
    const char *path = scratch_path(target_get_scratch(), name);
    (void)remove(path);
    return scratch_write(scratch, name, data, (gssize)size);
}

char *target_decode(const uint8_t *data, size_t size)
{
    char *text = skrov_file_read_text(target_write("text", data, size), NULL);
    g_assert_true(!text || g_utf8_validate(text, -1, NULL));
    return text;
}

void target_check_error(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    g_assert_null(strchr(error->message, '\n'));
}
