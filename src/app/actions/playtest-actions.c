#include "app/dialogs/dialogs.h"
#include "groups.h"
#include "io/journal/draft.h"
#include "paste-flights.h"
#include "session/files/open-files.h"
#include "session/flight/replay-jobs.h"
#include "session/review.h"

enum {
    LEAD_TICKS = 3 * SKROV_TICKS_PER_SECOND, /* shown before a mishap */
};

static SkrovPlaytestRunner *get_runner(SkrovActions *actions)
{
    return skrov_session_get_playtest_runner(skrov_actions_get_session(actions));
}

/* NULL unless it is of the level as it is now. */
static const SkrovPlaytest *get_playtest(SkrovActions *actions)
{
    SkrovPlaytestStatus status = skrov_playtest_runner_get_status(get_runner(actions));
    return status.stale ? NULL : status.playtest;
}

static SkrovFlightController *watch(SkrovActions *actions, const SkrovReplay *keys)
{
    /* Letting go of a field may edit the level, and so drop the keys. */
    g_autoptr(SkrovReplay) kept = skrov_replay_copy(keys);
    SkrovFlightController *controller = skrov_prepare_flight(actions);
    skrov_flight_controller_watch(controller, kept);
    return controller;
}

static bool find_concern(SkrovActions *actions, GVariant *index, SkrovConcern *concern)
{
    g_autoptr(GArray) concerns = skrov_session_list_concerns(skrov_actions_get_session(actions));
    guint wanted = (guint)g_variant_get_int32(index);
    if (wanted < concerns->len)
        *concern = g_array_index(concerns, SkrovConcern, wanted);
    return wanted < concerns->len;
}

static void show_concern(GSimpleAction *action, GVariant *index, gpointer actions)
{
    SkrovView *view = skrov_actions_get_view(actions);
    SkrovConcern concern;
    if (!find_concern(actions, index, &concern))
        return;
    /* A flight that ends brings back the view from before it, which is to be this place. */
    skrov_flight_controller_stop(skrov_actions_get_flight_controller(actions));
    if (skrov_view_get_look(view) == SKROV_LOOK_PLAYER)
        skrov_view_set_look(view, SKROV_LOOK_EDITING);
    skrov_view_set_overlay(view, &skrov_overlay_pins, true);
    if (concern.finding && concern.finding->pixels)
        skrov_view_set_overlay(view, &skrov_overlay_findings, true);
    skrov_view_show_area(view, concern.bounds);
}

static void search(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovAnalysisRunner *runner =
        skrov_session_get_analysis_runner(skrov_actions_get_session(actions));
    skrov_analysis_runner_search(runner, skrov_analysis_runner_get_status(runner).preference,
                                 3 * SKROV_AUTOPILOT_SECONDS);
}

/* Fixes a finding, searches on from a best try, or plays a flight that came to harm at a spot. */
static void treat_concern(GSimpleAction *action, GVariant *index, gpointer actions)
{
    SkrovConcern concern;
    if (!find_concern(actions, index, &concern))
        return;
    if (concern.finding) {
        skrov_session_fix(skrov_actions_get_session(actions), concern.finding);
    } else if (concern.best_try) {
        search(action, NULL, actions);
    } else if (get_playtest(actions)) {
        uint32_t tick = concern.hotspot->example_tick;
        g_autoptr(SkrovRun) example = skrov_run_ref(concern.hotspot->example);
        show_concern(action, index, actions);
        SkrovFlightController *controller = watch(actions, example->keys);
        skrov_flight_controller_seek(controller, tick - MIN(tick, LEAD_TICKS));
        skrov_flight_controller_set_paused(controller, false);
    }
}

static void watch_novice(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    const SkrovPlaytest *playtest = get_playtest(actions);
    if (playtest)
        watch(actions, skrov_results_find_typical(&playtest->pilots[SKROV_PILOT_NOVICE])->keys);
}

