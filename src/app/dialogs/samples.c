/* The picker of the built-in levels. */
#include "app/widgets/sample-grid.h"
#include "dialogs.h"
#include "prompt.h"

#define CHOICE "skrov-choice"

typedef struct {
    SkrovPathFunc chosen;
    gpointer owner;
} Choice;

static void on_chosen(GtkWidget *card, const char *path)
{
    GtkRoot *dialog = gtk_widget_get_root(card);
    const Choice *choice = g_object_get_data(G_OBJECT(dialog), CHOICE);
    choice->chosen(choice->owner, path);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

void skrov_show_samples(GtkWindow *window, SkrovPathFunc chosen, gpointer owner)
{
    GtkWidget *grid = skrov_sample_grid_new(
        (SkrovPoint){240, 136}, gtk_widget_get_scale_factor(GTK_WIDGET(window)), on_chosen);
    gtk_widget_add_css_class(grid, "page");
    GObject *dialog = g_object_new(GTK_TYPE_WINDOW, "title", _("Sample levels"), "modal", TRUE,
                                   "resizable", FALSE, "default-width", 780, "titlebar",
                                   gtk_header_bar_new(), "child", grid, NULL);
    g_object_set_data_full(dialog, CHOICE, g_memdup2(&(Choice){chosen, owner}, sizeof(Choice)),
                           g_free);
    skrov_present_dialog(window, dialog);
}
