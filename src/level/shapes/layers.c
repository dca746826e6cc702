#include "layers.h"

static void unref_row(gpointer row)
{
    if (row)
        g_ptr_array_unref(row);
}

static gpointer ref_row(gconstpointer row, gpointer data)
{
    return row ? g_ptr_array_ref((GPtrArray *)row) : NULL;
}

static gpointer ref_runs(gconstpointer runs, gpointer data)
{
    return runs ? g_bytes_ref((GBytes *)runs) : NULL;
}

SkrovLayers *skrov_layers_new(SkrovPoint size, SkrovForm form)
{
    SkrovLayers *layers = g_atomic_rc_box_new(SkrovLayers);
    *layers = (SkrovLayers){size, form, skrov_shapes_new(),
                            g_array_new(FALSE, FALSE, sizeof(SkrovHiddenSpawn)),
                            .rows = g_ptr_array_new_with_free_func(unref_row)};
    g_ptr_array_set_size(layers->rows, skrov_layers_get_grid(layers).y);
    return layers;
}

SkrovLayers *skrov_layers_copy(const SkrovLayers *layers)
{
    SkrovLayers *copy = g_atomic_rc_box_dup(sizeof *layers, (SkrovLayers *)layers);
    g_ptr_array_ref(copy->drawn);
    copy->spawns = g_array_copy(layers->spawns);
    copy->air = ref_runs(layers->air, NULL);
    copy->rows = g_ptr_array_copy(layers->rows, ref_row, NULL);
    return copy;
}

const SkrovLayers *skrov_layers_ref(const SkrovLayers *layers)
{
    return g_atomic_rc_box_acquire((SkrovLayers *)layers);
}

static void clear_layers(gpointer data)
{
    SkrovLayers *layers = data;
    g_ptr_array_unref(layers->drawn);
    g_array_unref(layers->spawns);
    g_bytes_unref(layers->air);
    g_ptr_array_unref(layers->rows);
}

void skrov_layers_unref(const SkrovLayers *layers)
{
    g_atomic_rc_box_release_full((SkrovLayers *)layers, clear_layers);
}

static bool rows_equal(const SkrovLayers *a, const SkrovLayers *b, int32_t row)
{
    int32_t columns = a->rows->pdata[row] == b->rows->pdata[row] ? 0 : skrov_layers_get_grid(a).x;
    for (SkrovPoint tile = {0, row}; tile.x < columns; tile.x++) {
        GBytes *first = skrov_layers_get_runs(a, tile);
        GBytes *second = skrov_layers_get_runs(b, tile);
        if (first != second && !(first && second && g_bytes_equal(first, second)))
            return false;
    }
    return true;
}

bool skrov_layers_equal(const SkrovLayers *a, const SkrovLayers *b)
{
    if (a == b || !a || !b)
        return a == b;
    guint spawns = a->spawns->len;
    bool equal = skrov_point_equal(a->size, b->size) && a->form == b->form &&
                 skrov_shapes_equal(a->drawn, b->drawn) && spawns == b->spawns->len &&
                 (!spawns ||
                  memcmp(a->spawns->data, b->spawns->data, spawns * sizeof(SkrovHiddenSpawn)) == 0);
    for (guint row = 0; equal && row < a->rows->len; row++)
        equal = rows_equal(a, b, (int32_t)row);
    return equal;
}

void skrov_layers_set_drawn(SkrovLayers *layers, const GPtrArray *shapes)
{
    GPtrArray *old = layers->drawn;
    layers->drawn = g_ptr_array_ref((GPtrArray *)shapes);
    g_ptr_array_unref(old);
}

GBytes *skrov_layers_get_runs(const SkrovLayers *layers, SkrovPoint tile)
{
    const GPtrArray *row = layers->rows->pdata[tile.y];
    return row ? row->pdata[tile.x] : NULL;
}

void skrov_layers_set_runs(SkrovLayers *layers, SkrovPoint tile, GBytes *runs)
{
    GBytes *old = skrov_layers_get_runs(layers, tile);
    if (old == runs || (old && runs && g_bytes_equal(old, runs))) {
        g_bytes_unref(runs);
        return;
    }
    /* Other layers may share the row. */
    g_autoptr(GPtrArray) shared = layers->rows->pdata[tile.y];
    GPtrArray *row = shared ? g_ptr_array_copy(shared, ref_runs, NULL)
                            : g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_set_size(row, skrov_layers_get_grid(layers).x);
    g_bytes_unref(row->pdata[tile.x]);
    row->pdata[tile.x] = runs;
    layers->rows->pdata[tile.y] = row;
}

