/* Takes an order: for one level, which is chosen among candidates, or for the levels of a pack. */
#include "app/forms/file-chooser.h"
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "app/forms/settings-form.h"
#include "app/widgets/candidates.h"
#include "dialogs.h"

enum {
    PAUSE_MILLISECONDS = 400,
    FIRST_IN_A_PACK = 20,
};

G_DECLARE_FINAL_TYPE(SkrovGenerateDialog, skrov_generate_dialog, SKROV, GENERATE_DIALOG,
                     SkrovDialog)

struct _SkrovGenerateDialog {
    SkrovDialog parent;
    SkrovSettingsForm *form;
    SkrovCandidates *candidates;
    AdwComboRow *style, *mission;
    SkrovNumberRow *difficulty, *last, *count, *width, *height, *seed;
    GtkWidget *more;
    guint timer;
    SkrovGeneratedFunc chosen; /* one of these two */
    SkrovOrdersFunc ordered;
    gpointer owner;
    char *neighbour; /* for a new pack, a file to name it beside; otherwise NULL */
};

G_DEFINE_FINAL_TYPE(SkrovGenerateDialog, skrov_generate_dialog, SKROV_TYPE_DIALOG)

static SkrovOrderList *dup_orders(SkrovGenerateDialog *self)
{
    guint style = adw_combo_row_get_selected(self->style);
    SkrovOrderList orders = {
        .first = {.style = style > 0 ? skrov_styles[style - 1] : NULL,
                  .size = {skrov_number_row_get_int(self->width),
                           skrov_number_row_get_int(self->height)},
                  .difficulty = skrov_number_row_get_int(self->difficulty),
                  .seed = (uint32_t)skrov_number_row_get_int(self->seed)},
        .last_difficulty = skrov_number_row_get_int(self->ordered ? self->last : self->difficulty),
        .count =
            self->ordered ? (uint32_t)skrov_number_row_get_int(self->count) : SKROV_N_CANDIDATES,
    };
    g_autoptr(SkrovSettings) settings =
        skrov_settings_form_dup_settings(self->form, &orders.theme_follows_style);
    orders.first.settings = settings;
    /* For a pack, the list begins with one more choice. */
    int32_t mission = (int32_t)adw_combo_row_get_selected(self->mission) - (self->ordered ? 1 : 0);
    orders.is_course = mission < 0;
    orders.first.mission = (SkrovMissionKind)MAX(mission, 0);
    return skrov_order_list_copy(&orders);
}

static gboolean search(gpointer data)
{
    SkrovGenerateDialog *self = data;
    self->timer = 0;
    g_autoptr(SkrovOrderList) orders = dup_orders(self);
    skrov_candidates_search(self->candidates, orders);
    return G_SOURCE_REMOVE;
}

static void stop_waiting(SkrovGenerateDialog *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->neighbour, g_free);
    self->chosen = NULL;
}

static void on_changed(SkrovGenerateDialog *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->chosen)
        self->timer = g_timeout_add(PAUSE_MILLISECONDS, search, self);
}

static void on_settings_changed(SkrovGenerateDialog *self)
{
    g_autoptr(SkrovOrderList) orders = dup_orders(self);
    SkrovSizeRange range = skrov_order_get_sizes(orders->first.settings);
    gtk_spin_button_set_range(skrov_number_row_get_field(self->width),
                              MIN(range.least.x, range.most.x), range.most.x);
    gtk_spin_button_set_range(skrov_number_row_get_field(self->height),
                              MIN(range.least.y, range.most.y), range.most.y);
    bool has_missions =
        skrov_game_can_fly_mission(orders->first.settings->game, SKROV_MISSION_COLLECT);
    if (!has_missions)
        adw_combo_row_set_selected(self->mission, 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->mission), has_missions);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->mission),
                                has_missions ? "" : _("This game has only landings"));
    on_changed(self);
}

static void on_more(SkrovGenerateDialog *self)
{
    gtk_spin_button_spin(skrov_number_row_get_field(self->seed), GTK_SPIN_USER_DEFINED,
                         SKROV_N_CANDIDATES);
}

