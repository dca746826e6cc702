#include "recording.h"

#include "flight-code.h"
#include "level/settings/table.h"

#include <string.h>

static const struct {
    const char *key;
    size_t offset;
} notes[] = {
    {"level", offsetof(SkrovRecording, level)},     {"hash", offsetof(SkrovRecording, hash)},
    {"outcome", offsetof(SkrovRecording, outcome)}, {"ticks", offsetof(SkrovRecording, ticks)},
    {"id", offsetof(SkrovRecording, id)},
};

static char **get_note(const SkrovRecording *recording, size_t index)
{
    return G_STRUCT_MEMBER_P(recording, notes[index].offset);
}

/* ---- One recording ---- */

SkrovRecording *skrov_recording_new(const SkrovLevel *level, const char *name,
                                    const SkrovReplay *keys, const SkrovFlight *end)
{
    SkrovRecording *recording = g_atomic_rc_box_new(SkrovRecording);
    *recording = (SkrovRecording){
        .keys = skrov_replay_copy(keys),
        .level = g_strdelimit(g_strdup(name), "\r\n", ' '),
        .hash = skrov_level_dup_flight_hash(level),
        .outcome = g_strdup(skrov_outcome_name(end->outcome)),
        .ticks = g_strdup_printf("%u", end->ticks),
    };
    return recording;
}

SkrovRecording *skrov_recording_ref(const SkrovRecording *recording)
{
    return g_atomic_rc_box_acquire((SkrovRecording *)recording);
}

static void clear_recording(gpointer data)
{
    SkrovRecording *recording = data;
    g_free(recording->source);
    g_byte_array_unref(recording->keys);
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++)
        g_free(*get_note(recording, i));
}

void skrov_recording_unref(SkrovRecording *recording)
{
    g_atomic_rc_box_release_full(recording, clear_recording);
}

/* ---- Files ---- */

GPtrArray *skrov_recordings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)skrov_recording_unref);
}

char *skrov_recordings_format(const SkrovRecording *const *recordings, size_t count)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        g_string_append(text, i > 0 ? "---\n" : "");
        for (size_t note = 0; note < G_N_ELEMENTS(notes); note++) {
            if (*get_note(recordings[i], note))
                g_string_append_printf(text, "# %s: %s\n", notes[note].key,
                                       *get_note(recordings[i], note));
        }
        g_autofree char *keys = skrov_replay_format(recordings[i]->keys, NULL);
        g_string_append(text, keys);
    }
    return g_string_free(text, FALSE);
}

static void read_note(SkrovRecording *recording, const char *line)
{
    if (*line != '#')
        return;
    g_auto(GStrv) parts = g_strsplit(line + 1, ":", 2);
    for (size_t i = 0; g_strv_length(parts) == 2 && i < G_N_ELEMENTS(notes); i++) {
        if (!*get_note(recording, i) && g_ascii_strcasecmp(g_strstrip(parts[0]), notes[i].key) == 0)
            *get_note(recording, i) = g_strdup(g_strstrip(parts[1]));
    }
}

typedef struct {
    GPtrArray *recordings;
    uint64_t ticks;
    bool is_full;
    const char *source; /* of the recordings that are being read */
    GError **error;
} Loader;

/* `lines` ends with NULL, and the first of them has this number in the file. */
static bool add_recording(Loader *loader, char **lines, uint32_t number, const char *path)
{
    g_autofree char *text = g_strjoinv("\n", lines);
    SkrovReplay *keys = skrov_replay_parse_from_line(text, number, path, loader->error);
    if (!keys)
        return false;
    g_autoptr(SkrovRecording) recording = g_atomic_rc_box_new(SkrovRecording);
    *recording = (SkrovRecording){g_strdup(loader->source), keys};
    for (char **line = lines; *line; line++)
        read_note(recording, *line);
    loader->ticks += keys->len;
    loader->is_full =
        loader->recordings->len >= SKROV_MAX_RECORDINGS || loader->ticks > SKROV_MAX_RECORDED_TICKS;
    if (loader->is_full)
        return skrov_fail(
            loader->error, SKROV_ERROR_TOO_LARGE, path,
            _("at most 10,000 flights, of 20,000,000 ticks in all, can be loaded at once"));
    if (keys->len > 0 || recording->outcome)
        g_ptr_array_add(loader->recordings, g_steal_pointer(&recording));
    return true;
}

static bool is_separator(const char *line)
{
    return g_str_has_prefix(line, "---") && line[strspn(line, "-")] == '\0';
}

/* `path` is for messages. */
static bool load_text(Loader *loader, const char *given, const char *path)
{
    g_autofree char *text = skrov_text_has_flight_code(given)
                                ? skrov_flight_codes_expand(given, path, loader->error)
                                : g_strdup(given);
    if (!text)
        return false;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    uint32_t first = 1;
    for (char *rest = text, *line; (line = skrov_take_line(&rest));) {
        bool parts = is_separator(g_strstrip(line));
        if (!parts)
            g_ptr_array_add(lines, line);
        if (rest && !parts)
            continue;
        if (!add_recording(loader, (char **)lines->pdata, first, path))
            return false;
        first += lines->len + 1;
        g_ptr_array_set_size(lines, 0);
    }
    return true;
}

static bool load_file(Loader *loader, const char *path)
{
    g_autofree char *text = skrov_file_read_text(path, loader->error);
    loader->source = path;
    return text && load_text(loader, text, path);
}

