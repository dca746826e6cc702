#include "entrances.h"

#include "app/actions/groups.h"
#include "app/dialogs/dialogs.h"
#include "app/opening.h"
#include "app/window/pack-window.h"
#include "io/pictures/sprite-file.h"
#include "io/storage/recovery.h"
#include "support/levels.h"

static GtkWindow *find_shown(GType type, const char *title_or_null)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *link = windows; link; link = link->next) {
        if (G_TYPE_CHECK_INSTANCE_TYPE(link->data, type) && gtk_widget_get_mapped(link->data) &&
            (!title_or_null || g_strcmp0(gtk_window_get_title(link->data), title_or_null) == 0))
            return link->data;
    }
    return NULL;
}

static GtkWindow *wait_for_window(GType type, const char *title_or_null)
{
    g_test_message("waiting for %s", title_or_null ? title_or_null : g_type_name(type));
    WAIT_UNTIL(find_shown(type, title_or_null));
    return find_shown(type, title_or_null);
}

static gpointer use_own_ship(SkrovWindow *window, Scratch *scratch)
{
    g_autoptr(SkrovSprite) ship =
        skrov_sprite_load(scratch_copy_fixture(scratch, "conformance", "dart.png"), NULL);
    skrov_use_ship(skrov_window_get_actions(window), ship);
    return window;
}

static gpointer leave_unsaved_work(SkrovWindow *window, Scratch *scratch)
{
    g_autoptr(SkrovRecovery) copy = skrov_recovery_new();
    g_autoptr(SkrovLevel) level = load_fixture_level("conformance", "box.png", NULL, NULL);
    g_assert_true(skrov_recovery_write(copy, level, "Untitled", NULL, NULL, NULL));
    return window;
}

static gpointer open_pack(SkrovWindow *window, Scratch *scratch)
{
    scratch_copy_fixture(scratch, "faults", "clean.png");
    const char *path = scratch_write(scratch, "a.skrov-pack.json",
                                     "{\"version\": 1, \"levels\": [\"clean.png\"]}", -1);
    skrov_open_level(window, path, NULL, NULL);
    return wait_for_window(SKROV_TYPE_PACK_WINDOW, NULL);
}

static gpointer open_missing_level(SkrovWindow *window, Scratch *scratch)
{
    skrov_open_level(window, scratch_path(scratch, "missing.png"), NULL, NULL);
    return window;
}

static gpointer open_bitmap(SkrovWindow *window, Scratch *scratch)
{
    skrov_open_level(window, scratch_copy_fixture(scratch, "slips", "scan.bmp"), NULL, NULL);
    return window;
}

static gpointer import_bitmap(SkrovWindow *window, Scratch *scratch)
{
    open_bitmap(window, scratch);
    screen_press(wait_for_window(ADW_TYPE_MESSAGE_DIALOG, "Import scan.bmp?"), "Import…");
    return window;
}

/* The action for this starts with a file chooser. */
static gpointer show_new_profile(SkrovWindow *window, Scratch *scratch)
{
    const char *path = scratch_copy_fixture(scratch, "conformance", "cave.png");
    g_autoptr(SkrovLevel) picture = load_level(path);
    skrov_show_profile_dialog(GTK_WINDOW(window), skrov_window_get_session(window), picture, path,
                              NULL, NULL);
    return window;
}

static gpointer show_key_dialog(SkrovWindow *window, Scratch *scratch)
{
    skrov_show_key_dialog(GTK_WINDOW(window),
                          skrov_session_get_keymap(skrov_window_get_session(window)),
                          skrov_command_find("win.undo"));
    return window;
}

const Entrance entrances[] = {
    {"New level", "new", .may_accept = true},
    {"Generate a level", "generate"},
    {"Generate a pack", "new-pack(true)"},
    {"Recover unsaved work", "recover", leave_unsaved_work},
    {"The level could not be opened", .prepare = open_missing_level},
    {"Import scan.bmp?", .prepare = open_bitmap},
    {"Import a picture", .prepare = import_bitmap},
    {"Export", "export"},
    {"Resize", "resize", .may_accept = true},
    {"Scale", "scale", .may_accept = true},
    {"Choose the game", "choose-game"},
    {"New game from a picture", .prepare = show_new_profile},
    {"Fix the sprite", "fix-ship", use_own_ship},
    {"Make it harder", "propose(1)"},
    {"Hull inspector", "inspector"},
    {"Preferences", "preferences"},
    {"Change the key", .prepare = show_key_dialog},
    {"Keyboard shortcuts", "shortcuts"},
    {"About Skrov", "about"},
    {"Generate levels", "generate", open_pack},
    {"Set for all levels", "set-for-all", open_pack},
    {"Rename the level", "rename", open_pack},
};
const guint entrance_count = G_N_ELEMENTS(entrances);

GtkWindow *entrance_open(const Entrance *entrance, SkrovWindow *window, Scratch *scratch)
{
    gpointer owner = entrance->prepare ? entrance->prepare(window, scratch) : window;
    if (entrance->action)
        screen_act(owner, entrance->action);
    return wait_for_window(GTK_TYPE_WINDOW, entrance->title);
}
