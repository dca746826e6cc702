#include "base/job.h"
#include "cli/call.h"
#include "cli/files.h"
#include "cli/import-options.h"
#include "cli/output.h"
#include "cli/work.h"
#include "io/formats/format.h"
#include "io/pictures/picture-file.h"
#include "io/profile/game-file.h"
#include "io/settings-file.h"
#include "io/shapes-file.h"
#include "level/game/games.h"
#include "level/settings/unknown-keys.h"
#include "paint/dress/dress.h"
#include "paint/form.h"
#include "paint/own-art.h"
#include "paint/shapes/draw.h"

/* The options, as they were typed. */
typedef struct {
    char *output, *form, *shapes;
    gboolean unpack;
    SkrovImportOptions import;
} Options;

typedef struct {
    const SkrovLevel *source;
    const SkrovImport *import;
    const SkrovGame *game; /* to repaint it for; or NULL */
    SkrovForm form;
    SkrovLevel *result;
} Conversion;

static void options_clear(Options *options)
{
    g_free(options->output);
    g_free(options->form);
    g_free(options->shapes);
    skrov_import_options_clear(&options->import);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static bool parse_options(SkrovCall *call, Options *options, GError **error)
{
    SkrovImportOptions *import = &options->import;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_("The level to write"),
         N_("LEVEL")},
        {"map", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &import->map,
         N_("Say what a colour, “transparent” or “index:N-M” becomes"), N_("RRGGBB=KIND")},
        {"brightness", 0, 0, G_OPTION_ARG_FILENAME, &import->brightness,
         N_("Make wall of what is darker than this, out of 255"), "N"},
        {"alpha", 0, 0, G_OPTION_ARG_FILENAME, &import->alpha,
         N_("Make wall of what has more alpha than this, out of 255"), "N"},
        {"invert", 0, 0, G_OPTION_ARG_NONE, &import->invert,
         N_("Make wall of the other side of that threshold")},
        {"rest", 0, 0, G_OPTION_ARG_FILENAME, &import->rest,
         N_("Say what all other pixels become; air if left out"), N_("KIND")},
        {"art", 0, 0, G_OPTION_ARG_FILENAME, &import->art,
         N_("Take the art from this picture, and only the terrain from IMAGE"), N_("FILE")},
        {"form", 0, 0, G_OPTION_ARG_FILENAME, &options->form,
         N_("Write the “single” or the “masked” form"), N_("FORM")},
        {"shapes", 0, 0, G_OPTION_ARG_FILENAME, &options->shapes,
         N_("Replace the level’s shapes with the list in this file"), N_("FILE")},
        {"unpack", 0, 0, G_OPTION_ARG_NONE, &options->unpack,
         N_("Write a Luola archive as loose files")},
        G_OPTION_ENTRY_NULL,
    };
    call->description =
        _("KIND is the id of one of the game’s kinds. With no game it is air, wall, solid\n"
          "(harmless; needs the masked form), pad, goal or spawn.\nWith no option the pixels stay "
          "as they are.");
    if (!skrov_call_parse(call, entries, error))
        return false;
    if (!options->output || !*options->output)
        return skrov_call_fail_usage(call, error, _("-o LEVEL is missing"));
    if (import->brightness && import->alpha)
        return skrov_call_fail_usage(call, error, _("give --brightness or --alpha, not both"));
    if (import->invert && !import->brightness && !import->alpha)
        return skrov_call_fail_usage(call, error, _("--invert needs --brightness or --alpha"));
    if (import->art && !skrov_import_options_are_given(import))
        return skrov_call_fail_usage(call, error, _("--art needs --map, --brightness or --alpha"));
    return true;
}

/* Unless it is asked for, the form is one that the game loads. */
static bool choose_form(const Options *options, const SkrovGame *game, SkrovForm *form,
                        GError **error)
{
    const char *const names[] = {skrov_form_name(SKROV_FORM_SINGLE),
                                 skrov_form_name(SKROV_FORM_MASKED), NULL};
    int32_t index = skrov_game_choose_form(game, *form);
    if (!skrov_parse_choice("--form", options->form, names, &index, error))
        return false;
    *form = (SkrovForm)index;
    return game->layout != SKROV_LAYOUT_PATTERNS || (game->forms & SKROV_IN_FORM(*form)) ||
           skrov_fail(error, SKROV_ERROR_INVALID, "--form",
                      _("the levels of %s cannot have that form"), game->name);
}

static bool convert(gpointer data, SkrovProgress *progress, GError **error)
{
    Conversion *job = data;
    if (job->import)
        job->result = skrov_import_picture(job->source, job->import, progress, error);
    else if (job->game)
        job->result = skrov_level_new_for_game(job->source, job->game, progress, error);
    else
        job->result = skrov_level_convert(job->source, job->form, progress, error);
    if (job->result && (job->game || job->result->form != job->source->form))
        skrov_level_redress(job->result, NULL);
    return job->result != NULL;
}

