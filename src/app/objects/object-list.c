/* The level's objects by name. What is selected here is what is chosen in the editor. */
#include "app/widgets/thumbnail.h"
#include "edit/tool.h"
#include "parts.h"

struct _SkrovObjectList {
    SkrovObjectPart parent;
    GtkListView *view;
    GtkWidget *empty;
    guint frames_to_scroll, scroll_target;
    GtkStringList *rows; /* each a name, a line break, and what the object is */
};

G_DEFINE_FINAL_TYPE(SkrovObjectList, skrov_object_list, SKROV_TYPE_OBJECT_PART)

static void set_up_row(SkrovObjectList *self, GtkListItem *item)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    gtk_box_append(row, g_object_new(GTK_TYPE_IMAGE, "pixel-size", 18, NULL));
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "css-classes",
                                     (const char *[]){"dim-label", "caption", NULL}, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL));
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void bind_row(SkrovObjectList *self, GtkListItem *item)
{
    SkrovSession *session = skrov_panel_get_session(self);
    const SkrovSettings *settings = session ? skrov_session_get_level(session)->settings : NULL;
    guint index = gtk_list_item_get_position(item);
    if (!settings || index >= settings->objects->len)
        return;
    GtkWidget *row = gtk_list_item_get_child(item);
    GtkWidget *image = gtk_widget_get_first_child(row);
    g_autoptr(GdkTexture) picture =
        skrov_thumbnail_new_for_sprite(skrov_settings_get_object(settings, index)->sprite);
    g_auto(GStrv) words =
        g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\n", 2);
    gtk_image_set_from_paintable(GTK_IMAGE(image), GDK_PAINTABLE(picture));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(image)), words[0]);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), words[1]);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(row)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, words[0], -1);
}

static char *describe(const SkrovSettings *settings, guint index, guint *checkpoints)
{
    const SkrovLevelObject *object = skrov_settings_get_object(settings, index);
    SkrovRole role = object->behaviour.role;
    g_autofree char *name = skrov_settings_dup_object_name(settings, index);
    g_autofree char *line = skrov_printable(name);
    if (role == SKROV_ROLE_CHECKPOINT)
        return g_strdup_printf("%s\n%s %u", line, _(skrov_roles[role].label), ++*checkpoints);
    return g_strdup_printf("%s\n%s", line, _(skrov_roles[role].label));
}

/* Replaces only the rows that differ, so that the list keeps its place. */
static void show_rows(SkrovObjectList *self, const SkrovSettings *settings)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    guint checkpoints = 0;
    for (guint i = 0; i < settings->objects->len; i++)
        g_ptr_array_add(texts, describe(settings, i, &checkpoints));
    guint first = 0;
    guint old_end = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    while (first < MIN(old_end, texts->len) &&
           g_str_equal(texts->pdata[first], gtk_string_list_get_string(self->rows, first)))
        first++;
    while (first < MIN(old_end, texts->len) &&
           g_str_equal(texts->pdata[texts->len - 1],
                       gtk_string_list_get_string(self->rows, old_end - 1))) {
        g_ptr_array_set_size(texts, (gint)texts->len - 1);
        old_end--;
    }
    g_ptr_array_add(texts, NULL);
    gtk_string_list_splice(self->rows, first, old_end - first,
                           (const char *const *)texts->pdata + first);
}

/* A row that has just been added has no place until the list has been laid out. */
static gboolean scroll_to_target(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SkrovObjectList *self = SKROV_OBJECT_LIST(widget);
    if (--self->frames_to_scroll > 0)
        return G_SOURCE_CONTINUE;
    if (self->scroll_target < g_list_model_get_n_items(G_LIST_MODEL(self->rows)))
        gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u",
                                   self->scroll_target);
    return G_SOURCE_REMOVE;
}

static void show(SkrovObjectPart *part, const SkrovEditor *editor, const SkrovLevelObject *object)
{
    SkrovObjectList *self = SKROV_OBJECT_LIST(part);
    const SkrovSettings *settings = skrov_editor_get_level(editor)->settings;
    show_rows(self, settings);
    gtk_widget_set_visible(self->empty, settings->objects->len == 0);

    GtkSelectionModel *selection = gtk_list_view_get_model(self->view);
    g_autoptr(GtkBitset) chosen = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, settings->objects->len);
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(selection);
    for (guint i = 0; i < editor->chosen->len; i++)
        gtk_bitset_add(chosen, g_array_index(editor->chosen, guint, i));
    if (gtk_bitset_equals(chosen, selected))
        return;
    gtk_selection_model_set_selection(selection, chosen, all);
    if (!object)
        return;
    if (self->frames_to_scroll == 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_target, NULL, NULL);
    self->frames_to_scroll = 2;
    self->scroll_target = skrov_objects_get_current_index(editor);
}

static void on_selected(SkrovObjectList *self)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (!editor)
        return;
    g_autoptr(GtkBitset) selected =
        gtk_selection_model_get_selection(gtk_list_view_get_model(self->view));
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint));
    GtkBitsetIter iter;
    guint index;
    for (bool more = gtk_bitset_iter_init_first(&iter, selected, &index); more;
         more = gtk_bitset_iter_next(&iter, &index))
        g_array_append_val(indices, index);
    skrov_editor_cancel(editor);
    skrov_objects_choose_these(editor, indices);
    skrov_editor_set_tool(editor, &skrov_tool_objects);
}

static void on_activated(SkrovObjectList *self, guint index)
{
    SkrovSession *session = skrov_panel_get_session(self);
    SkrovVector at = skrov_settings_get_object(skrov_session_get_level(session)->settings, index)
                         ->physics.position;
    skrov_view_centre_on(skrov_session_get_view(session), (SkrovPlace){at.x, at.y});
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void skrov_object_list_class_init(SkrovObjectListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SKROV_OBJECT_PART_CLASS(class)->show = show;
    SKROV_OBJECT_PART_CLASS(class)->needs_none = true;
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("objects/object-list"));
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectList, view);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectList, empty);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectList, rows);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void skrov_object_list_init(SkrovObjectList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
