#include "file-set.h"

#include <string.h>

#define PNG_SUFFIX ".png"
#define MASK_SUFFIX "_masked"
#define SETTINGS_SUFFIX ".skrov.json"

bool skrov_path_is_png(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, PNG_SUFFIX) == 0;
}

char *skrov_path_stem(const char *path)
{
    return g_strndup(path, strlen(path) - (skrov_path_is_png(path) ? strlen(PNG_SUFFIX) : 0));
}

static bool cut_suffix(char *text, const char *suffix)
{
    bool found = g_str_has_suffix(text, suffix);
    if (found)
        text[strlen(text) - strlen(suffix)] = '\0';
    return found;
}

/* The two files of a pair need not spell their endings alike. */
static char *find_image(const char *stem, const char *role, const char *preferred_ending)
{
    const char *endings[] = {preferred_ending, ".png", ".PNG"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *path = g_strconcat(stem, role, endings[i], NULL);
        if (skrov_file_exists(path))
            return g_steal_pointer(&path);
    }
    return g_strconcat(stem, role, preferred_ending, NULL);
}

SkrovFileSet *skrov_file_set_new(const char *path)
{
    g_autofree char *stem = skrov_path_stem(path);
    bool png = skrov_path_is_png(path);
    const char *ending = png ? path + strlen(stem) : PNG_SUFFIX;
    bool names_art = !cut_suffix(stem, png ? MASK_SUFFIX : SETTINGS_SUFFIX);

    SkrovFileSet *files = g_new(SkrovFileSet, 1);
    files->paths[SKROV_PART_ART] = names_art ? g_strdup(path) : find_image(stem, "", ending);
    files->paths[SKROV_PART_MASK] = find_image(stem, MASK_SUFFIX, ending);
    files->paths[SKROV_PART_SETTINGS] = g_strconcat(stem, SETTINGS_SUFFIX, NULL);
    return files;
}

void skrov_file_set_free(SkrovFileSet *files)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        g_free(files->paths[part]);
    g_free(files);
}

static char *absolute_art_path(const char *path)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    return skrov_path_absolute(files->paths[SKROV_PART_ART]);
}

bool skrov_paths_same_level(const char *a, const char *b)
{
    g_autofree char *first = absolute_art_path(a);
    g_autofree char *second = absolute_art_path(b);
    return g_str_equal(first, second);
}
