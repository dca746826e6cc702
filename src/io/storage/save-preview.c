#include "base/json.h"
#include "io/png/palette-plan.h"
#include "io/png/reader.h"
#include "save-plan.h"

static SkrovSaveEffects preview_replacing_image(const char *path)
{
    g_autoptr(SkrovPngReader) reader =
        skrov_file_is_special(path) ? NULL : skrov_png_reader_open(path, INT32_MAX, NULL);
    const SkrovPngInfo *info = reader ? skrov_png_reader_get_info(reader) : NULL;
    return (info && info->deep ? SKROV_SAVE_LOSES_DEPTH : 0) |
           (info && info->animated ? SKROV_SAVE_LOSES_FRAMES : 0);
}

static SkrovSaveEffects preview_dropping_settings(const char *path)
{
    g_autofree char *text = skrov_file_is_special(path) ? NULL : skrov_file_read_text(path, NULL);
    return text && skrov_json_has_comments(text) ? SKROV_SAVE_LOSES_COMMENTS : 0;
}

static SkrovSaveEffects preview_writing_layer(const SkrovSavePlan *plan, SkrovLayer layer)
{
    const SkrovPngInfo *source = plan->level->png_info[layer];
    SkrovPalette palette;
    SkrovPaletteFate fate = skrov_plan_palette(plan->level, layer, &palette);
    /* Said once: the level still remembers the palette that its file has lost. */
    const SkrovLevel *before = plan->previous ? plan->previous->level : NULL;
    if (fate >= SKROV_PALETTE_RECYCLED && before && layer <= skrov_form_last_layer(before->form) &&
        skrov_plan_palette(before, layer, &palette) == fate)
        fate = SKROV_PALETTE_KEPT;
    return (!plan->previous && source && source->animated ? SKROV_SAVE_LOSES_FRAMES : 0) |
           (fate == SKROV_PALETTE_RECYCLED ? SKROV_SAVE_RECYCLES_PALETTE : 0) |
           (fate == SKROV_PALETTE_LOST ? SKROV_SAVE_LOSES_PALETTE : 0);
}

static SkrovSaveEffects preview_step(const SkrovSavePlan *plan, SkrovPart part)
{
    const char *path = plan->files->paths[part];
    if (part == SKROV_PART_MASK && plan->steps[part] == SKROV_STEP_REMOVE)
        return SKROV_SAVE_REMOVES_MASK;
    SkrovSaveEffects effects =
        skrov_file_set_is_outside(plan->files, part) ? SKROV_SAVE_WRITES_OUTSIDE : 0;
    /* Whoever chose the name has been asked about that one file. */
    if (skrov_file_exists(path) && !skrov_save_plan_knows_part(plan, part) &&
        !skrov_paths_same_place(path, plan->request->path))
        effects |= SKROV_SAVE_REPLACES_OTHER;
    if (part == SKROV_PART_SETTINGS)
        return effects | preview_dropping_settings(path);
    if (part == SKROV_PART_ART || part == SKROV_PART_MASK)
        return effects | preview_replacing_image(path) |
               preview_writing_layer(plan, (SkrovLayer)part);
    for (SkrovLayer layer = 0;
         plan->lev->items && layer <= skrov_form_last_layer(plan->level->form); layer++)
        effects |= preview_writing_layer(plan, layer);
    return effects;
}

SkrovSaveEffects skrov_storage_preview(const SkrovLevel *level, const SkrovSaveRequest *request)
{
    g_auto(SkrovSavePlan) plan;
    skrov_save_plan_init(&plan, level, request);
    skrov_save_plan_choose_steps(&plan);
    SkrovSaveEffects effects =
        skrov_save_plan_find_outside_change(&plan) ? SKROV_SAVE_LOSES_CHANGES : 0;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        effects |= plan.steps[part] == SKROV_STEP_KEEP ? 0 : preview_step(&plan, part);
    return effects;
}

char *skrov_storage_list_outside(const SkrovLevel *level, const SkrovSaveRequest *request)
{
    g_auto(SkrovSavePlan) plan;
    skrov_save_plan_init(&plan, level, request);
    skrov_save_plan_choose_steps(&plan);
    g_autoptr(GString) list = g_string_new(NULL);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (plan.steps[part] != SKROV_STEP_KEEP && skrov_file_set_is_outside(plan.files, part)) {
            g_autofree char *path = skrov_path_resolve(plan.files->paths[part]);
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", path);
        }
    }
    return skrov_printable(list->str);
}
