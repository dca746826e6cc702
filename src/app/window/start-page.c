#include "start-page.h"

#include "app/widgets/sample-grid.h"
#include "app/widgets/widgets.h"

enum {
    MOST_RECENT = 5
};

G_DECLARE_FINAL_TYPE(SkrovStartPage, skrov_start_page, SKROV, START_PAGE, AdwBin)

struct _SkrovStartPage {
    AdwBin parent;
    GtkLabel *introduction;
    GtkListBox *recent;
    AdwBin *samples;
};

G_DEFINE_FINAL_TYPE(SkrovStartPage, skrov_start_page, ADW_TYPE_BIN)

static AdwActionRow *new_recent(const char *uri, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = skrov_printable_basename(path);
    g_autofree char *folder_name = skrov_printable_basename(folder);
    g_autofree char *place = skrov_printable(path);
    AdwActionRow *row = skrov_row_new(name, folder_name);
    skrov_row_keep_short(row);
    g_object_set(row, "activatable", TRUE, "tooltip-text", place, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", uri);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-uri");
    return row;
}

static void list_recent(GSettings *preferences, const char *key, SkrovStartPage *self)
{
    skrov_list_clear(self->recent);
    g_auto(GStrv) uris = g_settings_get_strv(preferences, key);
    for (size_t i = 0; uris[i] && i < MOST_RECENT; i++) {
        g_autofree char *path = skrov_path_from_uri(uris[i]);
        if (path)
            skrov_list_append(self->recent, new_recent(uris[i], path));
    }
}

GtkWidget *skrov_start_page_new(SkrovKeymap *keymap, int32_t scale)
{
    SkrovStartPage *self = g_object_new(skrov_start_page_get_type(), NULL);
    GSettings *preferences = skrov_keymap_get_preferences(keymap);
    g_signal_connect_object(preferences, "changed::recent-files", G_CALLBACK(list_recent), self, 0);
    list_recent(preferences, "recent-files", self);
    skrov_label_take(self->introduction,
                     skrov_keymap_expand(keymap, _("Paint a level, and press {win.fly} to fly it. "
                                                   "Skrov tells you whether it can be beaten.")));
    adw_bin_set_child(self->samples, skrov_sample_grid_new((SkrovViewport){184, 104, scale}));
    skrov_widgets_apply_defaults(GTK_WIDGET(self));
    return GTK_WIDGET(self);
}

static void skrov_start_page_class_init(SkrovStartPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("window/start-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovStartPage, introduction);
    gtk_widget_class_bind_template_child(widget_class, SkrovStartPage, recent);
    gtk_widget_class_bind_template_child(widget_class, SkrovStartPage, samples);
}

static void skrov_start_page_init(SkrovStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
