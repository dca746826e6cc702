/* Stands between the code and the system calls that writing depends on. */
#pragma once

#include <stdint.h>

/* What happens at a chosen one of the calls that change the folder or make a change last. */
typedef struct {
    uint32_t calls_left; /* 0 is never */
    int signal;          /* that the process then sends itself; with 0 the disk is full */
} Fault;

extern Fault fault;
