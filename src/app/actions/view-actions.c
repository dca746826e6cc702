#include "app/dialogs/dialogs.h"
#include "groups.h"
#include "render/overlay.h"

#define SHOW_PREFIX "show-"

/* By steps about the pointer, or with 0 to the actual size. */
static void zoom(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    const SkrovViewport *port = skrov_view_get_viewport(skrov_session_get_view(session));
    const SkrovEditor *editor = skrov_session_get_editor(session);
    SkrovPlace pointer = skrov_viewport_to_screen(port, editor->pointer.x, editor->pointer.y);
    bool points = editor->hovering && !skrov_flight_controller_get_present(
                                          skrov_session_get_flight_controller(session));
    int32_t steps = g_variant_get_int32(parameter);
    skrov_view_zoom(skrov_session_get_view(session), steps ? skrov_zoom_step(port->zoom, steps) : 1,
                    points ? &pointer : NULL);
}

static void zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_view_fit(skrov_actions_get_view(actions));
}

static void toggle_overlay(GAction *action, GVariant *parameter, gpointer actions)
{
    SkrovView *view = skrov_actions_get_view(actions);
    const SkrovOverlay *overlay =
        skrov_overlay_find(g_action_get_name(action) + strlen(SHOW_PREFIX));
    skrov_view_set_overlay(view, overlay, !skrov_view_shows(view, overlay));
}

static void inspector(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_show_inspector(skrov_actions_get_window(actions), skrov_actions_get_session(actions));
}

static void update(gpointer actions)
{
    SkrovView *view = skrov_actions_get_view(actions);
    for (size_t i = 0; skrov_overlays[i]; i++) {
        g_autofree char *name = g_strconcat(SHOW_PREFIX, skrov_overlays[i]->id, NULL);
        if (skrov_overlays[i]->id)
            skrov_actions_set_state(
                actions, name, g_variant_new_boolean(skrov_view_shows(view, skrov_overlays[i])));
    }
}

/* The actions that are preferences, and so shared by all windows. */
static const char *const switches[] = {"panel", "minimap", "dark", "sound"};

/* GTK can keep a window's actions longer than the window, and would report to it still. */
static void drop_switches(GActionMap *map)
{
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        g_action_map_remove_action(map, switches[i]);
}

void skrov_view_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {
        {"zoom", zoom, "i"},
        {"zoom-fit", zoom_fit},
        {"inspector", inspector},
    };

    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
        g_autoptr(GAction) action =
            g_settings_create_action(skrov_actions_get_preferences(actions), switches[i]);
        g_action_map_add_action(skrov_actions_get_map(actions), action);
    }
    g_signal_connect_swapped(skrov_actions_get_window(actions), "destroy",
                             G_CALLBACK(drop_switches), skrov_actions_get_map(actions));
    for (size_t i = 0; skrov_overlays[i]; i++) {
        if (!skrov_overlays[i]->id)
            continue;
        g_autofree char *name = g_strconcat(SHOW_PREFIX, skrov_overlays[i]->id, NULL);
        g_autoptr(GSimpleAction) action =
            g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
        g_signal_connect(action, "activate", G_CALLBACK(toggle_overlay), actions);
        g_action_map_add_action(skrov_actions_get_map(actions), G_ACTION(action));
    }
    skrov_object_watch(skrov_actions_get_view(actions), "overlays", update, actions);
    update(actions);
}
