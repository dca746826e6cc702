/* Every finding and trouble spot, under the number of its pin. */
#include "concern-parts.h"
#include "pages.h"

struct _SkrovConcernsPage {
    SkrovPanel parent;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(SkrovConcernsPage, skrov_concerns_page, SKROV_TYPE_PANEL)

static GtkWidget *new_row(const SkrovConcern *concern, int32_t index)
{
    g_autofree char *message = skrov_concern_describe(concern);
    GtkDrawingArea *pin = g_object_new(GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_START, NULL);
    skrov_concern_show_pin(pin, concern);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, NULL);
    gtk_grid_attach(grid, GTK_WIDGET(pin), 0, 0, 1, 1);
    gtk_grid_attach(grid, skrov_label_new(skrov_concern_get_title(concern), "heading"), 1, 0, 2, 1);
    gtk_grid_attach(grid, skrov_label_new(message, "caption"), 1, 1, 2, 1);
    gtk_grid_attach(grid, skrov_label_new(skrov_concern_get_remedy(concern), "caption-heading"), 1,
                    2, 1, 1);
    GtkWidget *treat = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_END, NULL);
    gtk_widget_set_visible(treat, skrov_concern_name_button(GTK_BUTTON(treat), concern));
    skrov_widget_set_action(treat, "win.treat-concern", index);
    gtk_grid_attach(grid, treat, 2, 2, 1, 1);

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "tooltip-text",
                                  _("Zoom to the place"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, message, -1);
    skrov_widget_set_action(row, "win.show-concern", index);
    return row;
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovConcernsPage *self = SKROV_CONCERNS_PAGE(panel);
    g_autoptr(GArray) concerns = skrov_session_list_concerns(session);
    skrov_list_clear(self->list);
    for (guint i = 0; i < concerns->len; i++)
        skrov_list_append(self->list,
                          new_row(&g_array_index(concerns, SkrovConcern, i), (int32_t)i));
    skrov_widget_set_class(
        GTK_WIDGET(self->list), "dim-label",
        skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session))
            .analysis_stale);
}

static void skrov_concerns_page_class_init(SkrovConcernsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "analysis playtest";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/concerns-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovConcernsPage, list);
}

static void skrov_concerns_page_init(SkrovConcernsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
