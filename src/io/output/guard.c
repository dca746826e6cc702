#include "guard.h"

#include "io/journal/journal-file.h"
#include "io/settings-file.h"
#include "io/typed-name.h"
#include "level/settings/scope.h"

#include <errno.h>

typedef struct {
    char *path;
    SkrovFileRole role;
    char *main; /* of the level that it is a part of; otherwise NULL */
} Input;

struct SkrovOutputGuard {
    GArray *inputs;
    GHashTable *allowed; /* absolute paths */
    bool allows_all;

    /* Of the outputs since the beginning. */
    SkrovOutputRecord *record;
    GPtrArray *foreign;
    char *cause; /* why the first of them is */
};

static void input_clear(gpointer data)
{
    Input *input = data;
    g_free(input->path);
    g_free(input->main);
}

SkrovOutputGuard *skrov_output_guard_new(void)
{
    SkrovOutputGuard *guard = g_new0(SkrovOutputGuard, 1);
    guard->allowed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guard->foreign = g_ptr_array_new_with_free_func(g_free);
    guard->inputs = g_array_new(FALSE, FALSE, sizeof(Input));
    g_array_set_clear_func(guard->inputs, input_clear);
    return guard;
}

void skrov_output_guard_free(SkrovOutputGuard *guard)
{
    g_array_unref(guard->inputs);
    g_hash_table_unref(guard->allowed);
    g_clear_pointer(&guard->record, skrov_output_record_free);
    g_ptr_array_unref(guard->foreign);
    g_free(guard->cause);
    g_free(guard);
}

static void add(SkrovOutputGuard *guard, const char *path, SkrovFileRole role, const char *main)
{
    if (path && !skrov_path_is_builtin(path) && !skrov_file_is_special(path))
        g_array_append_vals(guard->inputs, &(Input){g_strdup(path), role, g_strdup(main)}, 1);
}

void skrov_output_guard_add_file(SkrovOutputGuard *guard, const char *path, SkrovFileRole role)
{
    add(guard, path, role, NULL);
}

void skrov_output_guard_add_settings(SkrovOutputGuard *guard, const SkrovSettings *settings)
{
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    for (guint i = 0; i < sprites->len; i++)
        add(guard, ((const SkrovSprite *)sprites->pdata[i])->path, SKROV_FILE_ROLE_SPRITE, NULL);
    const SkrovTheme *theme = settings->look.theme;
    for (guint i = 0; theme && i < theme->files->len; i++)
        add(guard, theme->files->pdata[i], SKROV_FILE_ROLE_OTHER, NULL);
    const SkrovGame *game = settings->game;
    add(guard, game->built_in ? NULL : game->id, SKROV_FILE_ROLE_PROFILE, NULL);
    add(guard, skrov_settings_get_games_ship_path(settings), SKROV_FILE_ROLE_SPRITE, NULL);
}

/* Of a settings file that cannot be read as a whole. */
static void add_named_pictures(SkrovOutputGuard *guard, const char *settings)
{
    g_autofree char *text =
        skrov_file_is_special(settings) ? NULL : skrov_file_read_text(settings, NULL);
    g_autofree char *absolute = skrov_path_absolute(settings);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autoptr(GPtrArray) pictures = skrov_text_list_named_pictures(text ? text : "", folder);
    for (guint i = 0; i < pictures->len; i++)
        add(guard, pictures->pdata[i], SKROV_FILE_ROLE_SPRITE, NULL);
}

static void add_file_set(SkrovOutputGuard *guard, const SkrovFileSet *files)
{
    const char *main = skrov_file_set_get_main(files);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        add(guard, files->paths[part], (SkrovFileRole)part, main);
    g_autofree char *journal = skrov_journal_path(main);
    add(guard, journal, SKROV_FILE_ROLE_OTHER, NULL);

    const char *path = files->paths[SKROV_PART_SETTINGS];
    /* Without the profile, any of these may be a part of the level. */
    g_autoptr(GPtrArray) namesakes =
        files->game && files->game->problem ? skrov_settings_list_namesakes(path) : NULL;
    for (guint i = 0; namesakes && i < namesakes->len; i++) {
        if (!skrov_paths_same_place(namesakes->pdata[i], main))
            add(guard, namesakes->pdata[i], SKROV_FILE_ROLE_OTHER, NULL);
    }

    g_autoptr(SkrovSettings) settings =
        skrov_file_is_special(path) ? NULL : skrov_settings_load(path, NULL);
    if (settings)
        skrov_output_guard_add_settings(guard, settings);
    else
        add_named_pictures(guard, path);
}

