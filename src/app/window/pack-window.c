#include "pack-window.h"

#include "analysis/playtest/likeness.h"
#include "app/actions/help-actions.h"
#include "app/forms/file-chooser.h"
#include "app/input/key-events.h"
#include "app/widgets/key-tooltips.h"
#include "app/widgets/pack-card.h"
#include "app/widgets/widgets.h"
#include "base/properties.h"
#include "menus.h"
#include "render/charts.h"
#include "window.h"

struct _SkrovPackWindow {
    AdwApplicationWindow parent;
    SkrovPackActions actions;
    SkrovKeymap *keymap;
    GPtrArray *items; /* the GtkListItems that show a level */

    GtkEditable *title;
    GtkMenuButton *menu;
    GtkWidget *curve, *empty, *scroller, *checking;
    GtkListView *list;
    GtkLabel *problem, *testers, *status;
    GtkButton *pause;
    SkrovWorkBar *work;
};

G_DEFINE_FINAL_TYPE(SkrovPackWindow, skrov_pack_window, ADW_TYPE_APPLICATION_WINDOW)

SkrovPackActions *skrov_pack_window_get_actions(SkrovPackWindow *self)
{
    return &self->actions;
}

static guint count_levels(SkrovPackWindow *self)
{
    return skrov_pack_document_get_pack(self->actions.document)->paths->len;
}

/* ---- The list ---- */

static char *dup_title(GtkListItem *item)
{
    const SkrovSummary *summary = skrov_pack_row_get_summary(gtk_list_item_get_item(item));
    return skrov_printable(summary->title ? summary->title : summary->name);
}

static void show_item(SkrovPackWindow *self, GtkListItem *item, const GPtrArray *summaries)
{
    guint index = gtk_list_item_get_position(item);
    if (index >= summaries->len)
        return;
    GtkWidget *card = gtk_list_item_get_child(item);
    SkrovPackRow *row = gtk_list_item_get_item(item);
    skrov_pack_card_show(
        SKROV_PACK_CARD(card), row, index, skrov_summaries_spike_at(summaries, index),
        skrov_pack_document_count_flights_of(self->actions.document, skrov_pack_row_get_path(row)));
    g_autofree char *title = dup_title(item);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(card)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static GdkContentProvider *on_drag(GtkDragSource *source, double x, double y, GtkListItem *item)
{
    GtkWidget *card = gtk_list_item_get_child(item);
    SkrovPackWindow *self = SKROV_PACK_WINDOW(gtk_widget_get_root(card));
    gtk_single_selection_set_selected(self->actions.selection, gtk_list_item_get_position(item));
    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(self), "move"))
        return NULL;
    return gdk_content_provider_new_typed(SKROV_TYPE_PACK_ROW, gtk_list_item_get_item(item));
}

static void on_drag_begun(GtkDragSource *source, GdkDrag *drag, GtkListItem *item)
{
    g_autofree char *title = dup_title(item);
    GtkWidget *label = gtk_label_new(title);
    gtk_widget_add_css_class(label, "floating");
    gtk_drag_icon_set_child(GTK_DRAG_ICON(gtk_drag_icon_get_for_drag(drag)), label);
}

static gboolean on_drop(GtkListItem *item, const GValue *row)
{
    SkrovPackWindow *self = SKROV_PACK_WINDOW(gtk_widget_get_root(gtk_list_item_get_child(item)));
    GtkSingleSelection *selection = self->actions.selection;
    /* Otherwise it comes from another pack. */
    if (g_value_get_object(row) != gtk_single_selection_get_selected_item(selection))
        return FALSE;
    return gtk_widget_activate_action(GTK_WIDGET(self), "win.move", "i",
                                      (int)gtk_list_item_get_position(item) -
                                          (int)gtk_single_selection_get_selected(selection));
}

static void on_set_up(SkrovPackWindow *self, GtkListItem *item)
{
    GtkWidget *card = g_object_new(SKROV_TYPE_PACK_CARD, NULL);
    gtk_list_item_set_child(item, card);
    GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
    g_signal_connect_object(source, "prepare", G_CALLBACK(on_drag), item, 0);
    g_signal_connect_object(source, "drag-begin", G_CALLBACK(on_drag_begun), item, 0);
    gtk_widget_add_controller(card, GTK_EVENT_CONTROLLER(source));
    GtkDropTarget *target = gtk_drop_target_new(SKROV_TYPE_PACK_ROW, GDK_ACTION_MOVE);
    g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), item, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(card, GTK_EVENT_CONTROLLER(target));
}

static void on_bind(SkrovPackWindow *self, GtkListItem *item)
{
    g_autoptr(GPtrArray) summaries = skrov_pack_document_list_summaries(self->actions.document);
    g_ptr_array_add(self->items, item);
    show_item(self, item, summaries);
}

