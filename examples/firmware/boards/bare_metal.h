// What the boards share: starting C, and talking to the debugger or emulator by semihosting.

#ifndef BARE_METAL_H
#define BARE_METAL_H

#include <stdint.h>

// Asks the debugger for a service. Each family of processors has its own trap for this.
void semihost(uintptr_t operation, uintptr_t argument);

// Sets up static RAM, runs `main`, and stops with its result.
void run_program(void);

// Stops with a failure.
void fault(void);

#endif // BARE_METAL_H
