/* Arm's MPS2 board with a Cortex-M4F, using as little of its RAM as a small chip has. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 512K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}
