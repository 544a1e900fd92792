/* qemu's RISC-V machine, divided as a small chip is. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 512K
    RAM (rw) : ORIGIN = 0x80100000, LENGTH = 16K
}
