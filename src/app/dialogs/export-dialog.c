#include "export-dialog.h"

#include "app/forms/file-chooser.h"
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "app/widgets/work-bar.h"
#include "export-run.h"
#include "export/regions.h"
#include "page-form.h"
#include "paint/paint.h"
#include "session/preferences.h"

G_DECLARE_FINAL_TYPE(SkrovExportDialog, skrov_export_dialog, SKROV, EXPORT_DIALOG, SkrovDialog)

struct _SkrovExportDialog {
    SkrovDialog parent;
    AdwComboRow *format;
    AdwActionRow *place;
    GtkInscription *help;
    GtkLabel *plan;
    GtkRange *tolerance;
    SkrovSwitchRow *ship, *zip;
    SkrovPageForm *page;
    GtkWidget *form;
    SkrovWorkBar *work;

    GSettings *preferences;
    SkrovSession *session;
    SkrovExportRequestFunc new_request; /* NULL while the dialog is set up, and once it is closed */
    gpointer owner;
    char *output;
    SkrovJob *tracing;
};

G_DEFINE_FINAL_TYPE(SkrovExportDialog, skrov_export_dialog, SKROV_TYPE_DIALOG)

static const SkrovExporter *get_exporter(SkrovExportDialog *self)
{
    return skrov_exporters[adw_combo_row_get_selected(self->format)];
}

static bool exports_ship(SkrovExportDialog *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->ship)) && skrov_switch_row_get(self->ship);
}

static const char *get_suffix(SkrovExportDialog *self)
{
    return get_exporter(self)->takes_page_options && skrov_switch_row_get(self->zip)
               ? SKROV_ZIP_SUFFIX
               : get_exporter(self)->suffix;
}

static SkrovExportRequest *dup_request(SkrovExportDialog *self)
{
    SkrovExportRequest *request = self->new_request(self->owner);
    request->exporter = get_exporter(self);
    request->output = g_strdup(self->output);
    request->tolerance = gtk_range_get_value(self->tolerance);
    if (request->exporter->takes_page_options)
        skrov_page_form_read(self->page, &request->page);
    if (exports_ship(self)) {
        g_autoptr(SkrovLevel) level = request->level;
        request->level = skrov_level_new_from_sprite(level->settings->ship);
        g_clear_pointer(&request->path, g_free);
    }
    return request;
}

/* ---- The outline on the canvas ---- */

static gpointer trace(gpointer input, SkrovProgress *progress, GError **error)
{
    const SkrovExportRequest *request = input;
    g_autoptr(SkrovStencil) solid = skrov_level_find_cells(request->level, SKROV_CELL_SOLID);
    return skrov_outline_new(solid, request->tolerance, progress, error);
}

static void traced(gpointer self, gpointer request, gpointer shapes, const GError *error)
{
    skrov_view_set_outline(skrov_session_get_view(SKROV_EXPORT_DIALOG(self)->session), shapes);
}

static void show_outline(gpointer data)
{
    static const SkrovJobKind kind = {trace, traced, (GDestroyNotify)skrov_export_request_free,
                                      (GDestroyNotify)g_ptr_array_unref};
    SkrovExportDialog *self = data;
    skrov_job_abandon(&self->tracing);
    if (self->session && self->new_request && get_exporter(self)->has_outlines &&
        !exports_ship(self))
        skrov_job_start(&self->tracing, &kind, dup_request(self), self);
    else if (self->session)
        skrov_view_set_outline(skrov_session_get_view(self->session), NULL);
}

/* ---- The list of files ---- */

static void append_files(GString *text, const char *heading, const GPtrArray *paths, bool existing)
{
    for (guint i = 0; i < paths->len; i++) {
        if (skrov_file_exists(paths->pdata[i]) != existing)
            continue;
        g_autofree char *name = skrov_printable_basename(paths->pdata[i]);
        g_string_append_printf(text, "%s    %s\n", heading, name);
        heading = "";
    }
}

static gpointer describe_plan(gpointer request, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovExportPlan) plan = skrov_export_preview(request, progress, error);
    if (!plan)
        return NULL;
    GString *text = g_string_new(NULL);
    /* A warning for each level of a pack would push the files out of sight. */
    g_autoptr(GString) later = g_string_new(NULL);
    for (guint i = 0; i < plan->warnings->len; i++)
        g_string_append_printf(i == 0 ? text : later, i == 0 ? "⚠ %s\n\n" : "\n⚠ %s\n",
                               (const char *)plan->warnings->pdata[i]);
    guint more = MAX(plan->warnings->len, 1) - 1;
    g_autofree char *note = g_strdup_printf(
        ngettext("%u more warning follows the files.", "%u more warnings follow the files.", more),
        more);
    if (more > 0)
        g_string_append_printf(text, "%s\n\n", note);
    append_files(text, _("It will ask first about these, which are not as Skrov exported them:\n"),
                 plan->foreign, true);
    for (guint i = 0, at; i < plan->foreign->len; i++) {
        if (g_ptr_array_find_with_equal_func(plan->written, plan->foreign->pdata[i], g_str_equal,
                                             &at))
            g_ptr_array_remove_index(plan->written, at);
    }
    append_files(text, _("It will remove:\n"), plan->removed, true);
    append_files(text, _("It will replace:\n"), plan->written, true);
    append_files(text, _("It will make:\n"), plan->written, false);
    g_string_append(text, later->str);
    return g_strchomp(g_string_free(text, FALSE));
}

