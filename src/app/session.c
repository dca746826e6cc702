#include "session.h"

#include "base/job-list.h"
#include "base/signals.h"
#include "paint/reshape.h"
#include "render/overlay.h"

struct _SkrovSession {
    GObject parent;
    SkrovEditor *editor;
    SkrovFileSync *file_sync;
    SkrovAnalysisRunner *runner;
    SkrovFlightController *controller;
    SkrovJobList *jobs;
    uint32_t telling;
    bool closed;
    char *replay_path, *reference_path;

    SkrovView view;
    bool flying;
    SkrovView before_flight;
    SkrovPlace centre_before_flight;

    SkrovScene *scene;
    SkrovObjectState *preview;
    uint32_t previewed_tick;
};

G_DEFINE_FINAL_TYPE(SkrovSession, skrov_session, G_TYPE_OBJECT)

static guint news_signal, notice_signal, saved_signal;

SkrovDocument *skrov_session_get_document(SkrovSession *self)
{
    return self->editor->document;
}

const SkrovLevel *skrov_session_get_level(SkrovSession *self)
{
    return skrov_editor_get_level(self->editor);
}

SkrovEditor *skrov_session_get_editor(SkrovSession *self)
{
    return self->editor;
}

SkrovFileSync *skrov_session_get_file_sync(SkrovSession *self)
{
    return self->file_sync;
}

SkrovAnalysisRunner *skrov_session_get_analysis_runner(SkrovSession *self)
{
    return self->runner;
}

SkrovFlightController *skrov_session_get_flight_controller(SkrovSession *self)
{
    return self->controller;
}

SkrovView *skrov_session_get_view(SkrovSession *self)
{
    return &self->view;
}

void skrov_session_note_input(SkrovSession *self, SkrovFileRole role, const char *path_or_null)
{
    char **slot = role == SKROV_ROLE_REPLAY ? &self->replay_path : &self->reference_path;
    g_free(*slot);
    *slot = g_strdup(path_or_null);
}

void skrov_session_guard_inputs(SkrovSession *self, SkrovOutputGuard *guard)
{
    const SkrovDiskState *disk = skrov_document_get_disk_state(skrov_session_get_document(self));
    if (disk)
        skrov_output_guard_add_level(guard, disk->path);
    skrov_output_guard_add_sprites(guard, skrov_session_get_level(self)->settings);
    skrov_output_guard_add_file(guard, self->editor->object_sprite->path, SKROV_ROLE_SPRITE);
    skrov_output_guard_add_file(guard, self->replay_path, SKROV_ROLE_REPLAY);
    /* A level may be traced over itself. */
    if (self->reference_path && !(disk && skrov_paths_same_level(disk->path, self->reference_path)))
        skrov_output_guard_add_file(guard, self->reference_path, SKROV_ROLE_OTHER);
}

bool skrov_session_may_edit(SkrovSession *self)
{
    return skrov_flight_controller_get_state(self->controller) != SKROV_FLIGHT_CONTROLLER_RUNNING;
}

/* ---- News ---- */

typedef struct {
    SkrovNews interests;
    SkrovNewsFunc hear;
    gpointer observer;
} Subscription;

static void deliver(SkrovSession *self, SkrovNews news, const Subscription *subscription)
{
    if (news & subscription->interests)
        subscription->hear(subscription->observer, news);
}

static void subscription_free(gpointer subscription, GClosure *closure)
{
    g_free(subscription);
}

void skrov_session_observe(SkrovSession *self, SkrovNews interests, SkrovNewsFunc hear,
                           gpointer observer)
{
    Subscription subscription = {interests, hear, observer};
    GClosure *closure = g_cclosure_new(
        G_CALLBACK(deliver), g_memdup2(&subscription, sizeof subscription), subscription_free);
    g_object_watch_closure(observer, closure);
    g_signal_connect_closure_by_id(self, news_signal, 0, closure, FALSE);
}

