/* The choice of ship and the probe's buttons. The page's inspector stands beside this. */
#include "flight/probe.h"
#include "panels.h"

struct _SkrovShipPage {
    SkrovPanel parent;
    GtkLabel *name, *touching;
    GtkCheckButton *show_probe;
};

G_DEFINE_FINAL_TYPE(SkrovShipPage, skrov_ship_page, SKROV_TYPE_PANEL)

static void on_probe_toggled(SkrovShipPage *self)
{
    SkrovEditor *editor = skrov_session_get_editor(skrov_panel_get_session(self));
    bool wanted = gtk_check_button_get_active(self->show_probe);
    if (wanted && !editor->has_probe)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.tool", "s", "probe");
    else if (!wanted && editor->has_probe)
        skrov_editor_hide_probe(editor);
}

static char *describe_probe(SkrovSession *session, SkrovProbePose pose)
{
    g_autoptr(SkrovProbe) probe = skrov_probe_new(skrov_session_get_scene(session), pose.position,
                                                  skrov_radians(pose.degrees));
    guint count = probe->touching->len;
    return g_strdup_printf(
        ngettext("At %d, %d: %u pixel touches solid", "At %d, %d: %u pixels touch solid", count),
        pose.position.x, pose.position.y, count);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovShipPage *self = SKROV_SHIP_PAGE(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    skrov_label_printf(self->name, "%s", skrov_session_get_level(session)->settings->ship->name);
    gtk_check_button_set_active(self->show_probe, editor->has_probe);
    skrov_label_take(
        self->touching,
        editor->has_probe
            ? describe_probe(session, editor->probe)
            : skrov_panel_expand(self,
                                 _("Press {win.tool::probe} to hold the hull against the level.")));
}

static void skrov_ship_page_class_init(SkrovShipPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "level settings";
    panel_class->editor_properties = "probe";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/ship-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovShipPage, name);
    gtk_widget_class_bind_template_child(widget_class, SkrovShipPage, touching);
    gtk_widget_class_bind_template_child(widget_class, SkrovShipPage, show_probe);
    gtk_widget_class_bind_template_callback(widget_class, on_probe_toggled);
}

static void skrov_ship_page_init(SkrovShipPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
