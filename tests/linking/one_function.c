// Calls one function, so the linker can drop all the others.

#include <scattershot.h>
#include <stdio.h>

int main(void) {
    return puts(sct_status_message(SCT_OK)) < 0;
}
