#include "pasted.h"

#include "io/journal/draft.h"
#include "recording.h"

char *skrov_flights_keep_pasted(const char *source, const char *neighbour, const char *name)
{
    g_autoptr(GPtrArray) flights = skrov_recordings_new();
    if (!neighbour || skrov_path_is_builtin(neighbour) || !skrov_source_is_pasted(source) ||
        !skrov_recordings_load(flights, source, NULL, NULL, NULL) || flights->len == 0)
        return NULL;
    g_autofree char *text =
        skrov_recordings_format((const SkrovRecording *const *)flights->pdata, flights->len);
    g_autofree char *folder = g_path_get_dirname(neighbour);
    for (uint32_t number = 1;; number++) {
        g_autofree char *file = g_strdup_printf("%s-testers-%u.flights", name, number);
        g_autofree char *path = skrov_path_join(folder, file);
        if (!skrov_file_exists(path) && !skrov_path_is_link(path))
            return skrov_file_replace(path, skrov_write_text, text, NULL) ? g_steal_pointer(&path)
                                                                          : NULL;
        g_autofree char *old =
            skrov_path_is_plain_file(path) ? skrov_file_read_text(path, NULL) : NULL;
        if (g_strcmp0(old, text) == 0)
            return g_steal_pointer(&path);
    }
}
