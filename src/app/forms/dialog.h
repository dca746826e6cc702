/* The frame of every dialog: a header bar over a padded column, which takes a template's children.
 *
 * With the property "verb", such as "_Create", it has Cancel and a default button, which has the
 * tooltip "verb-tooltip", works while "ready" holds, and signals "accept". "cancel-label" renames
 * the other. A child of the type "end" goes into the header bar. */
#pragma once

#include "app/widgets/widgets.h"

#define SKROV_TYPE_DIALOG (skrov_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(SkrovDialog, skrov_dialog, SKROV, DIALOG, AdwWindow)

struct _SkrovDialogClass {
    AdwWindowClass parent;
};

void skrov_dialog_append(gpointer dialog, GtkWidget *child);
void skrov_dialog_set_ready(gpointer dialog, bool ready);
bool skrov_dialog_is_ready(gpointer dialog);

/* Shows any dialog over the window, to end with that. */
void skrov_present_dialog(GtkWindow *window, gpointer dialog);

/* Keeps the pointer from a window under a modal dialog. GTK 4.8 would go on showing its tooltips,
 * placed as if they were the dialog's, and so even off the screen. */
void skrov_set_covered(GtkWindow *window, bool covered);