static void on_unbind(SkrovPackWindow *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->items, item);
}

static void on_activate(SkrovPackWindow *self, guint index)
{
    gtk_single_selection_set_selected(self->actions.selection, index);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-level", "b", FALSE);
}

static void on_selected(SkrovPackWindow *self)
{
    guint index = gtk_single_selection_get_selected(self->actions.selection);
    if (index < count_levels(self))
        gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", index);
    gtk_widget_queue_draw(self->curve);
    skrov_pack_actions_update(&self->actions);
}

/* ---- The rest ---- */

static void draw_curve(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    SkrovPackWindow *self = data;
    g_autoptr(GPtrArray) summaries = skrov_pack_document_list_summaries(self->actions.document);
    g_autofree SkrovCurvePoint *points = g_new(SkrovCurvePoint, summaries->len);
    for (guint i = 0; i < summaries->len; i++)
        points[i] =
            (SkrovCurvePoint){((const SkrovSummary *)summaries->pdata[i])->difficulty,
                              skrov_summaries_spike_at(summaries, i),
                              i == gtk_single_selection_get_selected(self->actions.selection)};
    skrov_chart_draw_curve(cr, (SkrovPlace){width, height}, skrov_widget_get_ink(GTK_WIDGET(area)),
                           points, summaries->len);
}

static void on_curve_pressed(SkrovPackWindow *self, int presses, double x)
{
    gtk_single_selection_set_selected(
        self->actions.selection,
        skrov_chart_find_on_curve(gtk_widget_get_width(self->curve), x, count_levels(self)));
}

static void on_title_entered(SkrovPackWindow *self)
{
    g_autofree char *title = g_strstrip(g_strdup(gtk_editable_get_text(self->title)));
    if (*title && !g_str_equal(title, skrov_pack_document_get_pack(self->actions.document)->title))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.set-title", "s", title);
    gtk_editable_set_text(self->title, skrov_pack_document_get_pack(self->actions.document)->title);
}

static void show_title(SkrovPackWindow *self)
{
    const SkrovPack *pack = skrov_pack_document_get_pack(self->actions.document);
    g_autofree char *line = skrov_printable(pack->title);
    g_autofree char *title = g_strdup_printf("%s — Skrov", line);
    /* Otherwise what is being typed would go. */
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_editable_set_text(self->title, pack->title);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_widget_set_sensitive(GTK_WIDGET(self->title), !skrov_path_is_builtin(pack->path));
}

static void refresh(SkrovPackWindow *self)
{
    SkrovPackDocument *document = self->actions.document;
    g_autoptr(GPtrArray) summaries = skrov_pack_document_list_summaries(document);
    for (guint i = 0; i < self->items->len; i++)
        show_item(self, self->items->pdata[i], summaries);
    show_title(self);
    skrov_label_take(self->problem, g_strdup(skrov_pack_document_get_problem(document)));
    SkrovPilot testers = skrov_pack_document_get_testers(document);
    g_autofree char *likeness = testers.pace > 0 ? skrov_pilot_describe(testers) : g_strdup("");
    guint flights = skrov_pack_document_get_flights(document)->len;
    skrov_label_take(self->testers,
                     flights > 0 ? g_strdup_printf(_("Testers’ flights: %u. %s"), flights, likeness)
                                 : NULL);
    gtk_widget_set_visible(self->empty, summaries->len == 0);
    gtk_widget_set_visible(self->scroller, summaries->len > 0);
    gtk_widget_set_visible(self->curve, summaries->len > 0);
    gtk_widget_queue_draw(self->curve);
    guint stale = skrov_pack_document_count_stale(document);
    gtk_widget_set_visible(self->checking, stale > 0);
    skrov_label_printf(self->status, _("Levels left to check: %u"), stale);
    gtk_button_set_label(self->pause,
                         skrov_pack_document_is_paused(document) ? _("Go on") : _("Pause"));
    skrov_pack_actions_update(&self->actions);
}

static gboolean on_key_pressed(SkrovPackWindow *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    SkrovKeyPress key = skrov_key_press_read(GTK_WIDGET(self), keyval, keycode, modifiers);
    return !skrov_key_press_is_typed(GTK_WINDOW(self), key) &&
           skrov_activate_command(GTK_WIDGET(self),
                                  skrov_keymap_find(self->keymap, SKROV_SCOPE_PACK, key));
}

static void show_keys(gpointer observer)
{
    SkrovPackWindow *self = observer;
    g_autoptr(GMenuModel) menu = skrov_pack_menu_new(self->keymap);
    gtk_menu_button_set_menu_model(self->menu, menu);
    skrov_widgets_apply_defaults(GTK_WIDGET(gtk_menu_button_get_popover(self->menu)));
    skrov_tooltips_name_keys(GTK_WIDGET(self), self->keymap);
}

