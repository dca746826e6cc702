#include "menus.h"

#include "render/overlay.h"

/* `label` is NULL for the command's own. */
static void add_item(GMenu *menu, SkrovKeymap *keymap, const char *action, const char *label)
{
    const SkrovCommand *command = skrov_command_find(action);
    g_autofree char *text = label ? g_strdup(label) : skrov_command_dup_label(command);
    g_autoptr(GMenuItem) item = g_menu_item_new(text, action);
    if (command && skrov_keymap_get_keys(keymap, command)->symbol) {
        g_autofree char *accelerator =
            skrov_shortcut_format(*skrov_keymap_get_keys(keymap, command));
        g_menu_item_set_attribute(item, "accel", "s", accelerator);
    }
    g_menu_append_item(menu, item);
}

/* `actions` are parted by spaces, and sections by bars. */
static void add_sections(GMenu *menu, SkrovKeymap *keymap, const char *actions)
{
    g_auto(GStrv) sections = g_strsplit(actions, " | ", -1);
    for (char **names = sections; *names; names++) {
        g_autoptr(GMenu) section = g_menu_new();
        g_auto(GStrv) items = g_strsplit(*names, " ", -1);
        for (char **action = items; *action; action++)
            add_item(section, keymap, *action, NULL);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
}

static void add_submenu(GMenu *menu, SkrovKeymap *keymap, const char *label, const char *actions)
{
    g_autoptr(GMenu) submenu = g_menu_new();
    add_sections(submenu, keymap, actions);
    g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

GMenuModel *skrov_main_menu_new(SkrovKeymap *keymap)
{
    GMenu *menu = g_menu_new();
    add_sections(menu, keymap, "win.welcome win.import win.save-as win.export win.export-again");
    g_autoptr(GMenu) topics = g_menu_new();
    add_submenu(topics, keymap, _("New"),
                "win.new win.generate | win.new-pack(false) win.new-pack(true)");
    add_submenu(
        topics, keymap, _("Selection"),
        "win.cut win.copy win.paste win.delete | win.select-all win.select-none | "
        "win.fill-selection win.transform::flip-x win.transform::flip-y "
        "win.transform::right win.transform::left | "
        "win.sculpt-rock::grow win.sculpt-rock::shrink win.sculpt-rock::smooth | "
        "win.sculpt-selection::grow win.sculpt-selection::shrink win.sculpt-selection::smooth");
    add_submenu(topics, keymap, _("Shapes"),
                "win.next-shape(1) win.next-point(1) win.add-point | win.reorder-shape(1) "
                "win.reorder-shape(-1) | win.clear-strokes win.flatten-shape");
    add_submenu(topics, keymap, _("Level"),
                "win.choose-game win.new-game win.edit-profile win.unpack | "
                "win.choose-ship win.fix-ship | win.propose(-1) win.propose(1) | win.resize "
                "win.scale win.crop "
                "win.split win.merge | "
                "win.reference win.drop-reference win.export-guide");
    add_submenu(topics, keymap, _("Flight"),
                "win.fly win.fly-as-player win.fly-from-probe win.next-level | "
                "win.watch win.watch-novice win.watch-all win.fly-again | "
                "win.load-replay win.save-replay win.export-trace | win.sound");
    add_submenu(topics, keymap, _("View"),
                "win.view::player win.view::art win.show-cells | "
                "win.zoom(1) win.zoom(-1) win.zoom-fit win.zoom(0) | "
                "win.inspector win.panel win.minimap win.dark");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(topics));
    g_autoptr(GMenu) program = g_menu_new();
    add_item(program, keymap, "win.preferences", NULL);
    add_submenu(program, keymap, _("Help"), "win.help win.shortcuts win.about");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(program));
    add_sections(menu, keymap, "win.close app.quit");
    return G_MENU_MODEL(menu);
}

GMenuModel *skrov_start_menu_new(SkrovKeymap *keymap)
{
    GMenu *menu = g_menu_new();
    add_sections(menu, keymap,
                 "win.new-pack(false) win.import win.new-game | "
                 "win.preferences win.help win.shortcuts win.about | app.quit");
    return G_MENU_MODEL(menu);
}

GMenuModel *skrov_pack_menu_new(SkrovKeymap *keymap)
{
    GMenu *menu = g_menu_new();
    add_item(menu, keymap, "win.add", NULL);
    add_item(menu, keymap, "win.generate", _("Generate levels…"));
    add_sections(menu, keymap,
                 "win.open-level(false) win.rename win.move(-1) win.move(1) win.remove | win.sort "
                 "win.set-for-all | win.export win.export-again");

    g_autoptr(GMenu) more = g_menu_new();
    add_submenu(more, keymap, _("Testers"),
                "win.load-flights win.paste-flights win.rate-by-testers win.forget-flights");
    add_item(more, keymap, "win.preferences", NULL);
    add_submenu(more, keymap, _("Help"), "win.help win.shortcuts");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(more));
    add_sections(menu, keymap, "win.close app.quit");
    return G_MENU_MODEL(menu);
}

GMenuModel *skrov_overlay_menu_new(SkrovKeymap *keymap)
{
    GMenu *menu = g_menu_new();
    for (SkrovOverlayGroup group = 0; group < SKROV_N_GROUPS; group++) {
        g_autoptr(GMenu) section = g_menu_new();
        for (size_t i = 0; skrov_overlays[i]; i++) {
            if (!skrov_overlays[i]->id || skrov_overlays[i]->group != group)
                continue;
            g_autofree char *action = g_strconcat("win.show-", skrov_overlays[i]->id, NULL);
            add_item(section, keymap, action, _(skrov_overlays[i]->label));
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return G_MENU_MODEL(menu);
}

static void add_recent(GMenu *menu, const char *uri)
{
    g_autofree char *path = skrov_path_from_uri(uri);
    if (!path)
        return;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *file_name = skrov_printable_basename(path);
    g_autofree char *folder_name = skrov_printable_basename(folder);
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, "%s  —  %s", file_name, folder_name);
    /* A single underscore would be taken for a mnemonic. */
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-uri", "s", uri);
    g_menu_append_item(menu, item);
}

static void fill_recent(GSettings *preferences, const char *key, GMenu *menu)
{
    g_menu_remove_all(menu);
    g_auto(GStrv) uris = g_settings_get_strv(preferences, key);
    for (char **uri = uris; *uri; uri++)
        add_recent(menu, *uri);
}

GMenuModel *skrov_recent_menu_new(SkrovKeymap *keymap, GSettings *preferences)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) recent = g_menu_new();
    g_signal_connect_object(preferences, "changed::recent-files", G_CALLBACK(fill_recent), recent,
                            0);
    fill_recent(preferences, "recent-files", recent);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(recent));
    add_sections(menu, keymap, "win.samples win.recover");
    return G_MENU_MODEL(menu);
}
