#include "gamepad-input.h"

#include "input/gamepads.h"

/* Milliseconds between two reads. Each read that rewinds goes one tick. */
enum {
    IN_USE = 8,
    AT_REST = 30,
    UNPLUGGED = 500,
};

struct _SkrovGamepadInput {
    GObject parent;
    SkrovSession *session;
    SkrovGamepads *gamepads; /* NULL until the first flight, since SDL takes a while to start */
    SkrovGamepadState last;
    bool focused, polls, has_read;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SkrovGamepadInput, skrov_gamepad_input, G_TYPE_OBJECT)

static SkrovFlightController *get_controller(const SkrovGamepadInput *self)
{
    return skrov_session_get_flight_controller(self->session);
}

static bool is_running(const SkrovGamepadInput *self)
{
    return skrov_flight_controller_get_state(get_controller(self)) ==
           SKROV_FLIGHT_CONTROLLER_RUNNING;
}

static SkrovKeys to_keys(SkrovGamepadControls held, const SkrovRules *rules)
{
    /* Where the stick turns the ship, a thumb that strays upward must not fire the engine. */
    SkrovGamepadControls thrust = SKROV_GAMEPAD_THRUST;
    SkrovGamepadControls down = 0;
    if (rules->steering == SKROV_STEERING_DRIFT) {
        thrust |= SKROV_GAMEPAD_STICK_UP;
        down = SKROV_GAMEPAD_DOWN;
    }
    return (held & thrust ? SKROV_KEY_W : 0) | (held & SKROV_GAMEPAD_LEFT ? SKROV_KEY_A : 0) |
           (held & down ? SKROV_KEY_S : 0) | (held & SKROV_GAMEPAD_RIGHT ? SKROV_KEY_D : 0);
}

static void apply(SkrovGamepadInput *self, SkrovGamepadState state)
{
    SkrovFlightController *controller = get_controller(self);
    SkrovGamepadControls pressed = state.held & ~self->last.held;
    skrov_flight_controller_hold_on_gamepad(
        controller, to_keys(state.held, &skrov_session_get_level(self->session)->settings->rules));
    if (state.count < self->last.count && is_running(self)) {
        skrov_flight_controller_set_paused(controller, true);
        skrov_session_show_notice(self->session, _("The gamepad was unplugged"));
    }
    if (pressed & (SKROV_GAMEPAD_RESTART | SKROV_GAMEPAD_PAUSE))
        skrov_editor_cancel(skrov_session_get_editor(self->session));
    if (pressed & SKROV_GAMEPAD_RESTART)
        skrov_flight_controller_restart(controller);
    else if (pressed & SKROV_GAMEPAD_PAUSE)
        skrov_flight_controller_set_paused(controller, is_running(self));
    else if (state.held & (SKROV_GAMEPAD_REWIND | SKROV_GAMEPAD_FORWARD))
        skrov_flight_controller_step(controller, state.held & SKROV_GAMEPAD_REWIND ? -1 : 1);
}

static gboolean on_timer(gpointer data)
{
    SkrovGamepadInput *self = data;
    self->timer = 0;
    if (!self->gamepads)
        self->gamepads = skrov_gamepads_new();
    if (!self->gamepads)
        return G_SOURCE_REMOVE;
    SkrovGamepadState state = skrov_gamepads_read(self->gamepads);
    /* What happened while nobody was reading is no press. */
    if (!self->has_read)
        self->last = state;
    self->has_read = true;
    skrov_session_set_has_gamepad(self->session, state.count > 0);
    apply(self, state);
    self->last = state;
    guint interval = state.held || is_running(self) ? IN_USE : AT_REST;
    if (self->polls)
        self->timer = g_timeout_add(state.count > 0 ? interval : UNPLUGGED, on_timer, self);
    return G_SOURCE_REMOVE;
}

static void update(gpointer observer)
{
    SkrovGamepadInput *self = observer;
    bool polls = self->focused && skrov_flight_controller_get_present(get_controller(self));
    if (polls == self->polls)
        return;
    self->polls = polls;
    self->has_read = false;
    g_clear_handle_id(&self->timer, g_source_remove);
    if (polls)
        self->timer = g_timeout_add(0, on_timer, self);
    else
        skrov_flight_controller_hold_on_gamepad(get_controller(self), SKROV_KEY_NONE);
}

void skrov_gamepad_input_set_focused(SkrovGamepadInput *self, bool focused)
{
    self->focused = focused;
    update(self);
}

static void on_closed(SkrovGamepadInput *self)
{
    skrov_gamepad_input_set_focused(self, false);
}

SkrovGamepadInput *skrov_gamepad_input_new(SkrovSession *session)
{
    SkrovGamepadInput *self = g_object_new(SKROV_TYPE_GAMEPAD_INPUT, NULL);
    self->session = g_object_ref(session);
    skrov_object_watch(session, "flying", update, self);
    g_signal_connect_object(session, "closed", G_CALLBACK(on_closed), self, G_CONNECT_SWAPPED);
    return self;
}

static void skrov_gamepad_input_finalize(GObject *object)
{
    SkrovGamepadInput *self = SKROV_GAMEPAD_INPUT(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->gamepads, skrov_gamepads_free);
    g_object_unref(self->session);
    G_OBJECT_CLASS(skrov_gamepad_input_parent_class)->finalize(object);
}

static void skrov_gamepad_input_class_init(SkrovGamepadInputClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_gamepad_input_finalize;
}

static void skrov_gamepad_input_init(SkrovGamepadInput *self)
{
}
