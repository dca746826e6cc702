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
         plan->packs_images && layer <= skrov_form_last_layer(plan->level->form); layer++)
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
    return effects | (plan.superseded ? SKROV_SAVE_REMOVES_OLD_TERRAIN : 0);
}

char *skrov_storage_list_affected(const SkrovLevel *level, const SkrovSaveRequest *request,
                                  SkrovSaveEffects effects)
{
    g_auto(SkrovSavePlan) plan;
    skrov_save_plan_init(&plan, level, request);
    skrov_save_plan_choose_steps(&plan);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = plan.files->paths[part];
        if (plan.steps[part] == SKROV_STEP_KEEP)
            continue;
        /* The name that was chosen may have been completed with an ending since. */
        bool is_replaced = (effects & SKROV_SAVE_REPLACES_OTHER) && skrov_file_exists(path) &&
                           !skrov_save_plan_knows_part(&plan, part);
        if (is_replaced || (preview_step(&plan, part) & effects))
            g_ptr_array_add(names, skrov_file_set_is_outside(plan.files, part)
                                       ? skrov_path_resolve(path)
                                       : g_path_get_basename(path));
    }
    if (plan.superseded && (effects & SKROV_SAVE_REMOVES_OLD_TERRAIN))
        g_ptr_array_add(names, g_path_get_basename(plan.superseded->paths[SKROV_PART_MASK]));
    return skrov_printable_list(names, 0);
}

GPtrArray *skrov_storage_list_written(const SkrovLevel *level, const SkrovSaveRequest *request)
{
    g_auto(SkrovSavePlan) plan;
    skrov_save_plan_init(&plan, level, request);
    skrov_save_plan_choose_steps(&plan);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (plan.steps[part] != SKROV_STEP_KEEP)
            g_ptr_array_add(paths, g_strdup(plan.files->paths[part]));
    }
    if (plan.superseded)
        g_ptr_array_add(paths, g_strdup(plan.superseded->paths[SKROV_PART_MASK]));
    return paths;
}

static char *describe_with_files(SkrovSaveEffects effect, const char *files)
{
    switch (effect) {
    case SKROV_SAVE_WRITES_OUTSIDE:
        return g_strdup_printf(_("This writes outside the level’s folder, to %s."), files);
    case SKROV_SAVE_REMOVES_MASK:
        return g_strdup_printf(
            _("The mask %s will be removed, since this level is in the single form."), files);
    case SKROV_SAVE_REMOVES_OLD_TERRAIN:
        return g_strdup_printf(
            _("%s will be removed, since the new game keeps its terrain in another file."), files);
    default:
        return g_strdup_printf(_("Another level of that name will be replaced: %s."), files);
    }
}

GStrv skrov_storage_describe_effects(SkrovSaveEffects effects, const SkrovLevel *level,
                                     const SkrovSaveRequest *request)
{
    static const struct {
        SkrovSaveEffects effect;
        const char *sentence;
    } known[] = {
        {SKROV_SAVE_LOSES_CHANGES,
         N_("Another program has changed the level on disk. Its changes will be lost.")},
        {SKROV_SAVE_LOSES_DEPTH, N_("The file has 16 bits a channel, and will be saved with 8.")},
        {SKROV_SAVE_LOSES_FRAMES,
         N_("The image is animated, and will be saved as a still picture.")},
        {SKROV_SAVE_LOSES_COMMENTS, N_("The comments in the settings file will be dropped.")},
        {SKROV_SAVE_RECYCLES_PALETTE,
         N_("The image’s palette is full, so new colours will take the place of unused ones.")},
        {SKROV_SAVE_LOSES_PALETTE,
         N_("The image now has more than 256 colours, and will no longer be indexed.")},
    };
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (request->unpack)
        g_strv_builder_add(
            builder,
            _("The archive will be replaced by a text file, with the images as files beside it."));
    static const SkrovSaveEffects with_files[] = {
        SKROV_SAVE_WRITES_OUTSIDE, SKROV_SAVE_REMOVES_MASK, SKROV_SAVE_REMOVES_OLD_TERRAIN,
        SKROV_SAVE_REPLACES_OTHER};
    for (size_t i = 0; i < G_N_ELEMENTS(with_files); i++) {
        if (!(effects & with_files[i]))
            continue;
        g_autofree char *files = skrov_storage_list_affected(level, request, with_files[i]);
        g_autofree char *sentence = describe_with_files(with_files[i], files);
        g_strv_builder_add(builder, sentence);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        if (effects & known[i].effect)
            g_strv_builder_add(builder, _(known[i].sentence));
    }
    return g_strv_builder_end(builder);
}
