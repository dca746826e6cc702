#include "side-panel.h"

#include "pages.h"

typedef struct {
    const char *name, *title;
    GType (*get_type)(void);
    const char *icon;  /* of its tab */
    const char *under; /* or else the page that it lies under */
} Page;

static const Page pages[] = {
    {"checks", N_("Checks"), skrov_checks_page_get_type, "skrov-ok-symbolic"},
    {"look", N_("Look"), skrov_look_page_get_type, "skrov-look-symbolic"},
    {"objects", N_("Objects"), skrov_objects_page_get_type, "skrov-objects-symbolic"},
    {"rules", N_("Rules"), skrov_rules_page_get_type, "skrov-rules-symbolic"},
    {"flight", N_("Flight"), skrov_flight_page_get_type, "skrov-fly-symbolic"},
    {"concerns", N_("Findings and trouble spots"), skrov_concerns_page_get_type, .under = "checks"},
    {"pilots", N_("Pilots and ways"), skrov_pilots_page_get_type, .under = "checks"},
    {"medals", N_("Medals and limits"), skrov_medals_page_get_type, .under = "checks"},
    {"route", N_("Route and room"), skrov_route_page_get_type, .under = "checks"},
    {"ship", N_("Ship"), skrov_ship_page_get_type, .under = "rules"},
};

struct _SkrovSidePanel {
    SkrovPanel parent;
    GtkStack *top;
    GtkBox *tabs;
    GtkActionable *back;
    GtkLabel *title;
    AdwViewStack *pages;
};

G_DEFINE_FINAL_TYPE(SkrovSidePanel, skrov_side_panel, SKROV_TYPE_PANEL)

AdwViewStack *skrov_side_panel_get_pages(SkrovSidePanel *self)
{
    return self->pages;
}

void skrov_side_panel_show(SkrovSidePanel *self, const char *name)
{
    for (const Page *page = pages; page < pages + G_N_ELEMENTS(pages); page++) {
        if (!g_str_equal(page->name, name))
            continue;
        adw_view_stack_set_visible_child_name(self->pages, name);
        gtk_stack_set_visible_child_name(self->top, page->under ? "back" : "tabs");
        gtk_actionable_set_action_target(self->back, "s", page->under ? page->under : name);
        gtk_label_set_text(self->title, _(page->title));
    }
}

const char *skrov_side_panel_get_tab(SkrovSidePanel *self)
{
    return g_variant_get_string(gtk_actionable_get_action_target_value(self->back), NULL);
}

void skrov_side_panel_take_focus(SkrovSidePanel *self)
{
    if (g_str_equal(gtk_stack_get_visible_child_name(self->top), "back"))
        gtk_widget_grab_focus(GTK_WIDGET(self->back));
    else
        gtk_widget_child_focus(adw_view_stack_get_visible_child(self->pages), GTK_DIR_TAB_FORWARD);
}

/* An AdwViewSwitcher is too wide for five tabs here, and takes the keyboard from the canvas. */
static void add_tab(SkrovSidePanel *self, const Page *page)
{
    GtkBox *content =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    gtk_box_append(content, gtk_image_new_from_icon_name(page->icon));
    gtk_box_append(content, gtk_label_new(_(page->title)));
    GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                                  "hexpand", TRUE, "tooltip-text", _(page->title), NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(tab), "s", page->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(tab), "win.show-page");
    gtk_box_append(self->tabs, tab);
}

static void add_pages(SkrovPanel *panel, SkrovSession *session)
{
    SkrovSidePanel *self = SKROV_SIDE_PANEL(panel);
    for (const Page *page = pages; page < pages + G_N_ELEMENTS(pages); page++) {
        GtkWidget *content =
            g_object_new(page->get_type(), "session", session, "orientation",
                         GTK_ORIENTATION_VERTICAL, "spacing", 12, "valign", GTK_ALIGN_START, NULL);
        gtk_widget_add_css_class(content, "page");
        GtkWidget *viewport =
            g_object_new(GTK_TYPE_VIEWPORT, "child", content, "scroll-to-focus", TRUE, NULL);
        adw_view_stack_add_named(self->pages,
                                 g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                              GTK_POLICY_NEVER, "child", viewport, NULL),
                                 page->name);
        if (page->icon)
            add_tab(self, page);
    }
}

static void skrov_side_panel_class_init(SkrovSidePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SKROV_PANEL_CLASS(class)->bind = add_pages;
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/side-panel"));
    gtk_widget_class_bind_template_child(widget_class, SkrovSidePanel, top);
    gtk_widget_class_bind_template_child(widget_class, SkrovSidePanel, tabs);
    gtk_widget_class_bind_template_child(widget_class, SkrovSidePanel, back);
    gtk_widget_class_bind_template_child(widget_class, SkrovSidePanel, title);
    gtk_widget_class_bind_template_child(widget_class, SkrovSidePanel, pages);
}

static void skrov_side_panel_init(SkrovSidePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
