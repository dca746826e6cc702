#include "canvas-input.h"

#include "edit/tool.h"
#include "key-events.h"
#include "render/overlays/pins.h"
#include "session/view/canvas-frame.h"

#include <math.h>

typedef struct {
    GtkWidget *canvas;
    SkrovSession *session;
    SkrovPlace pointer; /* on the screen */
    bool inside;
    guint pan_key; /* the keycode of the key that pans while it is held, or 0 */
    guint button;  /* of the drag under way, or 0 */
    bool panning;
    SkrovPlace pan_grip;
    double wheel;          /* what a touchpad has scrolled toward the next zoom step */
    double pinch_zoom;     /* at the start of a pinch */
    bool by_keyboard;      /* the arrow keys moved the pointer last */
    bool key_holds_button; /* a key has pressed its button */
} Input;

static SkrovView *get_view(const Input *input)
{
    return skrov_session_get_view(input->session);
}

static const SkrovViewport *get_port(const Input *input)
{
    return skrov_view_get_viewport(get_view(input));
}

static SkrovPointer read_pointer(const Input *input, GdkModifierType modifiers)
{
    SkrovPlace at = skrov_viewport_to_level(get_port(input), input->pointer.x, input->pointer.y);
    return (SkrovPointer){at.x, at.y, get_port(input)->zoom,
                          .erase = input->button == GDK_BUTTON_SECONDARY,
                          .constrain = modifiers & GDK_SHIFT_MASK};
}

static GdkModifierType get_modifiers(gpointer controller)
{
    return gtk_event_controller_get_current_event_state(controller);
}

static void show_cursor(const Input *input)
{
    const char *name = input->pan_key ? "grab" : "crosshair";
    gtk_widget_set_cursor_from_name(input->canvas, input->panning ? "grabbing" : name);
}

static void move(Input *input, GdkModifierType modifiers)
{
    if (skrov_session_may_edit(input->session))
        skrov_editor_move(skrov_session_get_editor(input->session), read_pointer(input, modifiers));
}

static void press(Input *input, GdkModifierType modifiers)
{
    if (skrov_session_may_edit(input->session))
        skrov_editor_press(skrov_session_get_editor(input->session),
                           read_pointer(input, modifiers));
}

static void release(Input *input, GdkModifierType modifiers)
{
    skrov_editor_release(skrov_session_get_editor(input->session), read_pointer(input, modifiers));
}

static bool open_pin(const Input *input)
{
    SkrovFrame frame = skrov_session_get_frame(input->session);
    const SkrovEditor *editor = skrov_session_get_editor(input->session);
    /* Pins stand at the tight places, which is just where a shape is reshaped. */
    bool is_busy = editor->gesture.tool ||
                   (editor->tool->subject == SKROV_SUBJECT_SHAPES && editor->shape >= 0);
    int32_t concern = is_busy ? -1 : skrov_frame_find_pin(&frame, input->pointer);
    if (concern < 0)
        return false;
    gtk_widget_activate_action(input->canvas, "win.show-page", "s", "concerns");
    gtk_widget_activate_action(input->canvas, "win.show-concern", "i", concern);
    return true;
}

static void on_drag_begin(GtkGesture *gesture, double x, double y, Input *input)
{
    gtk_widget_grab_focus(input->canvas);
    input->pointer = (SkrovPlace){x, y};
    input->by_keyboard = false;
    input->button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    input->panning = input->pan_key || input->button == GDK_BUTTON_MIDDLE;
    input->pan_grip = (SkrovPlace){get_port(input)->left + x, get_port(input)->top + y};
    show_cursor(input);
    if (!input->panning && input->button == GDK_BUTTON_PRIMARY && open_pin(input))
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
    else if (!input->panning && input->button <= GDK_BUTTON_SECONDARY)
        press(input, get_modifiers(gesture));
}

/* GTK merges the motions within a frame; a fast curve needs them all. */
static void replay_history(Input *input, GdkEvent *event, SkrovPlace now, GdkModifierType modifiers)
{
    const SkrovTool *tool = skrov_session_get_editor(input->session)->gesture.tool;
    SkrovPlace on_surface;
    if (!tool || !tool->freehand || !event ||
        gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &on_surface.x, &on_surface.y))
        return;
    guint count = 0;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    for (guint i = 0; i < count; i++) {
        if (!(history[i].flags & GDK_AXIS_FLAG_X) || !(history[i].flags & GDK_AXIS_FLAG_Y))
            continue;
        input->pointer = (SkrovPlace){now.x + history[i].axes[GDK_AXIS_X] - on_surface.x,
                                      now.y + history[i].axes[GDK_AXIS_Y] - on_surface.y};
        move(input, modifiers);
    }
}

