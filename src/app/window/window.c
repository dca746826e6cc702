#include "window.h"

#include "app/actions/groups.h"
#include "app/actions/help-actions.h"
#include "app/forms/dialog.h"
#include "app/input/canvas-input.h"
#include "app/input/keyboard.h"
#include "app/pages/side-panel.h"
#include "app/panels/panels.h"
#include "app/widgets/key-tooltips.h"
#include "canvas.h"
#include "menus.h"
#include "overlay-layout.h"
#include "session/flight/flight-sound.h"
#include "session/flight/gamepad-input.h"
#include "session/preferences.h"
#include "start-page.h"

enum {

    STORE_SECONDS = 2,
};

struct _SkrovWindow {
    AdwApplicationWindow parent;
    GSettings *preferences;
    guint store_timer, refocus;

    SkrovActions *actions;
    SkrovSession *session;
    SkrovGamepadInput *gamepad;
    SkrovFlightSound *sound;
    SkrovCanvas *canvas;
    GtkOverlay *overlay;
    GtkScrollbar *across, *down;
    AdwToastOverlay *toasts, *start;
    AdwWindowTitle *title;
    AdwSplitButton *open;
    GtkMenuButton *main_menu, *overlay_menu;
    GtkWidget *editor, *undo, *redo, *minimap_holder;
    SkrovSidePanel *side_panel;
};

G_DEFINE_FINAL_TYPE(SkrovWindow, skrov_window, ADW_TYPE_APPLICATION_WINDOW)

SkrovWindow *skrov_window_find_latest(GtkApplication *application)
{
    GList *link = gtk_application_get_windows(application);
    while (link && !SKROV_IS_WINDOW(link->data))
        link = link->next;
    return link ? link->data : NULL;
}

SkrovSession *skrov_window_get_session(SkrovWindow *self)
{
    return self->session;
}

