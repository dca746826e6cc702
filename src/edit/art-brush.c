#include "paint/themes/themes.h"
#include "tool.h"

void skrov_art_brush_init(SkrovArtBrush *brush)
{
    *brush = (SkrovArtBrush){.colours = {SKROV_RGBA(0xA5714AFF), SKROV_RGBA(0x5FA83CFF), SKROV_SKY,
                                         SKROV_RGBA(0x6C7890FF), SKROV_RGBA(0x2C3674FF),
                                         SKROV_RGBA(0xFFD84AFF)}};
}

void skrov_art_brush_clear(SkrovArtBrush *brush)
{
    g_clear_pointer(&brush->pattern, skrov_texture_unref);
    g_clear_pointer(&brush->stamp, skrov_texture_unref);
    g_clear_pointer(&brush->original, skrov_level_free);
}

static void notify(SkrovEditor *editor)
{
    g_object_notify(G_OBJECT(editor), "art");
}

void skrov_editor_set_target(SkrovEditor *editor, SkrovTarget target)
{
    skrov_editor_cancel(editor);
    editor->art.target = target;
    notify(editor);
}

void skrov_editor_set_art_source(SkrovEditor *editor, SkrovArtSource source)
{
    skrov_editor_cancel(editor);
    editor->art.source = source;
    if (source == SKROV_SOURCE_PATTERN && !editor->art.pattern)
        editor->art.pattern = skrov_texture_ref(
            skrov_theme_get_art(skrov_theme_find_builtin(skrov_builtin_themes->id))->rock);
    notify(editor);
}

void skrov_editor_set_colour(SkrovEditor *editor, SkrovPixel colour)
{
    SkrovPixel *colours = editor->art.colours;
    size_t place = 0;
    while (place < SKROV_RECENT_COLOURS - 1 && colours[place] != colour)
        place++;
    memmove(colours + 1, colours, place * sizeof *colours);
    colours[0] = colour;
    skrov_editor_set_art_source(editor, SKROV_SOURCE_COLOUR);
}

static void set_texture(SkrovTexture **slot, const SkrovTexture *texture)
{
    g_autoptr(SkrovTexture) old G_GNUC_UNUSED = *slot;
    *slot = skrov_texture_ref(texture);
}

void skrov_editor_set_pattern(SkrovEditor *editor, const SkrovTexture *pattern)
{
    set_texture(&editor->art.pattern, pattern);
    skrov_editor_set_art_source(editor, SKROV_SOURCE_PATTERN);
}

void skrov_editor_set_stamp(SkrovEditor *editor, const SkrovTexture *stamp)
{
    set_texture(&editor->art.stamp, stamp);
    notify(editor);
}

void skrov_editor_pick_art(SkrovEditor *editor, SkrovPoint at)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (editor->art.source != SKROV_SOURCE_CLONE) {
        skrov_editor_set_colour(editor,
                                skrov_game_compose(skrov_level_get_game(level),
                                                   skrov_level_get_texel(level, at.x, at.y)));
        return;
    }
    editor->art.clone = at;
    editor->art.clone_state = SKROV_CLONE_PICKED;
    notify(editor);
}

void skrov_editor_prepare_art(SkrovEditor *editor, SkrovPoint start)
{
    SkrovArtBrush *brush = &editor->art;
    g_clear_pointer(&brush->original, skrov_level_free);
    if (brush->target == SKROV_TARGET_TERRAIN || brush->source != SKROV_SOURCE_CLONE ||
        brush->clone_state == SKROV_CLONE_UNSET)
        return;
    if (brush->clone_state == SKROV_CLONE_PICKED)
        brush->clone = (SkrovPoint){brush->clone.x - start.x, brush->clone.y - start.y};
    brush->clone_state = SKROV_CLONE_ALIGNED;
    brush->original = skrov_level_copy(skrov_editor_get_level(editor));
}

void skrov_editor_paint(SkrovEditor *editor, const SkrovStencil *stencil, SkrovKind swatch)
{
    const SkrovArtBrush *brush = &editor->art;
    SkrovDocument *document = editor->document;
    if (brush->target != SKROV_TARGET_ART || editor->tool->paints_only_terrain)
        skrov_document_paint(document, stencil, swatch);
    if (brush->target == SKROV_TARGET_TERRAIN || editor->tool->paints_only_terrain)
        return;

    const SkrovLevel *level = skrov_document_get_level(document);
    bool is_air = swatch == SKROV_KIND_AIR;
    SkrovArt art = {level, .erases = is_air && brush->target == SKROV_TARGET_ART,
                    .colour = SKROV_CLEAR};
    if (art.erases || (brush->source == SKROV_SOURCE_SWATCH && is_air))
        art.colour = skrov_document_get_air(document) | SKROV_BLACK;
    else if (brush->source == SKROV_SOURCE_SWATCH && swatch != SKROV_SWATCH_START)
        art.colour = skrov_game_get_kind_colour(skrov_level_get_game(level), swatch);
    else if (brush->source == SKROV_SOURCE_COLOUR)
        art.colour = brush->colours[0];
    else if (brush->source == SKROV_SOURCE_PATTERN)
        art.pattern = brush->pattern;
    else
        art = (SkrovArt){level, .original = brush->original, brush->clone};
    SkrovShader shader = skrov_art_get_shader(&art);
    skrov_document_shade(document, stencil, &shader);
}

void skrov_editor_fill_selection(SkrovEditor *editor)
{
    const SkrovStencil *selected = skrov_selection_get(editor->selection);
    if (editor->art.target == SKROV_TARGET_TERRAIN || !selected ||
        skrov_editor_swatch_is_spawn(editor)) {
        skrov_selection_fill(editor->selection, editor->swatch);
        return;
    }
    SkrovRect bounds = skrov_stencil_get_bounds(selected);
    g_autoptr(SkrovStencil) stencil = skrov_stencil_copy(selected);
    skrov_document_begin(editor->document, _("Fill selection"));
    skrov_editor_prepare_art(
        editor, (SkrovPoint){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2});
    skrov_editor_paint(editor, stencil, editor->swatch);
    skrov_document_commit(editor->document);
}
