// Text going in and out, in your own string type. Nothing here includes <string>.

#pragma once

#include "explained.hpp"
#include "span.hpp"

namespace sct::detail {

/// A parameter that takes a C string, or anything with `c_str()`.
class CString {
public:
    CString(const char *text) : data(text) {}

    template <typename String, typename = decltype(std::declval<const String &>().c_str())>
    CString(const String &text SCT_DETAIL_BORROWED) : data(text.c_str()) {}

    const char *data;
};

/// A parameter that takes a C string, or any other range of bytes, which needs no NUL.
class Text {
public:
    Text(const char *text) : data(text) {
        // A null string is given a size, so that it is refused as one.
        for (size = text == nullptr ? 1 : 0; text != nullptr && text[size] != 0;) {
            ++size;
        }
    }

    template <typename Range, If<sizeof(Element<const Range>) == 1 &&
                                 !std::is_convertible_v<const Range &, const char *>> = 0>
    Text(const Range &bytes)
        : data(reinterpret_cast<const char *>(std::data(bytes))),
          size(static_cast<std::size_t>(std::size(bytes))) {}

    const char *data;
    std::size_t size = 0;
};

/// Fills a string from `write(text, capacity, size)`, which is first asked for the length.
template <typename String, typename Write>
Result<> write_text(String &text, Write write) {
    std::size_t size = 0;
    sct_status code = write(nullptr, size, &size);
    if (code == SCT_ERROR_TOO_SHORT) {
        text.resize(size + 1);
        code = write(std::data(text), size + 1, &size);
        text.resize(size);
    }
    return Result<>(code);
}

/// Sets `text` from `write(text, capacity, size, message, message_capacity)`, which may be reading
/// it. A failure leaves it as it was.
template <typename String, typename Write>
Explained<> replace_text(String &text, Write write) {
    return {std::in_place, [&](char *message, std::size_t room) {
                String made{};
                const Result<> result =
                    write_text(made, [&](char *to, std::size_t capacity, std::size_t *size) {
                        // Asking for the length leaves a message.
                        message[0] = 0;
                        return write(to, capacity, size, message, room);
                    });
                if (result) {
                    text = std::move(made);
                }
                return result;
            }};
}

} // namespace sct::detail
