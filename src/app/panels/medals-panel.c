/* The level's medal times, which the designer types or takes from flights. */
#include "app/widgets/field-grid.h"
#include "panels.h"

struct _SkrovMedalsPanel {
    SkrovPanel parent;
    SkrovFieldGrid *form;
    GtkLabel *suggested;
    SkrovMedals shown;
};

G_DEFINE_FINAL_TYPE(SkrovMedalsPanel, skrov_medals_panel, SKROV_TYPE_PANEL)

static void on_edited(SkrovMedalsPanel *self, const SkrovField *field, double value)
{
    SkrovSession *session = skrov_panel_get_session(self);
    if (!session)
        return;
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_session_get_level(session)->settings);
    skrov_field_set(field, &settings->medals, value);
    skrov_document_change_settings(skrov_session_get_document(session), _(field->label), settings);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovMedalsPanel *self = SKROV_MEDALS_PANEL(panel);
    const SkrovSettings *settings = skrov_session_get_level(session)->settings;
    gtk_widget_set_visible(GTK_WIDGET(self), (settings->game->cells & SKROV_CELL_GOAL) != 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), skrov_session_may_edit(session));
    /* Showing the same values again would drop what is being typed. */
    if (!skrov_fields_equal(skrov_medal_fields, &settings->medals, &self->shown))
        skrov_field_grid_show(self->form, &settings->medals, NULL);
    self->shown = settings->medals;

    const SkrovPlaytest *playtest =
        skrov_playtest_runner_get_status(skrov_session_get_playtest_runner(session)).playtest;
    g_autofree char *medals =
        playtest && playtest->has_landing ? skrov_medals_format(&playtest->medals) : NULL;
    skrov_label_take(self->suggested,
                     medals ? g_strdup_printf(_("The pilots suggest: %s"), medals) : NULL);
}

static void skrov_medals_panel_class_init(SkrovMedalsPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings playtest editable";
    panel_class->refresh = refresh;

    g_type_ensure(SKROV_TYPE_FIELD_GRID);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/medals-panel"));
    gtk_widget_class_bind_template_child(widget_class, SkrovMedalsPanel, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovMedalsPanel, suggested);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void skrov_medals_panel_init(SkrovMedalsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    skrov_field_grid_set_fields(self->form, skrov_medal_fields);
}
