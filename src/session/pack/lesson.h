/* Loading testers' flights for a whole pack, and finding the pilot who flies like them. */
#pragma once

#include "export/pack-testers.h"
#include "pack-document.h"

typedef struct {
    SkrovPack *pack;
    GStrv paths; /* of files and folders, or pasted texts*/
    GPtrArray
        *flights; /* SkrovRecording: those that the pack had, and then the new ones of its levels */
    GPtrArray *skipped;        /* sentences on damaged files, and on flights of other levels */
    SkrovPackTesters *testers; /* NULL until the flights are sorted */
    GHashTable *levels;        /* the path of the level that each of the flights is of */
} SkrovLesson;

SkrovLesson *skrov_lesson_new(SkrovPackDocument *document, const char *const *paths);
SkrovLesson *skrov_lesson_ref(SkrovLesson *lesson);
void skrov_lesson_unref(SkrovLesson *lesson);

/* The work of a job whose input is a lesson: loads the flights, and fills in `levels`. Returns the
 * lesson, or NULL if no flight is of one of the pack's levels. */
gpointer skrov_lesson_sort(gpointer data, SkrovProgress *progress, GError **error);

/* The work of a job whose input is a sorted lesson: finds its testers' pilot. Returns the lesson,
 * or NULL if no flight counts. */
gpointer skrov_lesson_learn(gpointer data, SkrovProgress *progress, GError **error);