static void watch_all(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    const SkrovPlaytest *playtest = get_playtest(actions);
    if (!playtest)
        return;
    /* The crowd flies for as long as the ship that is followed, so that is a slow one. */
    const SkrovResults *novice = &playtest->pilots[SKROV_PILOT_NOVICE];
    const SkrovRun *followed = skrov_results_find_typical(novice);
    for (SkrovPilotKind pilot = SKROV_N_PILOTS; pilot-- > 0;) {
        const SkrovRun *slow = skrov_results_find_landing(&playtest->pilots[pilot], 0.9);
        followed = slow ? slow : followed;
    }
    skrov_flight_controller_show_crowd(watch(actions, followed->keys));
    skrov_view_fit(skrov_actions_get_view(actions));
}

static void watch_recording(SkrovActions *actions, SkrovFlier flier, guint index)
{
    const SkrovPeople *people = skrov_playtest_runner_get_status(get_runner(actions)).people[flier];
    if (people && index < people->recordings->len)
        watch(actions, ((const SkrovRecording *)people->recordings->pdata[index])->keys);
}

static void watch_attempt(GSimpleAction *action, GVariant *index, gpointer actions)
{
    watch_recording(actions, SKROV_FLIER_DESIGNER, g_variant_get_int32(index));
}

static void watch_tester(GSimpleAction *action, GVariant *index, gpointer actions)
{
    watch_recording(actions, SKROV_FLIER_TESTERS, g_variant_get_int32(index));
}

static SkrovSettings *copy_settings(SkrovActions *actions)
{
    return skrov_settings_copy(
        skrov_session_get_level(skrov_actions_get_session(actions))->settings);
}

static void apply_limits(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    const SkrovPlaytest *playtest = get_playtest(actions);
    if (!playtest || !playtest->has_landing)
        return;
    g_autoptr(SkrovSettings) settings = copy_settings(actions);
    settings->rules.time_limit = playtest->fair.time_limit;
    settings->rules.fuel_burn = playtest->fair.fuel_burn;
    skrov_document_change_settings(skrov_actions_get_document(actions), _("Apply the fair limits"),
                                   settings);
    skrov_session_show_notice(skrov_actions_get_session(actions),
                              _("The time limit and the fuel burn are set; see the Rules page"));
}

static void set_medals(SkrovActions *actions, SkrovMedals medals)
{
    g_autoptr(SkrovSettings) settings = copy_settings(actions);
    settings->medals = medals;
    skrov_document_change_settings(skrov_actions_get_document(actions), _("Apply the medals"),
                                   settings);
    skrov_session_show_notice(skrov_actions_get_session(actions),
                              _("The medal times are now a part of the level"));
}

static void apply_medals(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    const SkrovPlaytest *playtest = get_playtest(actions);
    if (playtest && playtest->has_landing)
        set_medals(actions, playtest->medals);
}

static void apply_own_medals(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    uint32_t ticks = skrov_playtest_runner_get_own_best(get_runner(actions));
    if (ticks > 0)
        set_medals(actions, skrov_medals_from_best(ticks));
}

/* A second click shows no way. */
static void show_way(GSimpleAction *action, GVariant *way, gpointer actions)
{
    SkrovView *view = skrov_actions_get_view(actions);
    skrov_view_show_way(
        view, skrov_view_get_way(view) == g_variant_get_int32(way) ? -1 : g_variant_get_int32(way));
}

static void follow_way(gpointer actions)
{
    skrov_actions_set_state(
        actions, "show-way",
        g_variant_new_int32(skrov_view_get_way(skrov_actions_get_view(actions))));
}

static void propose(GSimpleAction *action, GVariant *shift, gpointer actions)
{
    skrov_editor_cancel(skrov_actions_get_editor(actions));
    skrov_actions_focus_canvas(actions);
    skrov_show_proposals(skrov_actions_get_window(actions), skrov_actions_get_session(actions),
                         g_variant_get_int32(shift) < 0 ? SKROV_EASIER : SKROV_HARDER);
}

static void on_flights_loaded(gpointer actions, const GError *error)
{
    if (error)
        skrov_actions_report(actions, _("Some flights could not be loaded"), error);
    skrov_actions_activate(actions, "show-page", g_variant_new_string("flight"));
}

void skrov_load_flights(SkrovActions *actions, const char *path)
{
    skrov_session_load_flights(skrov_actions_get_session(actions), path, on_flights_loaded,
                               actions);
}

