/* Questions and reports. Each is modal to its window and ends with it. */
#pragma once

#include "dialog.h"

typedef enum {
    SKROV_ANSWER_CANCEL,
    SKROV_ANSWER_NO,
    SKROV_ANSWER_YES,
} SkrovAnswer;

typedef struct {
    const char *heading, *body; /* plain text */
    const char *yes;
    const char *no;     /* may be NULL; it is the answer that loses something */
    const char *cancel; /* NULL for "Cancel" */
    bool yes_destroys;
    void (*answered)(gpointer owner, SkrovAnswer answer, gpointer data);
    gpointer owner; /* it must last as long as the window */
    gpointer data;
    GDestroyNotify free_data;
} SkrovQuestion;

void skrov_ask(GtkWindow *window, const SkrovQuestion *question);
void skrov_show_message(GtkWindow *window, const char *heading, const char *body);

/* Says nothing of work that was cancelled. */
void skrov_report(GtkWindow *window, const char *heading, const GError *error);
