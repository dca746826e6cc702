#include "key-tooltips.h"

#include "widgets.h"

#define SUFFIX "skrov-key-suffix"

static const SkrovCommand *find_command(GtkActionable *button)
{
    const char *name = gtk_actionable_get_action_name(button);
    g_autofree char *id =
        name ? g_action_print_detailed_name(name, gtk_actionable_get_action_target_value(button))
             : NULL;
    return id ? skrov_command_find(id) : NULL;
}

static void name_key(GtkWidget *widget, gpointer keymap)
{

    const char *old = gtk_widget_get_tooltip_text(widget);
    const SkrovCommand *command =
        old && GTK_IS_ACTIONABLE(widget) ? find_command(GTK_ACTIONABLE(widget)) : NULL;
    if (!command)
        return;
    const char *old_suffix = g_object_get_data(G_OBJECT(widget), SUFFIX);
    size_t length =
        strlen(old) - (old_suffix && g_str_has_suffix(old, old_suffix) ? strlen(old_suffix) : 0);
    g_autofree char *key = skrov_keymap_dup_label(keymap, command);
    char *suffix = key ? g_strdup_printf(" (%s)", key) : g_strdup("");
    g_autofree char *tooltip = g_strdup_printf("%.*s%s", (int)length, old, suffix);
    gtk_widget_set_tooltip_text(widget, tooltip);
    g_object_set_data_full(G_OBJECT(widget), SUFFIX, suffix, g_free);
}

void skrov_tooltips_name_keys(GtkWidget *root, SkrovKeymap *keymap)
{
    skrov_widgets_for_each(root, name_key, keymap);
}
