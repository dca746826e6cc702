#include "call.h"
#include "output.h"

#define LARGEST_ANGLE 1e9

static bool run_hull(SkrovCall *call, GError **error)
{
    g_autofree char *angle = NULL;
    const GOptionEntry options[] = {
        {"angle", 0, 0, G_OPTION_ARG_FILENAME, &angle, N_("Turn the hull clockwise"),
         N_("DEGREES")},
        G_OPTION_ENTRY_NULL,
    };
    double degrees = 0;
    if (!skrov_call_parse(call, options, error) ||
        !skrov_parse_number("--angle", angle, -LARGEST_ANGLE, LARGEST_ANGLE, &degrees, error))
        return false;
    g_autoptr(SkrovSprite) sprite = skrov_sprite_load(call->operands[0], error);
    if (!sprite)
        return false;

    size_t edge_pixels = skrov_hull_get_count(sprite->hull);
    g_autofree SkrovPoint *points = g_new(SkrovPoint, edge_pixels);
    size_t count = skrov_hull_rotate(sprite->hull, skrov_radians(degrees), points);
    if (!call->json) {
        skrov_print(_("Edge pixels: %zu"), edge_pixels);
        skrov_print(_("Rotated pixels: %zu"), count);
        return true;
    }
    g_autoptr(JsonObject) json = json_object_new();
    JsonArray *list = json_array_new();
    for (size_t i = 0; i < count; i++)
        json_array_add_array_element(list, skrov_json_new_point(points[i]));
    json_object_set_int_member(json, "edge_pixels", (gint64)edge_pixels);
    json_object_set_array_member(json, "points", list);
    skrov_print_json(json);
    return true;
}

const SkrovCommand skrov_command_hull = {
    .name = "hull",
    .usage = N_("SHIP"),
    .summary = N_("Trace a sprite’s hull, and turn it"),
    .run = run_hull,
};
