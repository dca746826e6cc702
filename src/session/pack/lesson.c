#include "lesson.h"

#include "io/flights/pasted.h"

SkrovLesson *skrov_lesson_new(SkrovPackDocument *document, const char *const *paths)
{
    SkrovLesson *lesson = g_atomic_rc_box_new(SkrovLesson);
    *lesson = (SkrovLesson){skrov_pack_copy(skrov_pack_document_get_pack(document)),
                            g_strdupv((char **)paths), skrov_recordings_new(),
                            g_ptr_array_new_with_free_func(g_free),
                            .levels = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    skrov_recordings_add_all(lesson->flights, skrov_pack_document_get_flights(document));
    return lesson;
}

SkrovLesson *skrov_lesson_ref(SkrovLesson *lesson)
{
    return g_atomic_rc_box_acquire(lesson);
}

static void lesson_clear(gpointer data)
{
    SkrovLesson *lesson = data;
    skrov_pack_free(lesson->pack);
    g_strfreev(lesson->paths);
    g_ptr_array_unref(lesson->flights);
    g_ptr_array_unref(lesson->skipped);
    g_hash_table_unref(lesson->levels);
    g_clear_pointer(&lesson->testers, skrov_pack_testers_free);
}

void skrov_lesson_unref(SkrovLesson *lesson)
{
    g_atomic_rc_box_release_full(lesson, lesson_clear);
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
    const SkrovPackTesters *testers = lesson->testers = skrov_pack_testers_new_sorted(
        &(SkrovPackFlights){lesson->pack, lesson->flights}, progress, error);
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
    SkrovPackFlights flights = {lesson->pack, lesson->flights};
    bool has_pilot = skrov_pack_testers_find_pilot(lesson->testers, &flights, progress, error) &&
                     skrov_pack_testers_check(lesson->testers, error);
    return has_pilot ? lesson : NULL;
}
