/* A tick's contacts, summed up as one bounce. */
#pragma once

#include "moment.h"

typedef struct {
    SkrovVector before, after;
    SkrovVector along, across; /* the parts of `before`, at the first contact */
    SkrovVector push;
    float spin;
} SkrovBounce;

/* Sums up an array of at least one SkrovContact. */
SkrovBounce skrov_bounce_sum(const GArray *contacts);

/* The numbers of a moment's contacts and repulsions, as translated lines; NULL if it has none. */
char *skrov_describe_contacts(const SkrovMoment *moment);
