#include "output-guard.h"

#include "io/storage/journal-file.h"
#include "json-scope.h"
#include "settings-file.h"

typedef struct {
    char *path;
    SkrovFileRole role;
    char *main; /* of the level that it is a part of; otherwise NULL */
} Input;

struct SkrovOutputGuard {
    GArray *inputs;
};

static void input_clear(gpointer data)
{
    Input *input = data;
    g_free(input->path);
    g_free(input->main);
}

SkrovOutputGuard *skrov_output_guard_new(void)
{
    SkrovOutputGuard *guard = g_new(SkrovOutputGuard, 1);
    guard->inputs = g_array_new(FALSE, FALSE, sizeof(Input));
    g_array_set_clear_func(guard->inputs, input_clear);
    return guard;
}

void skrov_output_guard_free(SkrovOutputGuard *guard)
{
    g_array_unref(guard->inputs);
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
        add(guard, ((const SkrovSprite *)sprites->pdata[i])->path, SKROV_ROLE_SPRITE, NULL);
    const SkrovTheme *theme = settings->look.theme;
    for (guint i = 0; theme && i < theme->files->len; i++)
        add(guard, theme->files->pdata[i], SKROV_ROLE_OTHER, NULL);
    const SkrovGame *game = settings->game;
    add(guard, game->built_in ? NULL : game->id, SKROV_ROLE_PROFILE, NULL);
    add(guard, game->ship ? game->ship->path : NULL, SKROV_ROLE_SPRITE, NULL);
    if (game->has_ship_beside && settings->ship_beside)
        add(guard, settings->ship_beside->path, SKROV_ROLE_SPRITE, NULL);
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
        add(guard, pictures->pdata[i], SKROV_ROLE_SPRITE, NULL);
}

static void add_file_set(SkrovOutputGuard *guard, const SkrovFileSet *files)
{
    const char *main = skrov_file_set_get_main(files);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        add(guard, files->paths[part], (SkrovFileRole)part, main);
    g_autofree char *journal = skrov_journal_path(main);
    add(guard, journal, SKROV_ROLE_OTHER, NULL);

    const char *path = files->paths[SKROV_PART_SETTINGS];
    /* Without the profile, any of these may be a part of the level. */
    g_autoptr(GPtrArray) namesakes =
        files->game && files->game->problem ? skrov_settings_list_namesakes(path) : NULL;
    for (guint i = 0; namesakes && i < namesakes->len; i++) {
        if (!skrov_paths_same_place(namesakes->pdata[i], main))
            add(guard, namesakes->pdata[i], SKROV_ROLE_OTHER, NULL);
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
        [SKROV_ROLE_ART] = N_("this name belongs to the level itself; choose another"),
        [SKROV_ROLE_MASK] = N_("this name belongs to the level’s mask; choose another"),
        [SKROV_ROLE_SETTINGS] =
            N_("this name belongs to the level’s settings file; choose another"),
        [SKROV_ROLE_THUMBNAIL] = N_("this name belongs to the level’s thumbnail; choose another"),
        [SKROV_ROLE_LEV] = N_("this name belongs to the level itself; choose another"),
        [SKROV_ROLE_PROFILE] = N_("this name belongs to the game’s profile; choose another"),
        [SKROV_ROLE_SPRITE] =
            N_("this is the sprite itself, and sprites are never written to; choose another name"),
        [SKROV_ROLE_REPLAY] =
            N_("writing here would replace the replay that is being flown; choose another name"),
        [SKROV_ROLE_OTHER] =
            N_("writing here would replace a file that is being read; choose another name"),
    };
    return skrov_fail(error, SKROV_ERROR_INVALID, path, "%s", _(causes[input->role]));
}

bool skrov_output_guard_check(const SkrovOutputGuard *guard, const char *path, SkrovFileRole role,
                              GError **error)
{
    for (guint i = 0; i < guard->inputs->len; i++) {
        const Input *input = &g_array_index(guard->inputs, Input, i);
        if (role == input->role && (role == SKROV_ROLE_REPLAY || role == SKROV_ROLE_PROFILE))
            continue;
        /* In another letter case it would replace nothing, but be taken for a part of the level. */
        if (skrov_paths_same_file(path, input->path) ||
            (input->main && skrov_paths_match(path, input->path)))
            return refuse(input, path, error);
    }
    return true;
}

bool skrov_output_guard_check_part(const SkrovOutputGuard *guard, const SkrovFileSet *files,
                                   SkrovPart part, GError **error)
{
    for (guint i = 0; i < guard->inputs->len; i++) {
        const Input *input = &g_array_index(guard->inputs, Input, i);
        if (!skrov_paths_same_file(files->paths[part], input->path))
            continue;
        /* The one image of a .lev becomes its mask when the level gets art. */
        bool in_place = input->main &&
                        (input->role == (SkrovFileRole)part || files->layout == SKROV_LAYOUT_LEV) &&
                        skrov_paths_same_file(skrov_file_set_get_main(files), input->main);
        if (!in_place)
            return refuse(input, files->paths[part], error);
    }
    return true;
}