static void plan_described(gpointer owner, gpointer request, gpointer text, const GError *error)
{
    SkrovExportDialog *self = owner;
    gtk_label_set_text(self->plan, text                              ? text
                                   : skrov_error_is_cancelled(error) ? ""
                                                                     : error->message);
    skrov_widget_set_class(GTK_WIDGET(self->plan), "caution",
                           !text && !skrov_error_is_cancelled(error));
    skrov_dialog_set_ready(self, text != NULL);
}

/* Takes the path, which is NULL until one is chosen. */
static void set_output(SkrovExportDialog *self, char *path)
{
    static const SkrovJobKind kind = {describe_plan, plan_described,
                                      (GDestroyNotify)skrov_export_request_free, g_free};
    g_free(self->output);
    self->output = path;
    if (path && get_exporter(self)->takes_page_options)
        skrov_switch_row_set(self->zip, skrov_path_ends_with(path, SKROV_ZIP_SUFFIX));
    g_autofree char *place = path ? skrov_printable(path) : g_strdup(_("Choose…"));
    adw_action_row_set_subtitle(self->place, place);
    gtk_label_set_text(self->plan, "");
    gtk_widget_remove_css_class(GTK_WIDGET(self->plan), "caution");
    skrov_dialog_set_ready(self, FALSE);
    skrov_work_bar_abandon(self->work);
    if (path)
        skrov_work_bar_run(self->work, _("Checking…"), &kind, dup_request(self), self);
    show_outline(self);
}

static void on_page_changed(SkrovExportDialog *self)
{
    if (self->new_request)
        set_output(self, g_strdup(self->output));
}

/* The output's ending decides, and the switch only changes that. */
static void on_zip_changed(SkrovExportDialog *self)
{
    bool is_zip = self->output && skrov_path_ends_with(self->output, SKROV_ZIP_SUFFIX);
    if (!self->output || is_zip == skrov_switch_row_get(self->zip))
        return;
    const char *old = is_zip ? SKROV_ZIP_SUFFIX : get_exporter(self)->suffix;
    g_autofree char *stem =
        g_strndup(self->output, strlen(self->output) -
                                    (skrov_path_ends_with(self->output, old) ? strlen(old) : 0));
    set_output(self, g_strconcat(stem, get_suffix(self), NULL));
}

static void show_format(SkrovExportDialog *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->page), get_exporter(self)->takes_page_options);
    skrov_inscription_take(self->help, g_strdup(_(get_exporter(self)->help)));
    gtk_widget_set_visible(GTK_WIDGET(self->tolerance), get_exporter(self)->has_outlines);
    gtk_widget_set_visible(GTK_WIDGET(self->ship),
                           get_exporter(self)->takes_sprites && self->session);
}

static char *suggest_name(SkrovExportDialog *self, const SkrovExportRequest *request)
{
    g_autofree char *stem =
        request->pack ? skrov_pack_dup_stem(request->pack->path) : g_strdup(request->name);
    const char *own = stem + (skrov_path_is_builtin(stem) ? strlen(SKROV_BUILTIN_PREFIX) : 0);
    return g_strdelimit(g_strconcat(own, exports_ship(self) ? "-ship" : "", get_suffix(self), NULL),
                        "/", '_');
}

static void on_format_changed(SkrovExportDialog *self)
{
    if (!self->new_request)
        return;
    show_format(self);
    g_autoptr(SkrovExportRequest) request = self->new_request(self->owner);
    if (skrov_preferences_recall_export(self->preferences, request) &&
        request->exporter == get_exporter(self) && !exports_ship(self)) {
        set_output(self, g_strdup(request->output));
        return;
    }
    request->exporter = get_exporter(self);
    const char *source = skrov_export_request_get_source(request);
    bool is_beside = source && !skrov_path_is_builtin(source) &&
                     !skrov_export_goes_to_folder(request->exporter, request->pack);
    g_autofree char *folder = is_beside ? g_path_get_dirname(source) : NULL;
    g_autofree char *name = suggest_name(self, request);
    set_output(self, is_beside ? skrov_path_join(folder, name)
                               : skrov_preferences_find_game_folder(self->preferences, request));
}

