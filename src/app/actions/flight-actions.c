#include "groups.h"
#include "session/files/open-files.h"
#include "session/flight/replay-jobs.h"

SkrovFlightController *skrov_prepare_flight(SkrovActions *actions)
{
    skrov_editor_cancel(skrov_actions_get_editor(actions));
    skrov_actions_focus_canvas(actions);
    return skrov_actions_get_flight_controller(actions);
}

/* Says why, if not. */
static bool can_fly(SkrovActions *actions)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    g_autofree char *obstacle =
        skrov_settings_dup_flight_obstacle(skrov_session_get_level(session)->settings);
    if (obstacle)
        skrov_session_show_notice(session, "%s", obstacle);
    return !obstacle;
}

/* `from` is NULL for the spawn. */
static void start_flight(SkrovActions *actions, const SkrovFlight *from)
{
    if (!can_fly(actions))
        return;
    SkrovFlightController *controller = skrov_prepare_flight(actions);
    skrov_flight_controller_start(controller, from, NULL);
    skrov_flight_controller_wait_for_key(controller);
}

static void fly(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    const SkrovLevel *level = skrov_session_get_level(session);
    if (!level->has_spawn)
        skrov_session_show_notice(
            session, "%s",
            level->settings->rules.edge == SKROV_EDGE_SOLID
                ? _("No start has been placed, so the ship starts near the middle")
            : skrov_level_is_standard(level)
                ? _("There is no spawn, so the ship starts in the corner, as in the game")
                : _("No start has been placed, so the ship starts in the corner"));
    start_flight(actions, NULL);
}

static void fly_as_player(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    fly(action, parameter, actions);
    if (skrov_flight_controller_get_present(skrov_actions_get_flight_controller(actions)))
        skrov_view_show_player_for_flight(skrov_actions_get_view(actions));
}

static void fly_from_probe(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    SkrovEditor *editor = skrov_session_get_editor(session);
    skrov_editor_show_probe(editor);
    SkrovVector at = {(float)editor->probe.position.x, (float)editor->probe.position.y};
    SkrovFlight from = skrov_flight_start_at(skrov_session_get_scene(session), at,
                                             skrov_radians(editor->probe.degrees));
    start_flight(actions, &from);
}

static void watch(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    SkrovAnalysisStatus status =
        skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session));
    bool has_keys = !status.solution_stale && status.solution && status.solution->keys->len > 0;
    if (status.solution_stale) {
        skrov_session_show_notice(session, _("The autopilot has no route for this edit yet"));
        if (!status.working)
            skrov_analysis_runner_search(skrov_session_get_analysis_runner(session),
                                         status.preference, 0);
    } else if (!has_keys || status.solution->verdict != SKROV_VERDICT_LANDED) {
        skrov_session_show_notice(session, "%s", status.verdict);
    }
    if (has_keys)
        skrov_flight_controller_watch(skrov_prepare_flight(actions), status.shown->keys);
}

static void fly_again(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_focus_canvas(actions);
    skrov_flight_controller_fly_again(skrov_actions_get_flight_controller(actions));
}

static void pause_flight(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovFlightController *controller = skrov_actions_get_flight_controller(actions);
    skrov_editor_cancel(skrov_actions_get_editor(actions));
    skrov_actions_focus_canvas(actions);
    skrov_flight_controller_set_paused(controller, skrov_flight_controller_get_state(controller) ==
                                                       SKROV_FLIGHT_CONTROLLER_RUNNING);
}

static void step(GSimpleAction *action, GVariant *ticks, gpointer actions)
{
    skrov_flight_controller_step(skrov_actions_get_flight_controller(actions),
                                 CLAMP(g_variant_get_int32(ticks), -3600, 3600));
}

static void seek_contact(GSimpleAction *action, GVariant *direction, gpointer actions)
{
    skrov_flight_controller_seek_contact(skrov_actions_get_flight_controller(actions),
                                         g_variant_get_int32(direction) > 0);
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_flight_controller_restart(skrov_actions_get_flight_controller(actions));
}

static void take_over(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_focus_canvas(actions);
    skrov_flight_controller_take_over(skrov_actions_get_flight_controller(actions));
}

