// Every number has a message, and no two known codes share one.

#include "../support/check.h"

int main(void) {
    const char *unknown = sct_status_message(-1);
    CHECK(strcmp(unknown, "unknown status") == 0);
    CHECK(strcmp(sct_status_message(INT32_MIN), unknown) == 0);
    CHECK(strcmp(sct_status_message(INT32_MAX), unknown) == 0);
    CHECK(strstr(sct_status_message(SCT_ERROR_NOT_A_NUMBER), "NaN") != NULL);
    CHECK(strstr(sct_status_message(SCT_ERROR_NULL_POINTER), "NULL") != NULL);

    for (sct_status status = 0; status < 128; ++status) {
        const char *message = sct_status_message(status);
        for (sct_status other = 0; other < status && strcmp(message, unknown) != 0; ++other) {
            CHECK(strcmp(message, sct_status_message(other)) != 0);
        }
    }
    return check_result();
}
