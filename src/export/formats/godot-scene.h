/* The parts of Godot's text scenes. A failure to write shows in ferror(). */
#pragma once

#include "format.h"

/* An area that others cannot monitor is static, and so is never told of the level's own rock. */
#define SKROV_GODOT_AREA_PROPERTIES "monitorable = false\n"

/* What differs between the two versions. */
typedef struct {
    int32_t format;
    const char *texture, *sprite, *marker, *points;
    const char *quote;   /* round a resource's id */
    const char *nearest; /* Godot 3 has it among a picture's import settings instead */
    const char *begin_data, *before_key, *after_key, *after_value, *end_data;
    bool counts_points; /* of a curve */
} SkrovGodotDialect;

extern const SkrovGodotDialect skrov_godot3_dialect, skrov_godot4_dialect;

typedef struct {
    FILE *file;
    const SkrovGodotDialect *dialect;
    const SkrovExportLevel *source;
} SkrovGodotScene;

/* Begins a node, whose properties follow. */
void skrov_godot_put_node(const SkrovGodotScene *scene, const char *name, const char *type,
                          const char *parent);
void skrov_godot_put_vector(const SkrovGodotScene *scene, const char *property, SkrovVector value);
/* Begins a sprite with the texture that has this id. */
void skrov_godot_put_picture(const SkrovGodotScene *scene, guint id, const char *parent);
/* Writes a collision polygon for each piece, and takes the pieces. */
void skrov_godot_put_pieces(const SkrovGodotScene *scene, GPtrArray *pieces, const char *parent);
/* Writes any text as a string, in its quotes. */
void skrov_godot_put_text(const SkrovGodotScene *scene, const char *text);
