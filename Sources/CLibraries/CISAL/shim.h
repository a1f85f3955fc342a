#include <isa-l/igzip_lib.h>

// Swift cannot import a macro that is a sum of macros.
static const uint32_t CISALLevelBufferSize = ISAL_DEF_LVL1_DEFAULT;
