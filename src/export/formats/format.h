/* What an exporter works with. */
#pragma once

#include "export/export.h"
#include "export/regions.h"
#include "io/storage/draft.h"

struct SkrovExport {
    const SkrovExportRequest *request;
    SkrovProgress *progress; /* only to be cancelled */
    SkrovProgress *shown_progress;
    SkrovExportPlan *plan;
    bool writes;
    GHashTable *names; /* that levels have been given */
    GPtrArray *new_folders;
};

extern const SkrovExporter skrov_exporter_outline, skrov_exporter_svg, skrov_exporter_tiled,
    skrov_exporter_godot, skrov_exporter_godot3, skrov_exporter_spacerace, skrov_exporter_folder,
    skrov_exporter_web;

/* One level that is being exported. */
typedef struct {
    SkrovExport *export;
    guint index;
    const SkrovLevel *level;
    const SkrovFileSet *files; /* NULL if it has none */
    const char *name;          /* for its files; no other level of the export has the same */
    const char *label;         /* for messages */
    const char *output;        /* its file, with SKROV_OUTPUT_FILE_EACH */
} SkrovExportLevel;

typedef bool (*SkrovExportLevelFunc)(const SkrovExportLevel *level, gpointer data, GError **error);

guint skrov_export_count_levels(const SkrovExport *export);
/* One level at a time is in memory. */
bool skrov_export_each_level(SkrovExport *export, SkrovExportLevelFunc visit, gpointer data,
                             GError **error);

/* `write` is called at once, but only if the export writes. Folders are made as needed. */
bool skrov_export_put(SkrovExport *export, const char *path, SkrovWriteFunc write,
                      gconstpointer data, GError **error);
bool skrov_export_copy(SkrovExport *export, const char *path, const char *source, GError **error);
/* Does nothing if there is no such file. */
void skrov_export_remove(SkrovExport *export, const char *path);
void skrov_export_warn(SkrovExport *export, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* `name`, or that with a number before its `ending` if `taken` has it in any letter case. */
char *skrov_take_free_name(GHashTable *taken, const char *name, const char *ending);
GHashTable *skrov_taken_names_new(void);

/* ---- For the formats that hold outlines ---- */

GArray *skrov_export_trace(const SkrovExportLevel *level, SkrovRegionSize size, GError **error);
/* The file name of the player's picture, which lies beside the level's output. */
char *skrov_export_dup_picture_name(const SkrovExportLevel *level);
/* Puts that picture, and then the level's own file, for which `write` points to a SkrovWriteFunc
 * that gets the level. */
bool skrov_export_put_with_picture(const SkrovExportLevel *level, gpointer write, GError **error);
/* The same without a picture. */
bool skrov_export_put_alone(const SkrovExportLevel *level, gpointer write, GError **error);
/* A SkrovWriteFunc for a SkrovExportLevel. */
bool skrov_write_player_picture(FILE *file, const char *path, gconstpointer level, GError **error);
/* Each point is OPEN x COMMA y CLOSE. A failure of these two shows in ferror(). */
void skrov_put_ring(FILE *file, const GArray *ring, const char *open, const char *comma,
                    const char *close, const char *between);
/* Escapes every argument for XML and HTML. */
void skrov_put_markup(FILE *file, const char *format, ...) G_GNUC_PRINTF(2, 3);