static void on_place_chosen(gpointer self, const char *path)
{
    const char *suffix = get_suffix(self);
    if (!path)
        return;
    /* A browser or an engine goes by the ending. */
    bool lacks_suffix = !strchr(strrchr(path, '/'), '.') && !skrov_path_is_folder(path);
    set_output(self, g_strconcat(path, lacks_suffix ? suffix : NULL, NULL));
}

static void on_choose_place(SkrovExportDialog *self)
{
    g_autoptr(SkrovExportRequest) request = dup_request(self);
    bool is_folder = skrov_export_goes_to_folder(request->exporter, request->pack);
    g_autofree char *name = suggest_name(self, request);
    skrov_choose_file(
        GTK_WINDOW(self),
        &(SkrovFileQuestion){_("Export to"), is_folder ? SKROV_FILES_FOLDER : SKROV_FILES_ANY,
                             !is_folder, on_place_chosen, self,
                             self->output ? self->output : skrov_export_request_get_source(request),
                             .name = name});
}

/* ---- Writing ---- */

static void start_export(gpointer self, const SkrovJobKind *kind, gpointer input)
{
    skrov_work_bar_run(SKROV_EXPORT_DIALOG(self)->work, _("Exporting"), kind, input, self);
}

static void exported(gpointer owner, const SkrovExportRequest *request, const SkrovExportPlan *plan)
{
    SkrovExportDialog *self = owner;
    if (!plan) {
        gtk_widget_set_sensitive(self->form, TRUE);
        skrov_dialog_set_ready(self, TRUE);
        return;
    }
    skrov_preferences_remember_export(self->preferences, request);
    g_autofree char *name = skrov_printable_basename(self->output);
    if (self->session && skrov_export_request_get_source(request))
        skrov_session_show_hint(self->session, _("Exported. {win.export-again} does it again"));
    else if (self->session)
        skrov_session_show_notice(self->session, _("Exported to %s"), name);
    if (self->session) {
        gtk_window_destroy(owner);
        return;
    }

    g_object_set(self, "cancel-label", _("_Close"), NULL);
    gtk_widget_set_sensitive(self->form, TRUE);
    skrov_label_printf(self->plan, _("Exported to %s"), name);
}

static void on_accept(SkrovExportDialog *self)
{
    if (!self->output)
        return;
    gtk_widget_set_sensitive(self->form, FALSE);
    skrov_dialog_set_ready(self, FALSE);
    skrov_run_export((SkrovExportHost){GTK_WINDOW(self), self, start_export, exported},
                     dup_request(self));
}

static void on_closed(SkrovExportDialog *self)
{
    self->new_request = NULL;
    show_outline(self);
    g_clear_object(&self->session);
    g_clear_pointer(&self->output, g_free);
}

static void follow_session(SkrovExportDialog *self, SkrovSession *session)
{
    self->session = g_object_ref(session);
    /* A stroke counts once it is finished, which is when it can be undone. */
    skrov_object_watch(session, "level undo-label", show_outline, self);
    skrov_object_watch(session, "document", (SkrovWatchFunc)gtk_window_close, self);
    gtk_window_set_modal(GTK_WINDOW(self), FALSE);
}

void skrov_show_export_dialog(GtkWindow *window, GSettings *preferences,
                              SkrovSession *session_or_null, SkrovExportRequestFunc new_request,
                              gpointer owner)
{
    SkrovExportDialog *self = g_object_new(skrov_export_dialog_get_type(), NULL);
    self->preferences = preferences;
    self->owner = owner;
    if (session_or_null)
        follow_session(self, session_or_null);
    g_autoptr(SkrovExportRequest) last = new_request(owner);
    bool is_known = skrov_preferences_recall_export(preferences, last);
    for (guint i = 0; skrov_exporters[i]; i++) {
        gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->format)),
                               _(skrov_exporters[i]->label));
        if (skrov_exporters[i] == last->exporter)
            adw_combo_row_set_selected(self->format, i);
    }
    gtk_range_set_value(self->tolerance, last->tolerance);
    skrov_page_form_show(self->page, &last->page);
    self->new_request = new_request;
    show_format(self);
    if (is_known)
        set_output(self, g_strdup(last->output));
    else
        on_format_changed(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->format));
    skrov_present_dialog(window, self);
}

static void skrov_export_dialog_class_init(SkrovExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SKROV_TYPE_WORK_BAR);
    g_type_ensure(SKROV_TYPE_PAGE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/export-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, format);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, help);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, place);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, plan);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, tolerance);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, ship);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, zip);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, page);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovExportDialog, work);
    gtk_widget_class_bind_template_callback(widget_class, show_outline);
    gtk_widget_class_bind_template_callback(widget_class, on_format_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_page_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_zip_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_choose_place);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
    gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void skrov_export_dialog_init(SkrovExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
