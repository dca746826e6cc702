#include "session.h"

#include "base/job-list.h"
#include "base/signals.h"
#include "edit/tool.h"
#include "paint/reshape.h"

struct _SkrovSession {
    GObject parent;
    SkrovEditor *editor;
    SkrovView *view;
    SkrovKeymap *keymap;
    SkrovFileSync *file_sync;
    SkrovAnalysisRunner *runner;
    SkrovPlaytestRunner *playtests;
    SkrovFlightController *controller;
    GSignalGroup *document_signals, *file_signals, *runner_signals, *playtest_signals,
        *flight_signals;

    SkrovJobList *jobs;
    GPtrArray *peers; /* shared by them all, this one included; NULL once it is closed */
    char *replay_path, *reference_path;
    GStrv next_levels;
    uint32_t followed_tick;
    bool has_gamepad;

    SkrovScene *scene;
    SkrovObjectState *preview;
    uint32_t previewed_tick;
};

G_DEFINE_FINAL_TYPE(SkrovSession, skrov_session, G_TYPE_OBJECT)
G_DEFINE_BOXED_TYPE(SkrovLevel, skrov_level, skrov_level_copy, skrov_level_free)
G_DEFINE_BOXED_TYPE(SkrovSettings, skrov_settings, (GBoxedCopyFunc)skrov_settings_ref,
                    (GBoxedFreeFunc)skrov_settings_unref)
G_DEFINE_BOXED_TYPE(SkrovMoment, skrov_moment, skrov_moment_copy, skrov_moment_free)

