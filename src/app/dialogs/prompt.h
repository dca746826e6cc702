/* Questions and reports. Each is modal to its window and ends with it. */
#pragma once

#include "app/widgets/widgets.h"

typedef enum {
    SKROV_ANSWER_CANCEL = GTK_RESPONSE_CANCEL,
    SKROV_ANSWER_NO = GTK_RESPONSE_NO,
    SKROV_ANSWER_YES = GTK_RESPONSE_YES,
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

/* Shows a dialog over the window, to be closed by Esc and to end with the window. */
void skrov_present_dialog(GtkWindow *window, gpointer dialog);

/* Keeps the pointer from a window under a modal dialog. GTK 4.8 would go on showing its tooltips,
 * placed as if they were the dialog's, and so even off the screen. */
void skrov_set_covered(GtkWindow *window, bool covered);
