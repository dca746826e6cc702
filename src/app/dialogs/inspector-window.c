/* The hull inspector at a larger size, in a window of its own. */
#include "app/forms/prompt.h"
#include "app/pages/pages.h"
#include "dialogs.h"

static GtkWindow *find_inspector(GtkWindow *window)
{
    g_autoptr(GList) all = gtk_window_list_toplevels();
    for (GList *link = all; link; link = link->next) {
        if (gtk_window_get_transient_for(link->data) == window &&
            g_str_equal(gtk_widget_get_name(link->data), "inspector"))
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
    SkrovDialog *dialog =
        g_object_new(SKROV_TYPE_DIALOG, "name", "inspector", "title", _("Hull inspector"), "modal",
                     FALSE, "default-width", 860, "default-height", 680, NULL);
    skrov_dialog_append(dialog, g_object_new(skrov_inspector_get_type(), "session", session,
                                             "vexpand", TRUE, NULL));
    skrov_present_dialog(window, dialog);
}
