/* Lists the copies of unsaved work. A copy is removed only by its own Discard, once confirmed. */
#include "app/forms/prompt.h"
#include "app/widgets/thumbnail.h"
#include "dialogs.h"

G_DECLARE_FINAL_TYPE(SkrovRecoveryDialog, skrov_recovery_dialog, SKROV, RECOVERY_DIALOG,
                     SkrovDialog)

struct _SkrovRecoveryDialog {
    SkrovDialog parent;
    GtkListBox *rows;
    SkrovRecoverFunc recover;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(SkrovRecoveryDialog, skrov_recovery_dialog, SKROV_TYPE_DIALOG)

#define ROW "skrov-row"

typedef struct {
    SkrovRecovery *copy;
    GtkWidget *picture;
} Row;

static const SkrovPoint room = {128, 80};

static void row_free(gpointer row)
{
    skrov_recovery_unref(((Row *)row)->copy);
    g_free(row);
}

static const Row *get_row(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), ROW);
}

static char *describe_time(const SkrovRecovery *copy)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(skrov_recovery_get_time(copy));
    return time ? g_date_time_format(time, "%x %X") : g_strdup("?");
}

static void show_details(GtkWidget *widget, const char *size)
{
    const SkrovRecovery *copy = get_row(widget)->copy;
    const char *path = skrov_recovery_get_path(copy);
    g_autofree char *when = describe_time(copy);
    g_autofree char *place = path ? skrov_printable(path) : g_strdup(_("Never saved"));
    g_autofree char *details = g_strdup_printf("%s · %s\n%s", when, size, place);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(widget), details);
}

/* ---- Previews ---- */

typedef struct {
    SkrovRecovery *copy;
    int32_t scale;
    SkrovPoint level_size; /* filled in by the work */
} Preview;

static void preview_free(gpointer preview)
{
    skrov_recovery_unref(((Preview *)preview)->copy);
    g_free(preview);
}

static gpointer draw_preview(gpointer input, SkrovProgress *progress, GError **error)
{
    Preview *preview = input;
    g_autoptr(SkrovDiskState) disk = NULL;
    g_autoptr(SkrovLevel) level = skrov_recovery_load(preview->copy, &disk, progress, error);
    if (!level)
        return NULL;
    preview->level_size = skrov_level_get_size(level);
    return skrov_thumbnail_new_for_frame(
        &(SkrovFrame){level, skrov_viewport_new_fitting(level, room, preview->scale),
                      (const SkrovOverlay *[]){&skrov_overlay_objects, NULL}});
}

static void preview_drawn(gpointer widget, gpointer input, gpointer texture, const GError *error)
{
    SkrovPoint size = ((const Preview *)input)->level_size;
    g_autofree char *text = g_strdup_printf("%d×%d", size.x, size.y);
    gtk_picture_set_paintable(GTK_PICTURE(get_row(widget)->picture), texture);
    show_details(widget, texture ? text : error->message);
}

/* ---- Answers ---- */

static void remove_row(GtkWidget *widget)
{
    SkrovRecoveryDialog *self = SKROV_RECOVERY_DIALOG(gtk_widget_get_root(widget));
    gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(self)));
    gtk_list_box_remove(self->rows, widget);
    if (!gtk_widget_get_first_child(GTK_WIDGET(self->rows)))
        gtk_window_destroy(GTK_WINDOW(self));
}

static void on_recover(GtkWidget *widget)
{
    SkrovRecoveryDialog *self = SKROV_RECOVERY_DIALOG(gtk_widget_get_root(widget));
    self->recover(self->owner, get_row(widget)->copy);
    remove_row(widget);
}

static void on_accept(SkrovRecoveryDialog *self)
{
    for (GtkWidget *widget = gtk_widget_get_first_child(GTK_WIDGET(self->rows)); widget;
         widget = gtk_widget_get_next_sibling(widget))
        self->recover(self->owner, get_row(widget)->copy);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_discard_answered(gpointer widget, SkrovAnswer answer, gpointer data)
{
    if (answer != SKROV_ANSWER_YES)
        return;
    skrov_recovery_discard(get_row(widget)->copy);
    remove_row(widget);
}

static void on_discard(GtkWidget *widget)
{
    const Row *row = get_row(widget);
    g_autofree char *title = skrov_printable(skrov_recovery_get_title(row->copy));
    g_autofree char *when = describe_time(row->copy);
    g_autofree char *heading = g_strdup_printf(_("Discard the unsaved work on %s?"), title);
    g_autofree char *body = g_strdup_printf(_("The copy from %s will be gone for good."), when);
    skrov_ask(GTK_WINDOW(gtk_widget_get_root(widget)),
              &(SkrovQuestion){heading, body, .yes = _("_Discard"), .yes_destroys = true,
                               .answered = on_discard_answered, .owner = widget});
}

/* ---- The list ---- */

static void add_button(GtkWidget *widget, const char *label, const char *tooltip, GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(button, "clicked", clicked, widget);
    adw_action_row_add_suffix(ADW_ACTION_ROW(widget), button);
}

static void add_row(SkrovRecoveryDialog *self, SkrovRecovery *copy, int32_t scale)
{
    static const SkrovJobKind kind = {draw_preview, preview_drawn, preview_free, g_object_unref};
    g_autofree char *title = skrov_printable(skrov_recovery_get_title(copy));
    g_autofree char *when = describe_time(copy);
    Row row = {skrov_recovery_ref(copy),
               g_object_new(GTK_TYPE_PICTURE, "width-request", room.x, "height-request", room.y,
                            "margin-top", 9, "margin-bottom", 9, "alternative-text", title, NULL)};
    GtkWidget *widget = GTK_WIDGET(skrov_row_new(title, NULL));
    g_object_set_data_full(G_OBJECT(widget), ROW, g_memdup2(&row, sizeof row), row_free);
    adw_action_row_add_prefix(ADW_ACTION_ROW(widget), row.picture);
    show_details(widget, "…");
    g_autofree char *discard = g_strdup_printf(_("Delete the copy of %s from %s"), title, when);
    g_autofree char *recover = g_strdup_printf(_("Open the copy of %s from %s"), title, when);
    add_button(widget, _("Discard…"), discard, G_CALLBACK(on_discard));
    add_button(widget, _("Recover"), recover, G_CALLBACK(on_recover));
    gtk_list_box_append(self->rows, widget);
    skrov_widget_run_job(widget, &kind,
                         g_memdup2(&(Preview){skrov_recovery_ref(copy), scale}, sizeof(Preview)));
}

void skrov_show_recovery_dialog(GtkWindow *window, const GPtrArray *copies,
                                SkrovRecoverFunc recover, gpointer owner)
{
    SkrovRecoveryDialog *self = g_object_new(skrov_recovery_dialog_get_type(), NULL);
    self->recover = recover;
    self->owner = owner;
    for (guint i = 0; i < copies->len; i++)
        add_row(self, copies->pdata[i], gtk_widget_get_scale_factor(GTK_WIDGET(window)));
    gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(self)));
    skrov_present_dialog(window, self);
}

static void skrov_recovery_dialog_class_init(SkrovRecoveryDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/recovery-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovRecoveryDialog, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_recovery_dialog_init(SkrovRecoveryDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
