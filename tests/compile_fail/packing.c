// Packing would make the program and the library disagree about a struct, so the header refuses.

#ifdef MISTAKE_PACK_TO_ONE_BYTE
// error: sct_aim_wrong_alignment
#pragma pack(1)
#endif

#include <scattershot.h>
