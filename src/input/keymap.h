/* Which keys do what: the defaults of the commands, and over them what the user has chosen. The key
 * handling, the menus, the tooltips, the hints and the shortcuts window all ask it.
 *
 * Properties: "bindings", and "layout", which changes the names of keys that go by position. */
#pragma once

#include "commands.h"
#include "shortcut.h"

#include <gio/gio.h>

#define SKROV_TYPE_KEYMAP (skrov_keymap_get_type())
G_DECLARE_FINAL_TYPE(SkrovKeymap, skrov_keymap, SKROV, KEYMAP, GObject)

/* With the default keys, and a US layout. */
SkrovKeymap *skrov_keymap_new(void);

/* From now on it reads the user's choices there, and so agrees with all others that do. A choice
 * that cannot be used gives way to the default. */
void skrov_keymap_follow(SkrovKeymap *self, GSettings *preferences);
GSettings *skrov_keymap_get_preferences(SkrovKeymap *self);

/* The symbol that each keycode has without a modifier. */
void skrov_keymap_set_layout(SkrovKeymap *self, const uint32_t symbols[SKROV_N_KEYCODES]);

/* NULL if the key does nothing there. Of two commands with one key, the user's choice wins. */
const SkrovCommand *skrov_keymap_find(SkrovKeymap *self, SkrovScope scope, SkrovKeyPress press);

/* Ends with one that has no symbol. */
const SkrovShortcut *skrov_keymap_get_keys(SkrovKeymap *self, const SkrovCommand *command);
bool skrov_keymap_is_changed(SkrovKeymap *self, const SkrovCommand *command);

/* Another command that this key of `command` would also set off, or NULL. */
const SkrovCommand *skrov_keymap_find_conflict(SkrovKeymap *self, const SkrovCommand *command,
                                               SkrovShortcut key);

/* ---- For people ---- */

/* A command's key as the keyboard is marked. */
SkrovShortcut skrov_keymap_get_shown(SkrovKeymap *self, const SkrovCommand *command,
                                     SkrovShortcut key);

/* Of its first key, or of all of them; NULL if it has none. */
char *skrov_keymap_dup_label(SkrovKeymap *self, const SkrovCommand *command);
char *skrov_keymap_dup_labels(SkrovKeymap *self, const SkrovCommand *command);

/* Replaces each {COMMAND} with that command's key, or with its name if it has none. */
char *skrov_keymap_expand(SkrovKeymap *self, const char *text);

/* ---- Changes, for a keymap that follows the preferences ---- */

/* The key of `command` that a press stands for. */
SkrovShortcut skrov_command_read_key(const SkrovCommand *command, SkrovKeyPress press);

/* Giving a command a key takes that key from any command that it conflicts with. */
void skrov_keymap_replace(SkrovKeymap *self, const SkrovCommand *command, SkrovShortcut key);
void skrov_keymap_add(SkrovKeymap *self, const SkrovCommand *command, SkrovShortcut key);

void skrov_keymap_clear(SkrovKeymap *self, const SkrovCommand *command);
void skrov_keymap_reset(SkrovKeymap *self, const SkrovCommand *command);
void skrov_keymap_reset_all(SkrovKeymap *self);
