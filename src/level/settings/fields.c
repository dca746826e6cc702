#include "fields.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define OBJECT(member) offsetof(SkrovObject, member)

const SkrovField skrov_object_fields[] = {
    {"x", N_("X"), N_("px"), N_("The centre, from the left"), OBJECT(position.x), -1e6, 1e6, 1,
     .is_position = true},
    {"y", N_("Y"), N_("px"), N_("The centre, from the top"), OBJECT(position.y), -1e6, 1e6, 1,
     .is_position = true},
    {"vx", N_("Speed right"), N_("px/s"), N_("Negative is to the left"), OBJECT(velocity.x), -1000,
     1000, SKROV_SHOWN(5, SKROV_TICKS_PER_SECOND)},
    {"vy", N_("Speed down"), N_("px/s"), N_("Negative is upward"), OBJECT(velocity.y), -1000, 1000,
     SKROV_SHOWN(5, SKROV_TICKS_PER_SECOND)},
    {"spin", N_("Spin"), N_("°/s"), N_("Positive is clockwise"), OBJECT(spin), -10, 10,
     SKROV_SHOWN(15, SKROV_TICKS_PER_SECOND * 180 / G_PI)},
    {"health", N_("Health"), N_("points"), N_("The object is removed at 0"), OBJECT(health), -1e6,
     1e6, 10},
    {"damage_to_ship", N_("Damage to ship"), N_("per tick"),
     N_("On every sixtieth of a second of overlap; a negative number heals"),
     OBJECT(damage_to_ship), -1e6, 1e6, 1, .kill_label = N_("Kills the ship")},
    {"damage_taken", N_("Damage taken"), N_("per tick"),
     N_("On every sixtieth of a second of overlap; a negative number heals"), OBJECT(damage_taken),
     -1e6, 1e6, 1, .kill_label = N_("Breaks at a touch")},
    {0},
};

const SkrovField skrov_medal_fields[] = {
    {"gold", N_("Gold"), N_("seconds"),
     N_("The longest flight that earns this medal; 0 for no medal"), offsetof(SkrovMedals, gold), 0,
     1e6, SKROV_SHOWN(0.5, 1.0 / SKROV_TICKS_PER_SECOND), .type = SKROV_FIELD_INTEGER},
    {"silver", N_("Silver"), N_("seconds"),
     N_("The longest flight that earns this medal; 0 for no medal"), offsetof(SkrovMedals, silver),
     0, 1e6, SKROV_SHOWN(0.5, 1.0 / SKROV_TICKS_PER_SECOND), .type = SKROV_FIELD_INTEGER},
    {"bronze", N_("Bronze"), N_("seconds"),
     N_("The longest flight that earns this medal; 0 for no medal"), offsetof(SkrovMedals, bronze),
     0, 1e6, SKROV_SHOWN(0.5, 1.0 / SKROV_TICKS_PER_SECOND), .type = SKROV_FIELD_INTEGER},
    {0},
};

const SkrovField skrov_box_fields[] = {
    {"width", N_("Box width"), N_("px"), N_("The box is centred on the sprite and turns with it"),
     offsetof(SkrovBody, width), 1, 4096, 1},
    {"height", N_("Box height"), N_("px"), N_("The box is centred on the sprite and turns with it"),
     offsetof(SkrovBody, height), 1, 4096, 1},
    {0},
};

double skrov_float_to_decimal(float value)
{
    static const char *const formats[] = {"%.6g", "%.7g", "%.8g", "%.9g"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        double decimal =
            g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value), NULL);
        if ((float)decimal == value)
            return decimal;
    }
    return value;
}

double skrov_field_get(const SkrovField *field, gconstpointer record)
{
    if (field->type != SKROV_FIELD_FLOAT)
        return G_STRUCT_MEMBER(const int32_t, record, field->offset);
    return skrov_float_to_decimal(G_STRUCT_MEMBER(const float, record, field->offset));
}

void skrov_field_set(const SkrovField *field, gpointer record, double value)
{
    value = fmin(fmax(value, field->min), field->max);
    if (field->type != SKROV_FIELD_FLOAT)
        G_STRUCT_MEMBER(int32_t, record, field->offset) = (int32_t)lround(value);
    else
        G_STRUCT_MEMBER(float, record, field->offset) = (float)value;
}

/* A damage of -1 is no amount, but means that it kills. */
static bool is_unscaled(const SkrovField *field, double value)
{
    return field->scale == 0 || (value < 0 && g_str_equal(field->key, "damage"));
}

double skrov_field_to_shown(const SkrovField *field, double value)
{
    return is_unscaled(field, value) ? value : value * field->scale;
}

double skrov_field_from_shown(const SkrovField *field, double shown)
{
    if (field->scale == 0)
        return shown;
    return is_unscaled(field, shown) ? -1 : shown / field->scale;
}

void skrov_fields_clamp(const SkrovField *fields, gpointer record)
{
    for (const SkrovField *field = fields; field->key; field++) {
        if (field->type == SKROV_FIELD_FLOAT)
            skrov_field_set(field, record, G_STRUCT_MEMBER(float, record, field->offset));
    }
}

bool skrov_field_equal(const SkrovField *field, gconstpointer a, gconstpointer b)
{
    G_STATIC_ASSERT(sizeof(float) == sizeof(int32_t));
    return memcmp(G_STRUCT_MEMBER_P(a, field->offset), G_STRUCT_MEMBER_P(b, field->offset),
                  sizeof(float)) == 0;
}

bool skrov_fields_equal(const SkrovField *fields, gconstpointer a, gconstpointer b)
{
    for (const SkrovField *field = fields; field->key; field++) {
        if (!skrov_field_equal(field, a, b))
            return false;
    }
    return true;
}

int32_t skrov_names_find(const char *const *names, const char *name)
{
    for (int32_t i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(names[i], name) == 0)
            return i;
    }
    return -1;
}

const SkrovField *skrov_medals_find(const SkrovMedals *medals, uint32_t ticks)
{
    for (const SkrovField *medal = skrov_medal_fields; medal->key; medal++) {
        if (ticks <= skrov_field_get(medal, medals))
            return medal;
    }
    return NULL;
}

char *skrov_medals_format(const SkrovMedals *medals)
{
    GString *text = g_string_new(NULL);
    for (const SkrovField *field = skrov_medal_fields; medals && field->key; field++) {
        double seconds = skrov_field_get(field, medals) / SKROV_TICKS_PER_SECOND;
        if (seconds == 0)
            continue;
        g_string_append_printf(text, "%s%s\u00A0", text->len ? " · " : "", _(field->label));
        /* In hundredths, so that no two ticks look the same. */
        g_autofree char *time = g_strdup_printf(_("%.2f s"), seconds);
        g_auto(GStrv) words = g_strsplit(time, " ", -1);
        g_autofree char *unbroken = g_strjoinv("\u00A0", words);
        g_string_append(text, unbroken);
    }
    return g_string_free(text, FALSE);
}

bool skrov_field_kills(const SkrovField *field, gconstpointer record)
{
    double value = skrov_field_get(field, record);
    /* Where nothing heals, the physics takes any negative damage as −1. */
    return field->kill_label && (field->min < -1 ? value == -1 : value < 0);
}
