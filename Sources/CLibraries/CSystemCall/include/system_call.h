#include <stdbool.h>
#include <stddef.h>

/// ProofsheetWorld defines this. It returns false, and fills nothing, unless a preview is running on the calling thread.
bool proofsheet_fill_with_chance(void *buffer, size_t count);