static void stop(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_flight_controller_stop(skrov_actions_get_flight_controller(actions));
}

static void on_replay_loaded(gpointer actions, const GError *error)
{
    if (error)
        skrov_actions_report(actions, _("The replay could not be loaded"), error);
    else
        skrov_actions_focus_canvas(actions);
}

void skrov_play_replay(SkrovActions *actions, const char *path)
{
    if (!can_fly(actions))
        return;
    skrov_session_play_replay(skrov_actions_get_session(actions), path, on_replay_loaded, actions);
}

static void on_replay_chosen(gpointer actions, const char *path)
{
    if (path)
        skrov_play_replay(actions, path);
}

static void load_replay(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions, (SkrovFileQuestion){_("Load a replay"), SKROV_FILES_REPLAY,
                                                           .chosen = on_replay_chosen});
}

static void on_replay_named(gpointer actions, const char *path)
{
    SkrovTimeline *timeline =
        skrov_flight_controller_get_timeline(skrov_actions_get_flight_controller(actions));
    if (!path || !timeline)
        return;
    g_autoptr(SkrovReplay) keys = skrov_timeline_dup_replay(timeline);
    g_autofree char *caveat =
        skrov_flight_controller_dup_caveat(skrov_actions_get_flight_controller(actions));
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovOutputGuard) guard = skrov_session_new_guard(skrov_actions_get_session(actions));
    if (!skrov_check_chosen_output(guard, path, SKROV_FILE_ROLE_REPLAY, &error) ||
        !skrov_replay_save(keys, caveat, path, &error))
        skrov_actions_report(actions, _("The replay could not be saved"), error);
    else if (caveat)
        skrov_show_message(skrov_actions_get_window(actions),
                           _("The replay is saved, but will not repeat this flight"), caveat);
    else
        skrov_session_show_notice(skrov_actions_get_session(actions), _("The replay is saved"));
}

static void on_trace_saved(gpointer actions, const GError *error)
{
    if (error)
        skrov_actions_report(actions, _("The trace could not be saved"), error);
    else
        skrov_session_show_notice(skrov_actions_get_session(actions), _("The trace is saved"));
}

static void on_trace_named(gpointer actions, const char *path)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    if (!path ||
        !skrov_flight_controller_get_timeline(skrov_session_get_flight_controller(session)))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovOutputGuard) guard = skrov_session_new_guard(session);
    if (skrov_check_chosen_output(guard, path, SKROV_FILE_ROLE_OTHER, &error))
        skrov_session_export_trace(session, path, on_trace_saved, actions);
    else
        on_trace_saved(actions, error);
}

static void save_replay(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_flight_controller_set_paused(skrov_actions_get_flight_controller(actions), true);
    skrov_actions_choose_file(actions,
                              (SkrovFileQuestion){_("Save the replay"), SKROV_FILES_REPLAY,
                                                  .saves = true, .chosen = on_replay_named});
}

static void export_trace(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_flight_controller_set_paused(skrov_actions_get_flight_controller(actions), true);
    skrov_actions_choose_file(actions,
                              (SkrovFileQuestion){_("Export the trace"), SKROV_FILES_TRACE,
                                                  .saves = true, .chosen = on_trace_named});
}

/* A steering key takes over between any two ticks. */
static void update_take_over(gpointer actions)
{
    skrov_actions_enable(
        actions, "take-over",
        skrov_flight_controller_can_take_over(skrov_actions_get_flight_controller(actions)));
}

static void update(gpointer actions)
{
    SkrovFlightController *controller = skrov_actions_get_flight_controller(actions);
    const SkrovMoment *present = skrov_flight_controller_get_present(controller);
    skrov_actions_enable(actions, "pause step seek-contact restart stop", present);
    skrov_actions_enable(actions, "fly-again save-replay export-trace",
                         skrov_flight_controller_get_timeline(controller));
}

void skrov_flight_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {
        {"fly", fly},
        {"fly-as-player", fly_as_player},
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
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
    skrov_object_watch(skrov_actions_get_session(actions), "flight", update, actions);
    skrov_object_watch(skrov_actions_get_session(actions), "moment", update_take_over, actions);
    update(actions);
    update_take_over(actions);
}
