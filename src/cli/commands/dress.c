#include "paint/dress/dress.h"
#include "analysis/checks/common.h"
#include "cli/call.h"
#include "cli/files.h"
#include "cli/output.h"
#include "cli/work.h"
#include "io/pictures/theme-file.h"
#include "paint/dress/rim.h"
#include "paint/dress/walls.h"

typedef struct {
    const SkrovLevel *level;
    SkrovDressing look;
    gboolean harmless, new_look;
    SkrovLevel *result;
} Job;

static bool dress(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    g_autoptr(SkrovLevel) level = job->harmless
                                      ? skrov_level_new_harmless(job->level, progress, error)
                                      : skrov_level_copy(job->level);
    if (level && skrov_level_wears(job->level, job->look.theme)) {
        job->result = skrov_level_new_adjusted(level, job->look);
        skrov_level_redress(job->result, NULL);
    } else if (level) {
        job->result = skrov_level_new_dressed(level, job->look, progress, error);
    }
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
    g_autofree char *warning = skrov_check_describe_alone(&skrov_check_thin_rim, job->result);
    if (warning)
        skrov_print_error("%s", warning);
}

/* What is not given stays as the level has it, if it wears this theme already. */
static bool choose_look(Job *job, const char *seed, const char *rim, GError **error)
{
    SkrovDressing old = job->level->settings->look;
    bool stays = skrov_level_wears(job->level, job->look.theme);
    job->look.seed = stays ? old.seed : 1;
    job->look.rim = stays ? old.rim : skrov_level_choose_rim(job->level);
    job->look.is_first_edition = stays && old.is_first_edition && !job->new_look;
    return skrov_parse_integer("--seed", seed, 0, INT32_MAX, &job->look.seed, error) &&
           skrov_parse_integer("--rim", rim, 1, SKROV_MAX_RIM, &job->look.rim, error);
}

static bool choose_backdrop(Job *job, SkrovLevel *level, const char *name, GError **error)
{
    if (!name)
        return true;
    int32_t choice = 0;
    if (!skrov_parse_choice("--backdrop", name, skrov_backdrop_names, &choice, error))
        return false;
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->decor.backdrop = (SkrovBackdropChoice)choice;
    skrov_level_set_settings(level, settings);
    /* The first edition has no interior to choose. */
    job->new_look = true;
    return true;
}

static bool run_dress(SkrovCall *call, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *name = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *rim = NULL;
    g_autofree char *backdrop = NULL;
    Job job = {0};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The level to write"), N_("LEVEL")},
        {"theme", 0, 0, G_OPTION_ARG_FILENAME, &name,
         N_("rock, ice, jungle, lava, station, or a theme’s folder"), N_("NAME|PATH")},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed,
         N_("The same seed gives the same result (1 by default)"), N_("N")},
        {"rim", 0, 0, G_OPTION_ARG_FILENAME, &rim,
         N_("Pixels of harmful wall that stay black (by default, enough for the fastest hit)"),
         N_("N")},
        {"harmless", 0, 0, G_OPTION_ARG_NONE, &job.harmless,
         N_("Make the walls harmless rock, which changes the flight")},
        {"backdrop", 0, 0, G_OPTION_ARG_FILENAME, &backdrop,
         N_("inside, outside, or automatic: inside wherever the level is enclosed"), N_("NAME")},
        {"new-look", 0, 0, G_OPTION_ARG_NONE, &job.new_look,
         N_("Redraw a level that an earlier Skrov dressed, with interiors")},
        G_OPTION_ENTRY_NULL,
    };
    if (!skrov_call_parse(call, options, error))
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
    g_autoptr(SkrovLevel) level = skrov_level_copy(source->level);
    job.level = level;
    job.look.theme = theme;
    if (job.harmless && !skrov_level_can_make_harmless(level))
        return skrov_fail(error, SKROV_ERROR_INVALID, "--harmless",
                          _("this needs the standard colours, and a game that loads a mask"));
    SkrovSaveRequest request = skrov_call_request_save(call, output, source);
    if (!skrov_keep_settings_of_output(level, &request, error) ||
        !skrov_call_apply_settings(call, level, error) ||
        !choose_backdrop(&job, level, backdrop, error) || !choose_look(&job, seed, rim, error) ||
        !skrov_work_run(_("Dressing"), dress, &job, error))
        return false;

    g_autoptr(SkrovLevel) result = job.result;
    skrov_output_guard_add_settings(call->guard, result->settings);

    request.loses_art = skrov_loses_art_in_place(result, output, source);
    if (!skrov_save_with_progress(result, request, error))
        return false;
    explain_walls(&job);
    if (job.look.is_first_edition)
        skrov_print_error(
            _("the level keeps the look of an earlier Skrov; --new-look gives it interiors"));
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
