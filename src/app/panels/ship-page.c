/* The choice of ship and the probe's buttons. The page's inspector stands beside this. */
#include "flight/probe-room.h"
#include "paint/sprites/faults.h"
#include "paint/sprites/repair.h"
#include "panels.h"

struct _SkrovShipPage {
    SkrovPanel parent;
    GtkLabel *name, *touching;
    GtkCheckButton *show_probe;
    GtkWidget *fix;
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
    SkrovProbeRoom room = skrov_probe_measure(probe, skrov_session_get_scene(session), NULL);
    g_autofree char *text = skrov_probe_describe(probe, &room, pose.degrees);
    /* Translators: %s is like “45°: clear by 12 px”. */
    return g_strdup_printf(_("At %d, %d and %s"), pose.position.x, pose.position.y, text);
}

static void show_ship(SkrovShipPage *self, const SkrovSprite *ship)
{
    if (g_object_get_data(G_OBJECT(self), "ship") == ship)
        return;
    g_object_set_data_full(G_OBJECT(self), "ship", skrov_sprite_ref(ship),
                           (GDestroyNotify)skrov_sprite_unref);
    skrov_label_printf(self->name, "%s", ship->name);
    g_autoptr(SkrovTexture) picture = skrov_sprite_to_texture(ship);
    gtk_widget_set_visible(self->fix, !ship->problem && skrov_sprite_needs_repair(picture));
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovShipPage *self = SKROV_SHIP_PAGE(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    show_ship(self, skrov_session_get_level(session)->settings->ship);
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
    gtk_widget_class_bind_template_child(widget_class, SkrovShipPage, fix);
    gtk_widget_class_bind_template_callback(widget_class, on_probe_toggled);
}

static void skrov_ship_page_init(SkrovShipPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
