/* The ship's sprite, and its hull at any angle. */
#include "app/objects/parts.h"
#include "pages.h"
#include "paint/sprites/faults.h"
#include "paint/sprites/repair.h"

struct _SkrovShipPage {
    SkrovPanel parent;
    AdwPreferencesRow *name;
    GtkWidget *fix;
};

G_DEFINE_FINAL_TYPE(SkrovShipPage, skrov_ship_page, SKROV_TYPE_PANEL)

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovShipPage *self = SKROV_SHIP_PAGE(panel);
    const SkrovSprite *ship = skrov_session_get_level(session)->settings->ship;
    adw_preferences_row_set_title(self->name, ship->name);
    skrov_row_keep_short(ADW_ACTION_ROW(self->name));
    g_autoptr(SkrovTexture) picture = skrov_sprite_to_texture(ship);
    gtk_widget_set_visible(self->fix, !ship->problem && skrov_sprite_needs_repair(picture));
}

static void skrov_ship_page_class_init(SkrovShipPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    g_type_ensure(skrov_body_form_get_type());
    g_type_ensure(skrov_inspector_get_type());
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/ship-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovShipPage, name);
    gtk_widget_class_bind_template_child(widget_class, SkrovShipPage, fix);
}

static void skrov_ship_page_init(SkrovShipPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
