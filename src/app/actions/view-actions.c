#include "actions.h"
#include "app/dialogs/dialogs.h"
#include "render/overlay.h"

#define SHOW_PREFIX "show-"

/* By steps about the pointer, or with 0 to the actual size. */
static void zoom(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovSession *session = skrov_window_get_session(window);
    const SkrovViewport *port = &skrov_session_get_view(session)->port;
    const SkrovEditor *editor = skrov_session_get_editor(session);
    SkrovPlace pointer = skrov_viewport_to_screen(port, editor->pointer.x, editor->pointer.y);
    bool points = editor->hovering && !skrov_flight_controller_get_present(
                                          skrov_session_get_flight_controller(session));
    int32_t steps = g_variant_get_int32(parameter);
    skrov_session_zoom(session, steps ? skrov_zoom_step(port->zoom, steps) : 1,
                       points ? &pointer : NULL);
}

static void zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_session_fit(skrov_window_get_session(window));
}

static void toggle_overlay(GAction *action, GVariant *parameter, gpointer window)
{
    SkrovSession *session = skrov_window_get_session(window);
    skrov_session_get_view(session)->shown ^=
        skrov_overlay_find(g_action_get_name(action) + strlen(SHOW_PREFIX));
    skrov_session_tell(session, SKROV_NEWS_OVERLAYS);
}

static void show_page(GSimpleAction *action, GVariant *page, gpointer window)
{
    g_settings_set_boolean(skrov_window_get_preferences(window), "panel", TRUE);
    skrov_window_show_page(window, g_variant_get_string(page, NULL));
    skrov_window_focus_page(window);
}

static void inspector(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_inspector(window);
}

static void shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_shortcuts(window);
}

static void about(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_about(window);
}

static void update(gpointer window, SkrovNews news)
{
    SkrovOverlaySet shown = skrov_session_get_view(skrov_window_get_session(window))->shown;
    for (size_t i = 0; skrov_overlays[i]; i++) {
        g_autofree char *name = g_strconcat(SHOW_PREFIX, skrov_overlays[i]->id, NULL);
        if (skrov_overlays[i]->id)
            skrov_action_set_state(window, name, g_variant_new_boolean((shown >> i & 1) != 0));
    }
}

/* The actions that are preferences, and so shared by all windows. */
static const char *const switches[] = {"panel", "minimap", "dark"};

/* GTK can keep a window's actions longer than the window, and would report to it still. */
static void drop_switches(GActionMap *window)
{
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        g_action_map_remove_action(window, switches[i]);
}

void skrov_view_actions_install(SkrovWindow *window)
{
    static const GActionEntry actions[] = {
        {"zoom", zoom, "i"},      {"zoom-fit", zoom_fit},   {"page", show_page, "s"},
        {"inspector", inspector}, {"shortcuts", shortcuts}, {"about", about},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
        g_autoptr(GAction) action =
            g_settings_create_action(skrov_window_get_preferences(window), switches[i]);
        g_action_map_add_action(G_ACTION_MAP(window), action);
    }
    g_signal_connect(window, "destroy", G_CALLBACK(drop_switches), NULL);
    for (size_t i = 0; skrov_overlays[i]; i++) {
        if (!skrov_overlays[i]->id)
            continue;
        g_autofree char *name = g_strconcat(SHOW_PREFIX, skrov_overlays[i]->id, NULL);
        g_autoptr(GSimpleAction) action =
            g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
        g_signal_connect(action, "activate", G_CALLBACK(toggle_overlay), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
    skrov_session_observe(skrov_window_get_session(window), SKROV_NEWS_OVERLAYS, update, window);
}
