// Packing would make the program and the library disagree about a struct, so the header refuses.

#ifdef MISTAKE_PACK_TO_ONE_BYTE
// at: SCT_CHECK_LAYOUT(sct_aim,
#pragma pack(1)
#endif

#include <scattershot.h>