static void on_drag_update(GtkGestureDrag *gesture, double dx, double dy, Input *input)
{
    SkrovPlace now;
    gtk_gesture_drag_get_start_point(gesture, &now.x, &now.y);
    now = (SkrovPlace){now.x + dx, now.y + dy};
    if (input->panning) {
        input->pointer = now;
        skrov_view_pan_to(get_view(input), input->pan_grip.x - now.x, input->pan_grip.y - now.y);
        return;
    }
    replay_history(input, gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture)),
                   now, get_modifiers(gesture));
    input->pointer = now;
    move(input, get_modifiers(gesture));
}

static void on_drag_end(GtkGesture *gesture, double dx, double dy, Input *input)
{
    if (!input->panning && input->button <= GDK_BUTTON_SECONDARY)
        release(input, get_modifiers(gesture));
    input->button = 0;
    input->panning = false;
    show_cursor(input);
}

static void on_motion(GtkEventController *controller, double x, double y, Input *input)
{
    input->inside = true;
    /* GTK also makes up motions after a redraw, which must not undo the arrow keys' work. */
    bool real = gtk_event_controller_get_current_event_time(controller) != GDK_CURRENT_TIME;
    if (input->button || (input->by_keyboard && !real))
        return;
    input->pointer = (SkrovPlace){x, y};
    input->by_keyboard = false;
    move(input, get_modifiers(controller));
}

static void on_leave(GtkEventController *controller, Input *input)
{
    input->inside = false;
    skrov_editor_leave(skrov_session_get_editor(input->session));
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double dx, double dy, Input *input)
{
    GdkModifierType modifiers = get_modifiers(controller);
    const SkrovViewport *port = get_port(input);
    const double notch = 48;
    double unit =
        gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL ? notch : 1;
    if (modifiers & GDK_CONTROL_MASK) {
        input->wheel += dy * unit / notch;
        if (fabs(input->wheel) >= 0.99) {
            skrov_view_zoom(get_view(input), skrov_zoom_step(port->zoom, input->wheel < 0 ? 1 : -1),
                            &input->pointer);
            input->wheel = 0;
        }
    } else {
        skrov_view_pan_to(get_view(input),
                          port->left + (modifiers & GDK_SHIFT_MASK ? dy : dx) * unit,
                          port->top + (modifiers & GDK_SHIFT_MASK ? dx : dy) * unit);
    }
    move(input, modifiers);
    return TRUE;
}

static void on_pinch_begin(GtkGesture *gesture, GdkEventSequence *sequence, Input *input)
{
    skrov_editor_cancel(skrov_session_get_editor(input->session));
    input->pinch_zoom = get_port(input)->zoom;
}

static void on_pinch(GtkGesture *gesture, double scale, Input *input)
{
    skrov_view_zoom(get_view(input), input->pinch_zoom * scale, &input->pointer);
}

/* Moves the pointer by pixels of the level, and the view along with it. */
static void walk_pointer(Input *input, SkrovPoint offset)
{
    const SkrovViewport *port = get_port(input);
    SkrovPlace at = input->inside || input->by_keyboard
                        ? skrov_viewport_to_level(port, input->pointer.x, input->pointer.y)
                        : skrov_viewport_get_centre(port);
    at = (SkrovPlace){floor(at.x) + offset.x + 0.5, floor(at.y) + offset.y + 0.5};
    if (!skrov_rect_contains(skrov_viewport_get_visible(port), (int32_t)at.x, (int32_t)at.y))
        skrov_view_centre_on(get_view(input), at);
    input->pointer = skrov_viewport_to_screen(port, at.x, at.y);
    input->by_keyboard = true;
    move(input, 0);
}

static void use_arrow(Input *input, SkrovCanvasCommand way, GdkModifierType modifiers)
{
    int32_t stride = modifiers & GDK_SHIFT_MASK ? 10 : 1;
    SkrovPoint offset = {((way == SKROV_CANVAS_RIGHT) - (way == SKROV_CANVAS_LEFT)) * stride,
                         ((way == SKROV_CANVAS_DOWN) - (way == SKROV_CANVAS_UP)) * stride};
    SkrovEditor *editor = skrov_session_get_editor(input->session);
    bool walks = (modifiers & GDK_ALT_MASK) || (input->by_keyboard && editor->gesture.tool);
    if (walks || !skrov_editor_nudge(editor, offset))
        walk_pointer(input, offset);
}

