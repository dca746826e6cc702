#include "recovery-note.h"

#include "io/journal/draft.h"

#define GROUP "Skrov Recovery"

enum {
    VERSION = 1
};

static const char *const part_groups[SKROV_N_PARTS] = {"Art",       "Mask", "Settings",
                                                       "Thumbnail", "Lev",  "Layers"};

void skrov_recovery_note_clear(SkrovRecoveryNote *note)
{
    g_free(note->title);
    g_free(note->path);
    g_free(note->settings);
    g_free(note->settings_path);
}

/* A key file holds UTF-8, and a path may be any bytes. */
static void set_path(GKeyFile *file, const char *key, const char *path)
{
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
    g_key_file_set_string(file, GROUP, key, escaped);
}

static char *dup_path(GKeyFile *file, const char *key)
{
    g_autofree char *escaped = g_key_file_get_string(file, GROUP, key, NULL);
    return g_uri_unescape_string(escaped, NULL);
}

bool skrov_recovery_note_write(const SkrovRecoveryNote *note, const char *path, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, GROUP, "Version", VERSION);
    g_key_file_set_string(file, GROUP, "Title", note->title);
    g_key_file_set_int64(file, GROUP, "Time", note->time);
    g_key_file_set_uint64(file, GROUP, "Generation", note->generation);
    set_path(file, "SettingsPath", note->settings_path);
    if (note->settings)
        g_key_file_set_string(file, GROUP, "Settings", note->settings);
    if (note->path)
        set_path(file, "Path", note->path);
    for (SkrovPart part = 0; note->path && part < SKROV_N_PARTS; part++) {
        g_key_file_set_uint64(file, part_groups[part], "Inode", note->versions[part].inode);
        g_key_file_set_uint64(file, part_groups[part], "Size", note->versions[part].size);
        g_key_file_set_uint64(file, part_groups[part], "Modified",
                              note->versions[part].modified_ns);
    }

    size_t length = 0;
    g_autofree char *text = g_key_file_to_data(file, &length, NULL);
    if (length > SKROV_MAX_TEXT_BYTES) {
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                          _("a text file may be at most 16 MiB"));
    }
    return skrov_file_replace(path, skrov_write_text, text, error);
}

/* GLib 2.74 reports two bad escapes in one value with a warning of its own. */
static bool has_sound_escapes(const char *text)
{
    for (const char *c = strchr(text, '\\'); c; c = strchr(c + 2, '\\')) {
        if (!c[1] || !strchr("sntr\\", c[1]))
            return false;
    }
    return true;
}

bool skrov_recovery_note_read(SkrovRecoveryNote *note, const char *path, GError **error)
{
    g_autofree char *text = skrov_file_read_text(path, error);
    if (!text)
        return false;
    g_autoptr(GKeyFile) file = g_key_file_new();
    bool known = has_sound_escapes(text) &&
                 g_key_file_load_from_data(file, text, (gsize)-1, G_KEY_FILE_NONE, NULL) &&
                 g_key_file_get_integer(file, GROUP, "Version", NULL) == VERSION;

    note->title = g_key_file_get_string(file, GROUP, "Title", NULL);
    note->time = g_key_file_get_int64(file, GROUP, "Time", NULL);
    note->generation = g_key_file_get_uint64(file, GROUP, "Generation", NULL);
    note->settings_path = dup_path(file, "SettingsPath");
    note->settings = g_key_file_get_string(file, GROUP, "Settings", NULL);
    note->path = dup_path(file, "Path");
    /* A missing version is that of no file, which errs on the side of asking. */
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        note->versions[part] = (SkrovFileVersion){
            g_key_file_get_uint64(file, part_groups[part], "Inode", NULL),
            g_key_file_get_uint64(file, part_groups[part], "Size", NULL),
            g_key_file_get_uint64(file, part_groups[part], "Modified", NULL),
        };
    }
    if (!known || !note->title || !note->settings_path) {
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this recovery copy is damaged or from a newer Skrov"));
    }
    return true;
}
