/* What the tools paint on, and what they paint art with. The functions notify the editor's "art".
 */
#pragma once

#include "level/pixels/stencil.h"
#include "paint/art.h"

typedef struct _SkrovEditor SkrovEditor;

typedef enum {
    SKROV_TARGET_TERRAIN,
    SKROV_TARGET_ART,
    SKROV_TARGET_BOTH,
} SkrovTarget;

typedef enum {
    SKROV_SOURCE_COLOUR,
    SKROV_SOURCE_PATTERN,
    SKROV_SOURCE_CLONE,
    SKROV_SOURCE_SWATCH, /* the flat colour of the kind that is painted */
} SkrovArtSource;

typedef enum {
    SKROV_CLONE_UNSET,
    SKROV_CLONE_PICKED,  /* `clone` is a place, which the next stroke starts from */
    SKROV_CLONE_ALIGNED, /* `clone` is the way from the pointer to what it copies */
} SkrovCloneState;

enum {
    SKROV_RECENT_COLOURS = 6
};

typedef struct {
    SkrovTarget target;
    SkrovArtSource source;
    SkrovPixel colours[SKROV_RECENT_COLOURS]; /* the one in hand first */
    SkrovTexture *pattern, *stamp;            /* NULL until chosen */
    SkrovCloneState clone_state;
    SkrovPoint clone;
    SkrovLevel *original; /* the level as the latest stroke that cloned found it; or NULL */
} SkrovArtBrush;

void skrov_art_brush_init(SkrovArtBrush *brush);
void skrov_art_brush_clear(SkrovArtBrush *brush);

void skrov_editor_set_target(SkrovEditor *editor, SkrovTarget target);
void skrov_editor_set_art_source(SkrovEditor *editor, SkrovArtSource source);

/* Setting a colour or a pattern also makes it what the brush paints with. */
void skrov_editor_set_colour(SkrovEditor *editor, SkrovPixel colour);
void skrov_editor_set_pattern(SkrovEditor *editor, const SkrovTexture *pattern);

void skrov_editor_set_stamp(SkrovEditor *editor, const SkrovTexture *stamp);

/* Takes the colour there, or while cloning, the place. */
void skrov_editor_pick_art(SkrovEditor *editor, SkrovPoint at);

/* Before each gesture that edits. */
void skrov_editor_prepare_art(SkrovEditor *editor, SkrovPoint start);

/* Paints the terrain, the art or both, within an open transaction. */
void skrov_editor_paint(SkrovEditor *editor, const SkrovStencil *stencil, SkrovKind swatch);

/* Paints the whole selection with what the brush paints, as one undo step. */
void skrov_editor_fill_selection(SkrovEditor *editor);