void skrov_layers_unpack(const SkrovLayers *layers, SkrovPoint tile, SkrovLayerTile *pixels)
{
    memset(pixels, 0, sizeof *pixels);
    GBytes *bytes = skrov_layers_get_runs(layers, tile);
    gsize size = 0;
    const SkrovKeptRun *runs = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    for (size_t i = 0, at = 0; i < size / sizeof *runs; at += runs[i++].length) {
        for (size_t j = at; runs[i].state && j < at + runs[i].length; j++) {
            SkrovKeptPixel *layer = j < SKROV_TILE_PIXELS ? pixels->ground : pixels->art;
            layer[j % SKROV_TILE_PIXELS] = (SkrovKeptPixel){runs[i].texel, runs[i].state};
        }
    }
}

static void add_runs(GArray *runs, const SkrovKeptPixel pixels[SKROV_TILE_PIXELS])
{
    for (size_t start = 0, end; start < SKROV_TILE_PIXELS; start = end) {
        SkrovKeptPixel first = pixels[start];
        for (end = start + 1; end < SKROV_TILE_PIXELS && pixels[end].state == first.state &&
                              (!first.state || skrov_texel_equal(pixels[end].texel, first.texel));)
            end++;
        SkrovKeptRun run = {first.state ? first.texel : (SkrovTexel){0}, first.state,
                            (uint16_t)(end - start)};
        g_array_append_val(runs, run);
    }
}

void skrov_layers_pack(SkrovLayers *layers, SkrovPoint tile, const SkrovLayerTile *pixels)
{
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(SkrovKeptRun));
    add_runs(runs, pixels->ground);
    add_runs(runs, pixels->art);
    const SkrovKeptRun *first = (const SkrovKeptRun *)runs->data;
    bool is_empty = runs->len == 2 && !first[0].state && !first[1].state;
    skrov_layers_set_runs(layers, tile,
                          is_empty ? NULL : g_bytes_new(first, runs->len * sizeof *first));
}

static GBytes *remap_runs(GBytes *bytes, SkrovTexel (*remap)(SkrovTexel, gconstpointer),
                          gconstpointer data)
{
    gsize size = g_bytes_get_size(bytes);
    SkrovKeptRun *runs = g_memdup2(g_bytes_get_data(bytes, NULL), size);
    for (size_t i = 0; i < size / sizeof *runs; i++)
        runs[i].texel = runs[i].state ? remap(runs[i].texel, data) : runs[i].texel;
    return g_bytes_new_take(runs, size);
}

SkrovLayers *skrov_layers_new_remapped(const SkrovLayers *layers, SkrovForm form,
                                       SkrovTexel (*remap)(SkrovTexel texel, gconstpointer data),
                                       gconstpointer data)
{
    SkrovLayers *result = skrov_layers_copy(layers);
    result->form = form;
    g_clear_pointer(&result->air, g_bytes_unref);
    for (guint i = 0; i < result->spawns->len; i++) {
        SkrovHiddenSpawn *spawn = &g_array_index(result->spawns, SkrovHiddenSpawn, i);
        spawn->texel = remap(spawn->texel, data);
    }
    SkrovPoint grid = skrov_layers_get_grid(layers);
    for (int32_t i = 0; i < grid.x * grid.y; i++) {
        SkrovPoint tile = {i % grid.x, i / grid.x};
        GBytes *runs = skrov_layers_get_runs(layers, tile);
        if (runs)
            skrov_layers_set_runs(result, tile, remap_runs(runs, remap, data));
    }
    return result;
}

size_t skrov_layers_count_bytes(const SkrovLayers *layers, const SkrovLayers *other)
{
    if (!layers || layers == other)
        return 0;
    other = other && skrov_point_equal(layers->size, other->size) ? other : NULL;
    SkrovPoint grid = skrov_layers_get_grid(layers);
    size_t bytes = sizeof *layers + (layers->rows->len + layers->drawn->len) * sizeof(gpointer);
    for (int32_t row = 0; row < grid.y; row++) {
        gconstpointer own = layers->rows->pdata[row];
        bool counts = own && !(other && own == other->rows->pdata[row]);
        for (SkrovPoint tile = {0, row}; counts && tile.x < grid.x; tile.x++) {
            GBytes *runs = skrov_layers_get_runs(layers, tile);
            bool is_shared = other && runs == skrov_layers_get_runs(other, tile);
            bytes += sizeof(gpointer) + (runs && !is_shared ? g_bytes_get_size(runs) : 0);
        }
    }
    return bytes;
}