/* The button of a pointer that keys move: once to press, and once to let go. */
static void toggle_button(Input *input)
{
    SkrovEditor *editor = skrov_session_get_editor(input->session);
    if (!input->by_keyboard) {
        skrov_editor_finish(editor);
        return;
    }
    input->key_holds_button = !(input->key_holds_button && editor->gesture.tool);
    if (input->key_holds_button)
        press(input, 0);
    if (!input->key_holds_button || !editor->gesture.tool || !editor->gesture.tool->drag ||
        editor->gesture.outlasts_button) {
        input->key_holds_button = false;
        release(input, 0);
    }
}

/* Shift and Alt change how the canvas's keys act, unless that makes another command's key. */
static const SkrovCommand *find_command(const Input *input, SkrovKeyPress key)
{
    SkrovKeymap *keymap = skrov_session_get_keymap(input->session);
    if (key.modifiers && skrov_keymap_find(keymap, SKROV_SCOPE_EDITOR, key))
        return NULL;
    key.modifiers &= ~(SKROV_MODIFIER_SHIFT | SKROV_MODIFIER_ALT);
    return skrov_keymap_find(keymap, SKROV_SCOPE_CANVAS, key);
}

static gboolean on_key_pressed(GtkEventController *controller, guint keyval, guint keycode,
                               GdkModifierType modifiers, Input *input)
{
    const SkrovCommand *command =
        find_command(input, skrov_key_press_read(input->canvas, keyval, keycode, modifiers));
    if (!command || command->value == SKROV_CANVAS_PAN || !skrov_session_may_edit(input->session))
        return FALSE;
    if (command->value == SKROV_CANVAS_PRESS)
        toggle_button(input);
    else
        use_arrow(input, command->value, modifiers);
    return TRUE;
}

/* The key pans whenever the pointer is over the canvas, unless the focus is in use elsewhere. */
static gboolean on_window_key_pressed(GtkEventController *controller, guint keyval, guint keycode,
                                      GdkModifierType modifiers, Input *input)
{
    GtkWindow *window = GTK_WINDOW(gtk_event_controller_get_widget(controller));
    const SkrovCommand *command =
        find_command(input, skrov_key_press_read(input->canvas, keyval, keycode, modifiers));
    bool tabbing = gtk_window_get_focus_visible(window) && !gtk_widget_has_focus(input->canvas);
    if (!command || command->value != SKROV_CANVAS_PAN || !input->inside || tabbing ||
        skrov_window_is_typing(window))
        return FALSE;
    input->pan_key = keycode;
    show_cursor(input);
    return TRUE;
}

static void drop_pan_key(Input *input)
{
    input->pan_key = 0;
    show_cursor(input);
}

static void on_window_key_released(GtkEventController *controller, guint keyval, guint keycode,
                                   GdkModifierType modifiers, Input *input)
{
    if (keycode == input->pan_key)
        drop_pan_key(input);
}

static void watch_pan_key(Input *input)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(input->canvas));
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_window_key_pressed), input);
    g_signal_connect(keys, "key-released", G_CALLBACK(on_window_key_released), input);
    gtk_widget_add_controller(window, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(drop_pan_key), input);
    gtk_widget_add_controller(input->canvas, focus);
}

static void input_free(gpointer data)
{
    g_object_unref(((Input *)data)->session);
    g_free(data);
}

void skrov_canvas_input_install(GtkWidget *canvas, SkrovSession *session)
{
    Input *input = g_new(Input, 1);
    *input = (Input){canvas, g_object_ref(session)};
    g_object_set_data_full(G_OBJECT(canvas), "skrov-input", input, input_free);
    show_cursor(input);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), input);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), input);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), input);
    gtk_widget_add_controller(canvas, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), input);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), input);
    gtk_widget_add_controller(canvas, motion);

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), input);
    gtk_widget_add_controller(canvas, scroll);

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), input);
    gtk_widget_add_controller(canvas, GTK_EVENT_CONTROLLER(pinch));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), input);
    gtk_widget_add_controller(canvas, keys);
    watch_pan_key(input);
}
