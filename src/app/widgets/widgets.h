/* Small things that several parts of the window need. */
#pragma once

#include "base/error.h"
#include "base/job.h"
#include "level/pixels/pixel.h"
#include "render/colour.h"

#include <adwaita.h>

#define SKROV_UI(name) "/org/skrov/Skrov/" name ".ui"

typedef void (*SkrovWidgetFunc)(GtkWidget *widget, gpointer data);

/* For `root` and all that is under it. */
void skrov_widgets_for_each(GtkWidget *root, SkrovWidgetFunc function, gpointer data);

/* Walks a tree of widgets. Controls get their accessible names; clicking a button leaves the
 * keyboard with the canvas; and the wheel scrolls a page instead of changing whichever number
 * slides under the pointer. */
void skrov_widgets_apply_defaults(GtkWidget *root);

/* A label that wraps instead of widening its panel. */
GtkWidget *skrov_label_new(const char *text, const char *css_class_or_null);

/* For a list that is as high as its rows, which would otherwise ask for the height of the text at
 * its narrowest. */
GtkWidget *skrov_label_new_with_width(const char *text, const char *css_class_or_null,
                                      int32_t chars);

/* A row of a boxed list, whose words are plain text. `subtitle` may be NULL. */
AdwActionRow *skrov_row_new(const char *title, const char *subtitle);

/* Makes a button or a row activate an action with a number. */
void skrov_widget_set_action(gpointer actionable, const char *action, int32_t target);

/* A boxed list is hidden while it is empty. */
void skrov_list_append(GtkListBox *list, gpointer row);
void skrov_list_clear(GtkListBox *list);

/* `mark` is "ok", "autopilot" or the name of a severity. */
void skrov_image_show_mark(GtkImage *image, const char *mark);

/* Takes the text. An inscription keeps its size, so its tooltip has what may not fit. */
void skrov_inscription_take(GtkInscription *inscription, char *text);

void skrov_label_printf(GtkLabel *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the text; the label hides if it is NULL or empty. */
void skrov_label_take(GtkLabel *label, char *text);

void skrov_widget_set_class(GtkWidget *widget, const char *css_class, bool wanted);
void skrov_box_clear(GtkBox *box);
void skrov_grid_clear(GtkGrid *grid);

/* From a list of strings to be translated, which ends with NULL. */
GtkStringList *skrov_string_list_new_translated(const char *const *labels);

/* For a list of strings whose longest must not widen its panel. */
void skrov_drop_down_make_narrow(GtkDropDown *list);

/* The widget is the job's owner, and abandons it when it is destroyed. */
void skrov_widget_run_job(GtkWidget *widget, const SkrovJobKind *kind, gpointer input);

SkrovPlace skrov_widget_get_size(GtkWidget *widget);
/* The colour of its text. */
SkrovColour skrov_widget_get_ink(GtkWidget *widget);

/* Takes the pixels, in cairo's ARGB32. */
GdkTexture *skrov_gdk_texture_new(uint32_t *pixels, int32_t width, int32_t height);

/* Shows plain text for as long as it takes to read, in place of the toast before it. */
void skrov_toast_show(AdwToastOverlay *overlay, const char *text);

/* A small square of a colour. */
GtkWidget *skrov_chip_new(SkrovPixel colour, int32_t side);

/* A number to type, or to step with the arrow keys. Enter presses a dialog's default button. */
GtkSpinButton *skrov_number_field_new(GtkAdjustment *adjustment);

/* The number field that has the keyboard, or NULL. */
GtkSpinButton *skrov_get_focused_field(GtkWindow *window);

/* Cuts a row's present title and subtitle to one line each. */
void skrov_row_keep_short(AdwActionRow *row);

/* A narrow row with a control after its name. */
GtkWidget *skrov_labelled_row_new(const char *label, GtkWidget *field);
