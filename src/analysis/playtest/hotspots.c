#include "hotspots.h"

#include "analysis/ways/geometry.h"

enum {
    MOST_HOTSPOTS = 8,
    CELL = 32,   /* pixels */
    RADIUS = 56, /* of a hotspot */
    LEAST_PERCENT = 1,
};

typedef struct {
    const SkrovRun *run;
    const SkrovMishap *mishap;
} Case;

static gpointer get_cell(SkrovVector at)
{
    int32_t column = (int32_t)floorf(CLAMP(at.x / CELL, -30000, 30000));
    int32_t row = (int32_t)floorf(CLAMP(at.y / CELL, -30000, 30000));
    return GINT_TO_POINTER(row * 65536 + column);
}

/* The middle of the cases in and round the cell that has most of them. */
static SkrovVector find_densest(const GArray *cases)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    SkrovVector densest = {0, 0};
    guint most = 0;
    for (guint i = 0; i < cases->len; i++) {
        SkrovVector at = g_array_index(cases, Case, i).mishap->position;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, get_cell(at))) + 1;
        g_hash_table_insert(counts, get_cell(at), GUINT_TO_POINTER(count));
        densest = count > most ? at : densest;
        most = MAX(most, count);
    }
    SkrovVector sum = {0, 0};
    float near = 0;
    for (guint i = 0; i < cases->len; i++) {
        SkrovVector off = vector_subtract(g_array_index(cases, Case, i).mishap->position, densest);
        if (vector_length(off) < CELL) {
            sum = vector_add(sum, off);
            near++;
        }
    }
    return vector_along(densest, sum, 1 / near);
}

/* The object that most of the cases with one cause round a place blame; NULL if they blame none. */
static const SkrovObject *find_culprit(const GArray *cases, SkrovVector centre, SkrovCause cause)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    const SkrovObject *culprit = NULL;
    guint most = 0;
    for (guint i = 0; i < cases->len; i++) {
        const SkrovMishap *mishap = g_array_index(cases, Case, i).mishap;
        if (mishap->cause != cause || vector_distance(mishap->position, centre) > RADIUS)
            continue;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, mishap->object)) + 1;
        g_hash_table_insert(counts, (gpointer)mishap->object, GUINT_TO_POINTER(count));
        culprit = count > most ? mishap->object : culprit;
        most = MAX(most, count);
    }
    return culprit;
}

/* Takes the cases round `centre` out of the list, which is in the order of the runs. */
static SkrovHotspot take_hotspot(GArray *cases, SkrovVector centre, guint run_count)
{
    SkrovHotspot hotspot = {{(int32_t)lroundf(centre.x), (int32_t)lroundf(centre.y)}};
    guint causes[SKROV_N_CAUSES] = {0};
    g_autoptr(GArray) all = g_array_copy(cases);
    Case example = {0};
    const SkrovRun *last = NULL;
    guint runs = 0;
    guint kept = 0;
    for (guint i = 0; i < cases->len; i++) {
        Case one = g_array_index(cases, Case, i);
        if (vector_distance(one.mishap->position, centre) > RADIUS) {
            g_array_index(cases, Case, kept++) = one;
            continue;
        }
        runs += one.run != last;
        last = one.run;
        if (++causes[one.mishap->cause] > causes[hotspot.cause])
            hotspot.cause = one.mishap->cause;
        if (!example.run || (one.mishap->final && !example.mishap->final))
            example = one;
    }
    g_array_set_size(cases, kept);
    hotspot.share = (float)runs / (float)run_count;
    hotspot.object = find_culprit(all, centre, hotspot.cause);
    hotspot.example = example.run;
    hotspot.example_tick = example.run ? example.mishap->tick : 0;
    return hotspot;
}

static int compare_worst_first(gconstpointer a, gconstpointer b)
{
    float difference = ((const SkrovHotspot *)b)->share - ((const SkrovHotspot *)a)->share;
    return (difference > 0) - (difference < 0);
}

static void name_object(SkrovHotspot *hotspot, const SkrovScene *scene)
{
    hotspot->object_name =
        skrov_settings_dup_object_name(scene->level->settings, hotspot->object - scene->objects);
    g_autofree char *name = skrov_printable(hotspot->object_name);
    hotspot->title =
        g_strdup_printf(hotspot->cause == SKROV_CAUSE_DOOR     ? _("Meeting the shut door “%s”")
                        : hotspot->cause == SKROV_CAUSE_MISSED ? _("Missing “%s”")
                                                               : _("Meeting the patrol “%s”"),
                        name);
}

static void clear_hotspot(gpointer data)
{
    SkrovHotspot *hotspot = data;
    g_free(hotspot->object_name);
    g_free(hotspot->title);
}

const char *skrov_hotspot_get_title(const SkrovHotspot *hotspot)
{
    return hotspot->title ? hotspot->title : skrov_cause_describe(hotspot->cause);
}

GArray *skrov_hotspots_find(const SkrovScene *scene, const GPtrArray *runs)
{
    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(Case));
    for (guint i = 0; i < runs->len; i++) {
        const SkrovRun *run = runs->pdata[i];
        for (guint j = 0; run->keys->len > 0 && j < run->mishaps->len; j++)
            g_array_append_vals(cases, &(Case){run, &g_array_index(run->mishaps, SkrovMishap, j)},
                                1);
    }
    GArray *hotspots = g_array_new(FALSE, FALSE, sizeof(SkrovHotspot));
    g_array_set_clear_func(hotspots, clear_hotspot);
    for (int32_t i = 0; i < 2 * MOST_HOTSPOTS && cases->len > 0; i++) {
        SkrovHotspot hotspot = take_hotspot(cases, find_densest(cases), runs->len);
        if (hotspot.share * 100 < LEAST_PERCENT)
            continue;
        if (hotspot.object)
            name_object(&hotspot, scene);
        g_array_append_val(hotspots, hotspot);
    }
    g_array_sort(hotspots, compare_worst_first);
    return g_array_set_size(hotspots, MIN(hotspots->len, MOST_HOTSPOTS));
}
