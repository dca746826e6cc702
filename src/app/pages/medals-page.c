/* The level's medal times, which the designer types or takes from flights, and its fair limits. */
#include "app/forms/field-list.h"
#include "pages.h"

struct _SkrovMedalsPage {
    SkrovPanel parent;
    SkrovFieldList *form;
    GtkInscription *suggested, *limits;
    SkrovMedals shown;
};

G_DEFINE_FINAL_TYPE(SkrovMedalsPage, skrov_medals_page, SKROV_TYPE_PANEL)

static void on_edited(SkrovMedalsPage *self, const SkrovField *field, double value)
{
    SkrovSession *session = skrov_panel_get_session(self);
    if (!session)
        return;
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_session_get_level(session)->settings);
    skrov_field_set(field, &settings->medals, value);
    skrov_document_change_settings(skrov_session_get_document(session), _(field->label), settings);
}

static char *describe_limits(const SkrovPlaytest *playtest)
{
    if (!playtest->has_landing)
        return NULL;
    if (skrov_playtest_has_fair_limits(playtest))
        return g_strdup(_("The limits leave no more to spare"));
    return g_strdup_printf(_("Fair limits: %.1f s, and fuel for %.1f s of thrust"),
                           (double)playtest->fair.time_limit / SKROV_TICKS_PER_SECOND,
                           100.0 / playtest->fair.fuel_burn / SKROV_TICKS_PER_SECOND);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovMedalsPage *self = SKROV_MEDALS_PAGE(panel);
    const SkrovSettings *settings = skrov_session_get_level(session)->settings;
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), skrov_session_may_edit(session));
    /* Showing the same values again would drop what is being typed. */
    if (!skrov_fields_equal(skrov_medal_fields, &settings->medals, &self->shown))
        skrov_field_list_show(self->form, &settings->medals, NULL);
    self->shown = settings->medals;

    const SkrovPlaytest *playtest =
        skrov_playtest_runner_get_status(skrov_session_get_playtest_runner(session)).playtest;
    g_autofree char *medals =
        playtest && playtest->has_landing ? skrov_medals_format(&playtest->medals) : NULL;
    skrov_inscription_take(self->suggested,
                           medals ? g_strdup_printf(_("The pilots suggest: %s"), medals) : NULL);
    skrov_inscription_take(self->limits, playtest ? describe_limits(playtest) : NULL);
}

static void skrov_medals_page_class_init(SkrovMedalsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings playtest editable";
    panel_class->refresh = refresh;

    g_type_ensure(SKROV_TYPE_FIELD_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/medals-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovMedalsPage, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovMedalsPage, suggested);
    gtk_widget_class_bind_template_child(widget_class, SkrovMedalsPage, limits);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void skrov_medals_page_init(SkrovMedalsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    skrov_field_list_set_fields(self->form, skrov_medal_fields);
}