void skrov_window_focus_canvas(SkrovWindow *self)
{
    GtkSpinButton *field = skrov_get_focused_field(GTK_WINDOW(self));
    if (field)
        gtk_spin_button_update(field);
    if (!skrov_window_shows_start(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

bool skrov_window_shows_start(SkrovWindow *self)
{
    return !gtk_widget_get_visible(self->editor);
}

SkrovActions *skrov_window_get_actions(SkrovWindow *self)
{
    return self->actions;
}

static void focus_canvas(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    skrov_window_focus_canvas(self);
}

static void show_page(GSimpleAction *action, GVariant *page, gpointer self)
{
    skrov_side_panel_show(SKROV_WINDOW(self)->side_panel, g_variant_get_string(page, NULL));
    g_simple_action_set_state(action, page);
}

static void go_to_page(GSimpleAction *action, GVariant *page, gpointer data)
{
    SkrovWindow *self = data;
    g_settings_set_boolean(self->preferences, "panel", TRUE);
    /* Otherwise the stack carries the focus over, and it would then move on by one. */
    skrov_window_focus_canvas(self);
    g_action_group_activate_action(G_ACTION_GROUP(self), "show-page", page);
    skrov_side_panel_take_focus(self->side_panel);
}

/* Most controls leave the focus where it is, so a number that is being typed is taken first. */
static void on_pressed(GtkGesture *gesture, int presses, double x, double y, SkrovWindow *self)
{
    GtkSpinButton *field = skrov_get_focused_field(GTK_WINDOW(self));
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    if (field && target &&
        gtk_widget_get_ancestor(target, GTK_TYPE_SPIN_BUTTON) != GTK_WIDGET(field))
        gtk_spin_button_update(field);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void show_notice(SkrovWindow *self, const char *text)
{
    skrov_toast_show(skrov_window_shows_start(self) ? self->start : self->toasts, text);
}

static void notice(GSimpleAction *action, GVariant *text, gpointer self)
{
    show_notice(self, g_variant_get_string(text, NULL));
}

static void name_step(SkrovWindow *self, GtkWidget *button, const char *step, const char *plain)
{
    g_autofree char *tooltip = step ? g_strdup_printf("%s: %s", plain, step) : g_strdup(plain);
    gtk_widget_set_tooltip_text(button, tooltip);
    skrov_tooltips_name_keys(button, skrov_session_get_keymap(self->session));
}

static void show_header(gpointer observer)
{
    SkrovWindow *self = observer;
    SkrovDocument *document = skrov_session_get_document(self->session);
    const SkrovLevel *level = skrov_document_get_level(document);
    const SkrovGame *game = skrov_level_get_game(level);
    const char *form = level->form == SKROV_FORM_MASKED ? _("masked form") : _("single form");
    g_autofree char *name = g_strconcat(skrov_document_is_modified(document) ? "• " : "",
                                        skrov_document_get_title(document), NULL);
    g_autofree char *subtitle =
        g_strdup_printf("%s · %d×%d", game->id ? game->name : form, level->width, level->height);
    g_autofree char *title = g_strdup_printf("%s — Skrov", name);
    bool at_start = skrov_window_shows_start(self);
    gtk_window_set_title(GTK_WINDOW(self), at_start ? "Skrov" : title);
    adw_window_title_set_title(self->title, at_start ? "Skrov" : name);
    adw_window_title_set_subtitle(self->title, at_start ? "" : subtitle);
    name_step(self, self->undo, skrov_document_peek(document, SKROV_UNDO), _("Undo"));
    name_step(self, self->redo, skrov_document_peek(document, SKROV_REDO), _("Redo"));
}

static gboolean store_preferences(gpointer data)
{
    SkrovWindow *self = data;
    self->store_timer = 0;
    int width;
    int height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(self->preferences, "window-size", "(ii)", width, height);
    g_settings_set_boolean(self->preferences, "maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
    g_settings_set_string(self->preferences, "page", skrov_side_panel_get_tab(self->side_panel));
    skrov_preferences_store(self->preferences, self->session);
    return G_SOURCE_REMOVE;
}

static void store_soon(gpointer observer)
{
    SkrovWindow *self = observer;
    if (!self->store_timer && self->preferences)
        self->store_timer = g_timeout_add_seconds(STORE_SECONDS, store_preferences, self);
}

static void on_session_closed(SkrovWindow *self)
{
    g_clear_handle_id(&self->store_timer, g_source_remove);
    store_preferences(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_focus_changed(SkrovWindow *self)
{
    if (self->gamepad)
        skrov_gamepad_input_set_focused(self->gamepad, gtk_window_is_active(GTK_WINDOW(self)));
}

static void restore_preferences(SkrovWindow *self)
{
    int width;
    int height;
    g_settings_get(self->preferences, "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(width, 320, 16384),
                                CLAMP(height, 240, 16384));
    if (g_settings_get_boolean(self->preferences, "maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    g_autofree char *page = g_settings_get_string(self->preferences, "page");
    g_action_group_activate_action(G_ACTION_GROUP(self), "show-page", g_variant_new_string(page));
    g_settings_bind(self->preferences, "panel", self->side_panel, "visible", G_SETTINGS_BIND_GET);
    g_settings_bind(self->preferences, "minimap", self->minimap_holder, "visible",
                    G_SETTINGS_BIND_GET);
    skrov_preferences_restore(self->preferences, self->session);
    self->sound = skrov_flight_sound_new(self->session, self->preferences);
    skrov_object_watch(skrov_session_get_view(self->session), "overlays", store_soon, self);
    skrov_object_watch(skrov_side_panel_get_pages(self->side_panel), "visible-child", store_soon,
                       self);
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        skrov_object_watch(skrov_session_get_editor(self->session), skrov_options[option].id,
                           store_soon, self);
}

static gboolean refocus(gpointer data)
{
    SkrovWindow *self = data;
    self->refocus = 0;
    skrov_window_focus_canvas(self);
    return G_SOURCE_REMOVE;
}

/* GTK leaves the focus in a submenu that it has hidden, where no key reaches anything. */
static void on_menu_closed(SkrovWindow *self)
{
    if (!self->refocus && self->preferences)
        self->refocus = g_idle_add(refocus, self);
}

static void take_menu(SkrovWindow *self, gpointer button, GMenuModel *menu)
{
    g_autoptr(GtkPopover) popover = NULL;
    g_object_set(button, "menu-model", menu, NULL);
    g_object_get(button, "popover", &popover, NULL);
    skrov_widgets_apply_defaults(GTK_WIDGET(popover));
    g_signal_connect_object(popover, "closed", G_CALLBACK(on_menu_closed), self, G_CONNECT_SWAPPED);
    g_object_unref(menu);
}

static void show_keys(gpointer observer)
{
    SkrovWindow *self = observer;
    SkrovKeymap *keymap = skrov_session_get_keymap(self->session);
    take_menu(self, self->main_menu,
              skrov_window_shows_start(self) ? skrov_start_menu_new(keymap)
                                             : skrov_main_menu_new(keymap));
    take_menu(self, self->overlay_menu, skrov_overlay_menu_new(keymap));
    take_menu(self, self->open, skrov_recent_menu_new(keymap, self->preferences));
    skrov_tooltips_name_keys(GTK_WIDGET(self), keymap);
}

/* With NULL the editor shows. */
static void set_start_page(SkrovWindow *self, GtkWidget *page)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_toast_overlay_set_child(self->start, page);
    gtk_widget_set_visible(self->editor, !page);
    skrov_keyboard_set_has_level(GTK_WIDGET(self), !page);
    show_header(self);
    show_keys(self);
    gtk_widget_child_focus(page ? page : GTK_WIDGET(self->canvas), GTK_DIR_TAB_FORWARD);
}

/* They are about the level, which is going out of sight. */
static void close_dialogs(SkrovWindow *self)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (SKROV_IS_DIALOG(window) && gtk_window_get_transient_for(window) == GTK_WINDOW(self))
            gtk_window_close(window);
    }
}

void skrov_window_show_start(SkrovWindow *self)
{
    close_dialogs(self);
    skrov_flight_controller_stop(skrov_session_get_flight_controller(self->session));
    if (!skrov_window_shows_start(self))
        set_start_page(self, skrov_start_page_new(skrov_session_get_keymap(self->session),
                                                  gtk_widget_get_scale_factor(GTK_WIDGET(self))));
}

static void leave_start(gpointer self)
{
    if (skrov_window_shows_start(self))
        set_start_page(self, NULL);
}

SkrovWindow *skrov_window_new(GtkApplication *application, GSettings *preferences)
{
    SkrovWindow *self = g_object_new(SKROV_TYPE_WINDOW, "application", application, NULL);
    self->preferences = g_object_ref(preferences);
    static const GActionEntry entries[] = {{"focus-canvas", focus_canvas},
                                           {"show-page", show_page, "s", "''"},
                                           {"page", go_to_page, "s"},
                                           {"notice", notice, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    self->actions =
        skrov_actions_new(self->session, G_ACTION_MAP(self), GTK_WINDOW(self), preferences);
    skrov_file_actions_install(self->actions);
    skrov_edit_actions_install(self->actions);
    skrov_shape_actions_install(self->actions);
    skrov_level_actions_install(self->actions);
    skrov_look_actions_install(self->actions);
    skrov_view_actions_install(self->actions);
    skrov_export_actions_install(self->actions);
    skrov_playtest_actions_install(self->actions);
    skrov_flight_actions_install(self->actions);
    SkrovKeymap *keymap = skrov_session_get_keymap(self->session);
    skrov_help_actions_install(GTK_WINDOW(self), keymap);
    restore_preferences(self);

    skrov_widgets_apply_defaults(GTK_WIDGET(self));
    skrov_object_watch(keymap, "bindings", show_keys, self);
    show_keys(self);
    show_header(self);
    skrov_window_focus_canvas(self);
    return self;
}

static void skrov_window_dispose(GObject *object)
{
    SkrovWindow *self = SKROV_WINDOW(object);

    g_clear_handle_id(&self->store_timer, g_source_remove);
    g_clear_handle_id(&self->refocus, g_source_remove);
    g_clear_object(&self->preferences);
    g_clear_object(&self->gamepad);
    g_clear_object(&self->sound);
    G_OBJECT_CLASS(skrov_window_parent_class)->dispose(object);
}

static void skrov_window_finalize(GObject *object)
{
    g_clear_object(&SKROV_WINDOW(object)->actions);
    G_OBJECT_CLASS(skrov_window_parent_class)->finalize(object);
}

static void skrov_window_class_init(SkrovWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_window_dispose;
    G_OBJECT_CLASS(class)->finalize = skrov_window_finalize;
    g_type_ensure(SKROV_TYPE_SESSION);
    g_type_ensure(SKROV_TYPE_CANVAS);
    g_type_ensure(SKROV_TYPE_SIDE_PANEL);
    skrov_panels_ensure_types();

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("window/window"));
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, session);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, overlay);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, across);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, down);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, open);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, overlay_menu);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, start);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, editor);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, undo);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, redo);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, minimap_holder);
    gtk_widget_class_bind_template_child(widget_class, SkrovWindow, side_panel);
}

static void skrov_window_init(SkrovWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    skrov_canvas_attach(self->canvas, self->session, self->across, self->down);
    skrov_canvas_input_install(GTK_WIDGET(self->canvas), self->session);
    skrov_overlay_layout_install(self->overlay, self->session);
    skrov_keyboard_install(GTK_WIDGET(self), self->session);
    GtkGesture *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    self->gamepad = skrov_gamepad_input_new(self->session);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_focus_changed), NULL);
    skrov_object_watch(self->session, "title settings undo-label", show_header, self);
    skrov_object_watch(self->session, "document undo-label", leave_start, self);
    g_signal_connect_object(self->session, "closed", G_CALLBACK(on_session_closed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "notice", G_CALLBACK(show_notice), self,
                            G_CONNECT_SWAPPED);
}
