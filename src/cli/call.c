#include "call.h"

#include "base/os/process.h"
#include "files.h"
#include "io/flights/recording.h"
#include "io/pictures/sprite-file.h"
#include "io/profile/game-file.h"
#include "output.h"

#include <math.h>

void skrov_call_clear(SkrovCall *call)
{
    g_strfreev(call->operands);
    g_free(call->game_name);
    g_clear_pointer(&call->game, skrov_game_unref);
    g_free(call->ship);
    g_free(call->rules);
    skrov_output_guard_free(call->guard);
}

bool skrov_call_fail_usage(const SkrovCall *call, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *complaint = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return skrov_fail(error, SKROV_ERROR_INVALID, NULL, _("%s; see “skrov-cli %s --help”"),
                      complaint, call->command->name);
}

static bool check_operands(const SkrovCall *call, GError **error)
{
    if (call->command->flags & SKROV_COMMAND_TAKES_NONE)
        return !call->operands ||
               skrov_call_fail_usage(call, error, _("%s is one file too many"), call->operands[0]);
    if (!call->operands || !*call->operands[0])
        return skrov_call_fail_usage(call, error, _("the name of a file is missing"));
    if (call->operands[1] && !(call->command->flags & SKROV_COMMAND_TAKES_MANY)) {
        return skrov_call_fail_usage(call, error, _("%s is one file too many"), call->operands[1]);
    }
    return true;
}

static bool load_game(SkrovCall *call, GError **error)
{
    call->game = call->game_name ? skrov_game_load(call->game_name, error) : NULL;
    return call->game || !call->game_name;
}

/* A bare word stays as it is, since it may be the name of something built in. */
static void import_path(char **argument)
{
    if (!*argument || !strpbrk(*argument, "./\\ "))
        return;
    g_autofree char *typed = *argument;
    *argument = skrov_os_import_path(typed);
    if (g_str_equal(*argument, "/dev/stdout"))
        skrov_print_to_stderr();
}

/* An option takes a path if its help says so. */
static void import_paths(SkrovCall *call, const GOptionEntry *options)
{
    for (const GOptionEntry *option = options; option && option->long_name; option++) {
        if (option->arg == G_OPTION_ARG_FILENAME &&
            g_regex_match_simple("FILE|FOLDER|LEVEL|PATH", option->arg_description, 0, 0))
            import_path(option->arg_data);
    }
    for (char **operand = call->operands; operand && *operand; operand++)
        import_path(operand);
    import_path(&call->game_name);
    import_path(&call->ship);
}

static GOptionContext *new_context(SkrovCall *call, const GOptionEntry *options)
{
    const GOptionEntry writing[] = {
        {"force", 0, 0, G_OPTION_ARG_NONE, &call->force,
         N_("Replace files that Skrov has not written, or that have been changed since")},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry saving[] = {
        {"write-outside", 0, 0, G_OPTION_ARG_NONE, &call->write_outside,
         N_("Let a .lev or a profile put images outside the level’s folder")},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry settings[] = {
        {"game", 0, 0, G_OPTION_ARG_FILENAME, &call->game_name,
         N_("Use diver, spacerace, tutorial, luola or a profile instead of the level’s game"),
         N_("NAME|FILE")},
        {"ship", 0, 0, G_OPTION_ARG_FILENAME, &call->ship,
         N_("Use this sprite instead of the level’s ship"), N_("FILE")},
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &call->rules,
         N_("Use spacerace, tutorial, drift or swept instead of the level’s rules"), N_("PRESET")},
        G_OPTION_ENTRY_NULL,
    };
    const SkrovCommand *command = call->command;
    GOptionContext *context = g_option_context_new(_(command->usage));
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, call->description);
    /* GLib's own --help exits without noticing a failed write. */
    g_option_context_set_help_enabled(context, FALSE);
    if (options)
        g_option_context_add_main_entries(context, options, textdomain(NULL));
    if (command->flags & (SKROV_COMMAND_WRITES | SKROV_COMMAND_SAVES))
        g_option_context_add_main_entries(context, writing, textdomain(NULL));
    if (command->flags & SKROV_COMMAND_SAVES)
        g_option_context_add_main_entries(context, saving, textdomain(NULL));
    if (command->flags & SKROV_COMMAND_TAKES_SETTINGS)
        g_option_context_add_main_entries(context, settings, textdomain(NULL));
    return context;
}