bool skrov_text_has_flights(const char *text)
{
    return skrov_text_has_flight_code(text) ||
           g_str_has_prefix(text + strspn(text, " \r\n"), "# level:");
}

bool skrov_source_is_pasted(const char *source)
{
    return skrov_text_has_flights(source) && !skrov_file_exists(source);
}

static bool load_pasted(GPtrArray *recordings, const char *text, GError **error)
{
    const char *label = _("Pasted text");
    if (strlen(text) > SKROV_MAX_TEXT_BYTES)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, label,
                          _("the flights are too long to load"));
    /* Only the same text again takes the place of these flights. */
    g_autofree char *source = g_strdup_printf("%s %08x", label, g_str_hash(text));
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return load_text(&(Loader){recordings, .source = source, .error = error}, valid, label);
}

GPtrArray *skrov_recordings_list_files(const char *path)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    if (skrov_source_is_pasted(path))
        return files;
    if (!skrov_path_is_folder(path)) {
        g_ptr_array_add(files, g_strdup(path));
        return files;
    }
    g_autoptr(SkrovListing) listing = skrov_listing_new(path);
    for (const char *name; (name = skrov_listing_next(listing));) {
        g_autofree char *file = skrov_path_join(path, name);
        if (g_regex_match_simple("^[^.].*\\.(keys|flights)$", name, G_REGEX_CASELESS | G_REGEX_RAW,
                                 0) &&
            !skrov_file_is_special(file))
            g_ptr_array_add(files, g_steal_pointer(&file));
    }
    g_ptr_array_sort(files, skrov_compare_strings);
    return files;
}

bool skrov_recordings_load(GPtrArray *recordings, const char *path, GPtrArray *skipped,
                           SkrovProgress *progress, GError **error)
{
    if (skrov_source_is_pasted(path))
        return load_pasted(recordings, path, error);
    g_autoptr(GPtrArray) files = skrov_recordings_list_files(path);
    if (files->len == 0)
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this folder has no .keys or .flights file that can be read"));
    Loader loader = {recordings};
    bool is_folder = skrov_path_is_folder(path);
    for (guint i = 0; i < files->len && skrov_progress_check(progress, NULL); i++) {
        g_autoptr(GError) damage = NULL;
        guint count = recordings->len;
        loader.error = &damage;
        if (load_file(&loader, files->pdata[i]))
            continue;
        if (!is_folder || loader.is_full) {
            g_propagate_error(error, g_steal_pointer(&damage));
            return false;
        }
        g_ptr_array_set_size(recordings, (gint)count);
        g_ptr_array_add(skipped, g_strdup_printf(_("%s; the file was skipped"), damage->message));
    }
    return skrov_progress_check(progress, error);
}

/* ---- Flights that are there twice ---- */

/* A flight that was saved while under way is replaced by the whole of it. */
static GHashTable *find_longest_by_id(const GPtrArray *recordings)
{
    GHashTable *longest = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < recordings->len; i++) {
        SkrovRecording *recording = recordings->pdata[i];
        const SkrovRecording *other =
            recording->id ? g_hash_table_lookup(longest, recording->id) : NULL;
        if (recording->id && (!other || other->keys->len < recording->keys->len))
            g_hash_table_insert(longest, recording->id, recording);
    }
    return longest;
}

static guint count_one_more(GHashTable *counts, char *key)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;
    g_hash_table_insert(counts, key, GUINT_TO_POINTER(count));
    return count;
}

void skrov_recordings_renew(GPtrArray *recordings, const GPtrArray *fresh)
{
    g_autoptr(GHashTable) sources = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < fresh->len; i++)
        g_hash_table_add(sources, ((const SkrovRecording *)fresh->pdata[i])->source);
    for (guint i = recordings->len; i-- > 0;) {
        if (g_hash_table_contains(sources, ((const SkrovRecording *)recordings->pdata[i])->source))
            g_ptr_array_remove_index(recordings, i);
    }
    skrov_recordings_add_all(recordings, fresh);
}

void skrov_recordings_add_all(GPtrArray *recordings, const GPtrArray *others)
{
    for (guint i = 0; i < others->len; i++)
        g_ptr_array_add(recordings, skrov_recording_ref(others->pdata[i]));
}

GPtrArray *skrov_recordings_list_each_once(const GPtrArray *recordings)
{
    GPtrArray *kept = g_ptr_array_new();
    g_autoptr(GHashTable) longest = find_longest_by_id(recordings);
    g_autoptr(GHashTable) in_all = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) in_file = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < recordings->len; i++) {
        SkrovRecording *recording = recordings->pdata[i];
        if (recording->id && g_hash_table_lookup(longest, recording->id) != recording)
            continue;
        /* Two tries with the same keys in one file are two flights, as are two with ids. */
        g_autofree char *keys = g_compute_checksum_for_data(
            G_CHECKSUM_SHA256, recording->keys->data, recording->keys->len);
        guint place = count_one_more(in_file, g_strconcat(keys, recording->source, NULL));
        if (!recording->id && place <= GPOINTER_TO_UINT(g_hash_table_lookup(in_all, keys)))
            continue;
        count_one_more(in_all, g_steal_pointer(&keys));
        g_ptr_array_add(kept, recording);
    }
    return kept;
}
