/* Flights that people have made, and name.flights: replays parted by lines of "---", each with
 * comments that say where it was flown and how it ended. */
#pragma once

#include "level/level.h"
#include "replay.h"

enum {
    SKROV_MAX_RECORDINGS = 10000,
    SKROV_MAX_RECORDED_TICKS = 20 * SKROV_MAX_REPLAY_TICKS, /* of all that are loaded at once */
};

/* Immutable, and shared between threads. */
typedef struct {
    char *source; /* the file that it came from, or NULL */
    SkrovReplay *keys;
    /* What the file says of the flight; NULL for what it does not say. */
    char *level, *hash, *outcome, *ticks;
    char *id; /* the same in every file that has this flight */
} SkrovRecording;

/* `name` is the level's, and `end` the flight after the last of the keys. */
SkrovRecording *skrov_recording_new(const SkrovLevel *level, const char *name,
                                    const SkrovReplay *keys, const SkrovFlight *end);
SkrovRecording *skrov_recording_ref(const SkrovRecording *recording);
void skrov_recording_unref(SkrovRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovRecording, skrov_recording_unref)

/* An empty array that owns a reference to each SkrovRecording in it. */
GPtrArray *skrov_recordings_new(void);

/* Whether a text is flights as the web page gives them: a code, a link, or a .flights file. */
bool skrov_text_has_flights(const char *text);

/* Whether what is given as a path is such a text instead. */
bool skrov_source_is_pasted(const char *source);

/* The files that loading `path` would read: itself, or those in it if it is a folder. */
GPtrArray *skrov_recordings_list_files(const char *path);

/* Adds those of a replay, of a .flights file, or of every such file in a folder. A damaged file in
 * a folder is left out, and a sentence that names it is added to `skipped`. A text that has flights
 * may stand in for the path. */
bool skrov_recordings_load(GPtrArray *recordings, const char *path, GPtrArray *skipped,
                           SkrovProgress *progress, GError **error);
void skrov_recordings_add_all(GPtrArray *recordings, const GPtrArray *others);
/* Adds `fresh`, which take the place of any that came from the same files. */
void skrov_recordings_renew(GPtrArray *recordings, const GPtrArray *fresh);

/* Without those that an earlier file has too. The array borrows them. */
GPtrArray *skrov_recordings_list_each_once(const GPtrArray *recordings);
/* The text of a .flights file. With one recording it is a replay too. */
char *skrov_recordings_format(const SkrovRecording *const *recordings, size_t count);
