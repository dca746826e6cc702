#include "cli/call.h"
#include "cli/files.h"
#include "cli/output.h"
#include "cli/work.h"
#include "generate/generator.h"
#include "io/journal/draft.h"
#include "io/pictures/theme-file.h"
#include "io/settings-file.h"
#include "level/game/games.h"

/* As they were typed. */
typedef struct {
    char *output, *style, *mission, *size, *difficulty, *seed, *theme;
} Options;

static void options_clear(Options *options)
{
    g_free(options->output);
    g_free(options->style);
    g_free(options->mission);
    g_free(options->size);
    g_free(options->difficulty);
    g_free(options->seed);
    g_free(options->theme);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

typedef struct {
    SkrovOrder order;
    SkrovGenerated *generated;
} Job;

static bool generate(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    job->generated = skrov_generate(&job->order, progress, error);
    return job->generated != NULL;
}

static bool parse_size(const char *text, SkrovPoint *size, GError **error)
{
    if (!text)
        return true;
    g_auto(GStrv) sides = g_regex_split_simple("[xX]|×", text, G_REGEX_RAW, 0);
    return (g_strv_length(sides) == 2 &&
            skrov_parse_integer("", sides[0], 1, INT32_MAX, &size->x, NULL) &&
            skrov_parse_integer("", sides[1], 1, INT32_MAX, &size->y, NULL)) ||
           skrov_fail(error, SKROV_ERROR_INVALID, "--size",
                      _("“%s” is not a size, written like 1200x700"), text);
}

static bool parse_order(const Options *options, SkrovOrder *order, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const SkrovStyle *const *style = skrov_styles; *style; style++)
        g_strv_builder_add(builder, (*style)->id);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    int32_t style = 0;
    int32_t mission = SKROV_MISSION_LAND;
    int32_t seed = 1;
    if (!skrov_parse_choice("--style", options->style, (const char *const *)names, &style, error) ||
        !skrov_parse_choice("--mission", options->mission, skrov_mission_kind_ids, &mission,
                            error) ||
        !skrov_parse_integer("--difficulty", options->difficulty, 0, 100, &order->difficulty,
                             error) ||
        !skrov_parse_integer("--seed", options->seed, 0, INT32_MAX, &seed, error))
        return false;
    order->style = skrov_styles[style];
    order->mission = (SkrovMissionKind)mission;
    order->seed = (uint32_t)seed;
    return true;
}

/* A level of one pixel with the game, the ship, the rules and the look that were asked for. */
static SkrovLevel *new_model(const SkrovCall *call, const Options *options, uint32_t seed,
                             GError **error)
{
    g_autoptr(SkrovTheme) theme = options->theme ? skrov_theme_load(options->theme, error) : NULL;
    if (options->theme && !theme)
        return NULL;
    g_autoptr(SkrovSettings) settings =
        skrov_settings_new_for_game(call->game ? call->game : skrov_no_game());
    g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(options->output, settings->game);
    skrov_settings_look_for_ship(settings, files->paths[SKROV_PART_SETTINGS]);
    if (theme)
        skrov_settings_set_look(settings, (SkrovDressing){theme, (int32_t)seed, SKROV_DEFAULT_RIM});
    g_autoptr(SkrovLevel) model =
        skrov_level_new_model(settings, skrov_game_choose_form(settings->game, SKROV_FORM_MASKED));
    return skrov_call_apply_settings(call, model, error) ? g_steal_pointer(&model) : NULL;
}

static void print_result(const SkrovGenerated *generated, bool as_json)
{
    if (as_json) {
        g_autoptr(JsonObject) json = skrov_json_new_level(generated->level);
        json_object_set_int_member(json, "difficulty", generated->difficulty);
        skrov_print_json(json);
    } else {
        g_autofree char *rating = skrov_difficulty_format(generated->difficulty);
        skrov_print_level(generated->level, false);
        skrov_print("%s", rating);
    }
}

