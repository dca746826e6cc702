/* The actions of a pack's window. */
#pragma once

#include "app/widgets/work-bar.h"
#include "generate/order-list.h"
#include "session/pack/pack-document.h"
#include "session/session.h"

/* Opens a level of the pack in an editor. */
typedef void (*SkrovPackOpenFunc)(GtkWindow *window, GSettings *preferences,
                                  SkrovPackDocument *pack, guint index, bool flies);

/* What they work with. It must last as long as the window. */
typedef struct {
    GtkWindow *window; /* which is also the action map */
    GSettings *preferences;
    SkrovPackDocument *document;
    GtkSingleSelection *selection;
    SkrovWorkBar *work;
    SkrovSettings *model; /* what dialogs start from */
    SkrovPackOpenFunc open;
    /* Gives the session of any editor, through which the others are found; NULL if none is open. */
    SkrovSession *(*find_editor)(GtkWindow *window);
    bool is_learning; /* from the testers, which more flights may cut short */
} SkrovPackActions;

void skrov_pack_actions_install(SkrovPackActions *self);
/* Enables those that can be used now. */
void skrov_pack_actions_update(SkrovPackActions *self);

/* Makes the levels in the background, and adds each to the pack. */
void skrov_pack_actions_generate(SkrovPackActions *self, const SkrovOrderList *orders);

/* Adds testers' flights of any of the pack's levels, from files and folders. */
void skrov_pack_actions_load_flights(SkrovPackActions *self, const char *const *paths);
