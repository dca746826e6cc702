#include "key-events.h"

#include "base/os/keys.h"

static bool is_latin(guint keyval)
{
    const gunichar end_of_latin = 0x250;
    return gdk_keyval_to_unicode(keyval) < end_of_latin;
}

/* Under a Russian layout, a key means what it does in a Latin one. */
static guint to_latin(GtkWidget *widget, guint keyval, guint keycode)
{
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
    /* For those who have no Latin layout at all. */
    uint32_t us_symbol = skrov_keycode_get_us_symbol(skrov_os_get_key_position(keycode));
    return us_symbol ? us_symbol : keyval;
}

SkrovKeyPress skrov_key_press_read(GtkWidget *widget, guint keyval, guint keycode,
                                   GdkModifierType modifiers)
{
    return (SkrovKeyPress){to_latin(widget, keyval, keycode),
                           (modifiers & GDK_CONTROL_MASK ? SKROV_MODIFIER_CONTROL : 0) |
                               (modifiers & GDK_ALT_MASK ? SKROV_MODIFIER_ALT : 0) |
                               (modifiers & GDK_SUPER_MASK ? SKROV_MODIFIER_SUPER : 0) |
                               (modifiers & GDK_SHIFT_MASK ? SKROV_MODIFIER_SHIFT : 0),
                           skrov_os_get_key_position(keycode)};
}

bool skrov_window_is_typing(GtkWindow *window)
{
    return GTK_IS_EDITABLE(gtk_window_get_focus(window));
}

bool skrov_key_press_is_typed(GtkWindow *window, SkrovKeyPress key)
{
    return skrov_window_is_typing(window) &&
           skrov_shortcut_types_text((SkrovShortcut){key.symbol, key.modifiers});
}

bool skrov_activate_command(GtkWidget *window, const SkrovCommand *command_or_null)
{
    if (!command_or_null)
        return false;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(command_or_null->id, &name, &target, NULL);
    gtk_widget_activate_action_variant(window, name, target);
    return true;
}

typedef struct {
    GtkWidget *window;
    SkrovKeymap *keymap;
    guint group; /* which of the user's layouts the last key came under */
} LayoutWatch;

static void read_layout(const LayoutWatch *watch)
{
    uint32_t symbols[SKROV_N_KEYCODES] = {0};
    for (uint32_t position = 0; position < SKROV_N_KEYCODES; position++) {
        guint keycode = skrov_os_get_native_keycode(position);
        guint keyval;
        if (skrov_keycode_get_us_symbol(position) &&
            gdk_display_translate_key(gtk_widget_get_display(watch->window), keycode, 0,
                                      (int)watch->group, &keyval, NULL, NULL, NULL))
            symbols[position] = to_latin(watch->window, keyval, keycode);
    }
    skrov_keymap_set_layout(watch->keymap, symbols);
}

static gboolean on_key_pressed(GtkEventController *controller, guint keyval, guint keycode,
                               GdkModifierType modifiers, LayoutWatch *watch)
{
    watch->group = gdk_key_event_get_layout(gtk_event_controller_get_current_event(controller));
    read_layout(watch);
    return FALSE;
}

static void layout_watch_free(gpointer data)
{
    g_object_unref(((LayoutWatch *)data)->keymap);
    g_free(data);
}

/* GTK 4.8 announces no change of layout, so it is read whenever one may have come. */
void skrov_keymap_follow_layout(SkrovKeymap *keymap, GtkWidget *window)
{
    LayoutWatch *watch = g_new(LayoutWatch, 1);
    *watch = (LayoutWatch){window, g_object_ref(keymap)};
    g_object_set_data_full(G_OBJECT(window), "skrov-layout-watch", watch, layout_watch_free);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(read_layout), watch);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), watch);
    gtk_widget_add_controller(window, keys);
}
