#include "commands.h"

#include "render/overlay.h"

const SkrovCommand skrov_commands[] = {
    {"win.new", N_("New…"), "<Control>n", SKROV_TOPIC_FILES},
    {"win.open", N_("Open…"), "<Control>o", SKROV_TOPIC_FILES},
    {"win.samples", N_("Sample levels…"), "<Control><Shift>o", SKROV_TOPIC_FILES},
    {"win.import", N_("Import a picture…"), "<Control>i", SKROV_TOPIC_FILES},
    {"win.save", N_("Save"), "<Control>s", SKROV_TOPIC_FILES},
    {"win.save-as", N_("Save as…"), "<Control><Shift>s", SKROV_TOPIC_FILES},
    {"win.choose-ship", N_("Choose the ship…"), NULL, SKROV_TOPIC_FILES},
    {"win.shortcuts", N_("Keyboard shortcuts"), "<Control>question", SKROV_TOPIC_FILES},
    {"win.about", N_("About Skrov"), NULL, SKROV_TOPIC_FILES},
    {"win.close", N_("Close"), "<Control>w", SKROV_TOPIC_FILES},
    {"app.quit", N_("Quit"), "<Control>q", SKROV_TOPIC_FILES},

    {"win.undo", N_("Undo"), "<Control>z", SKROV_TOPIC_EDITING},
    {"win.redo", N_("Redo"), "<Control><Shift>z <Control>y", SKROV_TOPIC_EDITING},
    {"win.cut", N_("Cut"), "<Control>x", SKROV_TOPIC_EDITING},
    {"win.copy", N_("Copy"), "<Control>c", SKROV_TOPIC_EDITING},
    {"win.paste", N_("Paste"), "<Control>v", SKROV_TOPIC_EDITING},
    {"win.delete", N_("Delete"), "Delete BackSpace", SKROV_TOPIC_EDITING},
    {"win.duplicate", N_("Duplicate objects"), "<Control>d", SKROV_TOPIC_EDITING},
    {"win.select-all", N_("Select all"), "<Control>a", SKROV_TOPIC_EDITING},
    {"win.select-none", N_("Select nothing"), "<Control><Shift>a", SKROV_TOPIC_EDITING},
    {"win.fill-selection", N_("Fill with the swatch"), "<Control>f", SKROV_TOPIC_EDITING},
    {"win.transform::flip-x", N_("Flip sideways"), "<Shift>x", SKROV_TOPIC_EDITING},
    {"win.transform::flip-y", N_("Flip upside down"), "<Shift>y", SKROV_TOPIC_EDITING},
    {"win.transform::right", N_("Turn right"), "<Control>r", SKROV_TOPIC_EDITING},
    {"win.transform::left", N_("Turn left"), "<Control><Shift>r", SKROV_TOPIC_EDITING},
    {"win.brush-size(-1)", N_("Smaller brush"), "bracketleft", SKROV_TOPIC_EDITING},
    {"win.brush-size(1)", N_("Larger brush"), "bracketright", SKROV_TOPIC_EDITING},
    {"win.pin-probe", N_("Pin the hull probe"), "<Shift>h", SKROV_TOPIC_EDITING},
    {"win.crop", N_("Crop to the selection"), NULL, SKROV_TOPIC_EDITING},
    {"win.resize", N_("Resize…"), NULL, SKROV_TOPIC_EDITING},
    {"win.scale", N_("Scale…"), NULL, SKROV_TOPIC_EDITING},
    {"win.convert", N_("Convert to the other form…"), NULL, SKROV_TOPIC_EDITING},
    {"win.reference", N_("Trace over a picture…"), NULL, SKROV_TOPIC_EDITING},
    {"win.drop-reference", N_("Remove the traced picture"), NULL, SKROV_TOPIC_EDITING},

    {"win.zoom(1)", N_("Zoom in"), "plus equal KP_Add <Control>plus <Control>equal",
     SKROV_TOPIC_VIEW},
    {"win.zoom(-1)", N_("Zoom out"), "minus KP_Subtract <Control>minus", SKROV_TOPIC_VIEW},
    {"win.zoom-fit", N_("Fit the level"), "<Control>0", SKROV_TOPIC_VIEW},
    {"win.zoom(0)", N_("Actual size"), "<Control>1", SKROV_TOPIC_VIEW},
    {"win.show-grid", N_("Pixel grid"), "<Control>g", SKROV_TOPIC_VIEW},
    {"win.show-cells", N_("What the game sees"), "F2", SKROV_TOPIC_VIEW},
    {"win.show-reach", N_("Where the ship can get to"), "F3", SKROV_TOPIC_VIEW},
    {"win.show-room", N_("Room for the ship"), "F4", SKROV_TOPIC_VIEW},
    {"win.inspector", N_("Hull inspector"), "F8", SKROV_TOPIC_VIEW},
    {"win.panel", N_("Side panel"), "F9", SKROV_TOPIC_VIEW},
    {"win.page::ship", N_("Ship"), "<Alt>1", SKROV_TOPIC_VIEW},
    {"win.page::checks", N_("Checks"), "<Alt>2", SKROV_TOPIC_VIEW},
    {"win.page::flight", N_("Flight"), "<Alt>3", SKROV_TOPIC_VIEW},
    {"win.page::rules", N_("Rules"), "<Alt>4", SKROV_TOPIC_VIEW},
    {"win.page::objects", N_("Objects"), "<Alt>5", SKROV_TOPIC_VIEW},
    {"win.minimap", N_("Minimap"), NULL, SKROV_TOPIC_VIEW},
    {"win.dark", N_("Dark style"), NULL, SKROV_TOPIC_VIEW},

    {"win.fly", N_("Fly"), "F5", SKROV_TOPIC_FLYING},
    {"win.fly-from-probe", N_("Fly from the hull probe"), "<Shift>F5", SKROV_TOPIC_FLYING},
    {"win.watch", N_("Watch the autopilot"), "F6", SKROV_TOPIC_FLYING},
    {"win.fly-again", N_("Fly the last keys again"), "<Shift>F6", SKROV_TOPIC_FLYING},
    {"win.pause", N_("Pause or go on"), "F7", SKROV_TOPIC_FLYING},
    {"win.step(-1)", N_("One tick back"), "comma", SKROV_TOPIC_FLYING},
    {"win.step(1)", N_("One tick forward"), "period", SKROV_TOPIC_FLYING},
    {"win.seek-contact(-1)", N_("The previous contact"), "Page_Up", SKROV_TOPIC_FLYING},
    {"win.seek-contact(1)", N_("The next contact"), "Page_Down", SKROV_TOPIC_FLYING},
    {"win.take-over", N_("Take over"), "<Shift>F7", SKROV_TOPIC_FLYING},
    {"win.restart", N_("Restart"), "r", SKROV_TOPIC_FLYING},
    {"win.escape", N_("Cancel, or go back to editing"), "Escape", SKROV_TOPIC_FLYING},
    {"win.load-replay", N_("Load a replay…"), NULL, SKROV_TOPIC_FLYING},
    {"win.save-replay", N_("Save the replay…"), NULL, SKROV_TOPIC_FLYING},
    {"win.export-trace", N_("Export the trace…"), NULL, SKROV_TOPIC_FLYING},
    {0},
};

