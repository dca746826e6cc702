/* Dialogs end with the window that they are shown over. They hand what was chosen to a function
 * together with its `owner`, which must last as long as that window. */
#pragma once

#include "app/widgets/widgets.h"
#include "generate/order-list.h"
#include "generate/proposals.h"
#include "io/pack-file.h"
#include "session/session.h"

typedef enum {

    SKROV_SIZE_FOR_RESIZE,
    SKROV_SIZE_FOR_SCALE,
} SkrovSizePurpose;

/* When resizing, `frame` is in the coordinates of the old level. */
typedef void (*SkrovSizeFunc)(gpointer owner, SkrovRect frame);

void skrov_show_size_dialog(GtkWindow *window, SkrovSizePurpose purpose, const SkrovLevel *level,
                            SkrovSizeFunc chosen, gpointer owner);

typedef enum {
    SKROV_GROUND_WALLED, /* air with a wall all round */
    SKROV_GROUND_OPEN,
    SKROV_GROUND_SOLID,
} SkrovNewGround;

typedef struct {
    const SkrovGame *game;
    SkrovPoint size;
    SkrovForm form;
    SkrovNewGround ground;
    bool generates; /* the designer wants one generated for this game instead */
} SkrovNewChoice;

typedef void (*SkrovNewFunc)(gpointer owner, const SkrovNewChoice *choice);

/* It starts from the choice `first`. */
void skrov_show_new_dialog(GtkWindow *window, GSettings *preferences, const SkrovNewChoice *first,
                           SkrovNewFunc chosen, gpointer owner);

/* A dialog that generates starts from the game, the ship and the rules of `model`. */
typedef void (*SkrovGeneratedFunc)(gpointer owner, const SkrovGenerated *generated);
void skrov_show_generate_dialog(GtkWindow *window, GSettings *preferences,
                                const SkrovSettings *model, SkrovPoint size,
                                SkrovGeneratedFunc chosen, gpointer owner);
/* Given a `neighbour`, which may be empty, it goes on to ask for the name of a new pack beside
 * that. Otherwise `new_pack` is NULL. */
typedef void (*SkrovOrdersFunc)(gpointer owner, const SkrovOrderList *orders, const char *new_pack);
void skrov_show_generate_pack_dialog(GtkWindow *window, GSettings *preferences,
                                     const SkrovSettings *model, const char *neighbour,
                                     SkrovOrdersFunc ordered, gpointer owner);

void skrov_show_proposals(GtkWindow *window, SkrovSession *session, SkrovShift shift);

/* The dialogs that write the files of a pack's levels. `title` is the level's, or NULL. */
void skrov_show_change_dialog(GtkWindow *window, GSettings *preferences, const SkrovSettings *model,
                              const SkrovPack *pack);
void skrov_show_rename_dialog(GtkWindow *window, const SkrovPack *pack, guint index,
                              const char *title);

/* Gives the session's level another game. */
void skrov_show_game_dialog(GtkWindow *window, GSettings *preferences, SkrovSession *session);

/* `terrain` is the picture that a new profile was made from, or NULL. */
typedef void (*SkrovProfileFunc)(gpointer owner, const SkrovGame *game, const char *terrain);

/* For a new profile, from the picture at `path`. */
void skrov_show_profile_dialog(GtkWindow *window, SkrovSession *session, const SkrovLevel *picture,
                               const char *path, SkrovProfileFunc saved, gpointer owner);

/* For the profile of the session's level. */
void skrov_edit_profile(GtkWindow *window, SkrovSession *session);

/* Takes the level. */
typedef void (*SkrovImportedFunc)(gpointer owner, SkrovLevel *level, const char *title);

/* The result has the ship and the rules of `model`, and at first its game. */
void skrov_show_import_dialog(GtkWindow *window, GSettings *preferences, const SkrovSettings *model,
                              const SkrovLevel *picture, const char *path,
                              SkrovImportedFunc imported, gpointer owner);

typedef void (*SkrovPathFunc)(gpointer owner, const char *path);

/* For the picture at `path`, which stays as it is. `saved` gets the path of the copy. */
void skrov_show_sprite_dialog(GtkWindow *window, SkrovSession *session, const SkrovTexture *picture,
                              const char *path, SkrovPathFunc saved, gpointer owner);

typedef void (*SkrovRecoverFunc)(gpointer owner, SkrovRecovery *copy);

/* For a list of SkrovRecovery. */
void skrov_show_recovery_dialog(GtkWindow *window, const GPtrArray *copies,
                                SkrovRecoverFunc recover, gpointer owner);

void skrov_show_inspector(GtkWindow *window, SkrovSession *session);

/* `page` is "general" or "keys". */
void skrov_show_preferences(GtkWindow *window, SkrovKeymap *keymap, const char *page);
/* Asks for a command's new key, and changes the keymap. */
void skrov_show_key_dialog(GtkWindow *window, SkrovKeymap *keymap, const SkrovCommand *command);
void skrov_show_shortcuts(GtkWindow *window, SkrovKeymap *keymap);
/* In the web browser. */
void skrov_show_manual(GtkWindow *window);
void skrov_show_about(GtkWindow *window);
