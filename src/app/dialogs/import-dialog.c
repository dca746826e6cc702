/* Turns a picture into a level. The preview is the result itself. */
#include "app/forms/file-chooser.h"
#include "app/forms/game-chooser.h"
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "app/widgets/import-preview.h"
#include "dialogs.h"
#include "io/pictures/picture-file.h"
#include "paint/import/guess.h"

/* In the order of the drop-down. */
typedef enum {
    METHOD_BRIGHTNESS,
    METHOD_ALPHA,
    METHOD_COLOUR,
    METHOD_EXACT, /* the picture is a level already, in another file format */
} Method;

G_DECLARE_FINAL_TYPE(SkrovImportDialog, skrov_import_dialog, SKROV, IMPORT_DIALOG, SkrovDialog)

struct _SkrovImportDialog {
    SkrovDialog parent;
    SkrovImportPreview *preview;
    SkrovGameChooser *game;
    AdwComboRow *method, *form, *rest;
    GtkAdjustment *threshold;
    SkrovSwitchRow *invert;
    GtkWidget *threshold_part, *colour_part, *art_row;
    GtkListBox *colours;

    char *path;
    SkrovSettings *model;
    SkrovLevel *picture, *art;
    SkrovPictureSurvey *survey; /* NULL until it is made */
    bool is_filling;
    SkrovJob *job, *art_job;
    SkrovImportedFunc imported;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(SkrovImportDialog, skrov_import_dialog, SKROV_TYPE_DIALOG)

static void on_changed(SkrovImportDialog *self)
{
    if (!self->survey || self->is_filling)
        return;
    const SkrovGame *game = skrov_game_chooser_get(self->game);
    Method method = adw_combo_row_get_selected(self->method);
    bool by_colour = method == METHOD_COLOUR;
    SkrovForm form = adw_combo_row_get_selected(self->form);
    gtk_widget_set_visible(self->threshold_part, method < METHOD_COLOUR);
    gtk_widget_set_visible(self->colour_part, by_colour);
    gtk_widget_set_visible(self->art_row, method != METHOD_EXACT &&
                                              (game->forms & SKROV_IN_FORM(SKROV_FORM_MASKED)));

    const GArray *colours = self->survey->colours;
    SkrovColourRule rules[SKROV_SURVEYED_COLOURS];
    for (guint row = 0; row < colours->len; row++) {
        GtkListBoxRow *choice = gtk_list_box_get_row_at_index(self->colours, (int)row);
        rules[row] =
            (SkrovColourRule){g_array_index(colours, SkrovColourCount, row).colour,
                              (SkrovKind)adw_combo_row_get_selected(ADW_COMBO_ROW(choice))};
    }
    g_autoptr(SkrovSettings) settings = skrov_settings_new_like(self->model, game);
    SkrovThreshold threshold =
        method == METHOD_ALPHA ? SKROV_THRESHOLD_ALPHA : SKROV_THRESHOLD_BRIGHTNESS;
    SkrovImport import = {
        .rules = rules,
        .rule_count = by_colour ? colours->len : skrov_list_marker_rules(game, rules),
        .by = by_colour ? SKROV_THRESHOLD_NONE : threshold,
        .threshold = (uint8_t)gtk_adjustment_get_value(self->threshold),
        .invert = skrov_switch_row_get(self->invert),
        .rest = by_colour ? (SkrovKind)adw_combo_row_get_selected(self->rest) : SKROV_KIND_AIR,
        .form = form,
        .settings = settings,
        .art = form == SKROV_FORM_MASKED ? self->art : NULL,
    };
    skrov_dialog_set_ready(self, FALSE);
    skrov_import_preview_update(self->preview,
                                by_colour ? self->survey->few_colours : self->picture, &import,
                                method == METHOD_EXACT);
}

static void on_previewed(SkrovImportDialog *self)
{
    skrov_dialog_set_ready(self, skrov_import_preview_get_result(self->preview) != NULL);
}

static void on_game_changed(SkrovImportDialog *self)
{
    if (!self->survey)
        return;
    const SkrovGame *game = skrov_game_chooser_get(self->game);
    g_autoptr(GtkStringList) kinds = gtk_string_list_new(NULL);
    for (SkrovKind kind = 0; kind < game->kind_count; kind++)
        gtk_string_list_append(kinds, skrov_game_get_kind_label(game, kind));

    self->is_filling = true;
    SkrovForm wanted =
        skrov_game_is_standard(game) ? adw_combo_row_get_selected(self->form) : SKROV_FORM_MASKED;
    adw_combo_row_set_selected(self->form, skrov_game_choose_form(game, wanted));
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), game->forms == SKROV_ANY_FORM);
    adw_combo_row_set_model(self->rest, G_LIST_MODEL(kinds));
    adw_combo_row_set_selected(self->rest, skrov_survey_guess_rest(self->survey, game));
    for (guint row = 0; row < self->survey->colours->len; row++) {
        AdwComboRow *choice = ADW_COMBO_ROW(gtk_list_box_get_row_at_index(self->colours, (int)row));
        adw_combo_row_set_model(choice, G_LIST_MODEL(kinds));
        adw_combo_row_set_selected(choice, skrov_survey_guess_kind(self->survey, row, game));
    }
    self->is_filling = false;
    on_changed(self);
}

