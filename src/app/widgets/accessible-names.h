#pragma once

#include <adwaita.h>

/* GTK 4.8 takes no name from a control's child, its tooltip or the widget that it is part of, and
 * tells a screen reader its class instead. This gives the control such a name, if there is one. */
void skrov_widget_name_control(GtkWidget *widget);
