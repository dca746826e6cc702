/* Stands between the code and the functions of base/os/ that writing depends on. */
#pragma once

#include <stdint.h>

/* What happens at a chosen one of the calls that change the folder or make a change last. */
typedef struct {
    uint32_t calls_left; /* 0 is never */
    void (*event)(void); /* such as child_kill_itself(); with NULL the disk is full */
} Fault;

extern Fault fault;
