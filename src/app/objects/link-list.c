/* The doors that a switch opens: a row for each door, and for each id of its own that is no door's.
 */
#include "edit/mission/mission.h"
#include "edit/mission/names.h"
#include "parts.h"

#define DOOR "skrov-door" /* of a row: 1 more than the door's index, or 0 */
#define ID "skrov-id"

struct _SkrovLinkList {
    SkrovObjectPart parent;
    GtkListBox *list;
    GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE(SkrovLinkList, skrov_link_list, SKROV_TYPE_OBJECT_PART)

static void on_toggled(SkrovLinkList *self, GParamSpec *property, SkrovSwitchRow *row)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    guint door = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), DOOR));
    g_autofree char *id = g_strdup(g_object_get_data(G_OBJECT(row), ID));
    if (!editor)
        return;
    if (door > 0)
        skrov_mission_link(editor, door - 1, skrov_switch_row_get(row));
    else
        skrov_mission_drop_link(editor, id);
    skrov_panel_refresh(self);
}

/* Rows are kept and used again, so that the one with the keyboard keeps it. */
static SkrovSwitchRow *show_row(SkrovLinkList *self, int nth, const char *name, bool linked)
{
    gpointer row = gtk_list_box_get_row_at_index(self->list, nth);
    if (!row) {
        row = g_object_new(SKROV_TYPE_SWITCH_ROW, "tooltip-text",
                           _("Whether the switch opens this door"), NULL);
        g_signal_connect_swapped(row, "notify::active", G_CALLBACK(on_toggled), self);
        gtk_list_box_append(self->list, row);
        skrov_widgets_apply_defaults(row);
    }
    g_autofree char *title = skrov_printable(name);
    g_object_set(row, "title", title, "subtitle", "", "visible", TRUE, "active", linked, NULL);
    skrov_row_keep_short(row);
    g_object_set_data_full(row, ID, g_strdup(name), g_free);
    g_object_set_data(row, DOOR, NULL);
    return row;
}

static void show(SkrovObjectPart *part, const SkrovEditor *editor, const SkrovLevelObject *object)
{
    SkrovLinkList *self = SKROV_LINK_LIST(part);
    const SkrovSettings *settings = skrov_editor_get_level(editor)->settings;
    int count = 0;
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *door = skrov_settings_get_object(settings, i);
        if (door->behaviour.role != SKROV_ROLE_DOOR)
            continue;
        g_autofree char *name = skrov_settings_dup_object_name(settings, i);
        g_object_set_data(
            G_OBJECT(show_row(self, count++, name, skrov_level_object_opens(object, door))), DOOR,
            GUINT_TO_POINTER(i + 1));
    }
    for (guint i = 0; object->opens && i < object->opens->len; i++) {
        if (!skrov_settings_find_door(settings, object->opens->pdata[i]))
            adw_action_row_set_subtitle(
                ADW_ACTION_ROW(show_row(self, count++, object->opens->pdata[i], true)),
                _("There is no such door"));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->list), count > 0);
    gtk_widget_set_visible(self->empty, count == 0);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, count)); count++)
        gtk_widget_set_visible(GTK_WIDGET(row), FALSE);
}

static void skrov_link_list_class_init(SkrovLinkListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SKROV_OBJECT_PART_CLASS(class)->show = show;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("objects/link-list"));
    gtk_widget_class_bind_template_child(widget_class, SkrovLinkList, list);
    gtk_widget_class_bind_template_child(widget_class, SkrovLinkList, empty);
}

static void skrov_link_list_init(SkrovLinkList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
