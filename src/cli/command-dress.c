#include "call.h"
#include "files.h"
#include "io/theme-file.h"
#include "output.h"
#include "paint/dress/dress.h"
#include "paint/dress/walls.h"
#include "work.h"

typedef struct {
    const SkrovLevel *level;
    SkrovDressing look;
    gboolean harmless;
    SkrovLevel *result;
} Job;

static bool dress(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    g_autoptr(SkrovLevel) level = job->harmless
                                      ? skrov_level_new_harmless(job->level, progress, error)
                                      : skrov_level_copy(job->level);
    job->result = level ? skrov_level_new_dressed(level, job->look, progress, error) : NULL;
    return job->result != NULL;
}

static void explain_walls(const Job *job)
{
    if (job->harmless) {
        skrov_print_error(_("the walls are now harmless rock, which changes the flight"));
    } else if (skrov_level_has_rims(job->result) &&
               skrov_level_has_cell(job->result, SKROV_CELL_HARMFUL)) {
        skrov_print_error(ngettext("only black does harm, so walls keep a black rim of %d pixel; "
                                   "--harmless makes them rock without one",
                                   "only black does harm, so walls keep a black rim of %d pixels; "
                                   "--harmless makes them rock without one",
                                   job->look.rim),
                          job->look.rim);
    }
}

static bool run_dress(SkrovCall *call, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *name = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *rim = NULL;
    Job job = {.look.seed = 1};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The level to write"), N_("LEVEL")},
        {"theme", 0, 0, G_OPTION_ARG_FILENAME, &name,
         N_("rock, ice, jungle, lava, station, or a theme’s folder"), N_("NAME|PATH")},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed,
         N_("The same seed gives the same result (1 by default)"), N_("N")},
        {"rim", 0, 0, G_OPTION_ARG_FILENAME, &rim,
         N_("Pixels of harmful wall that stay black (6 by default)"), N_("N")},
        {"harmless", 0, 0, G_OPTION_ARG_NONE, &job.harmless,
         N_("Make the walls harmless rock, which changes the flight")},
        G_OPTION_ENTRY_NULL,
    };
    if (!skrov_call_parse(call, options, error) ||
        !skrov_parse_integer("--seed", seed, 0, INT32_MAX, &job.look.seed, error))
        return false;
    if (!output || !*output)
        return skrov_call_fail_usage(call, error, _("-o LEVEL is missing"));
    if (!name || !*name)
        return skrov_call_fail_usage(call, error, _("--theme is missing"));

    g_autoptr(SkrovTheme) theme = skrov_theme_load(name, error);
    g_autoptr(SkrovDiskState) source =
        theme ? skrov_call_load_disk_state(call, call->operands[0], error) : NULL;
    if (!source)
        return false;
    job.level = source->level;
    job.look.theme = theme;
    job.look.rim =
        skrov_level_is_dressed(job.level) ? job.level->settings->look.rim : SKROV_DEFAULT_RIM;
    if (job.harmless && !skrov_level_can_make_harmless(job.level))
        return skrov_fail(error, SKROV_ERROR_INVALID, "--harmless",
                          _("this needs the standard colours, and a game that loads a mask"));
    g_autoptr(SkrovLevel) level = skrov_level_copy(source->level);
    job.level = level;
    if (!skrov_parse_integer("--rim", rim, 1, SKROV_MAX_RIM, &job.look.rim, error) ||
        !skrov_keep_settings_of_output(level, output, error) ||
        !skrov_work_run(_("Dressing"), dress, &job, error))
        return false;
    g_autoptr(SkrovLevel) result = job.result;
    if (!skrov_call_apply_settings(call, result, error) ||
        !skrov_save_with_progress(result, skrov_call_request_save(call, output, source), error))
        return false;
    explain_walls(&job);
    skrov_print_level(result, call->json);
    return true;
}

const SkrovCommand skrov_command_dress = {
    .name = "dress",
    .usage = N_("LEVEL -o LEVEL --theme NAME|PATH"),
    .summary = N_("Replace a level’s art with that of a theme"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_SAVES,
    .run = run_dress,
};