void skrov_session_tell(SkrovSession *self, SkrovNews news)
{
    if (self->closed)
        return;
    self->telling++;
    g_signal_emit(self, news_signal, 0, news);
    self->telling--;
}

bool skrov_session_is_telling(SkrovSession *self)
{
    return self->telling > 0 || self->closed;
}

void skrov_session_notify(SkrovSession *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit(self, notice_signal, 0, text);
}

/* ---- The view ---- */

void skrov_session_fit(SkrovSession *self)
{
    skrov_viewport_fit(&self->view.port, skrov_level_get_bounds(skrov_session_get_level(self)),
                       SKROV_MAX_ZOOM);
    self->view.fitted = true;
    skrov_session_tell(self, SKROV_NEWS_VIEW);
}

void skrov_session_view_moved(SkrovSession *self)
{
    /* The level's edge may come as far as the middle of the view, and no further. */
    const SkrovLevel *level = skrov_session_get_level(self);
    SkrovPlace centre = skrov_viewport_get_centre(&self->view.port);
    if (!self->flying) {
        skrov_viewport_centre_on(&self->view.port, (SkrovPlace){CLAMP(centre.x, 0, level->width),
                                                                CLAMP(centre.y, 0, level->height)});
    }
    self->view.fitted = false;
    skrov_session_tell(self, SKROV_NEWS_VIEW);
}

/* Without an anchor, the ship is what is being looked at in flight. */
void skrov_session_zoom(SkrovSession *self, double zoom, const SkrovPlace *anchor_or_null)
{
    SkrovViewport *port = &self->view.port;
    const SkrovMoment *present = skrov_flight_controller_get_present(self->controller);
    SkrovPlace anchor = {port->width / 2.0, port->height / 2.0};
    skrov_viewport_set_zoom(port, zoom, anchor_or_null ? *anchor_or_null : anchor);
    if (present && !anchor_or_null)
        skrov_viewport_centre_on(
            port, (SkrovPlace){present->flight.position.x, present->flight.position.y});
    skrov_session_view_moved(self);
}

void skrov_session_show_area(SkrovSession *self, SkrovRect area)
{
    skrov_viewport_fit(&self->view.port, skrov_rect_grow(area, 24), 8);
    skrov_session_view_moved(self);
}

const SkrovScene *skrov_session_get_scene(SkrovSession *self)
{
    if (!self->scene)
        self->scene = skrov_scene_new(skrov_session_get_level(self));
    return self->scene;
}

static const SkrovObjectState *get_preview(SkrovSession *self)
{
    if (self->view.preview_tick == 0)
        return NULL;
    const SkrovScene *scene = skrov_session_get_scene(self);
    if (!self->preview || self->previewed_tick > self->view.preview_tick) {
        g_free(self->preview);
        self->preview = skrov_scene_start_objects(scene);
        self->previewed_tick = 0;
    }
    for (; self->previewed_tick < self->view.preview_tick; self->previewed_tick++)
        skrov_objects_step(self->preview, scene->world);
    return self->preview;
}

static void add_flight(SkrovSession *self, SkrovFrame *frame)
{
    uint32_t parting;
    if (!skrov_flight_controller_get_comparison(self->controller, &frame->earlier, &frame->later) ||
        !skrov_track_find_parting(frame->earlier, frame->later, &parting))
        frame->earlier = frame->later = NULL;

    frame->moment = skrov_flight_controller_get_present(self->controller);
    if (!frame->moment)
        return;
    const SkrovTimeline *timeline = skrov_flight_controller_get_timeline(self->controller);
    size_t count;
    frame->trail = skrov_timeline_get_samples(timeline, &count);
    frame->trail_length = frame->moment->tick - skrov_timeline_get_first_tick(timeline) + 1;
    frame->ghost = skrov_flight_controller_get_best(self->controller);
    frame->recent_hits = skrov_flight_controller_get_recent_hits(self->controller);
    if (skrov_session_may_edit(self))
        frame->shown |= skrov_overlay_find(skrov_overlay_contacts.id);
}

