#include "journal-file.h"

#include "level/fields.h"

#define HEADING "skrov-journal "
#define SAVED_AS "saved-as "

static const char *const part_names[] = {"art", "mask", "settings"};
static const char *const step_names[] = {"keep", "replace", "remove", NULL};

SkrovDigest skrov_digest_file(const char *path)
{
    SkrovDigest digest = SKROV_NO_DIGEST;
    g_autoptr(FILE) file = skrov_file_is_special(path) ? NULL : fopen(path, "rbe");
    if (!file)
        return digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    uint8_t block[16384];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        g_checksum_update(checksum, block, (gssize)size);
    g_strlcpy(digest.text, g_checksum_get_string(checksum), sizeof digest.text);
    return digest;
}

bool skrov_digest_equal(SkrovDigest a, SkrovDigest b)
{
    return g_str_equal(a.text, b.text);
}

void skrov_journal_record_clear(SkrovJournalRecord *record)
{
    g_free(record->saved_as);
}

char *skrov_journal_path(const char *art)
{
    return skrov_path_hidden_sibling(art, ".skrov-journal");
}

char *skrov_journal_record_format(const SkrovJournalRecord *record)
{
    GString *text = g_string_new(HEADING "2\n");
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        g_string_append_printf(text, "%s %s %s %s\n", part_names[part],
                               step_names[record->steps[part]], record->before[part].text,
                               record->after[part].text);
    }
    g_string_append_uri_escaped(g_string_append(text, SAVED_AS), record->saved_as, "/", FALSE);
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static bool parse_step(SkrovJournalRecord *record, SkrovPart part, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 5);
    if (g_strv_length(words) != (record->has_digests ? 4 : 2) ||
        !g_str_equal(words[0], part_names[part]))
        return false;
    int32_t step = skrov_names_find(step_names, words[1]);
    if (step < 0 || (part == SKROV_PART_ART && step == SKROV_STEP_REMOVE))
        return false;
    record->steps[part] = step;
    if (record->has_digests) {
        g_strlcpy(record->before[part].text, words[2], sizeof record->before[part].text);
        g_strlcpy(record->after[part].text, words[3], sizeof record->after[part].text);
    }
    return true;
}

static bool parse(SkrovJournalRecord *record, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", SKROV_N_PARTS + 4);
    record->has_digests = g_str_has_prefix(text, HEADING "2\n");
    guint count = 1 + SKROV_N_PARTS + record->has_digests;
    if ((!record->has_digests && !g_str_has_prefix(text, HEADING "1\n")) ||
        g_strv_length(lines) != count + 1 || *lines[count])
        return false;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (!parse_step(record, part, lines[1 + part]))
            return false;
    }
    if (record->has_digests && g_str_has_prefix(lines[count - 1], SAVED_AS))
        record->saved_as = g_uri_unescape_string(lines[count - 1] + strlen(SAVED_AS), NULL);
    return !record->has_digests || record->saved_as;
}

bool skrov_journal_record_read(SkrovJournalRecord *record, const char *path, GError **error)
{
    g_autofree char *text =
        skrov_file_is_special(path) ? g_strdup("") : skrov_file_read_text(path, error);
    return text &&
           (parse(record, text) ||
            skrov_fail(error, SKROV_ERROR_INVALID, path,
                       _("this record of an unfinished save is damaged or from a newer Skrov; "
                         "remove it to open the level as it is")));
}
