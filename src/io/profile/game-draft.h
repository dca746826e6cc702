/* A game's profile while the designer fills it in. Keys that it does not show stay as they were. */
#pragma once

#include "base/json.h"
#include "paint/import/import.h"

/* A colour or some indices of the terrain image, and what they are to be. */
typedef struct {
    char *label; /* where the index decides, rows of one label make one kind */
    SkrovPixel colour;
    bool indices[SKROV_PALETTE_SIZE];
    SkrovCell cell;
    bool is_kind;             /* otherwise it is left out of the profile */
    uint64_t pixels;          /* in the picture */
    JsonObject *json;         /* the kind that it was read from; or NULL */
    const JsonObject *origin; /* or the kind that it is one more index of, until it is changed */
    int32_t first_index;      /* the one that it paints */
} SkrovDraftRow;

typedef struct {
    char *name;
    char *patterns[SKROV_N_LAYERS]; /* of the art, which may be NULL, and of the terrain */
    char *ship;                     /* NULL for the built-in one */
    int32_t preset;                 /* or -1, to keep the rules that the profile has */
    SkrovPoint view;
    bool by_index;
    GArray *rows; /* SkrovDraftRow */

    char *path; /* NULL for a new one */
    SkrovFileVersion version;
    bool has_comments; /* which saving drops */
    JsonObject *json;
} SkrovGameDraft;

/* With a row for each colour or index of a terrain image, and a guess at what each is. */
SkrovGameDraft *skrov_game_draft_new(const SkrovLevel *picture, const char *path, bool by_index);

/* With the profile's kinds, and rows for whatever else `picture` has. */
SkrovGameDraft *skrov_game_draft_load(const char *path, const SkrovLevel *picture, GError **error);

void skrov_game_draft_free(SkrovGameDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovGameDraft, skrov_game_draft_free)

/* Works out the patterns from the two files of one level. */
void skrov_game_draft_pair_files(SkrovGameDraft *draft, const char *art, const char *terrain);

/* SkrovColourRules that give the picture the standard kinds which do the same to a ship. */
GArray *skrov_game_draft_list_rules(const SkrovGameDraft *draft, const SkrovLevel *picture);

/* The text of the profile, as it would lie at `path`. */
char *skrov_game_draft_format(const SkrovGameDraft *draft, const char *path);

/* Writes only what can be read again, and never over a change that another program has made. */
SkrovGame *skrov_game_draft_save(const SkrovGameDraft *draft, const char *path, GError **error);

/* Like "7" or "1-3, 19-255". */
char *skrov_draft_row_format_indices(const SkrovDraftRow *row);

static inline SkrovDraftRow *skrov_game_draft_get_row(const SkrovGameDraft *draft, guint index)
{
    return &g_array_index(draft->rows, SkrovDraftRow, index);
}
