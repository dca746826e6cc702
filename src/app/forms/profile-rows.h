/* The part of the profile dialog in which the designer says what each colour or index is. */
#pragma once

#include "io/profile/game-draft.h"

#include <adwaita.h>

/* The controls change the draft's rows, and call `changed` when a row's effect on the ship does.
 * `area` is that of the picture. */
void skrov_profile_rows_fill(GtkListBox *list, SkrovGameDraft *draft, uint64_t area,
                             void (*changed)(gpointer data), gpointer data);