SkrovFrame skrov_session_get_frame(SkrovSession *self)
{
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(self->runner);
    bool probes = self->editor->has_probe || self->editor->pins->len > 0;
    SkrovFrame frame = {
        .level = skrov_session_get_level(self),
        .view = self->view.port,
        .shown = self->view.shown,
        .editor = skrov_session_may_edit(self) ? self->editor : NULL,
        .scene = probes ? skrov_session_get_scene(self) : NULL,
        .reference = self->view.reference,
        .objects = get_preview(self),
        .analysis = status.analysis,
        .route = status.route,
        .route_stale = status.solution_stale,
    };
    add_flight(self, &frame);
    return frame;
}

/* ---- Errands ---- */

void skrov_session_run(SkrovSession *self, const char *label, const SkrovJobKind *kind,
                       gpointer input, gpointer owner)
{
    skrov_job_list_start(self->jobs, label, kind, input, owner);
    skrov_session_tell(self, SKROV_NEWS_WORK);
}

SkrovJob *skrov_session_get_job(SkrovSession *self, const char **label)
{
    *label = _("Saving…");
    SkrovJob *job = skrov_job_list_get_oldest(self->jobs, label);
    return job ? job : skrov_file_sync_get_save(self->file_sync);
}

/* ---- Following the document and its helpers ---- */

static void on_document_changed(SkrovSession *self, SkrovChange change)
{
    if (change & (SKROV_CHANGE_PIXELS | SKROV_CHANGE_SETTINGS))
        g_clear_pointer(&self->scene, skrov_scene_unref);
    if (change & SKROV_CHANGE_SETTINGS)
        g_clear_pointer(&self->preview, g_free);
    if (change & SKROV_CHANGE_SHAPE)
        skrov_session_fit(self);
    skrov_session_tell(
        self, (change & SKROV_CHANGE_PIXELS ? SKROV_NEWS_PIXELS : 0) |
                  (change & SKROV_CHANGE_SETTINGS ? SKROV_NEWS_SETTINGS : 0) |
                  (change & (SKROV_CHANGE_HISTORY | SKROV_CHANGE_FILE | SKROV_CHANGE_SPRITES)
                       ? SKROV_NEWS_FILE | SKROV_NEWS_EDITOR
                       : 0));
}

static void on_file_sync_changed(SkrovSession *self)
{
    skrov_session_tell(self, SKROV_NEWS_FILE | SKROV_NEWS_WORK);
}

static void on_file_sync_notice(SkrovSession *self, const char *text)
{
    skrov_session_notify(self, "%s", text);
}

static void on_saved(SkrovSession *self, const GError *error)
{
    g_signal_emit(self, saved_signal, 0, error);
}

static void on_analysis_runner_changed(SkrovSession *self)
{
    skrov_session_tell(self, SKROV_NEWS_ANALYSIS);
}

static void on_flight_controller_changed(SkrovSession *self)
{
    SkrovViewport *port = &self->view.port;
    bool flying =
        skrov_flight_controller_get_state(self->controller) != SKROV_FLIGHT_CONTROLLER_STOPPED;
    SkrovNews news =
        SKROV_NEWS_FLIGHT | SKROV_NEWS_TICK | (flying != self->flying ? SKROV_NEWS_VIEW : 0);
    if (flying && !self->flying) {
        self->before_flight = self->view;
        self->centre_before_flight = skrov_viewport_get_centre(port);
        self->view.fitted = false;
        /* Much further out there is no ship to see, and much further in nothing to steer by. */
        skrov_viewport_set_zoom(port, port->zoom < 0.6 ? 1 : MIN(port->zoom, 3), (SkrovPlace){0});
    } else if (!flying && self->flying) {
        self->view.fitted = self->before_flight.fitted;
        port->zoom = self->before_flight.port.zoom;
        skrov_viewport_centre_on(port, self->centre_before_flight);
    }
    self->flying = flying;
    skrov_session_tell(self, news);
}

