#include "canvas-frame.h"

static void add_flight(SkrovSession *session, SkrovFrame *frame)
{
    SkrovFlightController *controller = skrov_session_get_flight_controller(session);
    uint32_t parting;
    if (!skrov_flight_controller_get_comparison(controller, &frame->earlier, &frame->later) ||
        !skrov_track_find_parting(frame->earlier, frame->later, &parting))
        frame->earlier = frame->later = NULL;

    frame->moment = skrov_flight_controller_get_present(controller);
    if (!frame->moment)
        return;
    const SkrovTimeline *timeline = skrov_flight_controller_get_timeline(controller);
    size_t count;
    frame->trail = skrov_timeline_get_samples(timeline, &count);
    frame->trail_length = frame->moment->tick - skrov_timeline_get_first_tick(timeline) + 1;
    frame->crowd = skrov_flight_controller_has_crowd(controller);
    frame->ghost = skrov_flight_controller_get_best(controller);
    frame->recent_hits = skrov_flight_controller_get_recent_hits(controller);
    frame->paused =
        skrov_session_may_edit(session) && frame->moment->flight.outcome != SKROV_OUTCOME_LANDED;
}

SkrovFrame skrov_session_get_frame(SkrovSession *session)
{
    SkrovEditor *editor = skrov_session_get_editor(session);
    SkrovView *view = skrov_session_get_view(session);
    SkrovAnalysisStatus status =
        skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session));
    SkrovPlaytestStatus tested =
        skrov_playtest_runner_get_status(skrov_session_get_playtest_runner(session));
    bool needs_scene = editor->has_probe || editor->pins->len > 0 ||
                       skrov_settings_have_mission(skrov_session_get_level(session)->settings);
    SkrovFrame frame = {
        .level = skrov_session_get_level(session),
        .view = *skrov_view_get_viewport(view),
        .shown = skrov_view_get_overlays(view),
        .editor = skrov_session_may_edit(session) ? editor : NULL,
        .scene = needs_scene ? skrov_session_get_scene(session) : NULL,
        .look = skrov_view_get_look(view),
        .reference = skrov_view_get_reference(view),
        .tracing = skrov_view_get_tracing(view),
        .outline = skrov_view_get_outline(view),
        .objects = skrov_session_get_preview(session),
        .objects_tick = skrov_view_get_preview_tick(view),
        .analysis = status.analysis,
        .solution = status.solution,
        .route = status.route,
        .route_stale = status.route_stale,
        .playtest = tested.playtest,
        .people = {tested.people[SKROV_FLIER_DESIGNER], tested.people[SKROV_FLIER_TESTERS]},
        .playtest_stale = tested.stale,
    };
    guint way = (guint)skrov_view_get_way(view);
    if (tested.playtest && tested.playtest->reports->len > MAX(way, 1))
        frame.way = &g_array_index(tested.playtest->reports, SkrovWayReport, way);
    if (frame.look == SKROV_LOOK_PLAYER && !skrov_frame_shows(&frame, &skrov_overlay_player)) {
        static const SkrovOverlay *const in_game[] = {&skrov_overlay_objects, NULL};
        frame.shown = in_game;
        frame.reference = NULL;
    }
    add_flight(session, &frame);
    return frame;
}
