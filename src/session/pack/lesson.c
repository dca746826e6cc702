#include "lesson.h"

#include "export/pack-testers.h"
#include "io/flights/pasted.h"

SkrovLesson *skrov_lesson_new(SkrovPackDocument *document, const char *const *paths)
{
    SkrovLesson *lesson = g_new(SkrovLesson, 1);
    *lesson = (SkrovLesson){skrov_pack_copy(skrov_pack_document_get_pack(document)),
                            g_strdupv((char **)paths), skrov_recordings_new(),
                            g_ptr_array_new_with_free_func(g_free),
                            .levels = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    skrov_recordings_add_all(lesson->flights, skrov_pack_document_get_flights(document));
    return lesson;
}

void skrov_lesson_free(SkrovLesson *lesson)
{
    skrov_pack_free(lesson->pack);
    g_strfreev(lesson->paths);
    g_ptr_array_unref(lesson->flights);
    g_ptr_array_unref(lesson->skipped);
    g_hash_table_unref(lesson->levels);
    g_free(lesson);
}

gpointer skrov_lesson_sort(gpointer data, SkrovProgress *progress, GError **error)
{
    SkrovLesson *lesson = data;
    g_autofree char *name = skrov_pack_dup_stem(lesson->pack->path);
    for (char **path = lesson->paths; *path; path++) {
        g_autoptr(GPtrArray) fresh = skrov_recordings_new();
        g_autofree char *kept = skrov_flights_keep_pasted(*path, lesson->pack->path, name);
        if (!skrov_recordings_load(fresh, kept ? kept : *path, lesson->skipped, progress, error))
            return NULL;
        skrov_recordings_renew(lesson->flights, fresh);
    }
    g_autoptr(SkrovPackTesters) testers = skrov_pack_testers_new(
        &(SkrovPackFlights){lesson->pack, lesson->flights, .only_sorts = true}, progress, error);
    if (!testers)
        return NULL;
    g_ptr_array_set_size(lesson->flights, 0);
    for (guint i = 0; i < testers->by_level->len; i++) {
        const GPtrArray *own = testers->by_level->pdata[i];
        skrov_recordings_add_all(lesson->flights, own);
        for (guint j = 0; j < own->len; j++)
            g_hash_table_insert(lesson->levels, own->pdata[j],
                                g_strdup(lesson->pack->paths->pdata[i]));
    }
    if (testers->skipped > 0)
        g_ptr_array_insert(lesson->skipped, 0,
                           g_strdup_printf(_("Flights that belong to no level of this pack: %u"),
                                           testers->skipped));
    return lesson->flights->len > 0 || skrov_pack_testers_check(testers, error) ? lesson : NULL;
}

gpointer skrov_lesson_learn(gpointer data, SkrovProgress *progress, GError **error)
{
    SkrovLesson *lesson = data;
    g_autoptr(SkrovPackTesters) testers =
        skrov_pack_testers_new(&(SkrovPackFlights){lesson->pack, lesson->flights}, progress, error);
    if (!testers || !skrov_pack_testers_check(testers, error))
        return NULL;
    lesson->pilot = testers->pilot;
    return lesson;
}
