/* One run of a command: its arguments, and the options that all commands share. */
#pragma once

#include "command.h"
#include "io/flights/replay.h"
#include "io/output/output.h"
#include "io/storage/storage.h"
#include "level/scene.h"

struct SkrovCall {
    const SkrovCommand *command;
    char **arguments;        /* from the command's name on */
    const char *description; /* set before parsing to add to the end of --help */

    GStrv operands; /* at least one, unless the command takes none */
    char *game_name, *ship, *rules;
    SkrovGame *game; /* NULL without --game */
    gboolean json, force, write_outside;

    SkrovOutputGuard *guard; /* knows every file that has been read */
    SkrovExit status;        /* of a command that succeeds */
};

void skrov_call_clear(SkrovCall *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovCall, skrov_call_clear)

/* Reads the shared options and the command's own, which may be NULL. After answering --help or
 * --version it fails with G_IO_ERROR_FAILED_HANDLED, which is no error to the user.
 *
 * Give options that take text as G_OPTION_ARG_FILENAME, and numbers too: the other types depend on
 * the locale, and their messages do not say what is allowed. The value of one that takes a path
 * must be called FILE, FOLDER, LEVEL or PATH. */
bool skrov_call_parse(SkrovCall *call, const GOptionEntry *options, GError **error);

/* Fails with a complaint about the arguments, and points to --help. */
bool skrov_call_fail_usage(const SkrovCall *call, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Read the value of `option`. They leave `value` alone if `text` is NULL. */
bool skrov_parse_number(const char *option, const char *text, double min, double max, double *value,
                        GError **error);
bool skrov_parse_integer(const char *option, const char *text, int32_t min, int32_t max,
                         int32_t *value, GError **error);
bool skrov_parse_choice(const char *option, const char *text, const char *const *names,
                        int32_t *value, GError **error);

/* Gives the level --ship and --rules, and fails if a sprite that the command needs is unusable. */
bool skrov_call_apply_settings(const SkrovCall *call, SkrovLevel *level, GError **error);

/* Loads a level as it is stored, or as one of --game, showing progress. */
SkrovDiskState *skrov_call_load_disk_state(const SkrovCall *call, const char *path, GError **error);

/* Loads a level, and applies the settings from the command line to it. */
SkrovLevel *skrov_call_load_level(const SkrovCall *call, const char *path, GError **error);

/* The option --want, whose value skrov_call_new_scene() takes. */
#define SKROV_OPTION_WANT(value)                                                          \
    {                                                                                     \
        "want", 0, 0, G_OPTION_ARG_FILENAME, (value),                                     \
            N_("Count these optional pickups and bonuses as required; all is every one"), \
            N_("ID,…")                                                                    \
    }

/* A scene that wants the ids in `want`, which has commas between them and may be NULL. */
SkrovScene *skrov_call_new_scene(const SkrovCall *call, const SkrovLevel *level, const char *want,
                                 GError **error);

/* Of a level that was made from `source`, which may be NULL. */
SkrovSaveRequest skrov_call_request_save(const SkrovCall *call, const char *path,
                                         const SkrovDiskState *source);

/* With a NULL path it succeeds, and gives no replay. */
bool skrov_call_load_replay(const SkrovCall *call, const char *path, SkrovReplay **replay,
                            GError **error);

/* Fails as writing there would, so that no work is done in vain. `path` may be NULL. */
bool skrov_call_check_output(const SkrovCall *call, const char *path, SkrovFileRole role,
                             GError **error);

/* Writes the command's output of one file, if the guard allows that. */
bool skrov_call_write(const SkrovCall *call, const char *path, SkrovWriteFunc write,
                      gconstpointer data, GError **error);
/* Writes the keys that the autopilot or the generator has flown, if the guard allows that. */
bool skrov_call_write_proof(const SkrovCall *call, const char *path, const SkrovReplay *keys,
                            const char *verdict, GError **error);

/* The SkrovRecordings in some files and folders; `paths` may be NULL. It names damaged files in a
 * folder, and goes on. */
GPtrArray *skrov_call_load_recordings(const SkrovCall *call, GStrv paths, GError **error);