static void on_chosen(SkrovGenerateDialog *self, const SkrovGenerated *generated)
{
    self->chosen(self->owner, generated);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void order(SkrovGenerateDialog *self, const char *new_pack_or_null)
{
    g_autoptr(SkrovOrderList) orders = dup_orders(self);
    self->ordered(self->owner, orders, new_pack_or_null);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_named(gpointer self, const char *path)
{
    if (path)
        order(self, path);
}

static void on_accept(SkrovGenerateDialog *self)
{
    g_autoptr(SkrovOrderList) orders = dup_orders(self);
    g_autoptr(GError) error = NULL;
    if (!skrov_order_check(&orders->first, &error))
        skrov_report(GTK_WINDOW(self), _("The levels cannot be generated"), error);
    else if (self->neighbour)
        skrov_choose_new_pack(GTK_WINDOW(self), self->neighbour, on_named, self);
    else
        order(self, NULL);
}

static void present(SkrovGenerateDialog *self, GtkWindow *window, GSettings *preferences,
                    const SkrovSettings *model, SkrovPoint size)
{
    for (const SkrovStyle *const *style = skrov_styles; *style; style++)
        gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->style)),
                               _((*style)->label));
    GtkStringList *missions = GTK_STRING_LIST(adw_combo_row_get_model(self->mission));
    if (self->ordered)
        gtk_string_list_append(missions, _("One new thing at a time"));
    for (SkrovMissionKind mission = 0; mission < SKROV_N_MISSION_KINDS; mission++)
        gtk_string_list_append(missions, _(skrov_mission_kind_labels[mission]));
    gtk_widget_set_visible(GTK_WIDGET(self->candidates), self->chosen != NULL);
    gtk_widget_set_visible(self->more, self->chosen != NULL);

    gtk_widget_set_visible(GTK_WIDGET(self->last), self->ordered != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->count), self->ordered != NULL);
    skrov_number_row_set(self->difficulty,
                         self->ordered ? FIRST_IN_A_PACK : SKROV_USUAL_DIFFICULTY);
    skrov_number_row_set(self->seed, g_random_int_range(1, 10000));

    skrov_number_row_set(self->width, size.x);
    skrov_number_row_set(self->height, size.y);
    skrov_settings_form_fill(self->form, SKROV_FORM_FOR_NEW_LEVELS, preferences, model);
    gtk_widget_grab_focus(GTK_WIDGET(self->difficulty));
    skrov_present_dialog(window, self);
}

void skrov_show_generate_dialog(GtkWindow *window, GSettings *preferences,
                                const SkrovSettings *model, SkrovPoint size,
                                SkrovGeneratedFunc chosen, gpointer owner)
{
    SkrovGenerateDialog *self =
        g_object_new(skrov_generate_dialog_get_type(), "title", _("Generate a level"), NULL);
    self->chosen = chosen;
    self->owner = owner;
    present(self, window, preferences, model, size);
}

void skrov_show_generate_pack_dialog(GtkWindow *window, GSettings *preferences,
                                     const SkrovSettings *model, const char *neighbour,
                                     SkrovOrdersFunc ordered, gpointer owner)
{
    SkrovGenerateDialog *self =
        g_object_new(skrov_generate_dialog_get_type(), "title",
                     neighbour ? _("Generate a pack") : _("Generate levels"), "verb",
                     neighbour ? _("_Generate…") : _("_Generate"), NULL);
    self->ordered = ordered;
    self->owner = owner;
    self->neighbour = g_strdup(neighbour);
    present(self, window, preferences, model, skrov_order_get_sizes(model).usual);
}

static void skrov_generate_dialog_class_init(SkrovGenerateDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SKROV_TYPE_SETTINGS_FORM);
    g_type_ensure(SKROV_TYPE_CANDIDATES);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/generate-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, candidates);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, style);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, mission);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, difficulty);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, last);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, count);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, width);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, height);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, SkrovGenerateDialog, more);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_settings_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_more);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
    gtk_widget_class_bind_template_callback(widget_class, stop_waiting);
}

static void skrov_generate_dialog_init(SkrovGenerateDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
