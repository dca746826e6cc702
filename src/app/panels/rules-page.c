#include "app/widgets/field-grid.h"
#include "io/rules-json.h"
#include "panels.h"

struct _SkrovRulesPage {
    SkrovPanel parent;
    GtkDropDown *preset;
    GtkWidget *reset, *games_rules, *no_model;
    SkrovFieldGrid *form;
};

G_DEFINE_FINAL_TYPE(SkrovRulesPage, skrov_rules_page, SKROV_TYPE_PANEL)

static void on_preset_chosen(SkrovRulesPage *self)
{
    SkrovSession *session = skrov_panel_get_session(self);
    if (!session)
        return;
    if (!skrov_preset_names[gtk_drop_down_get_selected(self->preset)]) {
        skrov_panel_refresh(self);
        return;
    }
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_session_get_level(session)->settings);
    skrov_settings_set_preset(settings, gtk_drop_down_get_selected(self->preset));
    skrov_document_change_settings(skrov_session_get_document(session), _("Preset"), settings);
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
    SkrovRules preset = skrov_rules_preset(settings->preset);
    g_signal_handlers_block_by_func(self->preset, on_preset_chosen, self);
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(self->preset));
    guint swept = g_strv_length((char **)skrov_preset_names);
    if (settings->swept && !gtk_string_list_get_string(names, swept))
        gtk_string_list_append(names, SKROV_SWEPT_PRESET);
    gtk_drop_down_set_selected(self->preset, settings->swept ? swept : settings->preset);
    g_signal_handlers_unblock_by_func(self->preset, on_preset_chosen, self);
    gtk_widget_set_visible(GTK_WIDGET(self->form), !settings->swept);
    gtk_widget_set_visible(self->no_model, settings->swept);
    gtk_widget_set_visible(self->games_rules, settings->game->has_own_rules &&
                                                  !skrov_settings_have_games_rules(settings));
    skrov_field_grid_show(self->form, &settings->rules, &preset);
    gtk_widget_set_sensitive(self->reset,
                             !skrov_fields_equal(skrov_rule_fields, &settings->rules, &preset));
}

static void skrov_rules_page_class_init(SkrovRulesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    g_type_ensure(SKROV_TYPE_FIELD_GRID);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/rules-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, preset);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, reset);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, games_rules);
    gtk_widget_class_bind_template_child(widget_class, SkrovRulesPage, no_model);
    gtk_widget_class_bind_template_callback(widget_class, on_use_games_rules);
    gtk_widget_class_bind_template_callback(widget_class, on_preset_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void skrov_rules_page_init(SkrovRulesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) presets = gtk_string_list_new(skrov_preset_names);
    gtk_drop_down_set_model(self->preset, G_LIST_MODEL(presets));
    skrov_field_grid_set_fields(self->form, skrov_rule_fields);
}
