/* An editor that is worked as a designer would. Its document is `editor->document`. */
#pragma once

#include "edit/tool.h"
#include "levels.h"

#define SKY SKROV_RGBA(0x88AACCFF)
#define AT(x, y) ((SkrovPoint){x, y})

/* All air, of the colour SKY. */
SkrovLevel *blank_level(int32_t width, int32_t height, SkrovForm form);

/* Takes the level. */
SkrovEditor *editing_new(SkrovLevel *level);

/* In the middle of a pixel, at zoom 1. */
SkrovPointer pointer_at(SkrovPoint pixel);

void editing_drag(SkrovEditor *editor, SkrovPoint from, SkrovPoint to);
void editing_click(SkrovEditor *editor, SkrovPoint at);

/* One step of the history. */
void editing_paint(SkrovEditor *editor, SkrovRect rect, SkrovKind swatch);
void editing_select(SkrovEditor *editor, SkrovRect rect);

/* Of the selection. */
SkrovClip *editing_copy(const SkrovEditor *editor);
void editing_crop(SkrovEditor *editor);

SkrovTexel editing_texel(const SkrovEditor *editor, int32_t x, int32_t y);
bool editing_is_solid(const SkrovEditor *editor, int32_t x, int32_t y);
SkrovCellCounts editing_count(const SkrovEditor *editor);
SkrovLevel *editing_snapshot(const SkrovEditor *editor);

/* The pixels and the settings. */
void assert_level_is(const SkrovEditor *editor, const SkrovLevel *expected);

/* Runs the main loop. If the condition never holds, the test's own timeout ends it. */
#define wait_until(condition) \
    while (!(condition))      \
    g_main_context_iteration(NULL, TRUE)

/* A handler to connect swapped. */
void count_signal(uint32_t *count);
