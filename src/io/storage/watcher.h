/* Tells when another program has changed the files of an open document: a level, its sprites, or
 * one further file, such as a game's profile or a pack.
 *
 * The signals "level-changed", "sprites-changed" and "file-changed" have no arguments. Each comes
 * once the files have stopped changing, and again only after a further change: so if a load fails
 * on a half-written file, just wait for the next one. "polled" comes after every look at the files.
 */
#pragma once

#include "storage.h"

#define SKROV_TYPE_WATCHER (skrov_watcher_get_type())
G_DECLARE_FINAL_TYPE(SkrovWatcher, skrov_watcher, SKROV, WATCHER, GObject)

/* It runs in the default main context. */
SkrovWatcher *skrov_watcher_new(void);

/* Call this after every load and save. NULL watches no level, as is right during one's own save. */
void skrov_watcher_set_disk_state(SkrovWatcher *self, const SkrovDiskState *disk);

/* Takes skrov_settings_list_sprites(), as often as the settings change. A change that has been
 * signalled is not signalled again when undo brings back the older sprite. */
void skrov_watcher_set_sprites(SkrovWatcher *self, const GPtrArray *sprites);

/* Sets the further file, with the version of it that is in use. `path` may be NULL. */
void skrov_watcher_set_file(SkrovWatcher *self, const char *path, SkrovFileVersion version);

/* Looks at the files, as the watcher's own timer does. A change has settled when two looks in a
 * row find the same. */
void skrov_watcher_poll(SkrovWatcher *self);