static void on_flight_controller_moved(SkrovSession *self)
{
    skrov_session_tell(self, SKROV_NEWS_TICK);
}

static void on_landed(SkrovSession *self, const SkrovReplay *keys)
{
    skrov_analysis_runner_offer_landing(self->runner, keys);
}

static void drop_document(SkrovSession *self)
{
    if (!self->editor)
        return;
    g_signal_handlers_disconnect_by_data(self->editor->document, self);
    g_signal_handlers_disconnect_by_data(self->file_sync, self);
    g_clear_object(&self->controller);
    g_clear_object(&self->runner);
    g_clear_object(&self->file_sync);
    g_clear_pointer(&self->editor, skrov_editor_free);
    g_clear_pointer(&self->scene, skrov_scene_unref);
    g_clear_pointer(&self->preview, g_free);
    g_clear_pointer(&self->view.reference, skrov_level_free);
    g_clear_pointer(&self->replay_path, g_free);
    g_clear_pointer(&self->reference_path, g_free);
}

void skrov_session_set_document(SkrovSession *self, SkrovDocument *document,
                                SkrovRecovery *recovery)
{
    SkrovEditor *editor = skrov_editor_new(document);
    if (self->editor)
        memcpy(editor->options, self->editor->options, sizeof editor->options);
    drop_document(self);
    self->editor = editor;
    self->flying = false;
    self->view.preview_tick = 0;

    /* First, so that the scene is dropped before any helper's news has it drawn. */
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    self->file_sync = skrov_file_sync_new(document, recovery);
    self->runner = skrov_analysis_runner_new(document);
    self->controller = skrov_flight_controller_new(document);
    g_signal_connect_swapped(self->file_sync, "changed", G_CALLBACK(on_file_sync_changed), self);
    g_signal_connect_swapped(self->file_sync, "notice", G_CALLBACK(on_file_sync_notice), self);
    g_signal_connect_swapped(self->file_sync, "saved", G_CALLBACK(on_saved), self);
    g_signal_connect_swapped(self->runner, "changed", G_CALLBACK(on_analysis_runner_changed), self);
    g_signal_connect_swapped(self->controller, "changed", G_CALLBACK(on_flight_controller_changed),
                             self);
    g_signal_connect_swapped(self->controller, "moved", G_CALLBACK(on_flight_controller_moved),
                             self);
    g_signal_connect_swapped(self->controller, "landed", G_CALLBACK(on_landed), self);
    skrov_session_fit(self);
    skrov_session_tell(self, SKROV_NEWS_ALL);
}

void skrov_session_close(SkrovSession *self)
{
    self->closed = true;
    skrov_job_list_abandon(self->jobs);
    skrov_analysis_runner_stop(self->runner);
    skrov_file_sync_close(self->file_sync);
}

static void skrov_session_finalize(GObject *object)
{
    SkrovSession *self = SKROV_SESSION(object);
    skrov_job_list_free(self->jobs);
    drop_document(self);
    G_OBJECT_CLASS(skrov_session_parent_class)->finalize(object);
}

static void skrov_session_class_init(SkrovSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_session_finalize;
    news_signal = skrov_signal_new(class, "news", G_TYPE_UINT);
    notice_signal = skrov_signal_new(class, "notice", G_TYPE_STRING);
    saved_signal = skrov_signal_new(class, "saved", G_TYPE_ERROR);
}

static void skrov_session_init(SkrovSession *self)
{
    self->jobs = skrov_job_list_new();
    self->view = (SkrovView){.port = {.width = 640, .height = 480, .scale = 1, .zoom = 1},
                             .shown = skrov_overlays_initially_shown()};
    /* So that there is never a moment without a document. */
    SkrovLevel *level = skrov_level_new_starter((SkrovPoint){640, 480}, SKROV_FORM_SINGLE, true);
    g_autoptr(SkrovDocument) document = skrov_document_new(level, _("Untitled"));
    skrov_session_set_document(self, document, NULL);
}