static void add_keys(SkrovPackWindow *self, GSettings *preferences)
{
    self->keymap = skrov_keymap_new();
    skrov_keymap_follow(self->keymap, preferences);
    skrov_keymap_follow_layout(self->keymap, GTK_WIDGET(self));
    skrov_help_actions_install(GTK_WINDOW(self), self->keymap);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    skrov_object_watch(self->keymap, "bindings", show_keys, self);
    show_keys(self);
}

static gboolean on_files_dropped(SkrovPackWindow *self, const GValue *value)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (const GSList *file = files; file; file = file->next)
        g_ptr_array_add(paths, skrov_dup_local_path(GTK_WINDOW(self), file->data));
    bool takes = paths->len > 0 && paths->pdata[0] &&
                 g_action_group_get_action_enabled(G_ACTION_GROUP(self), "load-flights");
    if (takes)
        skrov_pack_actions_load_flights(&self->actions, (const char *const *)paths->pdata);
    return takes;
}

static void name_empty_page(SkrovPackWindow *self)
{
    adw_status_page_set_title(ADW_STATUS_PAGE(self->empty),
                              gtk_widget_get_visible(GTK_WIDGET(self->work))
                                  ? _("The first level is on its way")
                                  : _("The pack has no levels"));
}

static gboolean on_close_request(SkrovPackWindow *self)
{
    if (!skrov_pack_document_get_pack(self->actions.document)->has_comments)
        on_title_entered(self);
    return FALSE;
}

static void on_unrealize(SkrovPackWindow *self)
{
    skrov_pack_document_set_paused(self->actions.document, true);
    g_signal_handlers_disconnect_by_data(self->actions.document, self);
    g_signal_handlers_disconnect_by_data(self->actions.selection, self);
    g_signal_handlers_disconnect_by_data(self->keymap, self);
    gtk_list_view_set_model(self->list, NULL);
}

static SkrovSession *find_editor(GtkWindow *pack_window)
{
    SkrovWindow *window = skrov_window_find_latest(gtk_window_get_application(pack_window));
    return window ? skrov_window_get_session(window) : NULL;
}

SkrovPackWindow *skrov_pack_window_new(GtkApplication *application, GSettings *preferences,
                                       const SkrovPack *pack, const SkrovSettings *model,
                                       SkrovPackOpenFunc open)
{
    SkrovPackWindow *self = g_object_new(SKROV_TYPE_PACK_WINDOW, "application", application, NULL);
    SkrovPackDocument *document = skrov_pack_document_new(skrov_pack_copy(pack));
    self->actions = (SkrovPackActions){
        GTK_WINDOW(self),
        g_object_ref(preferences),
        document,
        gtk_single_selection_new(g_object_ref(skrov_pack_document_get_rows(document))),
        self->work,
        skrov_settings_ref(model),
        open,
        find_editor};
    skrov_pack_actions_install(&self->actions);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->actions.selection));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->curve), draw_curve, self, NULL);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(refresh), self);
    g_object_bind_property(self->work, "visible", self->empty, "sensitive",
                           G_BINDING_INVERT_BOOLEAN);
    g_signal_connect_object(self->work, "notify::visible", G_CALLBACK(name_empty_page), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->actions.selection, "notify::selected", G_CALLBACK(on_selected),
                             self);
    skrov_widgets_apply_defaults(GTK_WIDGET(self));
    add_keys(self, preferences);
    refresh(self);
    /* No key reaches a window whose focus is in a hidden list. */
    if (count_levels(self) > 0)
        gtk_widget_grab_focus(GTK_WIDGET(self->list));
    return self;
}

static void skrov_pack_window_finalize(GObject *object)
{
    SkrovPackWindow *self = SKROV_PACK_WINDOW(object);
    g_object_unref(self->actions.selection);
    g_object_unref(self->actions.document);
    g_object_unref(self->actions.preferences);
    skrov_settings_unref(self->actions.model);
    g_object_unref(self->keymap);
    g_ptr_array_unref(self->items);
    G_OBJECT_CLASS(skrov_pack_window_parent_class)->finalize(object);
}

static void skrov_pack_window_class_init(SkrovPackWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_pack_window_finalize;
    g_type_ensure(SKROV_TYPE_WORK_BAR);
    g_type_ensure(GDK_TYPE_FILE_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("window/pack-window"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, menu);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, curve);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, empty);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, scroller);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, checking);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, list);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, problem);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, testers);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, status);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, pause);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackWindow, work);
    gtk_widget_class_bind_template_callback(widget_class, on_set_up);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_curve_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_title_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_close_request);
    gtk_widget_class_bind_template_callback(widget_class, on_unrealize);
    gtk_widget_class_bind_template_callback(widget_class, on_files_dropped);
}

static void skrov_pack_window_init(SkrovPackWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->items = g_ptr_array_new();
}
