/* What a compiled program knows of the library's header. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* NULL at the end */
    size_t value, size;
    void (*function)(void);
} LayoutFact;

/* layout.c is compiled against the header of each release, and against today's. */
extern const LayoutFact first_layout[], second_layout[], current_layout[];