static SkrovLevel *run_conversion(Conversion job, GError **error)
{
    skrov_work_run(_("Converting"), convert, &job, error);
    return job.result;
}

static SkrovLevel *import_picture(const char *path, const Options *options, const SkrovGame *game,
                                  GError **error)
{
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(SkrovColourRule));
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game ? game : skrov_no_game());
    SkrovImport import = {.settings = settings};
    if (!skrov_import_options_parse(&options->import, &import, rules, error))
        return NULL;
    bool has_art = options->import.art || !skrov_game_is_standard(settings->game);
    import.form =
        has_art || skrov_import_needs_mask(&import) ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
    if (!choose_form(options, settings->game, &import.form, error))
        return NULL;

    g_autoptr(SkrovLevel) picture = skrov_load_image_with_progress(path, error);
    g_autoptr(SkrovLevel) art = picture && options->import.art
                                    ? skrov_load_image_with_progress(options->import.art, error)
                                    : NULL;
    import.art = art;
    return picture && (art || !options->import.art)
               ? run_conversion((Conversion){picture, &import}, error)
               : NULL;
}

/* `game` is the one that the output is for, or NULL for the level's own. */
static SkrovLevel *change_level(const SkrovLevel *level, const Options *options,
                                const SkrovGame *game, GError **error)
{
    const SkrovGame *own = skrov_level_get_game(level);
    if (own->problem && game) {
        skrov_fail(error, SKROV_ERROR_INVALID, options->output,
                   _("the level’s images cannot be saved without its game’s profile. %s"),
                   own->problem);
        return NULL;
    }
    /* Kinds that came from the level's own file stay only in another such file. */
    const SkrovLevelFormat *format = skrov_game_get_format(own);
    bool keeps_own_file = own->own_file && skrov_format_find_by_ending(options->output) == format;
    g_autoptr(SkrovGame) plain =
        own->own_file && !game ? skrov_game_load(format->own_file->game, NULL) : NULL;
    game = plain ? plain : game;
    bool is_same = !game || (game->meaning == own->meaning && g_strcmp0(game->id, own->id) == 0);
    bool repaints = !is_same && !(keeps_own_file && game->layout == own->layout);
    g_autoptr(SkrovLevel) repainted =
        repaints ? run_conversion((Conversion){level, .game = game}, error) : NULL;
    if (repaints && !repainted)
        return NULL;

    Conversion job = {repaints ? repainted : level};
    job.form = job.source->form;
    return choose_form(options, skrov_level_get_game(job.source), &job.form, error)
               ? run_conversion(job, error)
               : NULL;
}

/* As a level of --game, unless it plainly is another game's, and so is to be repainted. */
static SkrovDiskState *load_if_in_kinds_of(const char *path, const SkrovGame *game)
{
    g_autoptr(SkrovDiskState) disk = skrov_load_with_progress(path, game, NULL);
    bool fits = disk && !skrov_level_lacks_palette(disk->level) &&
                skrov_level_has_cell(disk->level, SKROV_CELL_SOLID);
    return fits ? g_steal_pointer(&disk) : NULL;
}

/* A level that names no usable game is read as one of `game`, if its pixels are that game's. Any
 * other is read as it is, to be repainted. */
static SkrovDiskState *load_source(const SkrovCall *call, const char *path, const SkrovGame *game,
                                   GError **error)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    g_autoptr(SkrovGame) named = skrov_settings_peek_game(files->paths[SKROV_PART_SETTINGS]);
    bool has_game = files->paths[SKROV_PART_OWN_FILE] || skrov_path_is_builtin(path) ||
                    (named && named->id && !named->problem);
    g_autoptr(GError) cause = NULL;
    g_autoptr(SkrovDiskState) disk = skrov_load_with_progress(path, NULL, &cause);
    bool is_standard = disk && disk->level->has_spawn && !call->game;
    if (game && !skrov_game_is_standard(game) && !has_game && !is_standard &&
        !skrov_error_is_cancelled(cause)) {
        g_autoptr(SkrovDiskState) other = load_if_in_kinds_of(path, game);
        if (other) {
            g_clear_pointer(&disk, skrov_disk_state_unref);
            disk = g_steal_pointer(&other);
        }
    }
    if (disk)
        skrov_output_guard_add_level(call->guard, disk->files);
    else
        g_propagate_error(error, g_steal_pointer(&cause));
    return g_steal_pointer(&disk);
}

static void note_changes(const SkrovLevel *source, const SkrovLevel *result)
{
    const SkrovGame *game = skrov_level_get_game(result);
    if (skrov_level_get_game(source)->meaning != game->meaning)
        skrov_print_error(_("the terrain was repainted with the kinds of %s"),
                          skrov_game_get_name(game));
    g_auto(GStrv) changes = skrov_level_preview_game(source, game, result->form);
    for (char **change = changes; *change; change++)
        skrov_print_error("%s", *change);
}

