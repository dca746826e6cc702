#include "page-form.h"

#include "app/forms/file-chooser.h"
#include "app/forms/rows.h"
#include "base/signals.h"
#include "dialogs.h"

struct _SkrovPageForm {
    GtkBox parent;
    GtkCheckButton *flyover, *arrow, *map, *hints, *time_to_beat;
    GtkWidget *chooser;
    char *flights;
};

G_DEFINE_FINAL_TYPE(SkrovPageForm, skrov_page_form, GTK_TYPE_BOX)

static guint changed_signal;

static void on_changed(SkrovPageForm *self)
{
    g_autofree char *name = self->flights ? skrov_printable_basename(self->flights) : NULL;
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->chooser))),
                       name ? name : _("From a file…"));
    g_signal_emit(self, changed_signal, 0);
}

static void set_flights(SkrovPageForm *self, const char *path)
{
    g_free(self->flights);
    self->flights = g_strdup(path);
    on_changed(self);
}

/* Turning it off also lets go of the file. */
static void on_time_toggled(SkrovPageForm *self)
{
    if (!gtk_check_button_get_active(self->time_to_beat))
        g_clear_pointer(&self->flights, g_free);
    on_changed(self);
}

static void on_flights_chosen(gpointer data, const char *path)
{
    SkrovPageForm *self = data;
    if (!path)
        return;
    gtk_check_button_set_active(self->time_to_beat, TRUE);
    set_flights(self, path);
}

static void on_choose_flights(SkrovPageForm *self)
{
    skrov_choose_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                      &(SkrovFileQuestion){_("Your own flights"), SKROV_FILES_FLIGHTS,
                                           .chosen = on_flights_chosen, .owner = self,
                                           .neighbour = self->flights});
}

void skrov_page_form_show(SkrovPageForm *self, const SkrovPageOptions *options)
{
    gtk_check_button_set_active(self->flyover, !(options->guidance_off & SKROV_GUIDANCE_FLYOVER));
    gtk_check_button_set_active(self->arrow, !(options->guidance_off & SKROV_GUIDANCE_ARROW));
    gtk_check_button_set_active(self->map, !(options->guidance_off & SKROV_GUIDANCE_MAP));
    gtk_check_button_set_active(self->hints, !(options->guidance_off & SKROV_GUIDANCE_HINTS));
    gtk_check_button_set_active(self->time_to_beat, options->has_time_to_beat);
    set_flights(self, options->flights);
}

void skrov_page_form_read(SkrovPageForm *self, SkrovPageOptions *options)
{
    options->guidance_off =
        (gtk_check_button_get_active(self->flyover) ? 0 : SKROV_GUIDANCE_FLYOVER) |
        (gtk_check_button_get_active(self->arrow) ? 0 : SKROV_GUIDANCE_ARROW) |
        (gtk_check_button_get_active(self->map) ? 0 : SKROV_GUIDANCE_MAP) |
        (gtk_check_button_get_active(self->hints) ? 0 : SKROV_GUIDANCE_HINTS);
    options->has_time_to_beat = gtk_check_button_get_active(self->time_to_beat);
    g_free(options->flights);
    options->flights = g_strdup(self->flights);
}

static void skrov_page_form_finalize(GObject *object)
{
    g_free(SKROV_PAGE_FORM(object)->flights);
    G_OBJECT_CLASS(skrov_page_form_parent_class)->finalize(object);
}

static void skrov_page_form_class_init(SkrovPageFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_page_form_finalize;
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_NONE);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/page-form"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPageForm, flyover);
    gtk_widget_class_bind_template_child(widget_class, SkrovPageForm, arrow);
    gtk_widget_class_bind_template_child(widget_class, SkrovPageForm, map);
    gtk_widget_class_bind_template_child(widget_class, SkrovPageForm, hints);
    gtk_widget_class_bind_template_child(widget_class, SkrovPageForm, time_to_beat);
    gtk_widget_class_bind_template_child(widget_class, SkrovPageForm, chooser);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_time_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_choose_flights);
}

static void skrov_page_form_init(SkrovPageForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
