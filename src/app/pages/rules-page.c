#include "app/forms/field-list.h"
#include "pages.h"

struct _SkrovRulesPage {
    SkrovPanel parent;
    AdwComboRow *preset;
    GtkLabel *ship;
    GtkWidget *reset, *games_rules, *save;
    SkrovFieldList *form, *swept_form;
};

G_DEFINE_FINAL_TYPE(SkrovRulesPage, skrov_rules_page, SKROV_TYPE_PANEL)

/* What the level's constants are marked against. */
static SkrovRules get_baseline(const SkrovSettings *settings)
{
    return settings->preset == settings->game->preset ? settings->game->rules
                                                      : skrov_rules_preset(settings->preset);
}

/* The list has the presets, and then the starting points. */
static void on_preset_chosen(SkrovRulesPage *self)
{
    SkrovSession *session = skrov_panel_get_session(self);
    if (!session)
        return;
    guint chosen = adw_combo_row_get_selected(self->preset);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_session_get_level(session)->settings);
    skrov_settings_set_preset(settings, MIN(chosen, SKROV_PRESET_SWEPT));
    if (chosen > SKROV_PRESET_SWEPT)
        skrov_starting_points[chosen - SKROV_PRESET_SWEPT - 1].adjust(&settings->rules);
    skrov_document_change_settings(skrov_session_get_document(session), _("Preset"), settings);
}

static void on_reset(SkrovRulesPage *self)
{
    SkrovSession *session = skrov_panel_get_session(self);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_session_get_level(session)->settings);
    settings->rules = get_baseline(settings);
    skrov_document_change_settings(skrov_session_get_document(session), _("Preset"), settings);
}

static guint find_in_list(const SkrovSettings *settings)
{
    for (guint i = 0; settings->preset == SKROV_PRESET_SWEPT && skrov_starting_points[i].label;
         i++) {
        SkrovRules rules = skrov_rules_preset(SKROV_PRESET_SWEPT);
        skrov_starting_points[i].adjust(&rules);
        if (skrov_fields_equal(skrov_swept_rule_fields, &rules, &settings->rules))
            return SKROV_PRESET_SWEPT + 1 + i;
    }
    return settings->preset;
}

static void on_use_games_rules(SkrovRulesPage *self)
{
    SkrovSession *session = skrov_panel_get_session(self);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_session_get_level(session)->settings);
    skrov_settings_use_games_rules(settings);
    skrov_document_change_settings(skrov_session_get_document(session), _("Use the game’s rules"),
                                   settings);
}

static void on_edited(SkrovRulesPage *self, const SkrovField *field, double value)
{
    SkrovSession *session = skrov_panel_get_session(self);
    if (!session)
        return;
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_session_get_level(session)->settings);
    skrov_field_set(field, &settings->rules, value);
    skrov_document_change_settings(skrov_session_get_document(session), _(field->label), settings);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovRulesPage *self = SKROV_RULES_PAGE(panel);
    const SkrovSettings *settings = skrov_session_get_level(session)->settings;
    SkrovRules preset = get_baseline(settings);
    g_signal_handlers_block_by_func(self->preset, on_preset_chosen, self);
    adw_combo_row_set_selected(self->preset, find_in_list(settings));
    g_signal_handlers_unblock_by_func(self->preset, on_preset_chosen, self);
    skrov_label_printf(self->ship, "%s", settings->ship->name);
    bool is_swept = settings->preset == SKROV_PRESET_SWEPT;
    gtk_widget_set_visible(GTK_WIDGET(self->form), !is_swept);
    gtk_widget_set_visible(GTK_WIDGET(self->swept_form), is_swept);
    /* They stay in place, so that the rows below do not move under the pointer. */
    gtk_widget_set_visible(self->games_rules, settings->game->has_own_rules);
    gtk_widget_set_sensitive(self->games_rules, !skrov_settings_have_games_rules(settings));
    const SkrovGame *game = settings->game;
    gtk_widget_set_visible(self->save, game->id && !game->built_in && !game->problem);
    skrov_field_list_show(is_swept ? self->swept_form : self->form, &settings->rules, &preset);
    gtk_widget_set_sensitive(
        self->reset,

        !skrov_fields_equal(skrov_preset_get_fields(settings->preset), &settings->rules, &preset));
}

static void skrov_rules_page_class_init(SkrovRulesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    g_type_ensure(SKROV_TYPE_FIELD_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/rules-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, ship);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, preset);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, reset);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, games_rules);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, save);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, swept_form);
    gtk_widget_class_bind_template_callback(widget_class, on_use_games_rules);
    gtk_widget_class_bind_template_callback(widget_class, on_preset_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

static void skrov_rules_page_init(SkrovRulesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) presets = skrov_string_list_new_translated(skrov_preset_labels);
    for (const SkrovStartingPoint *point = skrov_starting_points; point->label; point++)
        gtk_string_list_append(presets, _(point->label));
    adw_combo_row_set_model(self->preset, G_LIST_MODEL(presets));
    skrov_field_list_set_fields(self->form, skrov_rule_fields);
    skrov_field_list_set_fields(self->swept_form, skrov_swept_rule_fields);
}
