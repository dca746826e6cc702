#include "import.h"

#include "level/remap.h"

const char *const skrov_kind_names[] = {"air", "wall", "solid", "pad", "goal", "spawn", NULL};

typedef struct {
    const SkrovImport *import;
    bool keep_spawns;
} Pass;

static bool passes_threshold(const SkrovImport *import, SkrovPixel pixel)
{
    switch (import->by) {
    case SKROV_THRESHOLD_BRIGHTNESS:
        if (import->invert)
            return skrov_pixel_keyed_alpha(pixel) &&
                   skrov_pixel_brightness(pixel, 0) >= import->threshold;
        return skrov_pixel_brightness(pixel, 255) < import->threshold;
    case SKROV_THRESHOLD_ALPHA:
        return (skrov_pixel_keyed_alpha(pixel) > import->threshold) != import->invert;
    case SKROV_THRESHOLD_NONE:
        break;
    }
    return false;
}

static SkrovKind classify(const SkrovImport *import, SkrovPixel pixel)
{
    SkrovPixel colour = skrov_pixel_colour(pixel);
    for (size_t i = import->rule_count; i-- > 0;) {
        if (import->rules[i].colour == colour)
            return import->rules[i].kind;
    }
    return passes_threshold(import, pixel) ? SKROV_KIND_WALL : import->rest;
}

static SkrovTexel paint(SkrovKind kind, SkrovPixel pixel, SkrovForm form)
{
    bool masked = form == SKROV_FORM_MASKED;
    SkrovPixel art = masked ? skrov_pixel_without_marker(pixel) : SKROV_WHITE;
    switch (kind) {
    case SKROV_KIND_WALL:
        return masked ? (SkrovTexel){art, SKROV_BLACK} : (SkrovTexel){SKROV_BLACK};
    case SKROV_KIND_SOLID:
        return (SkrovTexel){art, skrov_pixel_as_harmless_solid(art)};
    case SKROV_KIND_PAD:
        return (SkrovTexel){SKROV_GREEN, masked ? SKROV_GREEN : SKROV_CLEAR};
    case SKROV_KIND_GOAL:
        return (SkrovTexel){SKROV_BLUE, masked ? SKROV_BLUE : SKROV_CLEAR};
    case SKROV_KIND_SPAWN:
        return (SkrovTexel){SKROV_RED};
    case SKROV_KIND_AIR:
        break;
    }
    return (SkrovTexel){art};
}

static SkrovTexel import_texel(SkrovTexel texel, gconstpointer data)
{
    const Pass *pass = data;
    SkrovKind kind = classify(pass->import, texel.art);
    if (kind == SKROV_KIND_SPAWN && !pass->keep_spawns)
        kind = SKROV_KIND_AIR;
    return paint(kind, texel.art, pass->import->form);
}

bool skrov_import_needs_mask(const SkrovImport *import)
{
    for (size_t i = 0; i < import->rule_count; i++) {
        if (import->rules[i].kind == SKROV_KIND_SOLID)
            return true;
    }
    return import->rest == SKROV_KIND_SOLID;
}

SkrovLevel *skrov_import_picture(const SkrovLevel *picture, const SkrovImport *import,
                                 SkrovProgress *progress, GError **error)
{
    if (import->form == SKROV_FORM_SINGLE && skrov_import_needs_mask(import)) {
        skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                   _("the single form has no harmless solid; choose the masked form, or wall"));
        return NULL;
    }
    Pass pass = {import, .keep_spawns = true};
    SkrovLevel *level =
        skrov_level_remap(picture, import->form, import_texel, &pass, progress, error);
    if (!level || skrov_level_count_cells(level).spawn <= 1)
        return level;

    SkrovPoint spawn = level->spawn;
    skrov_level_free(level);
    pass.keep_spawns = false;
    level = skrov_level_remap(picture, import->form, import_texel, &pass, progress, error);
    if (level)
        skrov_level_mark_spawn(level, spawn);
    return level;
}
