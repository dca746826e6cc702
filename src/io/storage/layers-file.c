#include "layers-file.h"

#include "base/deflate.h"
#include "io/file.h"
#include "level/pixels/plane.h"
#include "level/settings/shape-keys.h"
#include "level/shapes/layers.h"
#include "paint/shapes/strokes.h"
#include "terrain-record.h"

#define HEADING "skrov-layers "
#define OWN_HEADING HEADING "1\n"

/* After the heading comes one GVariant, little-endian and deflated. Its arrays are laid out as
 * SkrovPixel, SkrovHiddenSpawn, SkrovKeptRun and SkrovKindRun are. */
#define PIXEL "(yyyy)"
#define SPAWN "(ii" PIXEL PIXEL "qq)"
#define KEPT_RUN "(" PIXEL PIXEL "qqqq)"
#define KIND_RUN "(qq)"
#define CONTENTS "(iibtsa" PIXEL "a" SPAWN "a" KEPT_RUN "a" KIND_RUN ")"
#define MEMBERS "(iibt&s@*@*@*@*)"

enum {
    TILE_LENGTH = 2 * SKROV_TILE_PIXELS
};

static GVariant *new_array(const char *type, gconstpointer items, size_t count, size_t size)
{
    return g_variant_new_fixed_array(G_VARIANT_TYPE(type), items, count, size);
}

static GVariant *new_swapped(GVariant *value)
{
    return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref(value) : g_variant_byteswap(value);
}

/* ---- Writing ---- */

static GArray *list_kept_runs(const SkrovLayers *layers)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(SkrovKeptRun));
    SkrovPoint grid = skrov_layers_get_grid(layers);
    for (int32_t i = 0; i < grid.x * grid.y; i++) {
        GBytes *runs = skrov_layers_get_runs(layers, (SkrovPoint){i % grid.x, i / grid.x});
        if (runs)
            g_array_append_vals(all, g_bytes_get_data(runs, NULL),
                                g_bytes_get_size(runs) / sizeof(SkrovKeptRun));
        else
            g_array_append_vals(all, &(SkrovKeptRun){.length = TILE_LENGTH}, 1);
    }
    return all;
}

static GVariant *new_contents(const SkrovLevel *level)
{
    const SkrovLayers *layers = skrov_level_get_layers(level);
    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_array_member(json, "shapes", skrov_shapes_to_json(layers->drawn));
    g_autofree char *shapes = skrov_json_format(json, false);
    g_autoptr(GArray) kept = list_kept_runs(layers);
    g_autoptr(GArray) kinds = skrov_terrain_record_new(level);
    return g_variant_ref_sink(g_variant_new(
        MEMBERS, level->width, level->height, level->form == SKROV_FORM_MASKED,
        skrov_level_get_game(level)->meaning, shapes,
        new_array(PIXEL, layers->air ? g_bytes_get_data(layers->air, NULL) : NULL,
                  layers->air ? level->height : 0, sizeof(SkrovPixel)),
        new_array(SPAWN, layers->spawns->data, layers->spawns->len, sizeof(SkrovHiddenSpawn)),
        new_array(KEPT_RUN, kept->data, kept->len, sizeof(SkrovKeptRun)),
        new_array(KIND_RUN, kinds->data, kinds->len, sizeof(SkrovKindRun))));
}

GBytes *skrov_layers_file_format(const SkrovLevel *level)
{
    g_autoptr(GVariant) contents = new_contents(level);
    g_autoptr(GVariant) stored = new_swapped(contents);
    g_autoptr(GBytes) plain = g_variant_get_data_as_bytes(stored);
    g_autoptr(GBytes) packed =
        skrov_deflate(plain, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, SKROV_DEFLATE_USUAL);
    GString *file = g_string_new(OWN_HEADING);
    g_string_append_len(file, g_bytes_get_data(packed, NULL), (gssize)g_bytes_get_size(packed));
    return g_string_free_to_bytes(file);
}

/* ---- Reading ---- */

static size_t count_most_bytes(const SkrovLevel *level)
{
    const size_t each_pixel =
        2 * sizeof(SkrovKeptRun) + sizeof(SkrovKindRun) + sizeof(SkrovHiddenSpawn);
    return MIN(SKROV_MAX_TEXT_BYTES +
                   skrov_level_get_tile_count(level) * SKROV_TILE_PIXELS * each_pixel,
               G_MAXINT32);
}

static bool is_sound(SkrovTexel texel, SkrovForm form)
{
    return texel.indices[SKROV_LAYER_ART] <= UINT8_MAX &&
           texel.indices[SKROV_LAYER_MASK] <= (form == SKROV_FORM_MASKED ? UINT8_MAX : 0);
}

