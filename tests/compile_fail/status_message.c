// The library owns its messages, so they are read-only.

#include <scattershot.h>

char copy[256];

#ifdef MISTAKE_WRITE_TO_A_MESSAGE
// at: MESSAGE[0] = 'A';
#define MESSAGE sct_status_message(SCT_OK)
#else
#define MESSAGE copy
#endif

void capitalise(void) {
    MESSAGE[0] = 'A';
}
