#include "lesson.h"

#include "export/pack-testers.h"

SkrovLesson *skrov_lesson_new(SkrovPackDocument *document, const char *const *paths)
{
    SkrovLesson *lesson = g_new(SkrovLesson, 1);
    *lesson = (SkrovLesson){skrov_pack_copy(skrov_pack_document_get_pack(document)),
                            g_strdupv((char **)paths), skrov_recordings_new(),
                            g_ptr_array_new_with_free_func(g_free)};
    skrov_recordings_renew(lesson->flights, skrov_pack_document_get_flights(document));
    return lesson;
}

void skrov_lesson_free(SkrovLesson *lesson)
{
    skrov_pack_free(lesson->pack);
    g_strfreev(lesson->paths);
    g_ptr_array_unref(lesson->flights);
    g_ptr_array_unref(lesson->skipped);
    g_free(lesson);
}

gpointer skrov_lesson_learn(gpointer data, SkrovProgress *progress, GError **error)
{
    SkrovLesson *lesson = data;
    for (char **path = lesson->paths; *path; path++) {
        g_autoptr(GPtrArray) fresh = skrov_recordings_new();
        if (!skrov_recordings_load(fresh, *path, lesson->skipped, progress, error))
            return NULL;
        skrov_recordings_renew(lesson->flights, fresh);
    }
    return skrov_pack_find_testers_pilot(&(SkrovPackFlights){lesson->pack, lesson->flights},
                                         &lesson->pilot, progress, error)
               ? lesson
               : NULL;
}
