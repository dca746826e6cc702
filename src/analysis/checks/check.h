/* A check looks for one kind of fault. A new one is a file in checks/ and a row in check.c. */
#pragma once

#include "level/level.h"
#include "level/pixels/stencil.h"

typedef struct SkrovAnalysis SkrovAnalysis;
typedef struct SkrovCheck SkrovCheck;

typedef enum {
    SKROV_SEVERITY_ERROR,
    SKROV_SEVERITY_WARNING,
    SKROV_SEVERITY_NOTE,
} SkrovSeverity;

/* Every case of one fault in a level. */
typedef struct {
    const SkrovCheck *check;
    int32_t x, y;         /* one of the cases */
    uint64_t count;       /* of pixels, islands or objects, as the message says */
    char *message;        /* translated */
    SkrovRect bounds;     /* what to zoom to; never empty */
    SkrovStencil *pixels; /* all that are at fault; NULL if the fault is not in pixels */
    const char *remedy;   /* for _(), where the check's own does not fit; or NULL */
    bool is_fixable;      /* although it has no pixels */
    bool may_be_meant;    /* so it is fixed only when the designer asks for this very fix */
} SkrovFinding;

/* What a check cannot do without. It is silent where that is lacking. */
typedef enum {
    SKROV_NEEDS_MASK = 1 << 0,
    SKROV_NEEDS_START = 1 << 1, /* a spawn, and room for the ship there */
    SKROV_NEEDS_REACH = 1 << 2,
    SKROV_NEEDS_SINGLE_FORM = 1 << 3,
    SKROV_NEEDS_STANDARD_COLOURS = 1 << 4,
    SKROV_NEEDS_PROFILE = 1 << 5, /* kinds of the game's own, and a usable profile */
    SKROV_NEEDS_SPAWN_KIND = 1 << 6,
    SKROV_NEEDS_GOAL_KIND = 1 << 7,
    SKROV_NEEDS_OPEN_EDGE = 1 << 9,
    SKROV_NEEDS_OWN_ART =
        1 << 10, /* in a dressed level no colour is a slip for a marker or a wall */
} SkrovNeeds;

struct SkrovCheck {
    const char *id;
    SkrovSeverity severity;
    const char *title;  /* for _() */
    const char *remedy; /* for _(): what the designer can do about a finding that has no fix */
    SkrovNeeds needs;
    /* Returns NULL if all is well. The analysis holds the findings of the checks before it. */
    SkrovFinding *(*run)(const SkrovAnalysis *analysis, const SkrovProgress *progress);

    /* NULL where the right fix is not obvious. `level` is a copy of the one that was analysed. */
    void (*fix)(SkrovLevel *level, const SkrovFinding *finding);
    const char *fix_label; /* for _() */
};

/* The gravest first, ending with NULL. */
extern const SkrovCheck *const skrov_checks[];

/* "error", "warning" or "note". */
const char *skrov_severity_name(SkrovSeverity severity);

/* A severity's name, translated. */
const char *skrov_severity_describe(SkrovSeverity severity);

static inline bool skrov_finding_has_fix(const SkrovFinding *finding)
{
    return finding->check->fix && (finding->pixels || finding->is_fixable);
}

void skrov_finding_free(SkrovFinding *finding);
