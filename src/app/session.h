/* What one window works on: a document, the helpers that follow it, and the view of it. Panels and
 * actions know the session and not each other; whoever changes it tells the rest. */
#pragma once

#include "render/frame.h"
#include "session/analysis-runner.h"
#include "session/file-sync.h"
#include "session/flight-controller.h"

#define SKROV_TYPE_SESSION (skrov_session_get_type())
G_DECLARE_FINAL_TYPE(SkrovSession, skrov_session, SKROV, SESSION, GObject)

typedef enum {
    SKROV_NEWS_PIXELS = 1 << 0,
    SKROV_NEWS_SETTINGS = 1 << 1,
    SKROV_NEWS_FILE = 1 << 2,    /* the title, the history, a conflict */
    SKROV_NEWS_EDITOR = 1 << 3,  /* the tool, the selection, the probe */
    SKROV_NEWS_POINTER = 1 << 4, /* only where it hovers */
    SKROV_NEWS_VIEW = 1 << 5,
    SKROV_NEWS_OVERLAYS = 1 << 6,
    SKROV_NEWS_ANALYSIS = 1 << 7,
    SKROV_NEWS_FLIGHT = 1 << 8, /* anything about it but the passing of a tick */
    SKROV_NEWS_TICK = 1 << 9,
    SKROV_NEWS_WORK = 1 << 10, /* something slow has begun */
    SKROV_NEWS_ALL = (1 << 11) - 1,
} SkrovNews;

typedef struct {
    SkrovViewport port;
    bool fitted; /* it follows the canvas's size until the designer pans or zooms */
    SkrovOverlaySet shown;
    SkrovLevel *reference; /* owned; may be NULL */
    uint32_t preview_tick; /* the time at which objects are shown while editing */
} SkrovView;

/* `recovery` is the copy that the document came from, or NULL. The tool options stay. */
void skrov_session_set_document(SkrovSession *self, SkrovDocument *document,
                                SkrovRecovery *recovery);

/* Lets go of the document for good; the signals stop. */
void skrov_session_close(SkrovSession *self);

SkrovDocument *skrov_session_get_document(SkrovSession *self);
const SkrovLevel *skrov_session_get_level(SkrovSession *self);
SkrovEditor *skrov_session_get_editor(SkrovSession *self);
SkrovFileSync *skrov_session_get_file_sync(SkrovSession *self);
SkrovAnalysisRunner *skrov_session_get_analysis_runner(SkrovSession *self);
SkrovFlightController *skrov_session_get_flight_controller(SkrovSession *self);
SkrovView *skrov_session_get_view(SkrovSession *self);

/* Of the level as it is now; good until the next change. */
const SkrovScene *skrov_session_get_scene(SkrovSession *self);

/* All that the canvas shows. */
SkrovFrame skrov_session_get_frame(SkrovSession *self);

/* Remembers the replay that was loaded last, or with SKROV_ROLE_OTHER the picture that is traced.
 */
void skrov_session_note_input(SkrovSession *self, SkrovFileRole role, const char *path_or_null);

/* Adds those, and the level's files and sprites. */
void skrov_session_guard_inputs(SkrovSession *self, SkrovOutputGuard *guard);

/* Not while a flight runs. */
bool skrov_session_may_edit(SkrovSession *self);

void skrov_session_fit(SkrovSession *self);
void skrov_session_zoom(SkrovSession *self, double zoom, const SkrovPlace *anchor_or_null);
void skrov_session_show_area(SkrovSession *self, SkrovRect area);

/* Says that the view was panned or zoomed on purpose. */
void skrov_session_view_moved(SkrovSession *self);

typedef void (*SkrovNewsFunc)(gpointer observer, SkrovNews news);

void skrov_session_tell(SkrovSession *self, SkrovNews news);

/* For as long as `observer`, a GObject, lives. */
void skrov_session_observe(SkrovSession *self, SkrovNews interests, SkrovNewsFunc hear,
                           gpointer observer);

/* True while observers are hearing news. A control that changes then is being set, not used. */
bool skrov_session_is_telling(SkrovSession *self);

/* A passing message for the designer, which the signal "notice" carries. The signal "saved" is the
 * file sync's. */
void skrov_session_notify(SkrovSession *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Runs a job that shows in the status bar, and that ends with the session. */
void skrov_session_run(SkrovSession *self, const char *label, const SkrovJobKind *kind,
                       gpointer input, gpointer owner);

/* The job that the designer is waiting for, a save included, or NULL. */
SkrovJob *skrov_session_get_job(SkrovSession *self, const char **label);
