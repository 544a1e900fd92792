// What the manual's C fragments take for granted.

#include <scattershot.h>

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#elif defined(_MSC_VER)
#pragma warning(disable : 4101) // An unused variable.
#endif

enum { TURRET_ID };

extern uint64_t match_seed, shooter, shot_number;
extern int64_t time_us;
extern sct_aim aim, camera_aim;
extern struct debug_unit { uint32_t CYCCNT; } * DWT;

uint32_t board_entropy(void);
void fire(sct_aim along);
void log_error(const char *message);
void send_shot(uint64_t code);
void uart_write(const char *line);