void skrov_output_guard_add_level(SkrovOutputGuard *guard, const SkrovFileSet *files)
{
    if (skrov_path_is_builtin(skrov_file_set_get_main(files)))
        return;
    if (files->layout != SKROV_LAYOUT_STANDARD) {
        add_file_set(guard, files);
        return;
    }
    g_autoptr(GPtrArray) chain = skrov_path_list_links(files->paths[SKROV_PART_ART]);
    for (guint i = 0; i < chain->len; i++) {
        g_autoptr(SkrovFileSet) beside = skrov_file_set_new_beside(chain->pdata[i]);
        add_file_set(guard, beside);
    }
}

static bool refuse(const Input *input, const char *path, GError **error)
{
    static const char *const causes[] = {
        [SKROV_FILE_ROLE_ART] = N_("this name belongs to the level itself; choose another"),
        [SKROV_FILE_ROLE_MASK] = N_("this name belongs to the level’s mask; choose another"),
        [SKROV_FILE_ROLE_SETTINGS] =
            N_("this name belongs to the level’s settings file; choose another"),
        [SKROV_FILE_ROLE_THUMBNAIL] =
            N_("this name belongs to the level’s thumbnail; choose another"),
        [SKROV_FILE_ROLE_OWN_FILE] = N_("this name belongs to the level itself; choose another"),
        [SKROV_FILE_ROLE_LAYERS] = N_("this name belongs to the level itself; choose another"),
        [SKROV_FILE_ROLE_PROFILE] = N_("this name belongs to the game’s profile; choose another"),
        [SKROV_FILE_ROLE_SPRITE] =
            N_("this is the sprite itself, and sprites are never written to; choose another name"),
        [SKROV_FILE_ROLE_REPLAY] =
            N_("writing here would replace the replay that is being flown; choose another name"),
        [SKROV_FILE_ROLE_OTHER] =
            N_("writing here would replace a file that is being read; choose another name"),
    };
    return skrov_fail(error, SKROV_ERROR_INVALID, path, "%s", _(causes[input->role]));
}

/* In another letter case it would replace nothing, but be taken for a part of the level. */
static bool lands_on(const Input *input, const char *path)
{
    return skrov_paths_same_file(path, input->path) ||
           (input->main && skrov_paths_match(path, input->path));
}

bool skrov_output_guard_has_input(const SkrovOutputGuard *guard, const char *path)
{
    for (guint i = 0; i < guard->inputs->len; i++) {
        if (lands_on(&g_array_index(guard->inputs, Input, i), path))
            return true;
    }
    return false;
}

/* The one image of a .lev becomes its mask when the level gets art. */
static bool is_same_part(const Input *input, const SkrovFileSet *files, SkrovPart part)
{
    return input->main &&
           (input->role == (SkrovFileRole)part || files->paths[SKROV_PART_OWN_FILE]) &&
           skrov_paths_same_file(skrov_file_set_get_main(files), input->main);
}

bool skrov_output_guard_is_in_place(const SkrovOutputGuard *guard, const SkrovFileSet *files,
                                    SkrovPart part)
{
    for (guint i = 0; i < guard->inputs->len; i++) {
        const Input *input = &g_array_index(guard->inputs, Input, i);
        if (skrov_paths_same_file(files->paths[part], input->path) &&
            is_same_part(input, files, part))
            return true;
    }
    return false;
}

/* ---- Foreign files ---- */

void skrov_output_guard_allow(SkrovOutputGuard *guard, const char *path)
{
    g_hash_table_add(guard->allowed, skrov_path_absolute(path));
}

void skrov_output_guard_allow_all(SkrovOutputGuard *guard)
{
    guard->allows_all = true;
}

void skrov_output_guard_begin(SkrovOutputGuard *guard, const char *folder)
{
    g_clear_pointer(&guard->record, skrov_output_record_free);
    guard->record = skrov_output_record_read(folder);
    g_ptr_array_set_size(guard->foreign, 0);
    g_clear_pointer(&guard->cause, g_free);
}

static bool holds_work(const char *path)
{
    return skrov_path_is_plain_file(path) && skrov_file_version_get(path).size > 0 &&
           !skrov_file_is_own_stream(path);
}

static const char *describe_stranger(void)
{
    return _(
        "Skrov has not written this file as this kind of output, or it has been changed since");
}

