// Views of your memory. A call that takes a range takes any of these:
//
//     shots                                        a C array, or anything with data() and size()
//     sct::span(shots.GetData(), shots.Num())      a pointer and a count
//     sct::members(sparks, &Spark::direction)      one member of each struct, but not for planes

#pragma once

#include "lifetime.hpp"
#include "vector_traits.hpp"

#include <array>
#include <cstddef>
#include <type_traits>

namespace sct {
namespace detail {

template <typename Range>
using Element = std::remove_pointer_t<decltype(std::data(std::declval<Range &>()))>;

/// Whether a range holds its elements. A view does not, and making it const leaves them as they
/// are.
template <typename Range, typename = void>
inline constexpr bool is_container = false;

template <typename Range>
inline constexpr bool is_container<
    Range,
    std::enable_if_t<!std::is_same_v<Element<const Range>, Element<std::remove_const_t<Range>>>>> =
    true;

/// For the type that a `Range &&` parameter deduces.
template <typename Range>
inline constexpr bool is_temporary_container = !std::is_reference_v<Range> && is_container<Range>;

} // namespace detail

/// A view of contiguous elements, like `std::span`.
template <typename T>
class Span {
    template <typename Range>
    static constexpr bool can_view = std::is_same_v<const detail::Element<Range>, const T>
                                         &&std::is_convertible_v<detail::Element<Range> *, T *> &&
                                     !std::is_same_v<const Range, const Span>;

public:
    Span() = default;
    constexpr Span(T *first SCT_DETAIL_BORROWED, std::size_t count)
        : first_(first), count_(count) {}

    /// Views a range that has a name. A temporary would not live long enough.
    template <typename Range, typename = detail::Element<Range>,
              detail::If<can_view<Range> && detail::is_container<Range>> = 0>
    constexpr Span(Range &range SCT_DETAIL_BORROWED)
        : Span(std::data(range), static_cast<std::size_t>(std::size(range))) {}

    /// The elements of another kind of view, which need not outlive this one.
    template <typename Range, typename = detail::Element<Range>,
              detail::If<can_view<Range> && !detail::is_container<Range>> = 0>
    constexpr Span(Range &range)
        : Span(std::data(range), static_cast<std::size_t>(std::size(range))) {}

    /// The same elements, read-only.
    template <typename Mutable, detail::If<std::is_same_v<const Mutable, T>> = 0>
    constexpr Span(Span<Mutable> &&other) : Span(other.data(), other.size()) {}

    /// A const temporary would bind to the reference above.
    template <
        typename Range, typename = detail::Element<Range>,
        detail::If<std::is_const_v<Range> && can_view<Range> && detail::is_container<Range>> = 0>
    Span(Range &&temporary) = delete;

    [[nodiscard]] constexpr T *data() const { return first_; }
    [[nodiscard]] constexpr std::size_t size() const { return count_; }

private:
    T *first_ = nullptr;
    std::size_t count_ = 0;
};

/// A pointer and a count, of any integer type. A negative count makes the call fail.
template <typename T, typename Count, detail::If<std::is_integral_v<Count>> = 0>
[[nodiscard]] constexpr Span<T> span(T *first SCT_DETAIL_BORROWED, Count count) {
    return {first, static_cast<std::size_t>(count)};
}

namespace detail {

/// Elements that are `stride` bytes apart.
template <typename T>
struct Strided {
    T *first;
    std::size_t count;
    std::size_t stride;

    T &operator[](std::size_t index) const { return *part(index, 1).first; }

    Strided part(std::size_t start, std::size_t length) const {
        using Byte = std::conditional_t<std::is_const_v<T>, const char, char>;
        return {reinterpret_cast<T *>(reinterpret_cast<Byte *>(first) + start * stride), length,
                stride};
    }
};

/// Those of a container that is gone at the end of the statement.
template <typename T>
struct Fleeting : Strided<T> {};

template <typename T>
Strided<T> strided(Strided<T> view) {
    return view;
}

template <typename Range>
Strided<Element<Range>> strided(Range &range) {
    return {std::data(range), static_cast<std::size_t>(std::size(range)), sizeof(Element<Range>)};
}

} // namespace detail

/// One member of each struct in a range. A fill leaves the other members alone.
template <typename Range, typename Member, typename Struct>
[[nodiscard]] auto members(Range &&range, Member Struct::*member) {
    const auto all = detail::strided(range);
    using T = std::remove_reference_t<decltype(all.first->*member)>;
    T *const first = all.first != nullptr && all.count != 0 ? &(all.first->*member) : nullptr;
    const detail::Strided<T> view{first, all.count, all.stride};
    return std::conditional_t<detail::is_temporary_container<Range>, detail::Fleeting<T>,
                              detail::Strided<T>>{view};
}

} // namespace sct