bool skrov_call_parse(SkrovCall *call, const GOptionEntry *options, GError **error)
{
    gboolean help = FALSE;
    gboolean version = FALSE;
    const GOptionEntry shared[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_("Print the result as JSON")},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help, N_("Show this help")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Show the version")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->operands},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = new_context(call, options);
    g_option_context_add_main_entries(context, shared, textdomain(NULL));

    g_auto(GStrv) arguments = g_strdupv(call->arguments);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse_strv(context, &arguments, &cause))
        return skrov_call_fail_usage(call, error, "%s", cause->message);
    import_paths(call, options);
    /* JSON is for programs, so the sentences in it do not follow the locale either. */
    if (call->json)
        skrov_os_drop_locale();
    if (call->force)
        skrov_output_guard_allow_all(call->guard);
    if (!help && !version)
        return check_operands(call, error) && load_game(call, error);

    g_autofree char *text = g_option_context_get_help(context, TRUE, NULL);
    skrov_print("%s", help ? g_strchomp(text) : SKROV_CLI_VERSION);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED_HANDLED, "");
    return false;
}

bool skrov_parse_number(const char *option, const char *text, double min, double max, double *value,
                        GError **error)
{
    if (!text)
        return true;
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    if (end == text || *end || isnan(number) || number < min || number > max) {
        char low[G_ASCII_DTOSTR_BUF_SIZE];
        char high[G_ASCII_DTOSTR_BUF_SIZE];
        return skrov_fail(error, SKROV_ERROR_INVALID, option,
                          _("“%s” is not a number from %s to %s, written like 2.5"), text,
                          g_ascii_formatd(low, sizeof low, "%.15g", min),
                          g_ascii_formatd(high, sizeof high, "%.15g", max));
    }
    *value = number;
    return true;
}

bool skrov_parse_integer(const char *option, const char *text, int32_t min, int32_t max,
                         int32_t *value, GError **error)
{
    gint64 number = *value;
    if (text && !g_ascii_string_to_signed(text, 10, min, max, &number, NULL)) {
        return skrov_fail(error, SKROV_ERROR_INVALID, option,
                          _("“%s” is not a whole number from %d to %d"), text, min, max);
    }
    *value = (int32_t)number;
    return true;
}

bool skrov_parse_choice(const char *option, const char *text, const char *const *names,
                        int32_t *value, GError **error)
{
    if (!text)
        return true;
    int32_t index = skrov_names_find(names, text);
    if (index < 0) {
        g_autofree char *choices = g_strjoinv(", ", (char **)names);
        return skrov_fail(error, SKROV_ERROR_INVALID, option, _("“%s” is not one of %s"), text,
                          choices);
    }
    *value = index;
    return true;
}

static bool check_sprites(const SkrovCall *call, const SkrovSettings *settings, GError **error)
{
    if (settings->ship->problem) {
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("%s; this is the level’s ship, which --ship can replace"),
                          settings->ship->problem);
    }
    if (!(call->command->flags & SKROV_COMMAND_NEEDS_OBJECTS))
        return true;
    for (guint i = 0; i < settings->objects->len; i++) {
        const char *problem = skrov_settings_get_object(settings, i)->sprite->problem;
        if (problem) {
            return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                              _("%s; this is the sprite of object %u"), problem, i + 1);
        }
    }
    return true;
}

static bool check_game(const SkrovCall *call, const SkrovSettings *settings, GError **error)
{
    const char *problem = settings->game->problem;
    SkrovCommandFlags flags = call->command->flags;
    if (problem && (flags & SKROV_COMMAND_NEEDS_TERRAIN))
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("%s; this is the level’s game, which --game can replace"), problem);
    /* The check says so itself. */
    if (problem && call->command != &skrov_command_check)
        skrov_print_error(_("%s; this is the level’s game, which --game can replace"), problem);
    return true;
}

bool skrov_call_apply_settings(const SkrovCall *call, SkrovLevel *level, GError **error)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    if (call->rules) {
        int32_t preset = 0;
        if (!skrov_parse_choice("--rules", call->rules, skrov_preset_names, &preset, error))
            return false;
        skrov_settings_set_preset(settings, (SkrovPreset)preset);
    }
    if (call->ship) {
        g_autoptr(SkrovSprite) ship = skrov_sprite_load(call->ship, error);
        if (!ship)
            return false;
        skrov_settings_set_ship(settings, ship);
    }
    skrov_output_guard_add_settings(call->guard, settings);
    skrov_level_set_settings(level, settings);
    if (settings->look.theme && settings->look.theme->problem)
        skrov_print_error(_("%s; this is the level’s theme, and its art stays as it was saved"),
                          settings->look.theme->problem);
    return check_game(call, settings, error) && check_sprites(call, settings, error);
}

