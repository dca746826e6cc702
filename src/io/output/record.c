#include "record.h"

#include "io/journal/draft.h"

#define RECORD_NAME ".skrov-outputs"
#define HEADING "# Skrov replaces these files without asking, for as long as they are unchanged.\n"
#define CHANGED "changed" /* in the place of a checksum */

typedef struct {
    char *checksum, *kind, *source;
} Entry;

struct SkrovOutputRecord {
    char *folder;
    GHashTable *entries; /* from an absolute path to a GArray of Entry */
    char *text;          /* as it was read; NULL if there was no file */
};

/* Without the carriage returns that git adds to text, which for git is a file with no NUL near its
 * start. NULL if there is no such file. */
static char *dup_checksum(const char *path)
{
    g_autoptr(FILE) file = skrov_file_is_special(path) ? NULL : skrov_file_open(path, NULL);
    if (!file)
        return NULL;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    uint8_t block[8000];
    size_t size = fread(block, 1, sizeof block, file);
    bool is_text = !memchr(block, 0, size);
    for (; size > 0; size = fread(block, 1, sizeof block, file)) {
        size_t kept = is_text ? 0 : size;
        for (size_t i = 0; is_text && i < size; i++) {
            if (block[i] != '\r')
                block[kept++] = block[i];
        }
        g_checksum_update(checksum, block, (gssize)kept);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

static void entry_clear(gpointer data)
{
    Entry *entry = data;
    g_free(entry->checksum);
    g_free(entry->kind);
    g_free(entry->source);
}

/* One for each file, however its name is spelled. */
static char *dup_key(const char *path)
{
    g_autofree char *absolute = skrov_path_tidy(path, NULL);
    return skrov_os_import_path(absolute);
}

/* NULL if the record has nothing on the file. */
static GArray *find_entries(const SkrovOutputRecord *record, const char *path)
{
    g_autofree char *key = dup_key(path);
    return g_hash_table_lookup(record->entries, key);
}

static void add_entry(SkrovOutputRecord *record, SkrovOutput output, const char *checksum)
{
    GArray *entries = find_entries(record, output.path);
    if (!entries) {
        entries = g_array_new(FALSE, FALSE, sizeof(Entry));
        g_array_set_clear_func(entries, entry_clear);
        g_hash_table_insert(record->entries, dup_key(output.path), entries);
    }
    for (guint i = entries->len; i-- > 0;) {
        const Entry *old = &g_array_index(entries, Entry, i);
        if (g_str_equal(old->kind, output.kind) && g_str_equal(old->checksum, checksum))
            g_array_remove_index(entries, i);
    }
    Entry entry = {g_strdup(checksum), g_strdup(output.kind), g_strdup(output.source)};
    g_array_append_val(entries, entry);
}

/* "NAME KIND CHECKSUM", and perhaps " SOURCE". Other lines, as from a merge, are passed over. */
static void read_line(SkrovOutputRecord *record, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 5);
    guint count = g_strv_length(words);
    if (count != 3 && count != 4)
        return;
    g_autofree char *name = g_uri_unescape_string(words[0], NULL);
    g_autofree char *kind = g_uri_unescape_string(words[1], NULL);
    g_autofree char *source = g_uri_unescape_string(words[3], NULL);
    g_autofree char *path = name ? skrov_way_follow(name, record->folder) : NULL;
    if (path && kind)
        add_entry(record, (SkrovOutput){path, kind, source}, words[2]);
}

SkrovOutputRecord *skrov_output_record_read(const char *folder)
{
    g_autofree char *path = skrov_path_join(folder, RECORD_NAME);
    SkrovOutputRecord *record = g_new(SkrovOutputRecord, 1);
    *record = (SkrovOutputRecord){
        dup_key(folder),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
        skrov_file_is_special(path) ? NULL : skrov_file_read_text(path, NULL)};
    g_autofree char *lines = g_strdup(record->text);
    for (char *rest = lines, *line; (line = skrov_take_line(&rest));)
        read_line(record, line);
    return record;
}

char *skrov_output_record_dup_path(const SkrovOutputRecord *record)
{
    return skrov_path_join(record->folder, RECORD_NAME);
}

void skrov_output_record_free(SkrovOutputRecord *record)
{
    g_free(record->folder);
    g_hash_table_unref(record->entries);
    g_free(record->text);
    g_free(record);
}

/* The entry that fits the file as it is now, of any kind if the output has none. */
static const Entry *find_unchanged(const SkrovOutputRecord *record, SkrovOutput output)
{
    const GArray *entries = find_entries(record, output.path);
    g_autofree char *checksum = entries ? dup_checksum(output.path) : NULL;
    for (guint i = 0; checksum && i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (g_str_equal(entry->checksum, checksum) &&
            (!output.kind || g_str_equal(entry->kind, output.kind)))
            return entry;
    }
    return NULL;
}

bool skrov_output_record_has(const SkrovOutputRecord *record, SkrovOutput output)
{
    return output.kind && find_unchanged(record, output);
}

bool skrov_output_record_is_shared(const SkrovOutputRecord *record, SkrovOutput output)
{
    const GArray *entries = find_entries(record, output.path);
    bool is_shared = false;
    for (guint i = 0; entries && i < entries->len; i++)
        is_shared |= !g_str_equal(g_array_index(entries, Entry, i).kind, output.kind);
    return is_shared;
}

const char *skrov_output_record_find_kind(const SkrovOutputRecord *record, const char *path)
{
    const Entry *entry = find_unchanged(record, (SkrovOutput){path});
    return entry ? entry->kind : NULL;
}

static GList *list_paths(const SkrovOutputRecord *record)
{
    return g_list_sort(g_hash_table_get_keys(record->entries), (GCompareFunc)strcmp);
}

GArray *skrov_output_record_list(const SkrovOutputRecord *record, const char *kind)
{
    GArray *outputs = g_array_new(FALSE, FALSE, sizeof(SkrovOutput));
    g_autoptr(GList) paths = list_paths(record);
    for (const GList *path = paths; path; path = path->next) {
        const GArray *entries = g_hash_table_lookup(record->entries, path->data);
        for (guint i = entries->len; i-- > 0;) {
            const Entry *entry = &g_array_index(entries, Entry, i);
            if (g_str_equal(entry->kind, kind)) {
                g_array_append_vals(outputs, &(SkrovOutput){path->data, entry->kind, entry->source},
                                    1);
                break;
            }
        }
    }
    return outputs;
}

static void append_word(GString *text, const char *word, char after)
{
    g_string_append_c(g_string_append_uri_escaped(text, word, "/:", TRUE), after);
}

/* NULL if it is empty. A file that is gone is left out, unless it is being written. */
static char *format(const SkrovOutputRecord *record)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GList) paths = list_paths(record);
    for (const GList *path = paths; path; path = path->next) {
        g_autofree char *draft = skrov_draft_path(path->data);
        if (!skrov_file_exists(draft) && !skrov_file_exists(path->data))
            continue;
        g_autofree char *name = skrov_path_relative(record->folder, path->data);
        const GArray *entries = g_hash_table_lookup(record->entries, path->data);
        for (guint i = 0; i < entries->len; i++) {
            const Entry *entry = &g_array_index(entries, Entry, i);
            append_word(text, name, ' ');
            append_word(text, entry->kind, ' ');
            append_word(text, entry->checksum, entry->source ? ' ' : '\n');
            if (entry->source)
                append_word(text, entry->source, '\n');
        }
    }
    return text->len > 0 ? g_strconcat(HEADING, text->str, NULL) : NULL;
}

