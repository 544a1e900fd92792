// One value for each of many shooters, wherever you keep it.

#pragma once

#include "transfer.hpp"

namespace sct {
namespace detail {

/// Elements that need converting pass through the stack, this many at a time.
inline constexpr std::size_t column_batch_size = 64;

} // namespace detail

template <std::size_t N>
struct BasicShooters;

/// A `T` for each shooter. Assign it any of these:
///
///     seed                              one value for all, which is copied
///     factors                           a range, which is only viewed
///     sct::members(bots, &Bot::muzzle)  one member of each struct, likewise
///
/// The elements may be anything that converts to a `T`, such as 32-bit ids, enums or your
/// engine's vectors.
template <typename T>
class Column {
    using C = detail::CType<T>;

    template <typename Value>
    static constexpr bool is_one_value = std::is_convertible_v<const Value &, T> ||
                                         (std::is_enum_v<Value> && std::is_integral_v<T>);

public:
    /// Not in use.
    Column() = default;

    Column(const T &for_all) : shared_(as_c(for_all)), kind_(Kind::shared) {}

    template <typename Value, detail::If<is_one_value<Value>> = 0>
    Column(const Value &for_all) : Column(converted(for_all)) {}

    /// A point or a vector for all, in braces.
    template <typename... Numbers, detail::If<(sizeof...(Numbers) > 1 &&
                                               sizeof...(Numbers) == detail::dimensions_of<T>)> = 0>
    Column(Numbers... coordinates) : Column(T(static_cast<decltype(T::x)>(coordinates)...)) {}

    template <typename Range, typename = detail::Element<Range>,
              detail::If<!is_one_value<std::remove_reference_t<Range>>> = 0>
    Column(Range &&range) : Column(detail::strided(range)) {
        refuse_if_temporary<detail::is_temporary_container<Range>>();
    }

    template <typename Element>
    Column(detail::Fleeting<Element>) {
        refuse_if_temporary<sizeof(Element) != 0>();
    }

    template <typename Element>
    Column(detail::Strided<Element> view)
        : view_{reinterpret_cast<const char *>(view.first), view.count, view.stride},
          kind_(Kind::each) {
        using Plain = std::remove_const_t<Element>;
        static_assert(is_one_value<Plain>,
                      "These elements do not convert to the column's type. Keys are integers. from "
                      "and to take points in floats, and from_f64 and to_f64 in doubles.");
        if (!has_the_bytes_of_c<Plain>()) {
            convert_ = [](const char *element) {
                return as_c(
                    converted(*static_cast<const Plain *>(static_cast<const void *>(element))));
            };
        }
    }

private:
    template <std::size_t>
    friend struct BasicShooters;

    enum class Kind : uint8_t { unused, shared, each };

    template <bool IsTemporary>
    static void refuse_if_temporary() {
        static_assert(!IsTemporary, "A column only views its range, so the range needs a name.");
    }

    template <typename Value>
    static T converted(const Value &value) {
        static_assert(
            !(std::is_integral_v<T> && std::is_floating_point_v<Value>),
            "A key is an integer. Shots whose keys differ by a fraction would be the same.");
        return static_cast<T>(value);
    }

    static C as_c(T value) { return *detail::Access::c_pointer(value); }

    template <typename Element>
    static bool has_the_bytes_of_c() {
        constexpr std::size_t n = detail::dimensions_of<T>;
        if constexpr (n > 1 && sizeof(C) == n * sizeof(float)) {
            return std::is_same_v<Element, T> || std::is_same_v<Element, Direction<n>> ||
                   detail::is_plain_floats<Element, n>();
        } else {
            return std::is_same_v<Element, T>;
        }
    }

    [[nodiscard]] sct_status validate(std::size_t count) const {
        if (kind_ != Kind::each) {
            return SCT_OK;
        }
        return view_.count != count ? SCT_ERROR_LENGTH_MISMATCH : detail::validate(view_);
    }

    /// Sets a column of the C struct to `count` elements from `start`. Converting them uses up
    /// `room`.
    void describe(std::size_t start, std::size_t count, unsigned char *&room, const C *&first,
                  std::size_t &stride) const {
        if (kind_ == Kind::shared) {
            first = &shared_;
            stride = SCT_SHARED;
        } else if (kind_ == Kind::each && convert_ == nullptr) {
            first =
                static_cast<const C *>(static_cast<const void *>(view_.part(start, count).first));
            stride = view_.stride;
        } else if (kind_ == Kind::each) {
            for (std::size_t index = 0; index < count; ++index) {
                const C value = convert_(&view_[start + index]);
                std::memcpy(room + index * sizeof(C), &value, sizeof(C));
            }
            first = static_cast<const C *>(static_cast<const void *>(room));
            stride = sizeof(C);
            room += detail::column_batch_size * sizeof(C);
        }
    }

    C shared_{};
    detail::Strided<const char> view_{};
    C (*convert_)(const char *element) = nullptr;
    Kind kind_ = Kind::unused;
};

} // namespace sct
