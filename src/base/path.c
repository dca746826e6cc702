#include "path.h"

#include <gio/gio.h>
#include <string.h>

#define PNG_SUFFIX ".png"

bool skrov_path_is_png(const char *path)
{
    return skrov_path_ends_with(path, ".png");
}

char *skrov_path_stem(const char *path)
{
    return g_strndup(path, strlen(path) - (skrov_path_is_png(path) ? strlen(PNG_SUFFIX) : 0));
}

bool skrov_path_is_builtin(const char *path)
{
    return g_str_has_prefix(path, SKROV_BUILTIN_PREFIX);
}

char *skrov_path_tidy(const char *path, const char *folder)
{
    return skrov_os_use_slashes(g_canonicalize_filename(path, folder));
}

char *skrov_path_from_uri(const char *uri)
{
    g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
    return path ? skrov_os_import_path(path) : NULL;
}

bool skrov_path_exists(const char *path)
{
    return skrov_os_get_status(path).type != SKROV_FILE_NONE;
}

bool skrov_path_is_plain_file(const char *path)
{
    return skrov_os_get_status(path).type == SKROV_FILE_PLAIN;
}

bool skrov_path_is_folder(const char *path)
{
    return skrov_os_get_status(path).type == SKROV_FILE_FOLDER;
}

bool skrov_path_is_link(const char *path)
{
    g_autofree char *target = skrov_os_read_link(path);
    return target != NULL;
}

/* The length of "/", "C:/" or "//server/share/" at the start; 0 for a relative path. */
static size_t measure_root(const char *path)
{
    const char *rest = g_path_skip_root(path);
    return rest ? (size_t)(rest - path) : 0;
}

char *skrov_path_absolute(const char *path)
{
    if (skrov_path_is_builtin(path))
        return g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real_folder = skrov_os_real_path(folder);
    return skrov_path_tidy(real_folder ? name : path, real_folder);
}

char *skrov_path_resolve(const char *path)
{
    g_autofree char *target = skrov_path_follow_links(path);
    g_autofree char *whole = skrov_path_absolute(target);
    for (size_t length = strlen(whole); length > measure_root(whole); length--) {
        g_autofree char *head =
            whole[length] == '/' || !whole[length] ? g_strndup(whole, length) : NULL;
        g_autofree char *real = head ? skrov_os_real_path(head) : NULL;
        if (real)
            return skrov_path_join(real, whole + length);
    }
    return g_steal_pointer(&whole);
}

bool skrov_path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    return length >= strlen(ending) &&
           g_ascii_strcasecmp(path + length - strlen(ending), ending) == 0;
}

GPtrArray *skrov_path_list_links(const char *path)
{
    const guint most_links = 40;
    GPtrArray *chain = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(chain, g_strdup(path));
    while (chain->len <= most_links) {
        const char *link = chain->pdata[chain->len - 1];
        g_autofree char *target = skrov_os_read_link(link);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(link);
        g_ptr_array_add(chain, g_path_is_absolute(target) ? g_steal_pointer(&target)
                                                          : skrov_path_join(folder, target));
    }
    return chain;
}

char *skrov_path_follow_links(const char *path)
{
    g_autoptr(GPtrArray) chain = skrov_path_list_links(path);
    return g_ptr_array_steal_index(chain, chain->len - 1);
}

