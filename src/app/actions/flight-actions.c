#include "actions.h"
#include "app/dialogs/file-chooser.h"
#include "app/dialogs/prompt.h"
#include "app/opening.h"
#include "io/storage/draft.h"

static SkrovFlightController *prepare_flight(SkrovWindow *window)
{
    skrov_editor_cancel(skrov_window_get_editor(window));
    skrov_window_focus_canvas(window);
    return skrov_window_get_flight_controller(window);
}

static void start_flight(SkrovWindow *window, const SkrovFlight *from, const SkrovReplay *keys)
{
    skrov_flight_controller_start(prepare_flight(window), from, keys);
}

static void fly(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovSession *session = skrov_window_get_session(window);
    if (!skrov_session_get_level(session)->has_spawn)
        skrov_session_notify(
            session, _("There is no spawn, so the ship starts in the corner, as in the game"));
    start_flight(window, NULL, NULL);
}

static void fly_from_probe(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovSession *session = skrov_window_get_session(window);
    SkrovEditor *editor = skrov_session_get_editor(session);
    skrov_editor_show_probe(editor);
    SkrovVector at = {(float)editor->probe.position.x, (float)editor->probe.position.y};
    SkrovFlight from = skrov_flight_start_at(skrov_session_get_scene(session), at,
                                             skrov_radians(editor->probe.degrees));
    start_flight(window, &from, NULL);
}

static void watch(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovSession *session = skrov_window_get_session(window);
    SkrovAnalysisStatus status =
        skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session));
    bool has_keys = !status.solution_stale && status.solution && status.solution->keys->len > 0;
    if (status.solution_stale) {
        skrov_session_notify(session, _("The autopilot has no route for this edit yet"));
        if (!status.working)
            skrov_analysis_runner_search(skrov_session_get_analysis_runner(session),
                                         SKROV_PREFER_SAFETY, 0);
    } else if (!has_keys || status.solution->verdict != SKROV_VERDICT_LANDED) {
        skrov_session_notify(session, "%s", status.verdict);
    }
    if (has_keys)
        skrov_flight_controller_watch(prepare_flight(window), status.solution->keys);
}

static void fly_again(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_window_focus_canvas(window);
    skrov_flight_controller_fly_again(skrov_window_get_flight_controller(window));
}

static void pause_flight(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovFlightController *controller = skrov_window_get_flight_controller(window);
    skrov_editor_cancel(skrov_window_get_editor(window));
    skrov_window_focus_canvas(window);
    skrov_flight_controller_set_paused(controller, skrov_flight_controller_get_state(controller) ==
                                                       SKROV_FLIGHT_CONTROLLER_RUNNING);
}

static void step(GSimpleAction *action, GVariant *ticks, gpointer window)
{
    skrov_flight_controller_step(skrov_window_get_flight_controller(window),
                                 CLAMP(g_variant_get_int32(ticks), -3600, 3600));
}

static void seek_contact(GSimpleAction *action, GVariant *direction, gpointer window)
{
    skrov_flight_controller_seek_contact(skrov_window_get_flight_controller(window),
                                         g_variant_get_int32(direction) > 0);
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_flight_controller_restart(skrov_window_get_flight_controller(window));
}

static void take_over(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_window_focus_canvas(window);
    skrov_flight_controller_take_over(skrov_window_get_flight_controller(window));
}

static void stop(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_flight_controller_stop(skrov_window_get_flight_controller(window));
}

void skrov_play_replay(SkrovWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovReplay) keys = path ? skrov_replay_load(path, &error) : NULL;
    if (keys) {
        skrov_session_note_input(skrov_window_get_session(window), SKROV_ROLE_REPLAY, path);
        start_flight(window, NULL, keys);
    } else if (error) {
        skrov_report(window, _("The replay could not be loaded"), error);
    }
}

static void load_replay(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_choose_file(window, &(SkrovFileQuestion){_("Load a replay"), SKROV_FILES_REPLAY,
                                                   .chosen = skrov_play_replay});
}

static void on_replay_named(SkrovWindow *window, const char *path)
{
    SkrovTimeline *timeline =
        skrov_flight_controller_get_timeline(skrov_window_get_flight_controller(window));
    if (!path || !timeline)
        return;
    g_autoptr(SkrovReplay) keys = skrov_timeline_dup_replay(timeline);
    g_autofree char *caveat =
        skrov_flight_controller_dup_caveat(skrov_window_get_flight_controller(window));
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovOutputGuard) guard = skrov_guard_open_files(window);
    if (!skrov_output_guard_check(guard, path, SKROV_ROLE_REPLAY, &error) ||
        !skrov_replay_save(keys, caveat, path, &error))
        skrov_report(window, _("The replay could not be saved"), error);
    else if (caveat)
        skrov_show_message(window, _("The replay is saved, but will not repeat this flight"),
                           caveat);
    else
        skrov_session_notify(skrov_window_get_session(window), _("The replay is saved"));
}

static void on_trace_named(SkrovWindow *window, const char *path)
{
    SkrovTimeline *timeline =
        skrov_flight_controller_get_timeline(skrov_window_get_flight_controller(window));
    if (!path || !timeline)
        return;
    g_autofree char *trace = skrov_timeline_dup_trace(timeline);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovOutputGuard) guard = skrov_guard_open_files(window);
    if (skrov_output_guard_check(guard, path, SKROV_ROLE_OTHER, &error) &&
        skrov_file_replace(path, skrov_write_text, trace, &error))
        skrov_session_notify(skrov_window_get_session(window), _("The trace is saved"));
    else
        skrov_report(window, _("The trace could not be saved"), error);
}

static void save_replay(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_flight_controller_set_paused(skrov_window_get_flight_controller(window), true);
    skrov_choose_file(window, &(SkrovFileQuestion){_("Save the replay"), SKROV_FILES_REPLAY,
                                                   .saves = true, .chosen = on_replay_named});
}

static void export_trace(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_flight_controller_set_paused(skrov_window_get_flight_controller(window), true);
    skrov_choose_file(window, &(SkrovFileQuestion){_("Export the trace"), SKROV_FILES_TRACE,
                                                   .saves = true, .chosen = on_trace_named});
}

static void update(gpointer window, SkrovNews news)
{
    SkrovFlightController *controller = skrov_window_get_flight_controller(window);
    const SkrovMoment *present = skrov_flight_controller_get_present(controller);
    skrov_action_enable(window, "pause step seek-contact restart stop", present);
    skrov_action_enable(window, "take-over", present && !skrov_moment_is_final(present));
    skrov_action_enable(window, "fly-again save-replay export-trace",
                        skrov_flight_controller_get_timeline(controller));
}

void skrov_flight_actions_install(SkrovWindow *window)
{
    static const GActionEntry actions[] = {
        {"fly", fly},
        {"fly-from-probe", fly_from_probe},
        {"watch", watch},
        {"fly-again", fly_again},
        {"pause", pause_flight},
        {"step", step, "i"},
        {"seek-contact", seek_contact, "i"},
        {"restart", restart},
        {"take-over", take_over},
        {"stop", stop},
        {"load-replay", load_replay},
        {"save-replay", save_replay},
        {"export-trace", export_trace},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    skrov_session_observe(skrov_window_get_session(window), SKROV_NEWS_FLIGHT, update, window);
}
