#include "replay.h"

#include "io/journal/draft.h"

#include <string.h>

/* In the order of SkrovKeys' bits. */
static const char letters[] = "WASD";

SkrovReplay *skrov_replay_new(void)
{
    return g_byte_array_new();
}

SkrovReplay *skrov_replay_copy(const SkrovReplay *replay)
{
    return g_byte_array_append(skrov_replay_new(), replay->data, replay->len);
}

void skrov_replay_append(SkrovReplay *replay, SkrovKeys keys, uint32_t ticks)
{
    if (ticks == 0)
        return;
    g_byte_array_set_size(replay, replay->len + ticks);
    memset(replay->data + replay->len - ticks, (int)keys, ticks);
}

static const char *skip_space(const char *c, const char *end)
{
    while (c < end && g_unichar_isspace(g_utf8_get_char(c)))
        c = g_utf8_next_char(c);
    return c;
}

static bool parse_keys(const char *c, const char *end, SkrovKeys *keys)
{
    *keys = SKROV_KEY_NONE;
    if (c == end)
        return false;
    if (*c == '-')
        return skip_space(c + 1, end) == end;
    for (; c < end; c = skip_space(c + 1, end)) {
        const char *letter = strchr(letters, g_ascii_toupper(*c));
        if (!letter)
            return false;
        *keys |= 1U << (letter - letters);
    }
    return true;
}

/* Counts past the limit are given as one more than it. */
static bool parse_line(const char *c, const char *end, uint32_t *ticks, SkrovKeys *keys)
{
    if (!g_ascii_isdigit(*c))
        return false;
    for (*ticks = 0; g_ascii_isdigit(*c); c++)
        *ticks = MIN(*ticks * 10 + g_ascii_digit_value(*c), SKROV_MAX_REPLAY_TICKS + 1);
    return parse_keys(skip_space(c, end), end, keys);
}

SkrovReplay *skrov_replay_parse_from_line(const char *text, uint32_t first_line, const char *path,
                                          GError **error)
{
    const glong longest_quote = 40;
    g_autoptr(SkrovReplay) replay = skrov_replay_new();
    for (uint32_t number = first_line; *text; number++) {
        const char *end = text + strcspn(text, "#\n");
        const char *line = skip_space(text, end);
        text = end + strcspn(end, "\n");
        text += *text == '\n';
        if (line == end)
            continue;

        uint32_t ticks;
        SkrovKeys keys;
        if (!parse_line(line, end, &ticks, &keys)) {
            glong length = MIN(g_utf8_strlen(line, end - line), longest_quote);
            g_autofree char *quote = g_utf8_substring(line, 0, length);
            skrov_fail(error, SKROV_ERROR_INVALID, path,
                       _("line %u: “%s” is not a number of ticks followed by “-” or letters out "
                         "of WASD"),
                       number, g_strchomp(g_strdelimit(quote, "\t", ' ')));
            return NULL;
        }
        if (replay->len + ticks > SKROV_MAX_REPLAY_TICKS) {
            skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                       _("line %u: a replay may have at most 1,000,000 ticks"), number);
            return NULL;
        }
        skrov_replay_append(replay, keys, ticks);
    }
    return g_steal_pointer(&replay);
}

SkrovReplay *skrov_replay_parse(const char *text, const char *path, GError **error)
{
    return skrov_replay_parse_from_line(text, 1, path, error);
}

SkrovReplay *skrov_replay_load(const char *path, GError **error)
{
    g_autofree char *text = skrov_file_read_text(path, error);
    return text ? skrov_replay_parse(text, path, error) : NULL;
}

char *skrov_replay_format(const SkrovReplay *replay, const char *comment)
{
    GString *text = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit_set(comment ? comment : "", "\r\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(text, "# %s\n", *line);

    for (guint start = 0, end = 0; start < replay->len; start = end) {
        SkrovKeys keys = replay->data[start];
        while (end < replay->len && replay->data[end] == keys)
            end++;
        g_string_append_printf(text, "%u %s", end - start, keys ? "" : "-");
        for (size_t bit = 0; letters[bit]; bit++) {
            if (keys & 1U << bit)
                g_string_append_c(text, letters[bit]);
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

bool skrov_replay_save(const SkrovReplay *replay, const char *comment, const char *path,
                       GError **error)
{
    g_autofree char *text = skrov_replay_format(replay, comment);
    return skrov_file_replace(path, skrov_write_text, text, error);
}
