#include "standard-files.h"

#include "io/png/reader.h"

#include <string.h>

static const char *const suffixes[] = {
    [SKROV_PART_ART] = ".png",
    [SKROV_PART_MASK] = "_masked.png",
    [SKROV_PART_SETTINGS] = SKROV_SETTINGS_ENDING,
};

/* The existing files of one folder that are named after one stem, in any letter case. */
typedef struct {
    GPtrArray *paths[SKROV_N_STANDARD_PARTS];
} SimilarNames;

static void similar_names_clear(SimilarNames *similar)
{
    for (SkrovPart part = 0; part < SKROV_N_STANDARD_PARTS; part++)
        g_ptr_array_unref(similar->paths[part]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SimilarNames, similar_names_clear)

/* Takes the path. */
static void add_if_existing(GPtrArray *paths, char *path)
{
    if (skrov_file_exists(path) &&
        !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        g_ptr_array_add(paths, path);
    else
        g_free(path);
}

static bool holds_png(const char *path)
{
    g_autoptr(SkrovPngReader) reader =
        skrov_path_is_plain_file(path) ? skrov_png_reader_open(path, INT32_MAX, NULL) : NULL;
    return reader != NULL;
}

static SimilarNames list_similar_names(const char *stem)
{
    const char *slash = strrchr(stem, '/');
    const char *name = slash ? slash + 1 : stem;
    g_autofree char *folder = g_strndup(stem, name - stem);
    g_autoptr(SkrovListing) listing =
        skrov_path_is_builtin(stem) ? NULL : skrov_listing_new(slash ? folder : ".");

    SimilarNames similar;
    g_auto(GStrv) wanted = g_new0(char *, SKROV_N_STANDARD_PARTS + 1);
    for (SkrovPart part = 0; part < SKROV_N_STANDARD_PARTS; part++) {
        similar.paths[part] = g_ptr_array_new_with_free_func(g_free);
        wanted[part] = g_strconcat(name, suffixes[part], NULL);
    }
    for (const char *entry; listing && (entry = skrov_listing_next(listing));) {
        for (SkrovPart part = 0; part < SKROV_N_STANDARD_PARTS; part++) {
            if (skrov_names_match(entry, wanted[part]))
                add_if_existing(similar.paths[part], g_strconcat(folder, entry, NULL));
        }
    }
    /* A folder may let its files be opened, and yet not be listed. */
    for (SkrovPart part = 0; part < SKROV_N_STANDARD_PARTS; part++) {
        if (similar.paths[part]->len == 0)
            add_if_existing(similar.paths[part], g_strconcat(stem, suffixes[part], NULL));
    }
    /* The art need not have an ending. */
    if (!skrov_path_is_png(stem) && holds_png(stem))
        add_if_existing(similar.paths[SKROV_PART_ART], g_strdup(stem));
    return similar;
}

/* The companion's name as Skrov itself would spell it. */
static char *name_companion(const char *art, SkrovPart part)
{
    g_autofree char *stem = skrov_path_stem(art);
    if (part == SKROV_PART_MASK && skrov_path_is_png(art))
        return g_strconcat(stem, "_masked", art + strlen(stem), NULL);
    return g_strconcat(stem, suffixes[part], NULL);
}

static bool has_exact_stem(const char *art, const char *companion)
{
    g_autofree char *stem = skrov_path_stem(art);
    return g_str_has_prefix(companion, stem);
}

/* How well two names go together: the stem counts most, then the spelling of the rest. */
static int32_t rate(const char *art, const char *companion, SkrovPart part)
{
    g_autofree char *spelt = name_companion(art, part);
    return 8 * has_exact_stem(art, companion) + 4 * skrov_path_is_png(art) +
           2 * g_str_equal(companion, spelt) + g_str_has_suffix(art, suffixes[SKROV_PART_ART]);
}

static bool has_better_claim(const char *art, const char *other, const char *companion,
                             SkrovPart part)
{
    int32_t lead = rate(art, companion, part) - rate(other, companion, part);
    return lead > 0 || (lead == 0 && strcmp(art, other) < 0);
}

/* The existing art, other than `except`, with the best claim to a companion; or NULL. */
static const char *find_owner(const SimilarNames *similar, const char *companion, SkrovPart part,
                              const char *except)
{
    const GPtrArray *arts = similar->paths[SKROV_PART_ART];
    const char *best = NULL;
    for (guint i = 0; i < arts->len; i++) {
        const char *art = arts->pdata[i];
        if (!(except && skrov_paths_same_file(art, except)) &&
            (!best || has_better_claim(art, best, companion, part)))
            best = art;
    }
    return best;
}

static char *dup_other_owner(const SimilarNames *similar, const char *art, const char *companion,
                             SkrovPart part)
{
    const char *rival = find_owner(similar, companion, part, art);
    if (!rival)
        return NULL;
    bool is_theirs = skrov_file_exists(companion)
                         ? !skrov_file_exists(art) || has_better_claim(rival, art, companion, part)
                         : has_exact_stem(rival, companion);
    return is_theirs ? g_strdup(rival) : NULL;
}

static void set_companion(SkrovFileSet *files, SkrovPart part, const SimilarNames *similar,
                          const char *art, const char *companion)
{
    g_free(files->paths[part]);
    g_free(files->other_owners[part]);
    files->paths[part] = g_strdup(companion);
    files->other_owners[part] = dup_other_owner(similar, art, companion, part);
}

static void offer_companion(SkrovFileSet *files, SkrovPart part, const SimilarNames *similar,
                            const char *art, const char *companion)
{
    const char *rival = find_owner(similar, companion, part, art);
    if (!has_exact_stem(art, companion) && rival && has_better_claim(rival, art, companion, part))
        return;
    /* Where the art and the mask are links to one pair, removing the mask means the real one. */
    const char *found = files->paths[part];
    if (!found || (part == SKROV_PART_MASK && skrov_path_is_link(found) &&
                   skrov_paths_same_place(found, companion)))
        set_companion(files, part, similar, art, companion);
    else if (!files->fallbacks[part] &&
             (skrov_path_is_link(found) || !skrov_paths_same_file(found, companion)))
        files->fallbacks[part] = g_strdup(companion);
}

typedef struct {
    const char *art;
    SkrovPart part;
} Ranking;

static int compare_best_first(gconstpointer first, gconstpointer second, gpointer data)
{
    const Ranking *ranking = data;
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    int32_t lead = rate(ranking->art, b, ranking->part) - rate(ranking->art, a, ranking->part);
    return lead ? lead : strcmp(b, a);
}

/* Beside the `last` name, companions that were not found get their places. */
static void look_beside(SkrovFileSet *files, const char *art, bool last)
{
    g_autofree char *stem = skrov_path_stem(art);
    g_auto(SimilarNames) similar = list_similar_names(stem);
    for (SkrovPart part = SKROV_PART_MASK; part < SKROV_N_STANDARD_PARTS; part++) {
        GPtrArray *companions = similar.paths[part];
        g_ptr_array_sort_with_data(companions, compare_best_first, &(Ranking){art, part});
        for (guint i = 0; i < companions->len; i++)
            offer_companion(files, part, &similar, art, companions->pdata[i]);
        if (last && !files->paths[part]) {
            g_autofree char *name = name_companion(art, part);
            set_companion(files, part, &similar, art, name);
        }
    }
}

static char *find_art(const char *path)
{
    size_t length = strlen(path);
    for (SkrovPart part = SKROV_PART_MASK; part < SKROV_N_STANDARD_PARTS; part++) {
        size_t suffix = strlen(suffixes[part]);
        if (length < suffix || g_ascii_strcasecmp(path + length - suffix, suffixes[part]) != 0)
            continue;
        g_autofree char *stem = g_strndup(path, length - suffix);
        g_auto(SimilarNames) similar = list_similar_names(stem);
        const char *art = find_owner(&similar, path, part, NULL);
        if (art)
            return g_strdup(art);
        if (part == SKROV_PART_SETTINGS)
            return g_strconcat(stem, suffixes[SKROV_PART_ART], NULL);
        /* With no art beside it, Name_Masked.png is a level of its own. */
        if (g_str_has_prefix(path + strlen(stem), "_masked"))
            return g_strconcat(stem, strrchr(path, '.'), NULL);
    }
    return g_strdup(path);
}

SkrovFileSet *skrov_file_set_new_standard(const char *path)
{
    SkrovFileSet *files = g_new0(SkrovFileSet, 1);
    files->paths[SKROV_PART_ART] = find_art(path);
    g_autoptr(GPtrArray) chain = skrov_path_list_links(files->paths[SKROV_PART_ART]);
    for (guint i = 0; i < chain->len; i++)
        look_beside(files, chain->pdata[i], i == chain->len - 1);
    return skrov_file_set_name_layers(files);
}

SkrovFileSet *skrov_file_set_new_beside(const char *art)
{
    SkrovFileSet *files = g_new0(SkrovFileSet, 1);
    files->paths[SKROV_PART_ART] = g_strdup(art);
    look_beside(files, art, true);
    return skrov_file_set_name_layers(files);
}
