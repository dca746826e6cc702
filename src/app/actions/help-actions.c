#include "help-actions.h"

#include "app/dialogs/dialogs.h"

#define KEYMAP "skrov-keymap"

static void preferences(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_preferences(window, g_object_get_data(window, KEYMAP), "general");
}

static void shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_shortcuts(window, g_object_get_data(window, KEYMAP));
}

static void help(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_manual(window);
}

static void about(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_about(window);
}

void skrov_help_actions_install(GtkWindow *window, SkrovKeymap *keymap)
{
    static const GActionEntry entries[] = {
        {"preferences", preferences}, {"shortcuts", shortcuts}, {"help", help}, {"about", about}};
    g_object_set_data(G_OBJECT(window), KEYMAP, keymap);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
