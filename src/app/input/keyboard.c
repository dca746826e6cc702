#include "keyboard.h"

#include "app/widgets/widgets.h"
#include "base/os/keys.h"
#include "key-events.h"

typedef struct {
    GtkWidget *window;
    SkrovSession *session;
    /* By keycode, since the keyval of a held key changes with Shift and the layout. */
    GHashTable *steering;
    bool lacks_level;
} Keyboard;

static const SkrovCommand *find(const Keyboard *keyboard, SkrovScope scope, SkrovKeyPress key)
{
    return skrov_keymap_find(skrov_session_get_keymap(keyboard->session), scope, key);
}

static bool run_command(const Keyboard *keyboard, SkrovKeyPress key)
{
    const SkrovCommand *command = find(keyboard, SKROV_SCOPE_EDITOR, key);
    if (keyboard->lacks_level)
        return command && command->needs_no_level &&
               skrov_activate_command(keyboard->window, command);
    /* On AZERTY the key of swatch 6 is also the minus, which a game with fewer swatches keeps. */
    const SkrovCommand *swatch = find(keyboard, SKROV_SCOPE_PALETTE, key);
    if (swatch &&
        skrov_editor_has_swatch(skrov_session_get_editor(keyboard->session), swatch->value))
        return gtk_widget_activate_action(keyboard->window, "win.swatch", "i", swatch->value);
    return skrov_activate_command(keyboard->window, command);
}

static gboolean on_command_key(GtkEventController *controller, guint keyval, guint keycode,
                               GdkModifierType modifiers, Keyboard *keyboard)
{
    SkrovKeyPress key = skrov_key_press_read(keyboard->window, keyval, keycode, modifiers);
    return !skrov_key_press_is_typed(GTK_WINDOW(keyboard->window), key) &&
           run_command(keyboard, key);
}

static void steer(const Keyboard *keyboard)
{
    SkrovKeys held = SKROV_KEY_NONE;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, keyboard->steering);
    for (gpointer key; g_hash_table_iter_next(&iter, NULL, &key);)
        held |= GPOINTER_TO_UINT(key);
    skrov_flight_controller_hold(skrov_session_get_flight_controller(keyboard->session), held);
}

static bool take_steering(Keyboard *keyboard, SkrovKeyPress key)
{
    /* An arrow that is still down from before a pause must not begin to nudge. */
    if (g_hash_table_contains(keyboard->steering, GUINT_TO_POINTER(key.keycode)))
        return true;
    key.modifiers &= ~SKROV_MODIFIER_SHIFT;
    const SkrovCommand *command = find(keyboard, SKROV_SCOPE_STEERING, key);
    bool nudges =
        skrov_session_may_edit(keyboard->session) && find(keyboard, SKROV_SCOPE_CANVAS, key);
    if (!command || nudges ||
        !skrov_flight_controller_get_present(
            skrov_session_get_flight_controller(keyboard->session)))
        return false;
    g_hash_table_insert(keyboard->steering, GUINT_TO_POINTER(key.keycode),
                        GINT_TO_POINTER(command->value));
    steer(keyboard);
    return true;
}

/* A number field keeps all that is typed. Enter ends it, and so does Ctrl with a letter, such as
 * the key that saves, unless that edits text. */
static bool ends_a_number(SkrovKeyPress key)
{
    if (key.symbol == GDK_KEY_Return || key.symbol == GDK_KEY_KP_Enter)
        return true;
    if (!(key.modifiers & SKROV_MODIFIER_CONTROL) || key.symbol < GDK_KEY_a ||
        key.symbol > GDK_KEY_z)
        return false;
    return key.modifiers != SKROV_MODIFIER_CONTROL || !strchr("acvx", (int)key.symbol);
}

/* Sees a key before the focused widget does. */
static gboolean on_early_key(GtkEventController *controller, guint keyval, guint keycode,
                             GdkModifierType modifiers, Keyboard *keyboard)
{
    GtkWindow *window = GTK_WINDOW(keyboard->window);
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
        return FALSE;
    SkrovKeyPress key = skrov_key_press_read(keyboard->window, keyval, keycode, modifiers);
    /* A toast would take Esc from the stroke or the flight that it is meant to end. */
    if (!skrov_window_is_typing(window))
        return take_steering(keyboard, key) ||
               (keyval == GDK_KEY_Escape && run_command(keyboard, key));
    if (!skrov_get_focused_field(window) || !ends_a_number(key))
        return FALSE;

    gtk_widget_activate_action(keyboard->window, "win.focus-canvas", NULL);
    run_command(keyboard, key);
    return TRUE;
}

static void on_key_released(GtkEventController *controller, guint keyval, guint keycode,
                            GdkModifierType modifiers, Keyboard *keyboard)
{
    if (g_hash_table_remove(keyboard->steering,
                            GUINT_TO_POINTER(skrov_os_get_key_position(keycode))))
        steer(keyboard);
}

/* The release of a key goes to whichever window has the focus by then. */
static void release_all(Keyboard *keyboard)
{
    if (g_hash_table_size(keyboard->steering) == 0)
        return;
    g_hash_table_remove_all(keyboard->steering);
    steer(keyboard);
}

static void keyboard_free(gpointer data)
{
    Keyboard *keyboard = data;
    g_hash_table_unref(keyboard->steering);
    g_object_unref(keyboard->session);
    g_free(keyboard);
}

void skrov_keyboard_install(GtkWidget *window, SkrovSession *session)
{
    Keyboard *keyboard = g_new(Keyboard, 1);
    *keyboard = (Keyboard){window, g_object_ref(session), g_hash_table_new(NULL, NULL)};
    g_object_set_data_full(G_OBJECT(window), "skrov-keyboard", keyboard, keyboard_free);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(release_all), keyboard);

    GtkEventController *steering = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(steering, GTK_PHASE_CAPTURE);
    g_signal_connect(steering, "key-pressed", G_CALLBACK(on_early_key), keyboard);
    g_signal_connect(steering, "key-released", G_CALLBACK(on_key_released), keyboard);
    gtk_widget_add_controller(window, steering);

    GtkEventController *commands = gtk_event_controller_key_new();
    g_signal_connect(commands, "key-pressed", G_CALLBACK(on_command_key), keyboard);
    gtk_widget_add_controller(window, commands);
    skrov_keymap_follow_layout(skrov_session_get_keymap(session), window);
}

void skrov_keyboard_set_has_level(GtkWidget *window, bool has_level)
{
    ((Keyboard *)g_object_get_data(G_OBJECT(window), "skrov-keyboard"))->lacks_level = !has_level;
}
