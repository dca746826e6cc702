/* Sending a level or a pack somewhere else, in one of the formats of a table. */
#pragma once

#include "io/pack-file.h"

#define SKROV_USUAL_TOLERANCE 1.0
/* A web page whose name ends so is put into an archive, as index.html. */
#define SKROV_ZIP_SUFFIX ".zip"

typedef struct SkrovExport SkrovExport;

typedef enum {
    SKROV_OUTPUT_FILE_EACH, /* a file for a level, and a folder of them for a pack */
    SKROV_OUTPUT_ONE_FILE,
    SKROV_OUTPUT_FOLDER,
} SkrovOutputKind;

/* A new format is a file in formats/, and a row in exporters.c. */
typedef struct {
    const char *id;
    const char *label, *help; /* to be translated */
    const char *suffix;       /* of its file, if it has one */
    SkrovOutputKind output;
    bool has_outlines; /* so the tolerance counts */
    bool takes_sprites;
    bool takes_page_options;
    /* Names its files through formats/format.h. It runs twice: to list them, and to write them. */
    bool (*run)(SkrovExport *export, GError **error);
    /* The folder that its files go to, where that must be looked for; mostly NULL. */
    char *(*find_folder)(const char *output, GError **error);
} SkrovExporter;

/* Ends with NULL. */
extern const SkrovExporter *const skrov_exporters[];
/* NULL if there is none with this id. */
const SkrovExporter *skrov_exporter_find(const char *id);

/* The ways in which the web page helps its player. */
typedef enum {
    SKROV_GUIDANCE_FLYOVER = 1 << 0, /* a level opens with a look from the goal to the ship */
    SKROV_GUIDANCE_ARROW = 1 << 1,
    SKROV_GUIDANCE_MAP = 1 << 2,
    SKROV_GUIDANCE_HINTS = 1 << 3, /* a thing is introduced when it first comes into view */
} SkrovGuidance;

/* What only the web export takes. */
typedef struct {
    SkrovGuidance guidance_off;
    bool has_time_to_beat; /* which is each level's fastest landing among these two: */
    GPtrArray *attempts;   /* SkrovRecording */
    char *flights;         /* for skrov_recordings_load(); may be NULL */
} SkrovPageOptions;

/* It owns all that it points to, but for the exporter. */
typedef struct {
    const SkrovExporter *exporter;
    char *output;
    double tolerance;
    SkrovPageOptions page;

    SkrovPack *pack; /* or else a level: */
    SkrovLevel *level;
    char *path; /* of the level; NULL if it has no file */
    char *name; /* for one that has none */

    GHashTable *unsaved; /* from a path of the pack to a SkrovLevel that stands in for that file */

    /* What a pack's levels get instead of their own: NULL, or negative, for nothing. */
    SkrovGame *game;
    SkrovSprite *ship;
    int32_t preset;

    SkrovOutputGuard *guard; /* the inputs are added to it */
} SkrovExportRequest;

SkrovExportRequest *skrov_export_request_new(void);
void skrov_export_request_free(SkrovExportRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovExportRequest, skrov_export_request_free)

/* The path of its pack or level; may be NULL. */
static inline const char *skrov_export_request_get_source(const SkrovExportRequest *request)
{
    return request->pack ? request->pack->path : request->path;
}

bool skrov_export_goes_to_folder(const SkrovExporter *exporter, bool is_pack);

/* What an export would do, as arrays of strings. */
typedef struct {
    GPtrArray *written, *removed;
    GPtrArray *foreign;  /* those of them that need the user's consent: see SkrovOutputGuard */
    GPtrArray *warnings; /* translated */
} SkrovExportPlan;

void skrov_export_plan_free(SkrovExportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovExportPlan, skrov_export_plan_free)

/* What an export would do. Fails if it would be refused even with the user's consent. Like opening
 * a level, it first finishes any earlier writing there that was cut short. */
SkrovExportPlan *skrov_export_preview(const SkrovExportRequest *request, SkrovProgress *progress,
                                      GError **error);
/* However it ends, either all the old files stand or all the new ones do. */
SkrovExportPlan *skrov_export_write(const SkrovExportRequest *request, SkrovProgress *progress,
                                    GError **error);
