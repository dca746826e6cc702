#include "call.h"
#include "files.h"
#include "io/picture-file.h"
#include "output.h"
#include "paint/form.h"
#include "paint/import.h"
#include "work.h"

#include <string.h>

/* The options, as they were typed. */
typedef struct {
    char *output;
    GStrv map;
    char *rest, *form, *brightness, *alpha;
    gboolean invert;
} Options;

typedef struct {
    const SkrovLevel *source;
    const SkrovImport *import;
    SkrovForm form;
    SkrovLevel *result;
} Conversion;

static void options_clear(Options *options)
{
    g_free(options->output);
    g_strfreev(options->map);
    g_free(options->rest);
    g_free(options->form);
    g_free(options->brightness);
    g_free(options->alpha);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static bool parse_options(SkrovCall *call, Options *options, GError **error)
{
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_("The level to write"),
         N_("LEVEL")},
        {"map", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->map,
         N_("Say what a colour, or “transparent”, becomes"), N_("RRGGBB=KIND")},
        {"brightness", 0, 0, G_OPTION_ARG_FILENAME, &options->brightness,
         N_("Make wall of what is darker than this, out of 255"), "N"},
        {"alpha", 0, 0, G_OPTION_ARG_FILENAME, &options->alpha,
         N_("Make wall of what has more alpha than this, out of 255"), "N"},
        {"invert", 0, 0, G_OPTION_ARG_NONE, &options->invert,
         N_("Make wall of the other side of that threshold")},
        {"rest", 0, 0, G_OPTION_ARG_FILENAME, &options->rest,
         N_("Say what all other pixels become; air if left out"), N_("KIND")},
        {"form", 0, 0, G_OPTION_ARG_FILENAME, &options->form,
         N_("Write the “single” or the “masked” form"), N_("FORM")},
        G_OPTION_ENTRY_NULL,
    };
    call->description = _("KIND is air, wall, solid (harmless; needs the masked form), pad, goal "
                          "or spawn.\nWith no option the pixels stay as they are.");
    if (!skrov_call_parse(call, entries, error))
        return false;
    if (!options->output || !*options->output)
        return skrov_call_fail_usage(call, error, _("-o LEVEL is missing"));
    if (options->brightness && options->alpha)
        return skrov_call_fail_usage(call, error, _("give --brightness or --alpha, not both"));
    if (options->invert && !options->brightness && !options->alpha)
        return skrov_call_fail_usage(call, error, _("--invert needs --brightness or --alpha"));
    return true;
}

static bool parse_colour(const char *text, SkrovPixel *colour)
{
    if (g_ascii_strcasecmp(text, "transparent") == 0) {
        *colour = SKROV_CLEAR;
        return true;
    }
    const char *digits = text + (*text == '#');
    guint64 rgb = 0;
    if (strlen(digits) != 6 || !g_ascii_string_to_unsigned(digits, 16, 0, 0xFFFFFF, &rgb, NULL))
        return false;
    *colour = SKROV_RGBA((uint32_t)rgb << 8 | 0xFF);
    return true;
}

static bool parse_rule(const char *text, GArray *rules, GError **error)
{
    g_auto(GStrv) halves = g_strsplit(text, "=", 2);
    SkrovPixel colour;
    if (g_strv_length(halves) != 2 || !parse_colour(g_strstrip(halves[0]), &colour)) {
        return skrov_fail(error, SKROV_ERROR_INVALID, "--map",
                          _("“%s” is not a colour and a kind, like 804000=wall"), text);
    }
    int32_t kind = 0;
    if (!skrov_parse_choice("--map", g_strstrip(halves[1]), skrov_kind_names, &kind, error))
        return false;
    g_array_append_vals(rules, &(SkrovColourRule){colour, (SkrovKind)kind}, 1);
    return true;
}

