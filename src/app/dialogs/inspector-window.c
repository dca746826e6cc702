/* The hull inspector at a larger size, in a window of its own. */
#include "app/panels/panels.h"
#include "dialogs.h"
#include "prompt.h"

static GtkWindow *find_inspector(GtkWindow *window)
{
    g_autoptr(GList) all = gtk_window_list_toplevels();
    for (GList *link = all; link; link = link->next) {
        if (gtk_window_get_transient_for(link->data) == window &&
            SKROV_IS_INSPECTOR(gtk_window_get_child(link->data)))
            return link->data;
    }
    return NULL;
}

void skrov_show_inspector(GtkWindow *window, SkrovSession *session)
{
    GtkWindow *open = find_inspector(window);
    if (open) {
        gtk_window_present(open);
        return;
    }
    GtkWidget *inspector =
        g_object_new(skrov_inspector_get_type(), "session", session, "vexpand", TRUE, NULL);
    gtk_widget_add_css_class(inspector, "page");
    skrov_widgets_apply_defaults(inspector);
    skrov_present_dialog(window,
                         g_object_new(GTK_TYPE_WINDOW, "title", _("Hull inspector"), "titlebar",
                                      gtk_header_bar_new(), "default-width", 860, "default-height",
                                      680, "child", inspector, NULL));
}