static void on_accept(SkrovImportDialog *self)
{
    g_autoptr(SkrovImportDialog) held = g_object_ref(self);
    const SkrovLevel *result = skrov_import_preview_get_result(self->preview);
    if (!result)
        return;
    SkrovLevel *level = skrov_level_copy(result);
    g_autofree char *name = skrov_printable_basename(self->path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    g_autofree char *title = g_strdup_printf(_("%s as a level"), name);
    gtk_window_destroy(GTK_WINDOW(self));
    self->imported(self->owner, level, title);
}

static gpointer load_art(gpointer path, SkrovProgress *progress, GError **error)
{
    return skrov_picture_file_load(path, progress, error);
}

static void art_loaded(gpointer owner, gpointer path, gpointer art, const GError *error)
{
    SkrovImportDialog *self = owner;
    if (!art) {
        skrov_report(GTK_WINDOW(self), _("The picture could not be opened"), error);
        return;
    }
    g_clear_pointer(&self->art, skrov_level_free);
    self->art = skrov_level_copy(art);
    g_autofree char *name = skrov_printable_basename(path);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->art_row), name);
    adw_combo_row_set_selected(self->form, SKROV_FORM_MASKED);
    on_changed(self);
}

static void on_art_chosen(gpointer owner, const char *path)
{
    static const SkrovJobKind kind = {load_art, art_loaded, g_free,
                                      (GDestroyNotify)skrov_level_free};
    if (path)
        skrov_job_start(&SKROV_IMPORT_DIALOG(owner)->art_job, &kind, g_strdup(path), owner);
}

static void on_choose_art(SkrovImportDialog *self)
{
    skrov_choose_file(GTK_WINDOW(self),
                      &(SkrovFileQuestion){_("Choose the art"), SKROV_FILES_PICTURES,
                                           .chosen = on_art_chosen, self, self->path});
}

static void add_colour(SkrovImportDialog *self, SkrovColourCount entry)
{
    g_autofree char *hex = skrov_pixel_format(entry.colour);
    double share = 100.0 * entry.count / self->picture->width / self->picture->height;
    g_autofree char *name =
        g_strdup_printf("%s  %.1f %%", entry.colour == SKROV_CLEAR ? _("clear") : hex, share);

    AdwActionRow *choice = g_object_new(ADW_TYPE_COMBO_ROW, "title", name, "tooltip-text",
                                        _("What it does to the ship"), NULL);
    adw_action_row_add_prefix(choice, skrov_chip_new(entry.colour, 18));
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(on_changed), self);
    skrov_list_append(self->colours, choice);
}

static gpointer make_survey(gpointer picture, SkrovProgress *progress, GError **error)
{
    return skrov_picture_survey_new(picture);
}

static Method choose_method(const SkrovPictureSurvey *survey)
{
    if (survey->is_level)
        return METHOD_EXACT;
    if (survey->is_map)
        return METHOD_COLOUR;
    return survey->air == SKROV_CLEAR ? METHOD_ALPHA : METHOD_BRIGHTNESS;
}

static void surveyed(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovImportDialog *self = owner;
    const SkrovPictureSurvey *survey = result;
    adw_combo_row_set_selected(self->method, choose_method(survey));
    skrov_switch_row_set(self->invert, skrov_pixel_brightness(survey->air, 255) <
                                           gtk_adjustment_get_value(self->threshold));
    for (guint row = 0; row < survey->colours->len; row++)
        add_colour(self, g_array_index(survey->colours, SkrovColourCount, row));
    self->survey = skrov_picture_survey_ref(survey);
    on_game_changed(self);
}

void skrov_show_import_dialog(GtkWindow *window, GSettings *preferences, const SkrovSettings *model,
                              const SkrovLevel *picture, const char *path,
                              SkrovImportedFunc imported, gpointer owner)
{
    static const SkrovJobKind kind = {make_survey, surveyed, (GDestroyNotify)skrov_level_free,
                                      (GDestroyNotify)skrov_picture_survey_unref};
    SkrovImportDialog *self = g_object_new(skrov_import_dialog_get_type(), NULL);
    self->imported = imported;
    self->owner = owner;
    self->model = skrov_settings_ref(model);
    self->picture = skrov_level_copy(picture);
    self->path = g_strdup(path);
    skrov_dialog_set_ready(self, FALSE);
    skrov_game_chooser_fill(self->game, preferences, model->game);
    skrov_import_preview_set_source(self->preview, picture);
    skrov_job_start(&self->job, &kind, skrov_level_copy(picture), self);
    skrov_present_dialog(window, self);
}

static void skrov_import_dialog_dispose(GObject *object)
{
    SkrovImportDialog *self = SKROV_IMPORT_DIALOG(object);
    skrov_job_abandon(&self->job);
    skrov_job_abandon(&self->art_job);
    g_clear_pointer(&self->picture, skrov_level_free);
    g_clear_pointer(&self->art, skrov_level_free);
    g_clear_pointer(&self->survey, skrov_picture_survey_unref);
    g_clear_pointer(&self->model, skrov_settings_unref);
    g_clear_pointer(&self->path, g_free);
    G_OBJECT_CLASS(skrov_import_dialog_parent_class)->dispose(object);
}

static void skrov_import_dialog_class_init(SkrovImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_import_dialog_dispose;
    g_type_ensure(SKROV_TYPE_GAME_CHOOSER);
    g_type_ensure(SKROV_TYPE_IMPORT_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/import-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, game);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, method);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, rest);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, threshold);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, invert);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, threshold_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, colour_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, art_row);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, colours);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_game_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_previewed);
    gtk_widget_class_bind_template_callback(widget_class, on_choose_art);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_import_dialog_init(SkrovImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