/* Several programs may write to one folder at once. They take turns by the record's draft. */
static void update(const char *folder, const GArray *outputs,
                   void (*change)(SkrovOutputRecord *record, SkrovOutput output))
{
    g_autofree char *path = skrov_path_join(folder, RECORD_NAME);
    bool is_usable = !skrov_file_is_special(path) && !skrov_path_is_link(path);
    bool is_needed = skrov_file_exists(path);
    for (guint i = 0; i < outputs->len; i++)
        is_needed |= g_array_index(outputs, SkrovOutput, i).kind != NULL;
    g_autoptr(SkrovDraft) draft =
        is_usable && is_needed ? skrov_draft_new(path, path, NULL, NULL) : NULL;
    if (!draft)
        return;

    g_autoptr(SkrovOutputRecord) record = skrov_output_record_read(folder);
    for (guint i = 0; i < outputs->len; i++)
        change(record, g_array_index(outputs, SkrovOutput, i));
    g_autofree char *text = format(record);
    if (!text)
        skrov_file_remove(path, NULL);
    else if (g_strcmp0(text, record->text) != 0 &&
             skrov_draft_write(draft, skrov_write_text, text, NULL))
        skrov_draft_publish(draft, NULL);
}

static void add_draft(SkrovOutputRecord *record, SkrovOutput output)
{
    g_autofree char *draft = skrov_draft_path(output.path);
    g_autofree char *checksum = output.kind ? dup_checksum(draft) : NULL;
    if (checksum)
        add_entry(record, output, checksum);
}

static void drop_other_versions(SkrovOutputRecord *record, SkrovOutput output)
{
    GArray *entries = find_entries(record, output.path);
    g_autofree char *checksum = entries ? dup_checksum(output.path) : NULL;
    for (guint i = entries ? entries->len : 0; i-- > 0;) {
        if (g_strcmp0(g_array_index(entries, Entry, i).checksum, checksum) != 0)
            g_array_remove_index(entries, i);
    }
}

static void mark_changed(SkrovOutputRecord *record, SkrovOutput output)
{
    GArray *entries = find_entries(record, output.path);
    for (guint i = 0; entries && i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);
        g_free(entry->checksum);
        entry->checksum = g_strdup(CHANGED);
    }
}

void skrov_outputs_record_drafts(const char *folder, const GArray *outputs)
{
    update(folder, outputs, add_draft);
}

void skrov_outputs_record_done(const char *folder, const GArray *outputs)
{
    update(folder, outputs, drop_other_versions);
}

void skrov_outputs_record_changed(const char *folder, const GArray *outputs)
{
    update(folder, outputs, mark_changed);
}
