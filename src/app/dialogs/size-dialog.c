/* New, Resize and Scale: one dialog, which shows the rows that its purpose needs. */
#include "app/actions/actions.h"
#include "app/opening.h"
#include "dialogs.h"
#include "paint/reshape.h"
#include "prompt.h"

#include <math.h>

typedef enum {
    PURPOSE_NEW,
    PURPOSE_RESIZE,
    PURPOSE_SCALE,
} Purpose;

G_DECLARE_FINAL_TYPE(SkrovSizeDialog, skrov_size_dialog, SKROV, SIZE_DIALOG, GtkWindow)

struct _SkrovSizeDialog {
    GtkWindow parent;
    Purpose purpose;
    SkrovPoint old_size;
    bool following;
    GtkSpinButton *width, *height;
    GtkDropDown *form, *across, *down;
    GtkCheckButton *border, *proportional;
    GtkButton *accept;
};

G_DEFINE_FINAL_TYPE(SkrovSizeDialog, skrov_size_dialog, GTK_TYPE_WINDOW)

static void on_side_changed(SkrovSizeDialog *self, GtkSpinButton *side)
{
    if (self->following || self->purpose != PURPOSE_SCALE ||
        !gtk_check_button_get_active(self->proportional))
        return;
    double ratio = (double)self->old_size.y / self->old_size.x;
    self->following = true;
    gtk_spin_button_set_value(
        side == self->width ? self->height : self->width,
        round(gtk_spin_button_get_value(side) * (side == self->width ? ratio : 1 / ratio)));
    self->following = false;
}

static SkrovLevel *scale(const SkrovLevel *level, SkrovRect shape)
{
    return skrov_level_new_scaled(level, (SkrovPoint){shape.width, shape.height});
}

/* The choices are the start, the middle and the end. */
static int32_t anchor(GtkDropDown *choice, int32_t old, int32_t new)
{
    return (old - new) * (int32_t)gtk_drop_down_get_selected(choice) / 2;
}

static void on_accept(SkrovSizeDialog *self)
{
    SkrovWindow *window = skrov_dialog_get_window(self);
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    SkrovPoint size = {gtk_spin_button_get_value_as_int(self->width),
                       gtk_spin_button_get_value_as_int(self->height)};
    SkrovRect shape = {anchor(self->across, self->old_size.x, size.x),
                       anchor(self->down, self->old_size.y, size.y), size.x, size.y};
    if (self->purpose == PURPOSE_NEW) {
        SkrovLevel *level = skrov_level_new_starter(size, gtk_drop_down_get_selected(self->form),
                                                    gtk_check_button_get_active(self->border));
        gtk_window_destroy(GTK_WINDOW(self));
        skrov_open_untitled(window, level, _("Untitled"), false);
        return;
    }
    if (self->purpose == PURPOSE_RESIZE)
        skrov_remake_level(window, _("Resize"), skrov_level_new_reframed, shape);
    else
        skrov_remake_level(window, _("Scale"), scale, shape);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void accept_on_enter(GtkSpinButton *spin)
{
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activates-default", TRUE, NULL);
}

static void show(SkrovWindow *window, Purpose purpose, const char *title, const char *verb)
{
    SkrovSizeDialog *self = g_object_new(skrov_size_dialog_get_type(), "title", title, NULL);
    const SkrovLevel *level = skrov_session_get_level(skrov_window_get_session(window));
    self->old_size = skrov_level_get_size(level);
    gtk_drop_down_set_selected(self->form, level->form);
    int32_t least = purpose == PURPOSE_NEW ? SKROV_SMALLEST_NEW_LEVEL : 1;
    gtk_spin_button_set_range(self->width, least, SKROV_MAX_LEVEL_SIDE);
    gtk_spin_button_set_range(self->height, least, SKROV_MAX_LEVEL_SIDE);
    gtk_spin_button_set_value(self->width, self->old_size.x);
    gtk_spin_button_set_value(self->height, self->old_size.y);
    self->purpose = purpose;

    gtk_button_set_label(self->accept, verb);
    gtk_widget_set_visible(GTK_WIDGET(self->form), purpose == PURPOSE_NEW);
    gtk_widget_set_visible(GTK_WIDGET(self->border), purpose == PURPOSE_NEW);
    gtk_widget_set_visible(GTK_WIDGET(self->across), purpose == PURPOSE_RESIZE);
    gtk_widget_set_visible(GTK_WIDGET(self->down), purpose == PURPOSE_RESIZE);
    gtk_widget_set_visible(GTK_WIDGET(self->proportional), purpose == PURPOSE_SCALE);
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
    skrov_present_dialog(window, self);
}

void skrov_show_new_dialog(SkrovWindow *window)
{
    show(window, PURPOSE_NEW, _("New level"), _("C_reate"));
}

void skrov_show_resize_dialog(SkrovWindow *window)
{
    show(window, PURPOSE_RESIZE, _("Resize"), _("_Resize"));
}

void skrov_show_scale_dialog(SkrovWindow *window)
{
    show(window, PURPOSE_SCALE, _("Scale"), _("_Scale"));
}

static void skrov_size_dialog_class_init(SkrovSizeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/size-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, width);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, height);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, across);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, down);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, border);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, proportional);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, accept);
    gtk_widget_class_bind_template_callback(widget_class, on_side_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_size_dialog_init(SkrovSizeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    accept_on_enter(self->width);
    accept_on_enter(self->height);
}
