/* Loading testers' flights for a whole pack, and finding the pilot who flies like them. */
#pragma once

#include "pack-document.h"

typedef struct {
    SkrovPack *pack;
    GStrv paths; /* of files and folders, or pasted texts; NULL if there are no new flights */
    GPtrArray
        *flights; /* SkrovRecording: those that the pack had, and then the new ones of its levels */
    GPtrArray *skipped; /* sentences on damaged files, and on flights of other levels */
    SkrovPilot pilot;
    GHashTable *levels; /* the path of the level that each of the flights is of */
} SkrovLesson;

SkrovLesson *skrov_lesson_new(SkrovPackDocument *document, const char *const *paths);
void skrov_lesson_free(SkrovLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovLesson, skrov_lesson_free)

/* The work of a job whose input is a lesson: loads the flights, and fills in `levels`. Returns the
 * lesson, or NULL if no flight is of one of the pack's levels. */
gpointer skrov_lesson_sort(gpointer data, SkrovProgress *progress, GError **error);

/* The work of a job whose input is a lesson: fills in `pilot`. Returns the lesson, or NULL if no
 * flight counts. */
gpointer skrov_lesson_learn(gpointer data, SkrovProgress *progress, GError **error);
