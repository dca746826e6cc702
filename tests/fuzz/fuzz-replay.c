/* Any text is refused, or gives keys that survive being written and read again. */
#include "io/flights/replay.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = target_decode(data, size);
    if (!text)
        return 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovReplay) replay = skrov_replay_parse(text, "input", &error);
    if (!replay) {
        target_check_error(error);
        return 0;
    }
    g_autofree char *written = skrov_replay_format(replay, text);
    g_autoptr(SkrovReplay) again = skrov_replay_parse(written, "written", &error);
    g_assert_no_error(error);
    g_assert_cmpmem(again->data, again->len, replay->data, replay->len);
    return 0;
}
