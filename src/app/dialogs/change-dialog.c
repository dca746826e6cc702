/* Changes a pack's levels on the disk: the settings of them all, or the title of one. It lists what
 * it is going to write, and only then can it be accepted. */
#include "app/forms/prompt.h"
#include "app/forms/settings-form.h"
#include "app/widgets/work-bar.h"
#include "dialogs.h"

G_DECLARE_FINAL_TYPE(SkrovChangeDialog, skrov_change_dialog, SKROV, CHANGE_DIALOG, SkrovDialog)

struct _SkrovChangeDialog {
    SkrovDialog parent;
    SkrovSettingsForm *form;
    GtkEditable *title;
    GtkLabel *report;
    SkrovWorkBar *work;
    GPtrArray *levels;
    char *folder; /* that files are shown relative to */
    bool accepts_when_ready;
};

G_DEFINE_FINAL_TYPE(SkrovChangeDialog, skrov_change_dialog, SKROV_TYPE_DIALOG)

static SkrovLevelsChange *dup_change(SkrovChangeDialog *self)
{
    bool renames = gtk_widget_get_visible(GTK_WIDGET(self->title));
    SkrovLevelsChange *change =
        renames ? skrov_levels_change_new() : skrov_settings_form_dup_change(self->form);
    change->title = renames ? g_strstrip(g_strdup(gtk_editable_get_text(self->title))) : NULL;
    for (guint i = 0; i < self->levels->len; i++)
        g_ptr_array_add(change->levels, g_strdup(self->levels->pdata[i]));
    return change;
}

static void show_report(SkrovChangeDialog *self, const SkrovChangeReport *report,
                        const char *heading)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < report->remarks->len; i++)
        g_string_append_printf(text, "%s\n\n", (const char *)report->remarks->pdata[i]);
    g_string_append(text, heading);
    for (guint i = 0; i < report->files->len; i++) {
        g_autofree char *relative = skrov_path_relative(self->folder, report->files->pdata[i]);
        g_autofree char *name = skrov_printable(relative);
        g_string_append_printf(text, "\n    %s", name);
    }
    g_autofree char *valid = g_utf8_make_valid(text->str, -1);
    gtk_label_set_text(self->report, valid);
}

static gpointer apply(gpointer change, SkrovProgress *progress, GError **error)
{
    SkrovChangeReport *report = skrov_levels_change_apply(change, progress);
    if (skrov_progress_is_cancelled(progress))
        g_ptr_array_add(report->remarks, g_strdup(_("It was stopped before the last level.")));
    return report;
}

static void applied(gpointer self, gpointer change, gpointer result, const GError *error)
{
    const SkrovChangeReport *report = result;
    if (report->remarks->len == 0)
        gtk_window_destroy(self);
    else
        show_report(self, report,
                    report->files->len > 0 ? _("These files were written:")
                                           : _("No file was written."));
}

static void on_accept(SkrovChangeDialog *self)
{
    static const SkrovJobKind kind = {apply, applied, (GDestroyNotify)skrov_levels_change_free,
                                      (GDestroyNotify)skrov_change_report_free};
    /* GTK 4.8 warns of an entry that is disabled while it has the focus. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    skrov_dialog_set_ready(self, FALSE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), FALSE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->title), FALSE);
    skrov_work_bar_run(self->work, _("Saving…"), &kind, dup_change(self), self);
}

static gpointer preview(gpointer change, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovChangeReport) report = skrov_levels_change_preview(change, progress);
    return skrov_progress_check(progress, error) ? g_steal_pointer(&report) : NULL;
}

static void previewed(gpointer owner, gpointer change, gpointer result, const GError *error)
{
    SkrovChangeDialog *self = owner;
    const SkrovChangeReport *report = result;
    if (!report)
        return;
    show_report(self, report,
                report->files->len > 0 ? _("These files will be written, which cannot be undone:")
                                       : _("Nothing would change."));
    skrov_dialog_set_ready(self, report->files->len > 0);
    if (self->accepts_when_ready && report->files->len > 0 && report->remarks->len == 0)
        on_accept(self);
}

static void on_changed(SkrovChangeDialog *self)
{
    static const SkrovJobKind kind = {preview, previewed, (GDestroyNotify)skrov_levels_change_free,
                                      (GDestroyNotify)skrov_change_report_free};
    if (!self->levels)
        return;
    self->accepts_when_ready = false;
    skrov_dialog_set_ready(self, FALSE);
    skrov_work_bar_run(self->work, _("Checking…"), &kind, dup_change(self), self);
}

/* Enter may come before the last letter has been checked. */
static void on_enter(SkrovChangeDialog *self)
{
    self->accepts_when_ready = true;
    if (skrov_dialog_is_ready(self))
        on_accept(self);
}

static void forget_levels(SkrovChangeDialog *self)
{
    g_clear_pointer(&self->levels, g_ptr_array_unref);
    g_clear_pointer(&self->folder, g_free);
}

static void present(SkrovChangeDialog *self, GtkWindow *window, const SkrovPack *pack, guint first,
                    guint count)
{
    self->folder = g_path_get_dirname(pack->path);
    self->levels = g_ptr_array_new_with_free_func(g_free);
    for (guint i = first; i < first + count; i++)
        g_ptr_array_add(self->levels, g_strdup(pack->paths->pdata[i]));
    skrov_present_dialog(window, self);
}

void skrov_show_change_dialog(GtkWindow *window, GSettings *preferences, const SkrovSettings *model,
                              const SkrovPack *pack)
{
    SkrovChangeDialog *self = g_object_new(skrov_change_dialog_get_type(), "title",
                                           _("Set for all levels"), "default-height", 540, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->form), TRUE);
    skrov_settings_form_fill(self->form, SKROV_FORM_FOR_A_CHANGE, preferences, model);
    gtk_label_set_text(self->report, _("Tick what all the levels are to have."));
    present(self, window, pack, 0, pack->paths->len);
}

void skrov_show_rename_dialog(GtkWindow *window, const SkrovPack *pack, guint index,
                              const char *title)
{
    SkrovChangeDialog *self = g_object_new(skrov_change_dialog_get_type(), "title",
                                           _("Rename the level"), "default-height", 220, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->title), TRUE);
    gtk_editable_set_text(self->title, title ? title : "");
    gtk_label_set_text(
        self->report,
        _("The title is kept in the level’s settings file. Its files keep their names."));
    gtk_widget_grab_focus(GTK_WIDGET(self->title));
    present(self, window, pack, index, 1);
}

static void skrov_change_dialog_class_init(SkrovChangeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SKROV_TYPE_SETTINGS_FORM);
    g_type_ensure(SKROV_TYPE_WORK_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/change-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovChangeDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovChangeDialog, title);
    gtk_widget_class_bind_template_child(widget_class, SkrovChangeDialog, report);
    gtk_widget_class_bind_template_child(widget_class, SkrovChangeDialog, work);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
    gtk_widget_class_bind_template_callback(widget_class, forget_levels);
}

static void skrov_change_dialog_init(SkrovChangeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
