#include "analysis/hull/hull-report.h"
#include "cli/call.h"
#include "cli/files.h"
#include "cli/output.h"
#include "flight/turned-hull.h"
#include "io/pictures/sprite-file.h"
#include "render/hull-sheet.h"

#define LARGEST_ANGLE 1e9

static JsonArray *new_point_list(const GArray *points)
{
    JsonArray *list = json_array_sized_new(points->len);
    for (guint i = 0; i < points->len; i++) {
        SkrovPoint point = g_array_index(points, SkrovPoint, i);
        json_array_add_array_element(list, skrov_json_new_point(point));
    }
    return list;
}

static JsonObject *new_rect(SkrovRect rect)
{
    JsonObject *json = json_object_new();
    json_object_set_int_member(json, "x", rect.x);
    json_object_set_int_member(json, "y", rect.y);
    json_object_set_int_member(json, "width", rect.width);
    json_object_set_int_member(json, "height", rect.height);
    return json;
}

static void print_json(const SkrovHullReport *report, const SkrovTurnedHull *turned)
{
    JsonArray *warnings = json_array_new();
    for (char **warning = report->warnings; *warning; warning++)
        json_array_add_string_element(warnings, *warning);

    SkrovPoint size = skrov_hull_get_size(report->hull);
    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_int_member(json, "width", size.x);
    json_object_set_int_member(json, "height", size.y);
    json_object_set_int_member(json, "sprite_pixels", (gint64)report->sprite_pixels);
    json_object_set_int_member(json, "opaque_pixels", (gint64)report->opaque_pixels);
    json_object_set_int_member(json, "edge_pixels", (gint64)report->edge_pixels);
    json_object_set_int_member(json, "rotated_pixels", turned->points->len);
    json_object_set_int_member(json, "merged_pixels", turned->merged->len);
    json_object_set_object_member(json, "extent", new_rect(turned->extent));
    json_object_set_array_member(json, "warnings", warnings);
    json_object_set_array_member(json, "strays", new_point_list(report->strays));
    json_object_set_array_member(json, "gaps", new_point_list(turned->gaps));
    json_object_set_array_member(json, "points", new_point_list(turned->points));
    skrov_print_json(json);
}

static void print_text(const SkrovHullReport *report, const SkrovTurnedHull *turned)
{
    SkrovPoint size = skrov_hull_get_size(report->hull);
    skrov_print(_("Size: %d×%d"), size.x, size.y);
    skrov_print(_("Sprite pixels: %zu"), report->sprite_pixels);
    skrov_print(_("Opaque pixels: %zu"), report->opaque_pixels);
    skrov_print(_("Edge pixels: %zu"), report->edge_pixels);
    skrov_print(_("Rotated pixels: %u"), turned->points->len);
    skrov_print(_("Merged by rounding: %u"), turned->merged->len);
    skrov_print(_("Gaps in the outline: %u"), turned->gaps->len);
    skrov_print(_("Extent: %d×%d"), turned->extent.width, turned->extent.height);
    for (char **warning = report->warnings; *warning; warning++)
        skrov_print(_("Warning: %s"), *warning);
}

static bool write_sheet(const SkrovCall *call, const SkrovHullReport *report, const char *path,
                        GError **error)
{
    skrov_output_guard_add_file(call->guard, call->operands[0], SKROV_FILE_ROLE_SPRITE);
    if (!skrov_call_write(call, path, skrov_write_hull_sheet, report->hull, error))
        return false;
    if (!skrov_hull_sheet_is_svg(path))
        skrov_warn_unless_named_png(path);
    return true;
}

static bool run_hull(SkrovCall *call, GError **error)
{
    g_autofree char *angle_text = NULL;
    g_autofree char *threshold_text = NULL;
    g_autofree char *sheet = NULL;
    const GOptionEntry options[] = {
        {"angle", 0, 0, G_OPTION_ARG_FILENAME, &angle_text, N_("Turn the hull clockwise"),
         N_("DEGREES")},
        {"threshold", 0, 0, G_OPTION_ARG_FILENAME, &threshold_text,
         N_("Count a pixel as opaque above this alpha, instead of the game’s 20"), N_("ALPHA")},
        {"sheet", 0, 0, G_OPTION_ARG_FILENAME, &sheet,
         N_("Draw the hull at every 15°, as PNG or SVG"), N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    double degrees = 0;
    int32_t threshold = SKROV_ALPHA_THRESHOLD;
    if (!skrov_call_parse(call, options, error) ||
        !skrov_parse_number("--angle", angle_text, -LARGEST_ANGLE, LARGEST_ANGLE, &degrees,
                            error) ||
        !skrov_parse_integer("--threshold", threshold_text, 0, 255, &threshold, error))
        return false;
    g_autoptr(SkrovSprite) sprite = skrov_sprite_load(call->operands[0], error);
    if (!sprite)
        return false;

    g_autoptr(SkrovHullReport) report = skrov_hull_report_new(sprite, (uint8_t)threshold);
    g_autoptr(SkrovTurnedHull) turned = skrov_turned_hull_new(report->hull, skrov_radians(degrees));
    if (sheet && !write_sheet(call, report, sheet, error))
        return false;
    if (call->json)
        print_json(report, turned);
    else
        print_text(report, turned);
    return true;
}

const SkrovCommand skrov_command_hull = {
    .name = "hull",
    .usage = N_("SHIP"),
    .summary = N_("Trace a sprite’s hull, and turn it"),
    .flags = SKROV_COMMAND_WRITES,
    .run = run_hull,
};
