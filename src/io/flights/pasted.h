/* Flights that arrive as text, and would otherwise be gone when the window closes. */
#pragma once

/* If `source` is a pasted text with flights, writes those to a new NAME-testers-N.flights beside
 * `neighbour`, unless such a file has them already. Returns that file, or NULL if there is none.
 * The neighbour may be NULL or built in, and then nothing is written. */
char *skrov_flights_keep_pasted(const char *source, const char *neighbour, const char *name);