/* The import borrows `rules`. */
static bool parse_import(const Options *options, SkrovImport *import, GArray *rules, GError **error)
{
    for (char **rule = options->map; rule && *rule; rule++) {
        if (!parse_rule(*rule, rules, error))
            return false;
    }
    int32_t rest = SKROV_KIND_AIR;
    int32_t threshold = 0;
    if (!skrov_parse_choice("--rest", options->rest, skrov_kind_names, &rest, error) ||
        !skrov_parse_integer("--brightness", options->brightness, 0, 255, &threshold, error) ||
        !skrov_parse_integer("--alpha", options->alpha, 0, 255, &threshold, error))
        return false;

    *import = (SkrovImport){
        .rules = (const SkrovColourRule *)rules->data,
        .rule_count = rules->len,
        .threshold = (uint8_t)threshold,
        .invert = options->invert,
        .rest = (SkrovKind)rest,
    };
    if (options->brightness || options->alpha)
        import->by = options->alpha ? SKROV_THRESHOLD_ALPHA : SKROV_THRESHOLD_BRIGHTNESS;
    return true;
}

static bool parse_form(const Options *options, SkrovForm *form, GError **error)
{
    const char *const names[] = {skrov_form_name(SKROV_FORM_SINGLE),
                                 skrov_form_name(SKROV_FORM_MASKED), NULL};
    int32_t index = *form;
    bool parsed = skrov_parse_choice("--form", options->form, names, &index, error);
    *form = (SkrovForm)index;
    return parsed;
}

static bool convert(gpointer data, SkrovProgress *progress, GError **error)
{
    Conversion *job = data;
    job->result = job->import ? skrov_import_picture(job->source, job->import, progress, error)
                              : skrov_level_convert(job->source, job->form, progress, error);
    return job->result != NULL;
}

static SkrovLevel *import_picture(const char *path, const Options *options, GError **error)
{
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(SkrovColourRule));
    SkrovImport import;
    if (!parse_import(options, &import, rules, error))
        return NULL;
    import.form = skrov_import_needs_mask(&import) ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
    if (!parse_form(options, &import.form, error))
        return NULL;

    g_autoptr(SkrovLevel) picture = skrov_load_image_with_progress(path, error);
    Conversion job = {picture, &import};
    if (picture)
        skrov_work_run(_("Converting"), convert, &job, error);
    return job.result;
}

static SkrovLevel *change_form(const SkrovLevel *level, const Options *options, GError **error)
{
    Conversion job = {.source = level, .form = level->form};
    if (parse_form(options, &job.form, error))
        skrov_work_run(_("Converting"), convert, &job, error);
    return job.result;
}

static void note_losses(const SkrovLevel *source, SkrovForm form)
{
    g_auto(GStrv) losses = skrov_level_preview_conversion(source, form);
    for (char **loss = losses; *loss; loss++)
        skrov_print_error("%s", *loss);
}

/* A picture may be converted in place only if it is a level's art. A mask that was read as a
 * picture would replace its own art. */
static void guard_picture(const SkrovCall *call, const char *path)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    if (!skrov_paths_same_file(files->paths[SKROV_PART_ART], path) ||
        skrov_picture_file_is_other_format(path))
        skrov_output_guard_add_file(call->guard, path, SKROV_ROLE_OTHER);
    skrov_output_guard_add_level(call->guard, path);
}

static bool run_convert(SkrovCall *call, GError **error)
{
    g_auto(Options) options = {0};
    if (!parse_options(call, &options, error))
        return false;

    const char *input = call->operands[0];
    g_autoptr(SkrovDiskState) source = NULL;
    g_autoptr(SkrovLevel) level = NULL;
    if (options.map || options.rest || options.brightness || options.alpha) {
        guard_picture(call, input);
        level = import_picture(input, &options, error);
    } else if (skrov_picture_file_is_other_format(input)) {
        guard_picture(call, input);
        g_autoptr(SkrovLevel) picture = skrov_load_image_with_progress(input, error);
        level = picture ? change_form(picture, &options, error) : NULL;
    } else {
        source = skrov_call_load_disk_state(call, input, error);
        level = source ? change_form(source->level, &options, error) : NULL;
    }
    if (!level || !skrov_keep_settings_of_output(level, options.output, error) ||
        !skrov_call_apply_settings(call, level, error) ||
        !skrov_save_with_progress(
            level, (SkrovSaveRequest){options.output, source, .guard = call->guard}, error))
        return false;

    if (source)
        note_losses(source->level, level->form);
    skrov_print_level(level, call->json);
    return true;
}

const SkrovCommand skrov_command_convert = {
    .name = "convert",
    .usage = N_("IMAGE -o LEVEL"),
    .summary = N_("Make a level of a picture, or change a level’s form"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS,
    .run = run_convert,
};