char *skrov_command_dup_accelerator(const SkrovCommand *command)
{
    const char *all = command->accelerators;
    return all ? g_strndup(all, strcspn(all, " ")) : NULL;
}

static const SkrovCommand *find_command(const char *action)
{
    const SkrovCommand *command = skrov_commands;
    while (command->action && !g_str_equal(command->action, action))
        command++;
    return command->action ? command : NULL;
}

/* `label` is NULL for the command's own. */
static void add_item(GMenu *menu, const char *action, const char *label)
{
    const SkrovCommand *command = find_command(action);
    g_autoptr(GMenuItem) item =
        g_menu_item_new(label || !command ? label : _(command->label), action);
    g_autofree char *accelerator = command ? skrov_command_dup_accelerator(command) : NULL;
    if (accelerator)
        g_menu_item_set_attribute(item, "accel", "s", accelerator);
    g_menu_append_item(menu, item);
}

/* `actions` are parted by spaces, and sections by bars. */
static void add_sections(GMenu *menu, const char *actions)
{
    g_auto(GStrv) sections = g_strsplit(actions, " | ", -1);
    for (char **names = sections; *names; names++) {
        g_autoptr(GMenu) section = g_menu_new();
        g_auto(GStrv) items = g_strsplit(*names, " ", -1);
        for (char **action = items; *action; action++)
            add_item(section, *action, NULL);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
}

static void add_submenu(GMenu *menu, const char *label, const char *actions)
{
    g_autoptr(GMenu) submenu = g_menu_new();
    add_sections(submenu, actions);
    g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

GMenuModel *skrov_main_menu_new(void)
{
    GMenu *menu = g_menu_new();
    add_sections(menu, "win.samples win.import win.save-as");
    g_autoptr(GMenu) topics = g_menu_new();
    add_submenu(topics, _("Selection"),
                "win.cut win.copy win.paste win.delete | win.select-all win.select-none | "
                "win.fill-selection win.transform::flip-x win.transform::flip-y "
                "win.transform::right win.transform::left");
    add_submenu(topics, _("Level"),
                "win.choose-ship | win.resize win.scale win.crop win.convert | "
                "win.reference win.drop-reference");
    add_submenu(topics, _("Flight"),
                "win.fly win.fly-from-probe win.watch win.fly-again | "
                "win.load-replay win.save-replay win.export-trace");
    add_submenu(topics, _("View"),
                "win.zoom(1) win.zoom(-1) win.zoom-fit win.zoom(0) | "
                "win.inspector win.panel win.minimap win.dark");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(topics));
    add_sections(menu, "win.shortcuts win.about | win.close app.quit");
    return G_MENU_MODEL(menu);
}

GMenuModel *skrov_overlay_menu_new(void)
{
    GMenu *menu = g_menu_new();
    for (SkrovOverlayGroup group = 0; group < SKROV_N_GROUPS; group++) {
        g_autoptr(GMenu) section = g_menu_new();
        for (size_t i = 0; skrov_overlays[i]; i++) {
            if (!(skrov_overlays_in_group(group) & 1U << i))
                continue;
            g_autofree char *action = g_strconcat("win.show-", skrov_overlays[i]->id, NULL);
            add_item(section, action, _(skrov_overlays[i]->label));
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return G_MENU_MODEL(menu);
}

static void add_recent(GMenu *menu, const char *uri)
{
    g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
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

GMenuModel *skrov_recent_menu_new(GSettings *preferences)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) recent = g_menu_new();
    g_signal_connect_object(preferences, "changed::recent-files", G_CALLBACK(fill_recent), recent,
                            0);
    fill_recent(preferences, "recent-files", recent);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(recent));
    add_sections(menu, "win.samples");
    return G_MENU_MODEL(menu);
}
