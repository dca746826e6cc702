#include "keyboard.h"

#include "app/widgets/widgets.h"
#include "commands.h"
#include "edit/tool.h"

typedef struct {
    GtkWidget *window;
    SkrovSession *session;
    /* By keycode, since the keyval of a held key changes with Shift and the layout. */
    GHashTable *steering;
} Keyboard;

static bool is_latin(guint keyval)
{
    const gunichar end_of_latin = 0x250;
    return gdk_keyval_to_unicode(keyval) < end_of_latin;
}

/* Under a Russian layout, a key means what it does in a Latin one. */
static guint to_latin(GtkWidget *widget, guint keyval, guint keycode)
{
    /* From the key of Q on, for those who have no Latin layout at all. */
    static const char qwerty[] = "qwertyuiop[]  asdfghjkl;'`  zxcvbnm,.";
    const guint keycode_of_q = 24;
    if (is_latin(keyval))
        return gdk_keyval_to_lower(keyval);

    g_autofree GdkKeymapKey *keys = NULL;
    g_autofree guint *keyvals = NULL;
    int count = 0;
    gdk_display_map_keycode(gtk_widget_get_display(widget), keycode, &keys, &keyvals, &count);
    for (int i = 0; i < count; i++) {
        if (keys[i].level == 0 && keyvals[i] && is_latin(keyvals[i]))
            return keyvals[i];
    }
    guint place = keycode - keycode_of_q;
    return place < strlen(qwerty) && qwerty[place] != ' ' ? (guint)qwerty[place] : keyval;
}

static GdkModifierType significant(GdkModifierType modifiers)
{
    return modifiers & gtk_accelerator_get_default_mod_mask();
}

static bool matches(const char *accelerators, guint keyval, GdkModifierType modifiers)
{
    /* Which signs and digits need Shift depends on the layout. */
    gunichar character = gdk_keyval_to_unicode(keyval);
    if (g_unichar_isgraph(character) && !g_unichar_isalpha(character))
        modifiers &= ~GDK_SHIFT_MASK;

    g_auto(GStrv) names = g_strsplit(accelerators ? accelerators : "", " ", -1);
    for (char **name = names; *name; name++) {
        guint wanted;
        GdkModifierType wanted_modifiers;
        if (gtk_accelerator_parse(*name, &wanted, &wanted_modifiers) && wanted == keyval &&
            wanted_modifiers == modifiers)
            return true;
    }
    return false;
}

static void activate(GtkWidget *window, const char *detailed_action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(detailed_action, &name, &target, NULL);
    gtk_widget_activate_action_variant(window, name, target);
}

static gboolean on_command_key(GtkEventController *controller, guint keyval, guint keycode,
                               GdkModifierType modifiers, Keyboard *keyboard)
{
    keyval = to_latin(keyboard->window, keyval, keycode);
    modifiers = significant(modifiers);
    for (const SkrovCommand *command = skrov_commands; command->action; command++) {
        if (matches(command->accelerators, keyval, modifiers)) {
            activate(keyboard->window, command->action);
            return TRUE;
        }
    }
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++) {
        if (keyval == (guint)(*tool)->key && !modifiers)
            return gtk_widget_activate_action(keyboard->window, "win.tool", "s", (*tool)->id);
    }
    int32_t digit = (int32_t)keyval - GDK_KEY_0;
    if (digit >= 0 && digit <= 9 && !(modifiers & ~GDK_SHIFT_MASK))
        return gtk_widget_activate_action(keyboard->window, "win.swatch", "i",
                                          digit ? digit : SKROV_SWATCH_START);
    return FALSE;
}

/* The arrows nudge instead while the flight is paused. */
static SkrovKeys to_steering(guint keyval, bool with_arrows)
{
    static const struct {
        guint letter, arrow;
        SkrovKeys key;
    } keys[] = {
        {GDK_KEY_w, GDK_KEY_Up, SKROV_KEY_W},
        {GDK_KEY_a, GDK_KEY_Left, SKROV_KEY_A},
        {GDK_KEY_s, GDK_KEY_Down, SKROV_KEY_S},
        {GDK_KEY_d, GDK_KEY_Right, SKROV_KEY_D},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keyval == keys[i].letter || (with_arrows && keyval == keys[i].arrow))
            return keys[i].key;
    }
    return SKROV_KEY_NONE;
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

static bool take_steering(Keyboard *keyboard, guint keyval, guint keycode,
                          GdkModifierType modifiers)
{
    /* An arrow that is still down from before a pause must not begin to nudge. */
    if (g_hash_table_contains(keyboard->steering, GUINT_TO_POINTER(keycode)))
        return true;
    SkrovFlightControllerState state =
        skrov_flight_controller_get_state(skrov_session_get_flight_controller(keyboard->session));
    SkrovKeys key = to_steering(keyval, state == SKROV_FLIGHT_CONTROLLER_RUNNING);
    if (!key || state == SKROV_FLIGHT_CONTROLLER_STOPPED || (modifiers & ~GDK_SHIFT_MASK))
        return false;
    g_hash_table_insert(keyboard->steering, GUINT_TO_POINTER(keycode), GUINT_TO_POINTER(key));
    steer(keyboard);
    return true;
}

static bool is_for_a_number(guint keyval, GdkModifierType modifiers)
{
    gunichar character = gdk_keyval_to_unicode(keyval);
    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_bracketleft ||
        keyval == GDK_KEY_bracketright)
        return false;
    if (!g_unichar_isalpha(character))
        return true;
    return modifiers == GDK_CONTROL_MASK && character < 128 && strchr("acvx", (int)character);
}

/* Sees a key before the focused widget does. A number field gives way to any key that it has no
 * use for, so that a designer can type a size and go straight on. */
static gboolean on_early_key(GtkEventController *controller, guint keyval, guint keycode,
                             GdkModifierType modifiers, Keyboard *keyboard)
{
    GtkWindow *window = GTK_WINDOW(keyboard->window);
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
        return FALSE;
    guint latin = to_latin(keyboard->window, keyval, keycode);
    if (!skrov_get_focused_field(window))
        return take_steering(keyboard, latin, keycode, significant(modifiers));
    if (is_for_a_number(latin, significant(modifiers)))
        return FALSE;

    activate(keyboard->window, "win.focus-canvas");
    if (!take_steering(keyboard, latin, keycode, significant(modifiers)))
        on_command_key(controller, keyval, keycode, modifiers, keyboard);
    return TRUE;
}

static void on_key_released(GtkEventController *controller, guint keyval, guint keycode,
                            GdkModifierType modifiers, Keyboard *keyboard)
{
    if (g_hash_table_remove(keyboard->steering, GUINT_TO_POINTER(keycode)))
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
}
