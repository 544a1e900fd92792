// Measures how deep a call goes: paint the stack below the caller, call, and find the lowest word
// that changed. Define MEASURE_STACK where the stack is ordinary memory that grows down.

#ifndef STACK_H
#define STACK_H

#include <stdint.h>

// Call this and `stack_depth` from the function that makes the call.
void stack_paint(void);

// In bytes, or 0 when nothing is measured.
uint32_t stack_depth(void);

#endif // STACK_H