static void on_flights_chosen(gpointer actions, const char *path)
{
    if (path)
        skrov_load_flights(actions, path);
}

static void load_flights(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions,
                              (SkrovFileQuestion){_("Load testers’ flights"), SKROV_FILES_FLIGHTS,
                                                  .chosen = on_flights_chosen});
}

static void load_folder(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions,
                              (SkrovFileQuestion){_("Load testers’ flights"), SKROV_FILES_FOLDER,
                                                  .chosen = on_flights_chosen});
}

static void on_flights_pasted(gpointer actions, const char *text)
{
    if (text)
        skrov_load_flights(actions, text);
    else
        skrov_session_show_notice(skrov_actions_get_session(actions), "%s",
                                  skrov_describe_no_pasted_flights());
}

static void paste_flights(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_fetch_pasted_flights(skrov_actions_get_window(actions), on_flights_pasted, actions);
}

static void forget_flights(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_playtest_runner_forget_testers(get_runner(actions));
}

static void on_attempts_named(gpointer actions, const char *path)
{
    const GPtrArray *attempts =
        skrov_playtest_runner_get_recordings(get_runner(actions), SKROV_FLIER_DESIGNER);
    if (!path || attempts->len == 0)
        return;
    g_autofree char *text =
        skrov_recordings_format((const SkrovRecording *const *)attempts->pdata, attempts->len);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovOutputGuard) guard = skrov_session_new_guard(skrov_actions_get_session(actions));
    if (skrov_check_chosen_output(guard, path, SKROV_FILE_ROLE_OTHER, &error) &&
        skrov_file_replace(path, skrov_write_text, text, &error))
        skrov_session_show_notice(skrov_actions_get_session(actions), _("The flights are saved"));
    else
        skrov_actions_report(actions, _("The flights could not be saved"), error);
}

static void save_attempts(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions,
                              (SkrovFileQuestion){_("Save your attempts"), SKROV_FILES_FLIGHTS,
                                                  .saves = true, .chosen = on_attempts_named});
}

static void update(gpointer actions)
{
    const SkrovPlaytest *playtest = get_playtest(actions);
    SkrovPlaytestRunner *runner = get_runner(actions);
    skrov_actions_enable(actions, "watch-novice watch-all", playtest && playtest->is_rated);
    bool may_edit = skrov_session_may_edit(skrov_actions_get_session(actions));
    bool may_apply = playtest && playtest->has_landing && may_edit;
    skrov_actions_enable(actions, "apply-medals", may_apply);
    skrov_actions_enable(actions, "apply-own-medals",
                         skrov_playtest_runner_get_own_best(runner) > 0 && may_edit);
    skrov_actions_enable(actions, "propose",
                         may_edit && skrov_level_has_ending(skrov_session_get_level(
                                         skrov_actions_get_session(actions))));
    skrov_actions_enable(actions, "apply-limits",
                         may_apply && !skrov_playtest_has_fair_limits(playtest));
    skrov_actions_enable(actions, "save-attempts",
                         skrov_playtest_runner_get_recordings(runner, SKROV_FLIER_DESIGNER)->len);
    skrov_actions_enable(actions, "forget-flights",
                         skrov_playtest_runner_get_recordings(runner, SKROV_FLIER_TESTERS)->len);
}

void skrov_playtest_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {
        {"show-concern", show_concern, "i"},
        {"treat-concern", treat_concern, "i"},
        {"search", search},
        {"watch-novice", watch_novice},
        {"watch-all", watch_all},
        {"watch-attempt", watch_attempt, "i"},
        {"watch-tester", watch_tester, "i"},
        {"propose", propose, "i"},
        {"apply-limits", apply_limits},
        {"apply-medals", apply_medals},
        {"apply-own-medals", apply_own_medals},
        {"show-way", show_way, "i", "-1"},
        {"load-flights", load_flights},
        {"load-flights-folder", load_folder},
        {"paste-flights", paste_flights},
        {"forget-flights", forget_flights},
        {"save-attempts", save_attempts},
    };
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
    skrov_object_watch(skrov_actions_get_session(actions), "playtest editable", update, actions);
    skrov_object_watch(skrov_actions_get_view(actions), "overlays", follow_way, actions);
    update(actions);
}