enum {
    PROP_DOCUMENT = 1,
    PROP_LEVEL,
    PROP_SETTINGS,
    PROP_TITLE,
    PROP_MODIFIED,
    PROP_UNDO_LABEL,
    PROP_REDO_LABEL,
    PROP_CONFLICT,
    PROP_SAVING,
    PROP_ANALYSIS,
    PROP_PLAYTEST,
    PROP_FLYING,
    PROP_EDITABLE,
    PROP_FLIGHT,
    PROP_MOMENT,
    PROP_JOB,
    PROP_GAMEPAD,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint notice_signal, saved_signal, closed_signal;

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

SkrovPlaytestRunner *skrov_session_get_playtest_runner(SkrovSession *self)
{
    return self->playtests;
}

SkrovFlightController *skrov_session_get_flight_controller(SkrovSession *self)
{
    return self->controller;
}

SkrovView *skrov_session_get_view(SkrovSession *self)
{
    return self->view;
}

SkrovKeymap *skrov_session_get_keymap(SkrovSession *self)
{
    return self->keymap;
}

const char *skrov_session_get_input(SkrovSession *self, SkrovFileRole role)
{
    return role == SKROV_FILE_ROLE_REPLAY ? self->replay_path : self->reference_path;
}

void skrov_session_note_input(SkrovSession *self, SkrovFileRole role, const char *path_or_null)
{
    char **slot = role == SKROV_FILE_ROLE_REPLAY ? &self->replay_path : &self->reference_path;
    g_free(*slot);
    *slot = g_strdup(path_or_null);
}

const char *const *skrov_session_get_next_levels(SkrovSession *self)
{
    return (const char *const *)self->next_levels;
}

void skrov_session_set_next_levels(SkrovSession *self, const char *const *paths)
{
    g_auto(GStrv) old G_GNUC_UNUSED = self->next_levels;
    self->next_levels = paths && *paths ? g_strdupv((char **)paths) : NULL;
    skrov_object_notify(self, "flight");
}

const GPtrArray *skrov_session_get_peers(SkrovSession *self)
{
    return self->peers;
}

static void leave_peers(SkrovSession *self)
{
    if (self->peers)
        g_ptr_array_remove(self->peers, self);
    g_clear_pointer(&self->peers, g_ptr_array_unref);
}

void skrov_session_join(SkrovSession *self, SkrovSession *peer)
{
    leave_peers(self);
    self->peers = g_ptr_array_ref(peer->peers);
    g_ptr_array_add(self->peers, self);
}

bool skrov_session_may_edit(SkrovSession *self)
{
    SkrovFlightControllerState state = skrov_flight_controller_get_state(self->controller);
    return state == SKROV_FLIGHT_CONTROLLER_STOPPED || state == SKROV_FLIGHT_CONTROLLER_PAUSED;
}

bool skrov_session_has_gamepad(SkrovSession *self)
{
    return self->has_gamepad;
}

void skrov_session_set_has_gamepad(SkrovSession *self, bool has_gamepad)
{
    if (has_gamepad == self->has_gamepad)
        return;
    self->has_gamepad = has_gamepad;
    skrov_object_notify(self, "gamepad");
}

void skrov_session_show_notice(SkrovSession *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit(self, notice_signal, 0, text);
}

void skrov_session_show_hint(SkrovSession *self, const char *text)
{
    g_autofree char *expanded = skrov_keymap_expand(self->keymap, text);
    g_signal_emit(self, notice_signal, 0, expanded);
}

/* ---- Kept until the document changes ---- */

const SkrovScene *skrov_session_get_scene(SkrovSession *self)
{
    if (!self->scene)
        self->scene = skrov_scene_new(skrov_session_get_level(self));
    return self->scene;
}

const SkrovObjectState *skrov_session_get_preview(SkrovSession *self)
{
    uint32_t tick = skrov_view_get_preview_tick(self->view);
    if (tick == 0)
        return NULL;
    const SkrovScene *scene = skrov_session_get_scene(self);
    if (!self->preview || self->previewed_tick > tick) {
        g_free(self->preview);
        self->preview = skrov_scene_start_objects(scene);
        self->previewed_tick = 0;
    }
    for (; self->previewed_tick < tick; self->previewed_tick++)
        skrov_objects_step(self->preview, scene->world);
    return self->preview;
}

/* ---- Jobs ---- */

void skrov_session_run(SkrovSession *self, const char *label, const SkrovJobKind *kind,
                       gpointer input, gpointer owner)
{
    skrov_job_list_start(self->jobs, label, kind, input, owner);
    if (!self->peers)
        skrov_job_list_abandon(self->jobs);
    skrov_object_notify(self, "job");
}

bool skrov_session_has_pending_edit(SkrovSession *self)
{
    return skrov_job_list_has_edit(self->jobs);
}

SkrovJob *skrov_session_get_job(SkrovSession *self, const char **label)
{
    *label = _("Saving…");
    SkrovJob *job = skrov_job_list_get_oldest(self->jobs, label);
    return job ? job : skrov_file_sync_get_save(self->file_sync);
}

/* ---- Following the document and its helpers ---- */

static void on_document_changed(SkrovSession *self, const SkrovChange *change)
{
    if (change->what &
        (SKROV_CHANGE_PIXELS | SKROV_CHANGE_SETTINGS | SKROV_CHANGE_SHAPES | SKROV_CHANGE_SPRITES))
        g_clear_pointer(&self->scene, skrov_scene_unref);
    if (change->what & (SKROV_CHANGE_SETTINGS | SKROV_CHANGE_SIZE))
        g_clear_pointer(&self->preview, g_free);
    if (change->what & SKROV_CHANGE_GAME)
        skrov_view_set_player_size(self->view,
                                   skrov_level_get_game(skrov_session_get_level(self))->view);
    if (change->what & SKROV_CHANGE_SIZE)
        skrov_view_set_level_size(self->view, skrov_level_get_size(skrov_session_get_level(self)));

    if (change->what & (SKROV_CHANGE_PIXELS | SKROV_CHANGE_SHAPES))
        skrov_object_notify(self, "level");
    if (change->what & (SKROV_CHANGE_SETTINGS | SKROV_CHANGE_SPRITES))
        skrov_object_notify(self, "settings");
    if (change->what & (SKROV_CHANGE_HISTORY | SKROV_CHANGE_FILE))
        skrov_object_notify(self, "title modified undo-label redo-label");
}

static void on_file_sync_changed(SkrovSession *self)
{
    skrov_object_notify(self, "conflict saving job");
}

static void pass_on_notice(SkrovSession *self, const char *text)
{
    g_signal_emit(self, notice_signal, 0, text);
}

static void on_saved(SkrovSession *self, const GError *error)
{
    g_signal_emit(self, saved_signal, 0, error);
}

static void on_analysis_changed(SkrovSession *self)
{
    skrov_object_notify(self, "analysis");
}

static void on_playtest_changed(SkrovSession *self)
{
    skrov_object_notify(self, "playtest");
}

static void on_attempted(SkrovSession *self, const SkrovTimeline *flight)
{
    skrov_playtest_runner_add_attempt(self->playtests, flight);
}

static void on_flight_moved(SkrovSession *self)
{
    const SkrovMoment *present = skrov_flight_controller_get_present(self->controller);
    uint32_t tick = present ? present->tick : UINT32_MAX;
    /* While time stands still the view is the designer's. */
    if (tick != self->followed_tick)
        skrov_view_follow_ship(self->view, present ? &present->flight.position : NULL);
    self->followed_tick = tick;
    skrov_object_notify(self, "moment");
}

static void on_flight_changed(SkrovSession *self)
{
    on_flight_moved(self);
    skrov_object_notify(self, "flying editable flight");
}

static void on_landed(SkrovSession *self, const SkrovReplay *keys)
{
    skrov_analysis_runner_offer_landing(self->runner, keys);
}

/* Objects are edited where they start. */
static void on_gesture_changed(gpointer data)
{
    SkrovSession *self = data;
    if (self->editor->gesture.tool && self->editor->tool->subject == SKROV_SUBJECT_OBJECTS)
        skrov_view_reset_preview(self->view);
}

static void drop_helpers(SkrovSession *self)
{
    g_signal_group_set_target(self->file_signals, NULL);
    g_clear_object(&self->controller);
    g_clear_object(&self->playtests);
    g_clear_object(&self->runner);
    g_clear_object(&self->file_sync);
    g_clear_pointer(&self->scene, skrov_scene_unref);
    g_clear_pointer(&self->preview, g_free);
    g_clear_pointer(&self->replay_path, g_free);
    g_clear_pointer(&self->reference_path, g_free);
    g_clear_pointer(&self->next_levels, g_strfreev);
}

static void for_each_part(SkrovSession *self, void (*function)(GObject *object))
{
    function(G_OBJECT(self));
    function(G_OBJECT(self->editor));
    function(G_OBJECT(self->view));
    function(G_OBJECT(self->keymap));
}

void skrov_session_set_document(SkrovSession *self, SkrovDocument *document,
                                SkrovRecovery *recovery)
{
    /* No observer may see the parts of two documents mixed. */
    for_each_part(self, g_object_freeze_notify);
    skrov_editor_set_document(self->editor, document);
    drop_helpers(self);

    /* Before the helpers connect, so that the scene is dropped before one of them has it drawn. */
    g_signal_group_set_target(self->document_signals, document);
    self->file_sync = skrov_file_sync_new(document, recovery);
    self->runner = skrov_analysis_runner_new(document);
    self->playtests = skrov_playtest_runner_new(document, self->runner);
    self->controller = skrov_flight_controller_new(document);
    g_signal_group_set_target(self->file_signals, self->file_sync);
    g_signal_group_set_target(self->runner_signals, self->runner);
    g_signal_group_set_target(self->playtest_signals, self->playtests);
    g_signal_group_set_target(self->flight_signals, self->controller);

    on_flight_moved(self);
    skrov_view_set_reference(self->view, NULL);
    skrov_view_reset_preview(self->view);
    skrov_view_set_player_size(self->view,
                               skrov_level_get_game(skrov_session_get_level(self))->view);
    skrov_view_set_level_size(self->view, skrov_level_get_size(skrov_session_get_level(self)));
    for (guint property = 1; property < N_PROPS; property++)
        g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    for_each_part(self, g_object_thaw_notify);
}

void skrov_session_close(SkrovSession *self)
{
    /* For good: the observers are about to be taken apart. */
    for_each_part(self, g_object_freeze_notify);
    leave_peers(self);
    skrov_job_list_abandon(self->jobs);
    skrov_analysis_runner_stop(self->runner);
    skrov_playtest_runner_stop(self->playtests);
    skrov_file_sync_close(self->file_sync);
    g_signal_emit(self, closed_signal, 0);
}

/* ---- The object ---- */

static void skrov_session_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    SkrovSession *self = SKROV_SESSION(object);
    SkrovDocument *document = skrov_session_get_document(self);
    const char *label;
    switch (id) {
    case PROP_DOCUMENT:
        g_value_set_object(value, document);
        break;
    case PROP_LEVEL:
        g_value_set_boxed(value, skrov_session_get_level(self));
        break;
    case PROP_SETTINGS:
        g_value_set_boxed(value, skrov_session_get_level(self)->settings);
        break;
    case PROP_TITLE:
        g_value_set_string(value, skrov_document_get_title(document));
        break;
    case PROP_MODIFIED:
        g_value_set_boolean(value, skrov_document_is_modified(document));
        break;
    case PROP_UNDO_LABEL:
        g_value_set_string(value, skrov_document_peek(document, SKROV_UNDO));
        break;
    case PROP_REDO_LABEL:
        g_value_set_string(value, skrov_document_peek(document, SKROV_REDO));
        break;
    case PROP_CONFLICT:
        g_value_take_string(value, skrov_file_sync_dup_conflict(self->file_sync));
        break;
    case PROP_SAVING:
        g_value_set_boolean(value, skrov_file_sync_get_save(self->file_sync) != NULL);
        break;
    case PROP_ANALYSIS:
        g_value_set_object(value, self->runner);
        break;
    case PROP_PLAYTEST:
        g_value_set_object(value, self->playtests);
        break;
    case PROP_FLYING:
        g_value_set_boolean(value, skrov_flight_controller_get_present(self->controller) != NULL);
        break;
    case PROP_EDITABLE:
        g_value_set_boolean(value, skrov_session_may_edit(self));
        break;
    case PROP_FLIGHT:
        g_value_set_object(value, self->controller);
        break;
    case PROP_MOMENT:
        g_value_set_boxed(value, skrov_flight_controller_get_present(self->controller));
        break;
    case PROP_GAMEPAD:
        g_value_set_boolean(value, self->has_gamepad);
        break;
    case PROP_JOB:
        g_value_set_string(value, skrov_session_get_job(self, &label) ? label : NULL);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void skrov_session_finalize(GObject *object)
{
    SkrovSession *self = SKROV_SESSION(object);
    leave_peers(self);
    skrov_job_list_free(self->jobs);
    drop_helpers(self);
    g_object_unref(self->document_signals);
    g_object_unref(self->file_signals);
    g_object_unref(self->runner_signals);
    g_object_unref(self->playtest_signals);
    g_object_unref(self->flight_signals);
    g_object_unref(self->editor);
    g_object_unref(self->view);
    g_object_unref(self->keymap);
    G_OBJECT_CLASS(skrov_session_parent_class)->finalize(object);
}

static void skrov_session_class_init(SkrovSessionClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = skrov_session_get_property;
    object_class->finalize = skrov_session_finalize;

    properties[PROP_DOCUMENT] = skrov_param_spec_new("document", SKROV_TYPE_DOCUMENT);
    properties[PROP_LEVEL] = skrov_param_spec_new("level", skrov_level_get_type());
    properties[PROP_SETTINGS] = skrov_param_spec_new("settings", skrov_settings_get_type());
    properties[PROP_TITLE] = skrov_param_spec_new("title", G_TYPE_STRING);
    properties[PROP_MODIFIED] = skrov_param_spec_new("modified", G_TYPE_BOOLEAN);
    properties[PROP_UNDO_LABEL] = skrov_param_spec_new("undo-label", G_TYPE_STRING);
    properties[PROP_REDO_LABEL] = skrov_param_spec_new("redo-label", G_TYPE_STRING);
    properties[PROP_CONFLICT] = skrov_param_spec_new("conflict", G_TYPE_STRING);
    properties[PROP_SAVING] = skrov_param_spec_new("saving", G_TYPE_BOOLEAN);
    properties[PROP_ANALYSIS] = skrov_param_spec_new("analysis", SKROV_TYPE_ANALYSIS_RUNNER);
    properties[PROP_PLAYTEST] = skrov_param_spec_new("playtest", SKROV_TYPE_PLAYTEST_RUNNER);
    properties[PROP_FLYING] = skrov_param_spec_new("flying", G_TYPE_BOOLEAN);
    properties[PROP_EDITABLE] = skrov_param_spec_new("editable", G_TYPE_BOOLEAN);
    properties[PROP_FLIGHT] = skrov_param_spec_new("flight", SKROV_TYPE_FLIGHT_CONTROLLER);
    properties[PROP_MOMENT] = skrov_param_spec_new("moment", skrov_moment_get_type());
    properties[PROP_JOB] = skrov_param_spec_new("job", G_TYPE_STRING);
    properties[PROP_GAMEPAD] = skrov_param_spec_new("gamepad", G_TYPE_BOOLEAN);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    notice_signal = skrov_signal_new(class, "notice", G_TYPE_STRING);
    saved_signal = skrov_signal_new(class, "saved", G_TYPE_ERROR);
    closed_signal = skrov_signal_new(class, "closed", G_TYPE_NONE);
}

static void make_signal_groups(SkrovSession *self)
{
    self->document_signals = g_signal_group_new(SKROV_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->document_signals, "changed",
                                   G_CALLBACK(on_document_changed), self);

    self->file_signals = g_signal_group_new(SKROV_TYPE_FILE_SYNC);
    g_signal_group_connect_swapped(self->file_signals, "changed", G_CALLBACK(on_file_sync_changed),
                                   self);
    g_signal_group_connect_swapped(self->file_signals, "notice", G_CALLBACK(pass_on_notice), self);
    g_signal_group_connect_swapped(self->file_signals, "saved", G_CALLBACK(on_saved), self);

    self->runner_signals = g_signal_group_new(SKROV_TYPE_ANALYSIS_RUNNER);
    g_signal_group_connect_swapped(self->runner_signals, "changed", G_CALLBACK(on_analysis_changed),
                                   self);

    self->playtest_signals = g_signal_group_new(SKROV_TYPE_PLAYTEST_RUNNER);
    g_signal_group_connect_swapped(self->playtest_signals, "changed",
                                   G_CALLBACK(on_playtest_changed), self);

    self->flight_signals = g_signal_group_new(SKROV_TYPE_FLIGHT_CONTROLLER);
    g_signal_group_connect_swapped(self->flight_signals, "attempted", G_CALLBACK(on_attempted),
                                   self);
    g_signal_group_connect_swapped(self->flight_signals, "changed", G_CALLBACK(on_flight_changed),
                                   self);
    g_signal_group_connect_swapped(self->flight_signals, "moved", G_CALLBACK(on_flight_moved),
                                   self);
    g_signal_group_connect_swapped(self->flight_signals, "landed", G_CALLBACK(on_landed), self);
}

static void skrov_session_init(SkrovSession *self)
{
    self->jobs = skrov_job_list_new();
    self->peers = g_ptr_array_new();
    g_ptr_array_add(self->peers, self);
    self->view = skrov_view_new();
    self->keymap = skrov_keymap_new();
    make_signal_groups(self);

    /* So that there is never a moment without a document. */
    SkrovLevel *level =
        skrov_level_new_starter((SkrovPoint){640, 480}, SKROV_FORM_SINGLE, true, NULL);
    g_autoptr(SkrovDocument) document = skrov_document_new(level, _("Untitled"));
    self->editor = skrov_editor_new(document);
    skrov_object_watch(self->editor, "in-gesture", on_gesture_changed, self);
    g_signal_connect_object(self->editor, "refused", G_CALLBACK(pass_on_notice), self,
                            G_CONNECT_SWAPPED);
    skrov_session_set_document(self, document, NULL);
}