static void add_unless_ours(SkrovOutputGuard *guard, SkrovOutput output, const char *cause)
{
    g_autofree char *absolute = skrov_path_absolute(output.path);
    if (guard->allows_all || g_hash_table_contains(guard->allowed, absolute) ||
        output.is_vouched_for || skrov_output_record_has(guard->record, output))
        return;
    g_ptr_array_add(guard->foreign, g_strdup(output.path));
    guard->cause = guard->cause ? guard->cause : g_strdup(cause);
}

/* Under the name of some level's mask or settings, even a new file changes that level. Returns a
 * sentence that says so, or NULL. */
static char *describe_intrusion(const char *path)
{
    if (!skrov_path_is_png(path) && !skrov_path_ends_with(path, SKROV_SETTINGS_ENDING))
        return NULL;
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    const char *main = skrov_file_set_get_main(files);
    if (!skrov_file_exists(main) || skrov_paths_same_place(main, path))
        return NULL;
    return g_strdup_printf(_("a file of this name is taken for a part of the level %s"), main);
}

bool skrov_output_guard_add_output(SkrovOutputGuard *guard, SkrovOutput output, SkrovFileRole role,
                                   GError **error)
{
    bool may_be_input = role == SKROV_FILE_ROLE_REPLAY || role == SKROV_FILE_ROLE_PROFILE;
    bool is_in_place = false;
    for (guint i = 0; i < guard->inputs->len; i++) {
        const Input *input = &g_array_index(guard->inputs, Input, i);
        if (!lands_on(input, output.path))
            continue;
        if (!may_be_input || role != input->role)
            return refuse(input, output.path, error);
        is_in_place = true;
    }
    g_autofree char *intrusion = output.has_its_level ? NULL : describe_intrusion(output.path);
    if (!is_in_place && (intrusion || holds_work(output.path)))
        add_unless_ours(guard, output, intrusion ? intrusion : describe_stranger());
    return true;
}

bool skrov_output_guard_add_part(SkrovOutputGuard *guard, SkrovPartOutput output, GError **error)
{
    const char *path = output.files->paths[output.part];
    bool is_in_place = false;
    for (guint i = 0; i < guard->inputs->len; i++) {
        const Input *input = &g_array_index(guard->inputs, Input, i);
        if (!skrov_paths_same_file(path, input->path))
            continue;
        if (!is_same_part(input, output.files, output.part))
            return refuse(input, path, error);
        is_in_place = true;
    }
    if (!output.kind || !holds_work(path))
        return true;
    /* Art by hand may be in a file that Skrov wrote, so no record answers for that. */
    if (!is_in_place)
        add_unless_ours(guard, (SkrovOutput){path, output.kind}, describe_stranger());
    else if (output.loses_art && output.part != SKROV_PART_SETTINGS &&
             output.part != SKROV_PART_LAYERS)
        add_unless_ours(guard, (SkrovOutput){path},
                        _("the level has art that was made by hand, which this would replace"));
    return true;
}

const GPtrArray *skrov_output_guard_get_foreign(const SkrovOutputGuard *guard)
{
    return guard->foreign;
}

static bool check_not_held(const char *path, GError **error)
{
    return !skrov_path_is_plain_file(path) || skrov_os_may_replace(path) || errno != EBUSY ||
           skrov_fail_errno(error, path, _("cannot write"), EBUSY);
}

bool skrov_output_guard_end(const SkrovOutputGuard *guard, GError **error)
{
    const GPtrArray *foreign = guard->foreign;
    /* While another program holds the record or an output, Skrov cannot tell its own files. */
    g_autofree char *record = guard->record ? skrov_output_record_dup_path(guard->record) : NULL;
    if ((record && !check_not_held(record, error)) ||
        (foreign->len > 0 && !check_not_held(foreign->pdata[0], error)))
        return false;
    if (foreign->len == 0)
        return true;
    g_autofree char *others = skrov_printable_list(foreign, 1);
    return foreign->len == 1
               ? skrov_fail(error, SKROV_ERROR_FOREIGN_FILE, foreign->pdata[0], "%s", guard->cause)
               : skrov_fail(error, SKROV_ERROR_FOREIGN_FILE, foreign->pdata[0],
                            _("%s (also in the way: %s)"), guard->cause, others);
}

bool skrov_output_guard_check(SkrovOutputGuard *guard, SkrovOutput output, SkrovFileRole role,
                              GError **error)
{
    g_autofree char *folder = g_path_get_dirname(output.path);
    skrov_output_guard_begin(guard, folder);
    return skrov_output_guard_add_output(guard, output, role, error) &&
           skrov_output_guard_end(guard, error);
}
