/* What one window works on: a document, the helpers that follow it, its editor and its view. Panels
 * and actions know the session and not each other, and learn of changes through its properties:
 *
 *     "document"                  another one was opened
 *     "level", "settings"         its pixels changed; its ship, rules or objects did
 *     "title", "modified"
 *     "undo-label", "redo-label"  NULL if there is no such step
 *     "conflict", "saving"        see SkrovFileSync
 *     "analysis", "playtest"      their runners, whose status has changed
 *     "flying", "editable"
 *     "flight", "moment"          the flight's controller; its present tick, or NULL
 *     "job"                       the label of the slow work that has begun, or NULL
 *     "gamepad"                   whether one is plugged in
 *
 * Signals: "notice" (a passing message), "saved" (the file sync's) and "closed". */
#pragma once

#include "base/properties.h"
#include "input/keymap.h"
#include "session/files/file-sync.h"
#include "session/flight/flight-controller.h"
#include "session/runners/analysis-runner.h"
#include "session/runners/playtest-runner.h"
#include "session/view/view.h"

#define SKROV_TYPE_SESSION (skrov_session_get_type())
G_DECLARE_FINAL_TYPE(SkrovSession, skrov_session, SKROV, SESSION, GObject)

/* The boxed types of the properties "level", "settings" and "moment". */
GType skrov_level_get_type(void);
GType skrov_settings_get_type(void);
GType skrov_moment_get_type(void);

/* `recovery` is the copy that the document came from, or NULL. The tool options stay. */
void skrov_session_set_document(SkrovSession *self, SkrovDocument *document,
                                SkrovRecovery *recovery);

/* Lets go of the document for good, saved or not. Nothing is notified afterwards. */
void skrov_session_close(SkrovSession *self);

/* The editor, view and keymap stay the same, but the rest come and go with the document. */
SkrovDocument *skrov_session_get_document(SkrovSession *self);
const SkrovLevel *skrov_session_get_level(SkrovSession *self);
SkrovEditor *skrov_session_get_editor(SkrovSession *self);
SkrovFileSync *skrov_session_get_file_sync(SkrovSession *self);
SkrovAnalysisRunner *skrov_session_get_analysis_runner(SkrovSession *self);
SkrovPlaytestRunner *skrov_session_get_playtest_runner(SkrovSession *self);
SkrovFlightController *skrov_session_get_flight_controller(SkrovSession *self);
SkrovView *skrov_session_get_view(SkrovSession *self);
SkrovKeymap *skrov_session_get_keymap(SkrovSession *self);

/* Of the level as it is now; good until the next change. */
const SkrovScene *skrov_session_get_scene(SkrovSession *self);

/* The objects at the time that the view previews; NULL at the start. */
const SkrovObjectState *skrov_session_get_preview(SkrovSession *self);

/* Remembers the replay that was loaded last, or with SKROV_FILE_ROLE_OTHER the traced picture. */
void skrov_session_note_input(SkrovSession *self, SkrovFileRole role, const char *path_or_null);
const char *skrov_session_get_input(SkrovSession *self, SkrovFileRole role);

/* The paths of the levels after this one, in the pack that it was opened from; NULL with none. */
const char *const *skrov_session_get_next_levels(SkrovSession *self);
void skrov_session_set_next_levels(SkrovSession *self, const char *const *paths);

/* Makes a new session a peer of another one and of that one's peers. They are the windows of one
 * application, and none may write over a file that another works with. */
void skrov_session_join(SkrovSession *self, SkrovSession *peer);

/* SkrovSession, this one included; NULL once it is closed. */
const GPtrArray *skrov_session_get_peers(SkrovSession *self);

/* Not while a flight runs, or waits for its first key. */
bool skrov_session_may_edit(SkrovSession *self);

/* As SkrovGamepadInput last saw it. */
bool skrov_session_has_gamepad(SkrovSession *self);
void skrov_session_set_has_gamepad(SkrovSession *self, bool has_gamepad);

/* Emits "notice". */
void skrov_session_show_notice(SkrovSession *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Emits "notice" with a sentence that names keys; see skrov_keymap_expand(). */
void skrov_session_show_hint(SkrovSession *self, const char *text);

/* Runs a job that shows in the status bar, and that ends with the session. */
void skrov_session_run(SkrovSession *self, const char *label, const SkrovJobKind *kind,
                       gpointer input, gpointer owner);

/* The job that the designer is waiting for, a save included, or NULL. */
SkrovJob *skrov_session_get_job(SkrovSession *self, const char **label);

/* Whether a job is about to change the document. */
bool skrov_session_has_pending_edit(SkrovSession *self);
