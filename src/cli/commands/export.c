#include "export/export.h"
#include "cli/call.h"
#include "cli/output.h"
#include "cli/work.h"
#include "export/regions.h"
#include "io/pictures/sprite-file.h"

typedef struct {
    const SkrovExportRequest *request;
    SkrovExportPlan *plan;
} Job;

static bool export(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    job->plan = skrov_export_write(job->request, progress, error);
    return job->plan != NULL;
}

static bool parse_format(const char *text, SkrovExportRequest *request, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const SkrovExporter *const *exporter = skrov_exporters; *exporter; exporter++)
        g_strv_builder_add(builder, (*exporter)->id);
    g_auto(GStrv) ids = g_strv_builder_end(builder);
    int32_t index = 0;
    bool known = skrov_parse_choice("--to", text, (const char *const *)ids, &index, error);
    request->exporter = skrov_exporters[known ? index : 0];
    return known;
}

static bool load_sprite(const SkrovCall *call, SkrovExportRequest *request, GError **error)
{
    if (!request->exporter->takes_sprites)
        return skrov_call_fail_usage(call, error, _("--sprite goes with --to outline or --to svg"));
    g_autoptr(SkrovSprite) sprite = skrov_sprite_load(call->operands[0], error);
    if (!sprite)
        return false;
    skrov_output_guard_add_file(request->guard, sprite->path, SKROV_FILE_ROLE_SPRITE);
    request->level = skrov_level_new_from_sprite(sprite);
    request->name = g_strdup(sprite->name);
    return true;
}

static bool load_pack(const SkrovCall *call, SkrovExportRequest *request, GError **error)
{
    g_autoptr(SkrovLevel) model = skrov_level_new_model(NULL, SKROV_FORM_SINGLE);
    if (!skrov_call_apply_settings(call, model, error))
        return false;
    request->game = call->game ? skrov_game_ref(call->game) : NULL;
    request->ship = call->ship ? skrov_sprite_ref(model->settings->ship) : NULL;
    request->preset = call->rules ? (int32_t)model->settings->preset : -1;
    request->pack = skrov_pack_load(call->operands[0], error);
    return request->pack != NULL;
}

static bool load_level(const SkrovCall *call, SkrovExportRequest *request, GError **error)
{
    const char *path = call->operands[0];
    g_autoptr(SkrovDiskState) disk = skrov_call_load_disk_state(call, path, error);
    if (!disk || !skrov_call_apply_settings(call, disk->level, error))
        return false;
    request->level = g_steal_pointer(&disk->level);
    request->path = g_strdup(skrov_path_is_builtin(path) ? path : disk->path);
    return true;
}

static JsonArray *new_list(const GPtrArray *strings)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < strings->len; i++) {
        g_autofree char *text = g_utf8_make_valid(strings->pdata[i], -1);
        json_array_add_string_element(list, text);
    }
    return list;
}

static void print_plan(const SkrovExportPlan *plan, bool as_json)
{
    for (guint i = 0; i < plan->warnings->len; i++)
        skrov_print_error("%s", (const char *)plan->warnings->pdata[i]);
    if (as_json) {
        g_autoptr(JsonObject) json = json_object_new();
        json_object_set_array_member(json, "files", new_list(plan->written));
        json_object_set_array_member(json, "removed", new_list(plan->removed));
        json_object_set_array_member(json, "warnings", new_list(plan->warnings));
        skrov_print_json(json);
        return;
    }
    for (guint i = 0; i < plan->written->len + plan->removed->len; i++) {
        bool written = i < plan->written->len;
        g_autofree char *name = skrov_printable(
            written ? plan->written->pdata[i] : plan->removed->pdata[i - plan->written->len]);
        skrov_print(written ? _("Wrote %s") : _("Removed %s"), name);
    }
}

static bool run_export(SkrovCall *call, GError **error)
{
    g_autoptr(SkrovExportRequest) request = skrov_export_request_new();
    g_autofree char *format = NULL;
    g_autofree char *tolerance = NULL;
    gboolean is_sprite = FALSE;
    struct {
        gboolean flyover, arrow, map, hints;
    } off = {0};
    const GOptionEntry options[] = {
        {"to", 0, 0, G_OPTION_ARG_FILENAME, &format,
         N_("web, spacerace, folder, tiled, godot, godot3, outline or svg"), N_("FORMAT")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output,
         N_("The file or the folder to write"), N_("PATH")},
        {"tolerance", 0, 0, G_OPTION_ARG_FILENAME, &tolerance,
         N_("How far an outline may be from the true edge (1 by default)"), N_("PIXELS")},
        {"sprite", 0, 0, G_OPTION_ARG_NONE, &is_sprite,
         N_("The file is a sprite, such as a ship, and not a level")},
        {"no-flyover", 0, 0, G_OPTION_ARG_NONE, &off.flyover,
         N_("On the web, do not open a level with a look from the goal to the ship")},
        {"no-arrow", 0, 0, G_OPTION_ARG_NONE, &off.arrow,
         N_("On the web, show no arrow to what comes next")},
        {"no-map", 0, 0, G_OPTION_ARG_NONE, &off.map, N_("On the web, show no map")},
        {"no-hints", 0, 0, G_OPTION_ARG_NONE, &off.hints,
         N_("On the web, do not introduce things when they come into view")},
        {"time-to-beat", 0, 0, G_OPTION_ARG_FILENAME, &request->page.flights,
         N_("On the web, let players race the fastest landing among these flights"), N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    if (!skrov_call_parse(call, options, error) || !parse_format(format, request, error) ||
        !skrov_parse_number("--tolerance", tolerance, 0, SKROV_MAX_TOLERANCE, &request->tolerance,
                            error))
        return false;
    if (!format || !request->output || !*request->output)
        return skrov_call_fail_usage(call, error, _("both --to FORMAT and -o PATH are needed"));
    SkrovPageOptions *page = &request->page;
    page->guidance_off =
        (off.flyover ? SKROV_GUIDANCE_FLYOVER : 0) | (off.arrow ? SKROV_GUIDANCE_ARROW : 0) |
        (off.map ? SKROV_GUIDANCE_MAP : 0) | (off.hints ? SKROV_GUIDANCE_HINTS : 0);
    page->has_time_to_beat = page->flights != NULL;
    if ((page->guidance_off || page->flights) && !request->exporter->takes_page_options)
        return skrov_call_fail_usage(
            call, error,
            _("--time-to-beat and the options that start with --no- go with --to web"));
    if (page->flights && !*page->flights)
        return skrov_call_fail_usage(call, error, _("the name of a file is missing"));
    if (call->force)
        skrov_output_guard_allow_all(request->guard);
    Job job = {request};
    if (!(is_sprite                               ? load_sprite
          : skrov_path_is_pack(call->operands[0]) ? load_pack
                                                  : load_level)(call, request, error) ||
        !skrov_work_run(_("Exporting"), export, &job, error))
        return false;
    g_autoptr(SkrovExportPlan) plan = job.plan;
    print_plan(plan, call->json);
    return true;
}

const SkrovCommand skrov_command_export = {
    .name = "export",
    .usage = N_("LEVEL|PACK --to FORMAT -o PATH"),
    .summary = N_("Send a level or a pack to a game, an engine or the web"),
    .flags = SKROV_COMMAND_WRITES | SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_NEEDS_TERRAIN,
    .run = run_export,
};
