/* What an exporter works with. */
#pragma once

#include "export/export.h"
#include "export/regions.h"
#include "io/output/output.h"
#include "names.h"

struct SkrovExport {
    const SkrovExportRequest *request;
    SkrovProgress *progress; /* only to be cancelled */
    SkrovProgress *shown_progress;
    SkrovExportPlan *plan;
    const char *folder;              /* that holds all its files */
    const SkrovOutputRecord *record; /* of that folder */
    SkrovOutputSet *files;           /* NULL while they are only being listed */
    GArray *outputs;                 /* a SkrovOutput for each path of the plan */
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
    const char *own_name;      /* that of its file, without the ending */
    const char *name;          /* for its files; no other level of the export has the same */
    const char *source;        /* for SkrovOutput, so that the next export gives it the same name */
    const char *label;         /* for messages */
    const char *output;        /* its file, with SKROV_OUTPUT_FILE_EACH */
} SkrovExportLevel;

typedef bool (*SkrovExportLevelFunc)(const SkrovExportLevel *level, gpointer data, GError **error);

guint skrov_export_count_levels(const SkrovExport *export);
/* One level at a time is in memory. */
bool skrov_export_each_level(SkrovExport *export, SkrovExportLevelFunc visit, gpointer data,
                             GError **error);
/* The kind of output that the levels' own files are. */
const char *skrov_export_get_kind(const SkrovExport *export);

/* `write` is called at once, but only if the export writes. Folders are made as needed. */
bool skrov_export_put(SkrovExport *export, SkrovOutput output, SkrovWriteFunc write,
                      gconstpointer data, GError **error);
bool skrov_export_copy(SkrovExport *export, SkrovOutput output, const char *original,
                       GError **error);
/* Whether the export has put this file, under any spelling that leads to it. */
bool skrov_export_writes(const SkrovExport *export, const char *path);
/* Does nothing if there is no such file, or if the export has put it. */
void skrov_export_remove(SkrovExport *export, SkrovOutput output);
void skrov_export_warn(SkrovExport *export, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* ---- For the formats that hold outlines ---- */

GArray *skrov_export_trace(const SkrovExportLevel *level, SkrovRegionSize size, GError **error);
/* The file name of the player's picture, which lies beside the level's output. */
char *skrov_export_dup_picture_name(const SkrovExportLevel *level);
/* Puts that picture and those of the objects, and then the level's own file, for which `write`
 * points to a SkrovWriteFunc that gets the level. */
bool skrov_export_put_with_picture(const SkrovExportLevel *level, gpointer write, GError **error);
/* Writes a level's output file, for a format that has no picture beside it. */
bool skrov_export_put_alone(const SkrovExportLevel *level, gpointer write, GError **error);
/* The sprites of the level's objects, each once. The array borrows them. */
GPtrArray *skrov_export_list_object_sprites(const SkrovExportLevel *level);
/* The file name of the sprite at this index of that list, which lies beside the level's output. */
char *skrov_export_dup_sprite_name(const SkrovExportLevel *level, guint index);
/* A SkrovWriteFunc for a SkrovSprite, with its colour key made transparent. */
bool skrov_write_sprite_picture(FILE *file, const char *path, gconstpointer sprite, GError **error);
/* A number as it is in a settings file, whatever the locale. */
typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} SkrovDecimal;
SkrovDecimal skrov_decimal(double value);
SkrovDecimal skrov_float_decimal(float value);
/* A SkrovWriteFunc for a SkrovExportLevel: what the player sees of it, over black. */
bool skrov_write_player_picture(FILE *file, const char *path, gconstpointer level, GError **error);
/* Each point is OPEN x COMMA y CLOSE. A failure of these two shows in ferror(). */
void skrov_put_ring(FILE *file, const GArray *ring, const char *open, const char *comma,
                    const char *close, const char *between);
/* Escapes every argument for XML and HTML. */
void skrov_put_markup(FILE *file, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Writes a space and NAME="VALUE" for XML, keeping the value's line breaks. A character that XML
 * cannot hold becomes U+FFFD. */
void skrov_put_attribute(FILE *file, const char *name, const char *value);
