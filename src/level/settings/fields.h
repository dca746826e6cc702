/* The numbers of the settings file as tables, from which the reader, the writer and the window's
 * forms all work. */
#pragma once

#include "physics/skrov-physics.h"

#include <glib.h>

/* The most ticks in which a landing earns each; 0 where there is no such medal. */
typedef struct {
    int32_t gold, silver, bronze;
} SkrovMedals;

typedef enum {
    SKROV_FIELD_FLOAT,
    SKROV_FIELD_INTEGER,
    SKROV_FIELD_CHOICE, /* an enum, which files give by name */
} SkrovFieldType;

typedef struct {
    const char *key;
    const char *label, *unit, *help; /* to be translated */
    size_t offset;
    double min, max;
    double step;
    SkrovFieldType type;
    bool is_position; /* so several records are moved together, and not all set to one value */
    bool is_expert;   /* so a form shows it only when asked for more */
    const char
        *kill_label; /* to be translated; of the switch that stands for the value −1, or NULL */
    double scale;    /* from the file's unit to `unit`, in which people read and type it; 0 is 1 */
    const char *const *names, *const *labels; /* of the choices, ending with NULL */
} SkrovField;

/* The step is given in the unit that is shown. */
#define SKROV_SHOWN(step_shown, factor) (step_shown) / (double)(factor), .scale = (factor)

/* Each table ends with a row that has no key. */

extern const SkrovField skrov_object_fields[]; /* of SkrovObject */
extern const SkrovField skrov_medal_fields[];  /* of SkrovMedals, the best first */
extern const SkrovField skrov_box_fields[];    /* of SkrovBody */

/* A float is given as the shortest decimal that stands for it: 0.03, not 0.0299999993. */
double skrov_field_get(const SkrovField *field, gconstpointer record);

/* Whether the field's value is the one that its switch stands for. */
bool skrov_field_kills(const SkrovField *field, gconstpointer record);

/* Clamps the value to the field's range. */
void skrov_field_set(const SkrovField *field, gpointer record, double value);

/* Between the file's unit and the one that is shown. */
double skrov_field_to_shown(const SkrovField *field, double value);
double skrov_field_from_shown(const SkrovField *field, double shown);

/* Brings every field of a record into its range, so that the file that holds it can be read. */
void skrov_fields_clamp(const SkrovField *fields, gpointer record);

bool skrov_field_equal(const SkrovField *field, gconstpointer a, gconstpointer b);
bool skrov_fields_equal(const SkrovField *fields, gconstpointer a, gconstpointer b);

/* The double nearest to the shortest decimal that stands for a float. */
double skrov_float_to_decimal(float value);

/* The index of `name` in a list that ends with NULL, in any case; -1 if it is not there. */
int32_t skrov_names_find(const char *const *names, const char *name);

/* The row of skrov_medal_fields that a landing after this many ticks earns, or NULL. */
const SkrovField *skrov_medals_find(const SkrovMedals *medals, uint32_t ticks);
static inline bool skrov_medals_are_set(const SkrovMedals *medals)
{
    return medals->gold || medals->silver || medals->bronze;
}

/* "Gold 4.2 s · Silver …", translated. `medals` may be NULL. */
char *skrov_medals_format(const SkrovMedals *medals);