/* A picture in another format than PNG is read as a PNG with the same pixels would be. */
static SkrovLevel *load_picture(const char *path, const SkrovCall *call, GError **error)
{
    g_autoptr(SkrovLevel) picture = skrov_load_image_with_progress(path, error);
    const SkrovGame *game = call->game;
    if (!picture || !game || game->reading != SKROV_READ_COLOUR ||
        !(game->forms & SKROV_IN_FORM(SKROV_FORM_SINGLE)))
        return g_steal_pointer(&picture);
    g_autoptr(SkrovLevel) level = skrov_level_copy(picture);
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game);
    skrov_level_set_settings(level, settings);
    return skrov_level_has_cell(level, SKROV_CELL_SOLID) ? g_steal_pointer(&level)
                                                         : g_steal_pointer(&picture);
}

/* A picture that becomes a level in its own place loses its colours, and any mask that it had. */
static bool import_loses_art(const SkrovLevel *level, const char *input, const char *output)
{
    g_autoptr(SkrovFileSet) files =
        skrov_file_set_new_for_game(output, skrov_level_get_game(level));
    if (!skrov_paths_same_file(skrov_file_set_get_main(files), input))
        return false;
    g_autoptr(SkrovDiskState) old = skrov_load_with_progress(input, NULL, NULL);
    return !old || skrov_level_loses_own_art(old->level, level) ||
           (old->level->form == SKROV_FORM_MASKED &&
            !skrov_level_layer_equal(old->level, level, SKROV_LAYER_MASK));
}

/* A picture may be converted in place only if it is a level's art. A mask that was read as a
 * picture would replace its own art. */
static void guard_picture(const SkrovCall *call, const char *path)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    if (!skrov_paths_same_file(skrov_file_set_get_main(files), path) ||
        skrov_picture_file_is_other_format(path))
        skrov_output_guard_add_file(call->guard, path, SKROV_FILE_ROLE_OTHER);
    skrov_output_guard_add_level(call->guard, files);
}

static bool replace_shapes(SkrovLevel *level, const char *path, GError **error)
{
    const char *problem = skrov_level_get_game(level)->problem;
    if (problem)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("the level’s images cannot be saved without its game’s profile. %s"),
                          problem);
    g_autoptr(GPtrArray) shapes = skrov_shapes_file_load(path, level, error);
    if (!shapes)
        return false;
    skrov_level_set_shapes(level, shapes, NULL);
    /* A misspelt "smooth" would otherwise do nothing without a word. */
    g_autoptr(GArray) unknown = skrov_settings_list_unknown_keys(level->settings);
    for (guint i = 0; i < unknown->len; i++) {
        g_autofree char *key = skrov_printable(g_array_index(unknown, SkrovUnknownKey, i).key);
        if (g_str_has_prefix(key, "shapes["))
            skrov_print_error(_("%s: “%s” is not a key of that shape, and has no effect"), path,
                              key);
    }
    return true;
}

static bool run_convert(SkrovCall *call, GError **error)
{
    g_auto(Options) options = {0};
    if (!parse_options(call, &options, error))
        return false;
    const SkrovLevelFormat *format = skrov_format_find_by_ending(options.output);
    g_autoptr(SkrovGame) implied = format ? skrov_game_load(format->own_file->game, NULL) : NULL;
    const SkrovGame *game = call->game ? call->game : implied;
    const char *input = call->operands[0];
    g_autoptr(SkrovDiskState) source = NULL;
    g_autoptr(SkrovLevel) picture = NULL;
    g_autoptr(SkrovLevel) level = NULL;
    skrov_output_guard_add_file(call->guard, options.import.art, SKROV_FILE_ROLE_OTHER);
    skrov_output_guard_add_file(call->guard, options.shapes, SKROV_FILE_ROLE_OTHER);
    if (skrov_import_options_are_given(&options.import)) {
        guard_picture(call, input);
        level = import_picture(input, &options, game, error);
    } else if (skrov_picture_file_is_other_format(input)) {
        guard_picture(call, input);
        picture = load_picture(input, call, error);
        level = picture ? change_level(picture, &options, game, error) : NULL;
    } else {
        source = load_source(call, input, game, error);
        level = source ? change_level(source->level, &options, game, error) : NULL;
    }
    SkrovSaveRequest request = skrov_call_request_save(call, options.output, source);
    if (!level || !skrov_keep_settings_of_output(level, &request, error) ||
        !skrov_call_apply_settings(call, level, error))
        return false;
    request.unpack = options.unpack;
    request.loses_art = source ? skrov_loses_art_in_place(level, options.output, source)
                               : import_loses_art(level, input, options.output);
    /* What a shape covers is kept under it, so that loses no art. */
    if ((options.shapes && !replace_shapes(level, options.shapes, error)) ||
        !skrov_save_with_progress(level, request, error))
        return false;
    if (source || picture)
        note_changes(source ? source->level : picture, level);
    skrov_print_level(level, call->json);
    return true;
}

const SkrovCommand skrov_command_convert = {
    .name = "convert",
    .usage = N_("IMAGE -o LEVEL"),
    .summary = N_("Make a level of a picture, or change a level’s form"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_SAVES,
    .run = run_convert,
};
