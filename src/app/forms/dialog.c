#include "dialog.h"

#include "base/os/dialogs.h"
#include "base/signals.h"
#include "rows.h"

typedef struct {
    AdwHeaderBar *header;
    GtkButton *cancel, *accept;
    GtkBox *column;
} SkrovDialogPrivate;

static void skrov_dialog_buildable_init(GtkBuildableIface *buildable);
static GtkBuildableIface *parent_buildable;

G_DEFINE_TYPE_WITH_CODE(SkrovDialog, skrov_dialog, ADW_TYPE_WINDOW,
                        G_ADD_PRIVATE(SkrovDialog)
                            G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, skrov_dialog_buildable_init))

enum {
    PROP_VERB = 1,
    PROP_VERB_TOOLTIP,
    PROP_CANCEL_LABEL,
    PROP_READY,
};

static SkrovDialogPrivate *get_private(gpointer dialog)
{
    return skrov_dialog_get_instance_private(SKROV_DIALOG(dialog));
}

void skrov_dialog_append(gpointer dialog, GtkWidget *child)
{
    gtk_box_append(get_private(dialog)->column, child);
}

void skrov_dialog_set_ready(gpointer dialog, bool ready)
{
    gtk_widget_set_sensitive(GTK_WIDGET(get_private(dialog)->accept), ready);
}

bool skrov_dialog_is_ready(gpointer dialog)
{
    return gtk_widget_get_sensitive(GTK_WIDGET(get_private(dialog)->accept));
}

void skrov_set_covered(GtkWindow *window, bool covered)
{
    gtk_widget_set_can_target(GTK_WIDGET(window), !covered);
}

static void uncover(GtkWindow *window)
{
    skrov_set_covered(window, false);
}

void skrov_present_dialog(GtkWindow *window, gpointer dialog)
{
    skrov_widgets_apply_defaults(dialog);
    gtk_window_set_transient_for(dialog, window);
    gtk_window_set_destroy_with_parent(dialog, TRUE);
    if (gtk_window_get_modal(dialog)) {
        skrov_set_covered(window, true);
        g_signal_connect_object(dialog, "unmap", G_CALLBACK(uncover), window, G_CONNECT_SWAPPED);
    }
    /* Otherwise it would go to Cancel, and Enter with it. */
    if (SKROV_IS_DIALOG(dialog) && !gtk_window_get_focus(dialog))
        gtk_widget_child_focus(GTK_WIDGET(get_private(dialog)->column), GTK_DIR_TAB_FORWARD);
    gtk_window_present(dialog);
    skrov_os_centre_dialog(gtk_native_get_surface(dialog));
}

static void on_accept(SkrovDialog *self)
{
    GtkSpinButton *typing = skrov_get_focused_field(GTK_WINDOW(self));
    if (typing)
        gtk_spin_button_update(typing);
    if (skrov_dialog_is_ready(self))
        g_signal_emit_by_name(self, "accept");
}

static void skrov_dialog_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
    const SkrovDialogPrivate *parts = get_private(object);
    static const char *const names[] = {[PROP_VERB] = "label",
                                        [PROP_VERB_TOOLTIP] = "tooltip-text",
                                        [PROP_CANCEL_LABEL] = "label",
                                        [PROP_READY] = "sensitive"};
    g_object_set_property(G_OBJECT(id == PROP_CANCEL_LABEL ? parts->cancel : parts->accept),
                          names[id], value);
    if (id == PROP_VERB) {
        gtk_widget_show(GTK_WIDGET(parts->accept));
        gtk_window_set_default_widget(GTK_WINDOW(object), GTK_WIDGET(parts->accept));
    }
}

static void add_child(GtkBuildable *self, GtkBuilder *builder, GObject *child, const char *type)
{
    if (!GTK_IS_WIDGET(child))
        parent_buildable->add_child(self, builder, child, type);
    else if (g_strcmp0(type, "end") == 0)
        adw_header_bar_pack_end(get_private(self)->header, GTK_WIDGET(child));
    else
        skrov_dialog_append(self, GTK_WIDGET(child));
}

static void skrov_dialog_buildable_init(GtkBuildableIface *buildable)
{
    parent_buildable = g_type_interface_peek_parent(buildable);
    buildable->add_child = add_child;
}

static void skrov_dialog_class_init(SkrovDialogClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    object_class->set_property = skrov_dialog_set_property;
    g_object_class_install_property(object_class, PROP_VERB,
                                    g_param_spec_string("verb", NULL, NULL, NULL, flags));
    g_object_class_install_property(object_class, PROP_VERB_TOOLTIP,
                                    g_param_spec_string("verb-tooltip", NULL, NULL, NULL, flags));
    g_object_class_install_property(object_class, PROP_CANCEL_LABEL,
                                    g_param_spec_string("cancel-label", NULL, NULL, NULL, flags));
    g_object_class_install_property(object_class, PROP_READY,
                                    g_param_spec_boolean("ready", NULL, NULL, TRUE, flags));
    skrov_signal_new(class, "accept", G_TYPE_NONE);
    g_type_ensure(SKROV_TYPE_NUMBER_ROW);
    g_type_ensure(SKROV_TYPE_SWITCH_ROW);

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("forms/dialog"));
    gtk_widget_class_bind_template_child_private(widget_class, SkrovDialog, header);
    gtk_widget_class_bind_template_child_private(widget_class, SkrovDialog, cancel);
    gtk_widget_class_bind_template_child_private(widget_class, SkrovDialog, accept);
    gtk_widget_class_bind_template_child_private(widget_class, SkrovDialog, column);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_dialog_init(SkrovDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