char *skrov_path_relative(const char *folder, const char *path)
{
    GString *way = g_string_new(NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFile *base = g_file_new_for_path(folder);
    while (base) {
        g_autoptr(GFile) tried = base;
        g_autofree char *below = g_file_get_relative_path(tried, file);
        if (below)
            return g_string_free(g_string_append(way, skrov_os_use_slashes(below)), FALSE);
        g_string_append(way, "../");
        base = g_file_get_parent(tried);
    }
    return g_string_free(g_string_assign(way, path), FALSE);
}

/* No relative path leads from one drive to another. */
static bool leads_to_another_drive(const char *way)
{
    return measure_root(way) > strspn(way, "/");
}

bool skrov_way_leads_out(const char *way)
{
    return g_str_has_prefix(way, "../") || leads_to_another_drive(way);
}

char *skrov_way_follow(const char *way, const char *folder)
{
    return leads_to_another_drive(way) ? g_strdup(way) : skrov_path_join(folder, way);
}

bool skrov_path_is_within(const char *path, const char *folder)
{
    g_autofree char *top = skrov_path_resolve(folder);
    g_autofree char *absolute = skrov_path_absolute(path);
    g_autofree char *way = skrov_path_relative(top, absolute);
    return !skrov_way_leads_out(way);
}

char *skrov_path_hidden_sibling(const char *path, const char *suffix)
{
    const size_t longest_name = 255;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *digest = 1 + strlen(name) + strlen(suffix) > longest_name
                                  ? g_compute_checksum_for_string(G_CHECKSUM_SHA1, name, -1)
                                  : NULL;
    g_autofree char *hidden = g_strconcat(".", digest ? digest : name, suffix, NULL);
    return skrov_path_join(folder, hidden);
}

bool skrov_names_match(const char *a, const char *b)
{
    if (g_ascii_strcasecmp(a, b) == 0)
        return true;
    if (g_str_is_ascii(a) || g_str_is_ascii(b) || !g_utf8_validate(a, -1, NULL) ||
        !g_utf8_validate(b, -1, NULL))
        return false;
    g_autofree char *first = g_utf8_casefold(a, -1);
    g_autofree char *second = g_utf8_casefold(b, -1);
    return g_str_equal(first, second);
}

/* Of several spellings, the exact one or else the first in the alphabet. */
static char *find_child(const char *folder, const char *name)
{
    g_autofree char *exact = skrov_path_join(folder, name);
    if (skrov_path_exists(exact))
        return g_steal_pointer(&exact);
    g_autofree char *found = NULL;
    g_autoptr(SkrovListing) listing = skrov_listing_new(folder);
    for (const char *entry; (entry = skrov_listing_next(listing));) {
        if (skrov_names_match(entry, name) && (!found || strcmp(entry, found) < 0)) {
            g_free(found);
            found = g_strdup(entry);
        }
    }
    return found ? skrov_path_join(folder, found) : NULL;
}

char *skrov_path_find_in_any_case(const char *path)
{
    g_auto(GStrv) names = g_strsplit(path + measure_root(path), "/", -1);
    char *found = measure_root(path) > 1 ? g_strndup(path, measure_root(path)) : g_strdup("/");
    for (char **name = names; found && *name; name++) {
        g_autofree char *folder = found;
        found = find_child(folder, *name);
    }
    return found;
}

static bool lead_to_one_name(const char *a, const char *b, bool in_any_case)
{
    if (skrov_path_is_builtin(a) || skrov_path_is_builtin(b))
        return g_str_equal(a, b);
    g_autofree char *first = skrov_path_follow_links(a);
    g_autofree char *second = skrov_path_follow_links(b);
    g_autofree char *first_name = g_path_get_basename(first);
    g_autofree char *second_name = g_path_get_basename(second);
    if (!(in_any_case ? skrov_names_match(first_name, second_name)
                      : skrov_os_names_equal(first_name, second_name)))
        return false;
    g_autofree char *first_folder = g_path_get_dirname(first);
    g_autofree char *second_folder = g_path_get_dirname(second);
    return g_str_equal(first_folder, second_folder) ||
           skrov_os_same_file(first_folder, second_folder);
}

bool skrov_paths_same_place(const char *a, const char *b)
{
    return lead_to_one_name(a, b, false);
}

bool skrov_paths_match(const char *a, const char *b)
{
    return lead_to_one_name(a, b, true);
}

bool skrov_paths_same_file(const char *a, const char *b)
{
    return skrov_paths_same_place(a, b) || skrov_os_same_file(a, b);
}

int skrov_compare_strings(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}
