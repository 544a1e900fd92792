// The library owns its messages, so they are read-only.

#include <scattershot.h>

char first_letter(sct_status status) {
#ifdef MISTAKE_WRITE_TO_A_MESSAGE
    sct_status_message(status)[0] = 'A';
#endif
    return sct_status_message(status)[0];
}