static bool read_kept_runs(SkrovLayers *layers, GVariant *array)
{
    gsize count;
    const SkrovKeptRun *runs = g_variant_get_fixed_array(array, &count, sizeof *runs);
    SkrovPoint grid = skrov_layers_get_grid(layers);
    size_t end = 0;
    for (int32_t i = 0; i < grid.x * grid.y; i++) {
        size_t start = end;
        size_t length = 0;
        for (; end < count && length < TILE_LENGTH; length += runs[end++].length) {
            if (runs[end].state > SKROV_KEPT_PINNED || !is_sound(runs[end].texel, layers->form))
                return false;
        }
        if (length != TILE_LENGTH)
            return false;
        if (end - start > 1)
            skrov_layers_set_runs(layers, (SkrovPoint){i % grid.x, i / grid.x},
                                  g_bytes_new(runs + start, (end - start) * sizeof *runs));
    }
    return end == count;
}

static bool read_spawns(SkrovLayers *layers, GVariant *array)
{
    gsize count;
    const SkrovHiddenSpawn *spawns = g_variant_get_fixed_array(array, &count, sizeof *spawns);
    SkrovRect bounds = {0, 0, layers->size.x, layers->size.y};
    for (size_t i = 0; i < count; i++) {
        if (!skrov_rect_contains(bounds, spawns[i].at.x, spawns[i].at.y))
            return false;
    }
    g_array_append_vals(layers->spawns, spawns, count);
    return true;
}

static bool read_drawn(SkrovLayers *layers, const char *text, const GPtrArray *in_settings)
{
    g_autoptr(JsonObject) json = skrov_json_parse_object(text, NULL, NULL);
    SkrovJsonScope scope = {.json = json, ""};
    g_autoptr(JsonNode) list = json ? skrov_scope_take(&scope, "shapes") : NULL;
    g_autoptr(GPtrArray) drawn = skrov_shapes_read(&scope, list, NULL);
    if (drawn)
        skrov_layers_set_drawn(layers,
                               skrov_shapes_equal(drawn, in_settings) ? in_settings : drawn);
    return drawn != NULL;
}

static bool read_contents(SkrovLevel *level, GVariant *contents, const char *path, GError **error)
{
    SkrovPoint size;
    gboolean is_masked;
    guint64 meaning;
    const char *shapes;
    g_autoptr(GVariant) air = NULL;
    g_autoptr(GVariant) spawns = NULL;
    g_autoptr(GVariant) kept = NULL;
    g_autoptr(GVariant) kinds = NULL;
    g_variant_get(contents, MEMBERS, &size.x, &size.y, &is_masked, &meaning, &shapes, &air, &spawns,
                  &kept, &kinds);
    if (!skrov_point_equal(size, skrov_level_get_size(level)) ||
        is_masked != (level->form == SKROV_FORM_MASKED))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("it was saved with images of another size or form"));

    g_autoptr(SkrovLayers) layers = skrov_layers_new(size, level->form);
    if (g_variant_n_children(air) == (gsize)size.y)
        layers->air = g_bytes_new(g_variant_get_data(air), g_variant_get_size(air));
    gsize count;
    const SkrovKindRun *record = g_variant_get_fixed_array(kinds, &count, sizeof *record);
    g_autoptr(SkrovStencil) painted = skrov_terrain_record_compare(level, record, count);
    if (!painted || !read_drawn(layers, shapes, level->settings->shapes) ||
        !read_spawns(layers, spawns) || !read_kept_runs(layers, kept))
        return skrov_fail(error, SKROV_ERROR_INVALID, path, _("the file is damaged"));

    skrov_level_set_layers(level, level->settings->shapes, layers);
    if (meaning == skrov_level_get_game(level)->meaning)
        skrov_level_pin_stroke(level, painted);
    return true;
}

static bool starts_with(GBytes *bytes, const char *text)
{
    return g_bytes_get_size(bytes) >= strlen(text) &&
           memcmp(g_bytes_get_data(bytes, NULL), text, strlen(text)) == 0;
}

bool skrov_layers_file_parse(SkrovLevel *level, GBytes *bytes, const char *path, GError **error)
{
    size_t skip = strlen(OWN_HEADING);
    /* One whose line ends have been converted is merely damaged. */
    if (starts_with(bytes, HEADING) && !starts_with(bytes, OWN_HEADING) &&
        !starts_with(bytes, HEADING "1\r"))
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                          _("this file is from a newer Skrov; open the level with that"));
    g_autoptr(GBytes) packed =
        starts_with(bytes, OWN_HEADING)
            ? g_bytes_new_from_bytes(bytes, skip, g_bytes_get_size(bytes) - skip)
            : NULL;
    size_t most = count_most_bytes(level);
    g_autoptr(GBytes) plain = packed ? skrov_inflate(packed, most) : NULL;
    if (!plain || g_bytes_get_size(plain) > most)
        return skrov_fail(error, SKROV_ERROR_INVALID, path, _("the file is damaged"));
    g_autoptr(GVariant) stored =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(CONTENTS), plain, FALSE));
    g_autoptr(GVariant) contents = new_swapped(stored);
    return read_contents(level, contents, path, error);
}

GBytes *skrov_layers_file_read(const char *path, GError **error)
{
    return skrov_file_read(path, G_MAXINT32, _("the file is damaged"), error);
}
