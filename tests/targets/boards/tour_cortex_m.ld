/* The tour edits weapons and fires them in one program, which outgrows a small chip. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 512K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 64K
}