/* Before the search, which takes seconds. Returns the path for the proof. */
static char *check_outputs(const SkrovCall *call, const SkrovSettings *settings, const char *output,
                           GError **error)
{
    if (skrov_path_ends_with(output, ".json")) {
        skrov_fail(error, SKROV_ERROR_INVALID, output,
                   _("this is not the name of a level; choose one that ends in .png"));
        return NULL;
    }
    g_autoptr(SkrovLevel) model =
        skrov_level_new_model(settings, skrov_game_choose_form(settings->game, SKROV_FORM_SINGLE));
    SkrovSaveRequest request = skrov_call_request_save(call, output, NULL);
    g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(output, settings->game);
    g_autofree char *proof = skrov_file_set_dup_proof(files);
    g_autofree char *target = skrov_path_follow_links(proof);
    g_autoptr(SkrovOutputGuard) own = skrov_output_guard_new();
    skrov_output_guard_add_level(own, files);
    skrov_output_guard_allow_all(own);
    return skrov_storage_check(model, &request, error) &&
                   skrov_output_guard_check(own, (SkrovOutput){target}, SKROV_FILE_ROLE_REPLAY,
                                            error) &&
                   skrov_call_check_output(call, proof, SKROV_FILE_ROLE_REPLAY, error) &&
                   skrov_file_check_replaceable(proof, error)
               ? g_steal_pointer(&proof)
               : NULL;
}

static bool fulfil(SkrovCall *call, Job job, const char *output, GError **error)
{
    g_autofree char *proof = skrov_order_check(&job.order, error)
                                 ? check_outputs(call, job.order.settings, output, error)
                                 : NULL;
    if (!proof || !skrov_work_run(_("Generating"), generate, &job, error))
        return false;
    g_autoptr(SkrovGenerated) generated = job.generated;
    if (!skrov_save_with_progress(generated->level, skrov_call_request_save(call, output, NULL),
                                  error) ||
        (generated->proof &&
         !skrov_call_write_proof(call, proof, generated->proof, "landed", error)))
        return false;
    print_result(generated, call->json);
    if (generated->shortfall) {
        skrov_print_error("%s: %s", output, generated->shortfall);
        call->status = SKROV_EXIT_NEGATIVE;
    }
    return true;
}

static bool run_generate(SkrovCall *call, GError **error)
{
    g_auto(Options) typed = {0};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output, N_("The level to write"),
         N_("LEVEL")},
        {"style", 0, 0, G_OPTION_ARG_FILENAME, &typed.style,
         N_("cave (the default), canyon, station or islands"), N_("NAME")},
        {"mission", 0, 0, G_OPTION_ARG_FILENAME, &typed.mission,
         N_("land (the default), collect, return, race or doors"), N_("NAME")},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &typed.size, N_("In pixels (1200x700 by default)"),
         N_("WxH")},
        {"difficulty", 0, 0, G_OPTION_ARG_FILENAME, &typed.difficulty,
         N_("From 0 to 100 (40 by default)"), N_("N")},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &typed.seed,
         N_("The same seed gives the same result (1 by default)"), N_("N")},
        {"theme", 0, 0, G_OPTION_ARG_FILENAME, &typed.theme,
         N_("rock, ice, jungle, lava, station, or a theme’s folder"), N_("NAME|PATH")},
        G_OPTION_ENTRY_NULL,
    };
    Job job = {.order.difficulty = SKROV_USUAL_DIFFICULTY};
    if (!skrov_call_parse(call, options, error) || !parse_order(&typed, &job.order, error))
        return false;
    if (!typed.output || !*typed.output)
        return skrov_call_fail_usage(call, error, _("-o LEVEL is missing"));
    g_autoptr(SkrovLevel) model = new_model(call, &typed, job.order.seed, error);
    if (!model)
        return false;
    job.order.settings = model->settings;
    job.order.size = skrov_order_get_sizes(model->settings).usual;
    return parse_size(typed.size, &job.order.size, error) && fulfil(call, job, typed.output, error);
}

const SkrovCommand skrov_command_generate = {
    .name = "generate",
    .usage = N_("-o LEVEL"),
    .summary = N_("Make a level of a given difficulty"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_SAVES | SKROV_COMMAND_TAKES_NONE,
    .run = run_generate,
};
