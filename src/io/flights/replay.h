/* The keys of a flight, tick by tick, and name.keys: lines of "TICKS KEYS". */
#pragma once

#include "io/file.h"
#include "physics/skrov-physics.h"

enum {
    SKROV_MAX_REPLAY_TICKS = 1000000
};

/* One SkrovKeys for each tick. */
typedef GByteArray SkrovReplay;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovReplay, g_byte_array_unref)

SkrovReplay *skrov_replay_new(void);
SkrovReplay *skrov_replay_copy(const SkrovReplay *replay);
void skrov_replay_append(SkrovReplay *replay, SkrovKeys keys, uint32_t ticks);

/* `path` is for the message, which also names the line. */
SkrovReplay *skrov_replay_parse(const char *text, const char *path, GError **error);
SkrovReplay *skrov_replay_parse_from_line(const char *text, uint32_t first_line, const char *path,
                                          GError **error);
SkrovReplay *skrov_replay_load(const char *path, GError **error);

/* The lines of `comment`, which may be NULL, come first. */
char *skrov_replay_format(const SkrovReplay *replay, const char *comment);
bool skrov_replay_save(const SkrovReplay *replay, const char *comment, const char *path,
                       GError **error);
