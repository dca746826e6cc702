/* Resize and Scale: one dialog, which shows the rows that its purpose needs. */
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "dialogs.h"

#include <math.h>

G_DECLARE_FINAL_TYPE(SkrovSizeDialog, skrov_size_dialog, SKROV, SIZE_DIALOG, SkrovDialog)

struct _SkrovSizeDialog {
    SkrovDialog parent;
    SkrovSizePurpose purpose;
    SkrovPoint old_size;
    SkrovSizeFunc chosen;
    gpointer owner;
    SkrovNumberRow *width, *height;
    AdwComboRow *across, *down;
    SkrovSwitchRow *proportional;
};

G_DEFINE_FINAL_TYPE(SkrovSizeDialog, skrov_size_dialog, SKROV_TYPE_DIALOG)

static void on_side_changed(SkrovSizeDialog *self, GParamSpec *property, SkrovNumberRow *side)
{
    if (self->purpose != SKROV_SIZE_FOR_SCALE || !skrov_switch_row_get(self->proportional))
        return;
    double ratio = (double)self->old_size.y / self->old_size.x;
    SkrovNumberRow *other = side == self->width ? self->height : self->width;
    g_signal_handlers_block_by_func(other, on_side_changed, self);
    skrov_number_row_set(
        other, round(skrov_number_row_get_int(side) * (side == self->width ? ratio : 1 / ratio)));
    g_signal_handlers_unblock_by_func(other, on_side_changed, self);
}

/* The choices are the start, the middle and the end. */
static int32_t anchor(AdwComboRow *choice, int32_t old, int32_t new)
{
    return (old - new) * (int32_t)adw_combo_row_get_selected(choice) / 2;
}

static void on_accept(SkrovSizeDialog *self)
{
    SkrovPoint size = {skrov_number_row_get_int(self->width),
                       skrov_number_row_get_int(self->height)};
    SkrovRect shape = {anchor(self->across, self->old_size.x, size.x),
                       anchor(self->down, self->old_size.y, size.y), size.x, size.y};
    self->chosen(self->owner, shape);
    gtk_window_destroy(GTK_WINDOW(self));
}

void skrov_show_size_dialog(GtkWindow *window, SkrovSizePurpose purpose, const SkrovLevel *level,
                            SkrovSizeFunc chosen, gpointer owner)
{
    static const struct {
        const char *title, *verb;
    } words[] = {

        [SKROV_SIZE_FOR_RESIZE] = {N_("Resize"), N_("_Resize")},
        [SKROV_SIZE_FOR_SCALE] = {N_("Scale"), N_("_Scale")},
    };
    SkrovSizeDialog *self =
        g_object_new(skrov_size_dialog_get_type(), "title", _(words[purpose].title), "verb",
                     _(words[purpose].verb), NULL);
    self->chosen = chosen;
    self->owner = owner;
    self->old_size = skrov_level_get_size(level);

    skrov_number_row_set(self->width, self->old_size.x);
    skrov_number_row_set(self->height, self->old_size.y);
    self->purpose = purpose;

    gtk_widget_set_visible(GTK_WIDGET(self->across), purpose == SKROV_SIZE_FOR_RESIZE);
    gtk_widget_set_visible(GTK_WIDGET(self->down), purpose == SKROV_SIZE_FOR_RESIZE);
    gtk_widget_set_visible(GTK_WIDGET(self->proportional), purpose == SKROV_SIZE_FOR_SCALE);
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
    skrov_present_dialog(window, self);
}

static void skrov_size_dialog_class_init(SkrovSizeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/size-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, width);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, height);

    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, across);
    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, down);

    gtk_widget_class_bind_template_child(widget_class, SkrovSizeDialog, proportional);
    gtk_widget_class_bind_template_callback(widget_class, on_side_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_size_dialog_init(SkrovSizeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
