/* Follows a board's script, which gives FLASH and RAM. */

ENTRY(reset)

SECTIONS {
    .text : { KEEP(*(.start)) *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) . = ALIGN(8); } > FLASH
    .data : ALIGN(8) { data_start = .; *(.data .data.* .sdata .sdata.*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    .bss : { *(.bss .bss.* .sbss .sbss.* COMMON) . = ALIGN(4); bss_end = .; } > RAM

    /* Nothing unwinds. */
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame*) }
}

data_in_flash = LOADADDR(.data);

/* The emulator puts a word here (-device loader). On a chip, give the address of its random number
   generator's data register. */
entropy_register = ORIGIN(RAM) + LENGTH(RAM) - 4;
stack_top = ORIGIN(RAM) + LENGTH(RAM) - 16;

/* The same on every Cortex-M. */
systick = 0xE000E010;
coprocessor_access = 0xE000ED88;
