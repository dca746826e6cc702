/* Listens for a command's new key, and says what else uses it before anything changes. */
#include "app/forms/prompt.h"
#include "app/input/key-events.h"
#include "dialogs.h"

G_DECLARE_FINAL_TYPE(SkrovKeyDialog, skrov_key_dialog, SKROV, KEY_DIALOG, SkrovDialog)

struct _SkrovKeyDialog {
    SkrovDialog parent;
    GtkLabel *question, *present, *conflict;
    GtkButton *listener;
    GtkWidget *clear, *add;
    SkrovKeymap *keymap;
    const SkrovCommand *command;
    SkrovShortcut key;
    guint held_keycode; /* of that key, until it is let go */
};

G_DEFINE_FINAL_TYPE(SkrovKeyDialog, skrov_key_dialog, SKROV_TYPE_DIALOG)

static void show_key(SkrovKeyDialog *self)
{
    bool has_key = self->key.symbol;
    g_autofree char *label = has_key ? skrov_shortcut_dup_label(skrov_keymap_get_shown(
                                           self->keymap, self->command, self->key))
                                     : NULL;
    const SkrovCommand *other =
        has_key ? skrov_keymap_find_conflict(self->keymap, self->command, self->key) : NULL;
    g_autofree char *name = other ? skrov_command_dup_label(other) : NULL;
    gtk_button_set_label(self->listener, has_key ? label : _("Waiting for a key…"));
    skrov_label_take(
        self->conflict,
        other ? g_strdup_printf(_("%s is in use for “%s”, which will lose it."), label, name)
              : NULL);
    skrov_dialog_set_ready(self, has_key);
    gtk_widget_set_sensitive(self->add, has_key);
    gtk_widget_grab_focus(has_key ? gtk_window_get_default_widget(GTK_WINDOW(self))
                                  : GTK_WIDGET(self->listener));
}

static void on_listen(SkrovKeyDialog *self)
{
    self->key = (SkrovShortcut){0};
    show_key(self);
}

static gboolean on_key_pressed(SkrovKeyDialog *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    /* An Enter that repeats must not go on to accept itself. */
    if (keycode == self->held_keycode)
        return TRUE;
    SkrovKeyPress press = skrov_key_press_read(GTK_WIDGET(self), keyval, keycode, modifiers);
    SkrovShortcut key = skrov_command_read_key(self->command, press);
    bool listens =
        !self->key.symbol && gtk_window_get_focus(GTK_WINDOW(self)) == GTK_WIDGET(self->listener);
    if (!listens || !skrov_shortcut_is_usable(key) ||
        (keyval == GDK_KEY_Escape && !press.modifiers))
        return FALSE;
    self->key = key;
    self->held_keycode = keycode;
    show_key(self);
    return TRUE;
}

static void on_key_released(SkrovKeyDialog *self)
{
    self->held_keycode = 0;
}

static void on_answer(SkrovKeyDialog *self, GtkWidget *button)
{
    if (button == self->clear)
        skrov_keymap_clear(self->keymap, self->command);
    else if (button == self->add)
        skrov_keymap_add(self->keymap, self->command, self->key);
    else
        skrov_keymap_replace(self->keymap, self->command, self->key);
    gtk_window_destroy(GTK_WINDOW(self));
}

void skrov_show_key_dialog(GtkWindow *window, SkrovKeymap *keymap, const SkrovCommand *command)
{
    SkrovKeyDialog *self = g_object_new(skrov_key_dialog_get_type(), NULL);
    self->keymap = keymap;
    self->command = command;
    g_autofree char *name = skrov_command_dup_label(command);
    g_autofree char *keys = skrov_keymap_dup_labels(keymap, command);
    skrov_label_printf(self->question, _("Press the new key for “%s”"), name);
    skrov_label_take(self->present, keys ? g_strdup_printf(_("Now: %s"), keys) : NULL);
    gtk_widget_set_sensitive(self->clear, keys != NULL);
    show_key(self);
    skrov_present_dialog(window, self);
}

static void skrov_key_dialog_class_init(SkrovKeyDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/key-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovKeyDialog, question);
    gtk_widget_class_bind_template_child(widget_class, SkrovKeyDialog, present);
    gtk_widget_class_bind_template_child(widget_class, SkrovKeyDialog, conflict);
    gtk_widget_class_bind_template_child(widget_class, SkrovKeyDialog, listener);
    gtk_widget_class_bind_template_child(widget_class, SkrovKeyDialog, clear);
    gtk_widget_class_bind_template_child(widget_class, SkrovKeyDialog, add);
    gtk_widget_class_bind_template_callback(widget_class, on_listen);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_key_released);
    gtk_widget_class_bind_template_callback(widget_class, on_answer);
}

static void skrov_key_dialog_init(SkrovKeyDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
