/* The part of the Export dialog with the choices for a web page. It signals "changed". */
#pragma once

#include "export/export.h"

#include <gtk/gtk.h>

#define SKROV_TYPE_PAGE_FORM (skrov_page_form_get_type())
G_DECLARE_FINAL_TYPE(SkrovPageForm, skrov_page_form, SKROV, PAGE_FORM, GtkBox)

void skrov_page_form_show(SkrovPageForm *self, const SkrovPageOptions *options);
/* Leaves the options' attempts as they are. */
void skrov_page_form_read(SkrovPageForm *self, SkrovPageOptions *options);
