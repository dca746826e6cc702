#include "journal-file.h"

#include "draft.h"
#include "level/settings/fields.h"

#include <errno.h>

#define HEADING "skrov-journal "
#define SAVED_AS "saved-as "

static const char *const part_names[] = {"art", "mask", "settings", "thumbnail", "lev", "layers"};
/* By the version of the file. */
static const SkrovPart part_counts[] = {0, SKROV_N_STANDARD_PARTS, SKROV_N_STANDARD_PARTS,
                                        SKROV_PART_LAYERS, SKROV_N_PARTS};
static const char *const step_names[] = {"keep", "replace", "remove", NULL};

SkrovDigest skrov_digest_file(const char *path)
{
    SkrovDigest digest = SKROV_NO_DIGEST;
    g_autoptr(FILE) file =
        !path || skrov_file_is_special(path) ? NULL : skrov_os_open(path, SKROV_OPEN_READ);
    if (!file)
        return digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    uint8_t block[16384];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        g_checksum_update(checksum, block, (gssize)size);
    g_strlcpy(digest.text, g_checksum_get_string(checksum), sizeof digest.text);
    return digest;
}

static bool check_not_held(const char *path, GError **error)
{
    errno = 0;
    g_autoptr(FILE) file =
        skrov_path_is_plain_file(path) ? skrov_os_open(path, SKROV_OPEN_READ) : NULL;
    return file || errno != EBUSY || skrov_fail_errno(error, path, _("cannot open"), EBUSY);
}

bool skrov_digest_check_readable(const char *path, GError **error)
{
    g_autofree char *draft = skrov_draft_path(path);
    return check_not_held(path, error) && check_not_held(draft, error);
}

bool skrov_digest_equal(SkrovDigest a, SkrovDigest b)
{
    return g_str_equal(a.text, b.text);
}

void skrov_journal_record_clear(SkrovJournalRecord *record)
{
    g_free(record->saved_as);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        g_free(record->paths[part]);
}

char *skrov_journal_path(const char *main)
{
    return skrov_path_hidden_sibling(main, ".skrov-journal");
}

char *skrov_journal_record_format(const SkrovJournalRecord *record)
{
    /* An older Skrov can finish a save that leaves the layers alone. */
    int32_t version = record->steps[SKROV_PART_LAYERS] == SKROV_STEP_KEEP ? 3 : 4;
    GString *text = g_string_new(NULL);
    g_string_printf(text, HEADING "%d\n", version);
    for (SkrovPart part = 0; part < part_counts[version]; part++) {
        g_string_append_printf(text, "%s %s %s %s ", part_names[part],
                               step_names[record->steps[part]], record->before[part].text,
                               record->after[part].text);
        if (record->paths[part])
            g_string_append_uri_escaped(text, record->paths[part], "/", FALSE);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static bool parse_step(SkrovJournalRecord *record, int32_t version, SkrovPart part,
                       const char *line)
{
    static const guint word_counts[] = {[1] = 2, [2] = 4, [3] = 5, [4] = 5};
    g_auto(GStrv) words = g_strsplit(line, " ", 6);
    if (g_strv_length(words) != word_counts[version] || !g_str_equal(words[0], part_names[part]))
        return false;
    int32_t step = skrov_names_find(step_names, words[1]);
    bool may_go =
        part == SKROV_PART_SETTINGS || part == SKROV_PART_MASK || part == SKROV_PART_LAYERS;
    if (step < 0 || (step == SKROV_STEP_REMOVE && !may_go))
        return false;
    record->steps[part] = step;
    if (version >= 2) {
        g_strlcpy(record->before[part].text, words[2], sizeof record->before[part].text);
        g_strlcpy(record->after[part].text, words[3], sizeof record->after[part].text);
    }
    if (version >= 3 && *words[4])
        record->paths[part] = g_uri_unescape_string(words[4], NULL);
    return version < 3 || record->paths[part] ||
           (step == SKROV_STEP_KEEP && part != SKROV_PART_SETTINGS);
}

static bool parse(SkrovJournalRecord *record, const char *text)
{
    static const char *const headings[] = {HEADING "1", HEADING "2", HEADING "3", HEADING "4",
                                           NULL};
    g_auto(GStrv) lines = g_strsplit(text, "\n", SKROV_N_PARTS + 4);
    int32_t version = *lines ? skrov_names_find(headings, *lines) + 1 : 0;
    SkrovPart parts = part_counts[version];
    guint count = 1 + parts + (version == 2);
    if (version == 0 || g_strv_length(lines) != count + 1 || *lines[count])
        return false;
    record->has_digests = version >= 2;
    for (SkrovPart part = 0; part < parts; part++) {
        if (!parse_step(record, version, part, lines[1 + part]))
            return false;
    }
    if (version == 2 && g_str_has_prefix(lines[count - 1], SAVED_AS))
        record->saved_as = g_uri_unescape_string(lines[count - 1] + strlen(SAVED_AS), NULL);
    return version != 2 || record->saved_as;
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
