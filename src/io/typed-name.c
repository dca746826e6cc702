#include "typed-name.h"

#include "file.h"

char *skrov_typed_name_with_slashes(const char *name)
{
    static const char controls[] = "\b\f\n\r\t";
    static const char letters[] = "bfnrt";
    GString *path = g_string_new(NULL);
    for (const char *c = name; *c; c++) {
        const char *control = strchr(controls, *c);
        if (control)
            g_string_append_printf(path, "/%c", letters[control - controls]);
        else
            g_string_append_c(path, *c == '\\' ? '/' : *c);
    }
    return g_string_free(path, FALSE);
}

char *skrov_resolve_typed_name(const char *name, const char *folder)
{
    if (skrov_path_is_builtin(name))
        return g_strdup(name);
    g_autofree char *path = skrov_path_tidy(name, folder);
    if (skrov_file_exists(path))
        return skrov_os_import_path(path);
    /* It may have been typed on Windows. */
    g_autofree char *slashed = skrov_typed_name_with_slashes(name);
    g_autofree char *other = skrov_path_tidy(slashed, folder);
    char *found = skrov_path_find_in_any_case(other);
    return found ? found : g_steal_pointer(&path);
}

GPtrArray *skrov_text_list_named_pictures(const char *text, const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) parts = g_strsplit_set(text, "\"\n", -1);
    for (char **part = parts; *part; part++) {
        if (skrov_path_is_png(*part))
            g_ptr_array_add(paths, skrov_resolve_typed_name(*part, folder));
    }
    return paths;
}

char *skrov_format_typed_name(const char *path, const char *from)
{
    if (skrov_path_is_builtin(path))
        return g_strdup(path);
    g_autofree char *absolute = skrov_path_absolute(from);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *relative = skrov_path_relative(folder, path);
    return g_strconcat(skrov_path_is_builtin(relative) ? "./" : "", relative, NULL);
}
