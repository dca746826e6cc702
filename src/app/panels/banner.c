/* What must not be missed: a change on disk that waits for an answer, or a ship that is missing. */
#include "panels.h"

struct _SkrovBanner {
    SkrovPanel parent;
    GtkLabel *message;
    GtkWidget *reload, *keep, *choose_ship;
};

G_DEFINE_FINAL_TYPE(SkrovBanner, skrov_banner, SKROV_TYPE_PANEL)

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovBanner *self = SKROV_BANNER(panel);
    char *conflict = skrov_file_sync_dup_conflict(skrov_session_get_file_sync(session));
    const char *problem = skrov_session_get_level(session)->settings->ship->problem;
    gtk_widget_set_visible(GTK_WIDGET(self), conflict || problem);
    gtk_widget_set_visible(self->reload, conflict != NULL);
    gtk_widget_set_visible(self->keep, conflict != NULL);
    gtk_widget_set_visible(self->choose_ship, !conflict);
    skrov_label_take(self->message,
                     problem && !conflict
                         ? g_strdup_printf(_("The built-in ship is used instead. %s"), problem)
                         : conflict);
}

static void skrov_banner_class_init(SkrovBannerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "conflict settings";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/banner"));
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, message);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, reload);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, keep);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, choose_ship);
}

static void skrov_banner_init(SkrovBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
