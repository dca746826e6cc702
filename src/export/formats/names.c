#include "names.h"

#include "io/typed-name.h"
#include "level/settings/scope.h"

GHashTable *skrov_taken_names_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* So that it is a name on Windows too, and cannot be taken for a built-in file. */
static char *dup_portable(const char *name)
{
    return g_strdelimit(skrov_printable(name), "/\\:*?\"<>|", '_');
}

char *skrov_take_free_name(GHashTable *taken, const char *name, const char *ending)
{
    g_autofree char *stem = dup_portable(name);
    if (skrov_path_ends_with(stem, ending))
        stem[strlen(stem) - strlen(ending)] = '\0';
    for (guint number = 1;; number++) {
        g_autofree char *free_name = number == 1 ? g_strconcat(stem, ending, NULL)
                                                 : g_strdup_printf("%s-%u%s", stem, number, ending);
        if (g_hash_table_add(taken, g_utf8_casefold(free_name, -1)))
            return g_steal_pointer(&free_name);
    }
}

typedef struct {
    guint index;
    char *path;     /* from the pack */
    char *own_name; /* as a file may be called */
} Claim;

static void claim_clear(gpointer data)
{
    Claim *claim = data;
    g_free(claim->path);
    g_free(claim->own_name);
}

static int compare_claims(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Claim *)a)->path, ((const Claim *)b)->path);
}

/* In an order that does not depend on the pack's. */
static GArray *list_claims(const SkrovPack *pack, const SkrovGame *game)
{
    GArray *claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    g_array_set_clear_func(claims, claim_clear);
    for (guint i = 0; i < pack->paths->len; i++) {
        g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(pack->paths->pdata[i], game);
        g_autofree char *name = skrov_file_set_dup_level_name(files);
        Claim claim = {i, skrov_format_typed_name(pack->paths->pdata[i], pack->path),
                       dup_portable(name)};
        g_array_append_val(claims, claim);
    }
    g_array_sort(claims, compare_claims);
    return claims;
}

/* From a level's path in its pack to its name. It borrows the paths from `earlier`. */
static GHashTable *read_earlier_names(const GArray *earlier)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < earlier->len; i++) {
        const char *source = g_array_index(earlier, SkrovOutput, i).source;
        const char *slash = source ? strchr(source, '/') : NULL;
        if (slash)
            g_hash_table_insert(names, (gpointer)(slash + 1), g_strndup(source, slash - source));
    }
    return names;
}

static char *take_if_free(GHashTable *taken, const char *name)
{
    g_autofree char *portable = name ? dup_portable(name) : NULL;
    return portable && g_hash_table_add(taken, g_utf8_casefold(portable, -1))
               ? g_steal_pointer(&portable)
               : NULL;
}

static void level_name_clear(gpointer data)
{
    SkrovLevelName *name = data;
    g_free(name->name);
    g_free(name->source);
}

GArray *skrov_pack_name_levels(const SkrovPack *pack, const SkrovGame *game, const GArray *earlier)
{
    g_autoptr(GArray) claims = list_claims(pack, game);
    g_autoptr(GHashTable) given = read_earlier_names(earlier);
    g_autoptr(GHashTable) taken = skrov_taken_names_new();
    GArray *names = g_array_new(FALSE, TRUE, sizeof(SkrovLevelName));
    g_array_set_clear_func(names, level_name_clear);
    g_array_set_size(names, claims->len);

    /* First the name that it had, then its own, and only then one with a number. */
    for (int32_t round = 0; round < 3; round++) {
        for (guint i = 0; i < claims->len; i++) {
            const Claim *claim = &g_array_index(claims, Claim, i);
            SkrovLevelName *name = &g_array_index(names, SkrovLevelName, claim->index);
            if (name->name)
                continue;
            name->name = round == 0   ? take_if_free(taken, g_hash_table_lookup(given, claim->path))
                         : round == 1 ? take_if_free(taken, claim->own_name)
                                      : skrov_take_free_name(taken, claim->own_name, "");
            name->source = name->name ? g_strconcat(name->name, "/", claim->path, NULL) : NULL;
        }
    }
    return names;
}