SkrovDiskState *skrov_call_load_disk_state(const SkrovCall *call, const char *path, GError **error)
{
    SkrovDiskState *disk = skrov_load_with_progress(path, call->game, error);
    if (disk)
        skrov_output_guard_add_level(call->guard, disk->files);
    return disk;
}

SkrovLevel *skrov_call_load_level(const SkrovCall *call, const char *path, GError **error)
{
    g_autoptr(SkrovDiskState) disk = skrov_call_load_disk_state(call, path, error);
    if (!disk || !skrov_call_apply_settings(call, disk->level, error))
        return NULL;
    return g_steal_pointer(&disk->level);
}

SkrovSaveRequest skrov_call_request_save(const SkrovCall *call, const char *path,
                                         const SkrovDiskState *source)
{
    return (SkrovSaveRequest){path, source, .guard = call->guard, .kind = call->command->name,
                              .write_outside = call->write_outside};
}

SkrovScene *skrov_call_new_scene(const SkrovCall *call, const SkrovLevel *level, const char *want,
                                 GError **error)
{
    /* An id may itself have a comma. */
    bool is_one = !want || skrov_settings_find_object(level->settings, want) >= 0;
    g_auto(GStrv) ids = want ? g_strsplit(want, ",", is_one ? 1 : 0) : NULL;
    for (char **id = ids; !is_one && *id; id++)
        g_strstrip(*id);
    SkrovScene *scene = skrov_scene_new_wanting(level, (const char *const *)ids, error);
    if (!scene)
        g_prefix_error(error, "--want: ");
    return scene;
}

bool skrov_call_load_replay(const SkrovCall *call, const char *path, SkrovReplay **replay,
                            GError **error)
{
    skrov_output_guard_add_file(call->guard, path, SKROV_FILE_ROLE_REPLAY);
    *replay = path ? skrov_replay_load(path, error) : NULL;
    return !path || *replay;
}

/* Each command's files are a kind of output of their own, but a proof is a proof. */
static SkrovOutput describe_output(const SkrovCall *call, const char *path, SkrovFileRole role)
{
    return (SkrovOutput){path,
                         role == SKROV_FILE_ROLE_REPLAY ? SKROV_OUTPUT_PROOF : call->command->name};
}

bool skrov_call_check_output(const SkrovCall *call, const char *path, SkrovFileRole role,
                             GError **error)
{
    return !path ||
           skrov_output_guard_check(call->guard, describe_output(call, path, role), role, error);
}

bool skrov_call_write(const SkrovCall *call, const char *path, SkrovWriteFunc write,
                      gconstpointer data, GError **error)
{
    return skrov_output_write(call->guard, describe_output(call, path, SKROV_FILE_ROLE_OTHER),
                              SKROV_FILE_ROLE_OTHER, write, data, error);
}

bool skrov_call_write_proof(const SkrovCall *call, const char *path, const SkrovReplay *keys,
                            const char *verdict, GError **error)
{
    g_autofree char *text = skrov_replay_format(keys, verdict);
    return skrov_output_write(call->guard, describe_output(call, path, SKROV_FILE_ROLE_REPLAY),
                              SKROV_FILE_ROLE_REPLAY, skrov_write_text, text, error);
}

GPtrArray *skrov_call_load_recordings(const SkrovCall *call, GStrv paths, GError **error)
{
    g_autoptr(GPtrArray) recordings = skrov_recordings_new();
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    for (char **path = paths; path && *path; path++) {
        g_autoptr(GPtrArray) files = skrov_recordings_list_files(*path);
        for (guint i = 0; i < files->len; i++)
            skrov_output_guard_add_file(call->guard, files->pdata[i], SKROV_FILE_ROLE_OTHER);
        /* They are loaded after the others, so that the limits are on all together. */
        guint known = recordings->len;
        if (!skrov_recordings_load(recordings, *path, skipped, NULL, error))
            return NULL;
        g_autoptr(GPtrArray) loaded = skrov_recordings_new();
        while (recordings->len > known)
            g_ptr_array_add(loaded, g_ptr_array_steal_index(recordings, known));
        skrov_recordings_renew(recordings, loaded);
    }
    for (guint i = 0; i < skipped->len; i++)
        skrov_print_error("%s", (const char *)skipped->pdata[i]);
    return g_steal_pointer(&recordings);
}
